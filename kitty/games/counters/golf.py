"""Golf: touch four figurines in order, gently enough to leave them standing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from math import atan2, cos, dist, sin

from kitty.core.bounds import are_counts, are_faces, are_seats, one_each, within
from kitty.core.chance import DIE, Chance, Luck
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import DEALER, ROLL, AnyGame, Event, Move, Seat, put
from kitty.core.result import Result, best
from kitty.core.setup import Option, Setup
from kitty.core.text import Text, text
from kitty.games.counters.course import (
    BASE,
    FIGURINES,
    SIZE,
    START_X,
    TOPPLING_IMPULSE,
    AnyCourse,
    Course,
    fault,
)
from kitty.games.counters.flicking import FlickingGame, Hits, Poses
from kitty.games.counters.golf_round import CLASSIC, COURSE, OPTIONS, GolfRound, why_ignored
from kitty.games.counters.own_holes import unpacked
from kitty.physics.table import RADIUS, Disc, Pose

TURNS_EACH = 40
TEES_APART = 56.0
SET_OUT: Move = ("set-out",)


@dataclass(frozen=True, slots=True)
class State:
    counters: tuple[Pose, ...]
    stages: tuple[int, ...]
    """How many figurines each has touched."""
    course: Course = ()
    seat: Seat = 0
    rollers: tuple[Seat, ...] = ()
    """Who is still rolling to start; empty once that is settled."""
    rolls: tuple[int, ...] = ()
    die: int = 1
    resting: tuple[Seat, ...] = ()
    """Who must miss their next turn."""
    turns: int = 0
    flicks: int = 0
    """Counted only for someone who plays alone. A turn that they would miss counts as one."""


class Golf(FlickingGame[State]):
    state_type = State
    size = SIZE
    options = OPTIONS
    has_head_starts = True
    fortunes = Fortunes(
        {
            "touched": Fortune.GAIN,
            "toppled": Fortune.LOSS,
            "fell": Fortune.LOSS,
            "pushed-off": Fortune.LOSS,
            "starts": Fortune.GAIN,
        }
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.own_course = unpacked(setup.layout).course
        self.is_alone = len(self.seats) == 1

    @classmethod
    def variant(cls, setup: Setup) -> type[AnyGame]:
        return cls if setup.options[COURSE.name] == CLASSIC else GolfRound

    def why_ignored(self, option: Option, value: str) -> Text | None:
        return why_ignored(self.setup, option, value)

    def tee(self, seat: Seat) -> Pose:
        return START_X, (seat - (len(self.seats) - 1) / 2) * TEES_APART, 0.0

    @property
    def fair_steps(self) -> int:
        return 2 if len(self.seats) == 2 else 1

    def start(self) -> State:
        counters = tuple(map(self.tee, self.seats))
        rollers = () if self.is_alone else tuple(self.seats)
        state = State(counters, tuple(map(self.head_start, self.seats)), rollers=rollers)
        return self._set_out(state, self.own_course) if self.own_course else state

    def _set_out(self, state: State, course: Course) -> State:
        """Someone with a head start begins beside a figurine."""
        counters = list(state.counters)
        for seat, stage in enumerate(state.stages):
            if stage:
                counters[seat] = _free_place(self._stage_start(course, seat, stage), [*counters, *course])
        return replace(state, course=course, counters=tuple(counters))

    def could_reach(self, state: State) -> bool:
        return (
            one_each(self.seats, state.counters, state.stages)
            and all(map(self.is_on_the_table, state.counters))
            and within(0, FIGURINES, *state.stages)
            and not (state.course and fault(state.course))
            and are_seats(self.seats, state.seat, *state.rollers, *state.resting)
            and len(state.rolls) < max(1, len(state.rollers))
            and are_faces(state.die, *state.rolls)
            and are_counts(state.turns, state.flicks)
        )

    def turn(self, state: State) -> tuple[Seat, ...]:
        return (state.seat if state.course else DEALER,)

    def discs(self, state: State) -> tuple[Disc | None, ...]:
        figurines = (Disc(x, y, radius=BASE, fixed=True) for x, y in state.course)
        return (*(Disc(*pose) for pose in state.counters), *figurines)

    def flickable(self, state: State, seat: Seat) -> Sequence[int]:
        return () if state.rollers else (seat,)

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        return (SET_OUT,) if seat == DEALER else (ROLL,) if state.rollers else ()

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        return text("Roll the die to see who starts.") if state.rollers else text("Flick your own counter.")

    def chance(self, state: State, seat: Seat, move: Move) -> Chance | None:
        return AnyCourse() if move == SET_OUT else DIE if move == ROLL else self.shot(state, move)

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        if move == SET_OUT:
            return self._set_out(state, luck), [Event("set-out")]
        if move == ROLL:
            return self._rolled(replace(state, rolls=(*state.rolls, luck), die=luck), seat)
        return self._flicked(state, seat, move, *luck)

    def _rolled(self, state: State, seat: Seat) -> tuple[State, Sequence[Event]]:
        events = [Event("rolled", seat, (state.die,))]
        if len(state.rolls) < len(state.rollers):
            return replace(state, seat=state.rollers[len(state.rolls)]), events
        top = tuple(s for s, roll in zip(state.rollers, state.rolls, strict=True) if roll == max(state.rolls))
        events.append(Event("tied" if len(top) > 1 else "starts", top[0]))
        return replace(state, seat=top[0], rollers=top if len(top) > 1 else (), rolls=()), events

    def _flicked(
        self, state: State, seat: Seat, move: Move, rests: Poses, hits: Hits
    ) -> tuple[State, Sequence[Event]]:
        first = len(self.seats)
        toppled = sorted({b - first for _, b, impulse in hits if b >= first and impulse > TOPPLING_IMPULSE})
        touched = not toppled and any((a, b) == (seat, first + state.stages[seat]) for a, b, _ in hits)
        stage = state.stages[seat] + touched
        events = [Event("flicked", seat, move[1:])]
        events += [Event("toppled", seat, tuple(toppled))] if toppled else []
        events += [Event("touched", seat, (stage - 1,))] if touched else []
        counters = list(rests[:first])
        for fallen in self.seats:
            if counters[fallen] is None:
                wanted = (
                    self._stage_start(state.course, seat, stage) if fallen == seat else state.counters[fallen]
                )
                counters[fallen] = _free_place(wanted, [*filter(None, counters), *state.course])
                events.append(Event("fell" if fallen == seat else "pushed-off", fallen))
        state = replace(state, counters=tuple(filter(None, counters)), stages=put(state.stages, seat, stage))
        state = replace(state, flicks=state.flicks + self.is_alone * (1 + bool(toppled)))
        if touched and (rests[seat] or stage == FIGURINES):
            return state, events
        resting, turns = [*state.resting, *[seat] * bool(toppled)], state.turns + 1
        while (seat := self.after(seat)) in resting:
            resting.remove(seat)
            turns += 1
            events.append(Event("rested", seat))
        return replace(state, seat=seat, resting=tuple(resting), turns=turns), events

    def _stage_start(self, course: Course, seat: Seat, stage: int) -> Pose:
        if stage == 0:
            return self.tee(seat)
        (x, y), onward = course[stage - 1], course[stage % FIGURINES]
        way, gap = atan2(onward[1] - y, onward[0] - x), BASE + RADIUS + 8
        return round(x + gap * cos(way), 2), round(y + gap * sin(way), 2), 0.0

    def result(self, state: State) -> Result | None:
        if FIGURINES in state.stages:
            return Result((0,), (state.flicks,)) if self.is_alone else best(state.stages)
        if self.countdown(state) == 0 and self.is_alone:
            return self.standing(state)
        if self.countdown(state) == 0:
            return replace(self.standing(state), reason=text("Time is up. Whoever is closest wins."))
        return None

    def is_even(self, state: State, before: State | None) -> bool:
        """A missed turn counts as one, and the flick that a touch earns belongs to the same turn."""
        count = len(self.seats)
        if before is None or not before.course:
            return not state.turns % count
        return state.turns // count > before.turns // count

    def standing(self, state: State) -> Result:
        if self.is_alone:
            return Result(())
        progress = [round(1000 * state.stages[seat] - to_go(state, seat)) for seat in self.seats]
        return replace(best(progress), scores=state.stages)

    def countdown(self, state: State) -> int:
        return max(0, TURNS_EACH - state.turns // len(self.seats))


def to_go(state: State, seat: Seat) -> float:
    """From a counter to its next figurine."""
    ahead = state.course[state.stages[seat] :]
    return dist(state.counters[seat][:2], ahead[0]) if ahead and not state.rollers else 0.0


def _free_place(wanted: Pose, taken: Sequence[tuple[float, ...]]) -> Pose:
    """The place itself, or the first along a spiral from it that is on the table and touches nothing."""
    spiral = ((round(wanted[0] + n * cos(n), 2), round(wanted[1] + n * sin(n), 2)) for n in count())
    return next(
        (x, y, 0.0)
        for x, y in spiral
        if abs(x) <= SIZE[0] / 2
        and abs(y) <= SIZE[1] / 2
        and all(dist((x, y), other[:2]) >= BASE + RADIUS for other in taken)
    )


GAME = Golf
