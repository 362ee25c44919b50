"""Golf on a course of holes: every flick counts, and the fewest wins."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from kitty.core.bounds import are_distinct, are_seats, one_each, within
from kitty.core.chance import Chance, Luck, Pick
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import DEALER, Event, Move, Seat, put
from kitty.core.result import Result, best
from kitty.core.setup import Option, Setup
from kitty.core.text import Text, text
from kitty.games.counters.course import SIZE, TOPPLING_IMPULSE
from kitty.games.counters.flicking import FlickingGame
from kitty.games.counters.hole import PLINTH, Hole
from kitty.games.counters.holes import COURSES
from kitty.games.counters.own_holes import FIRST, OURS, Own, unpacked
from kitty.games.counters.route import route
from kitty.games.length import LENGTH, is_short
from kitty.games.together import TOGETHER, is_together
from kitty.physics.parts import Parts, Place
from kitty.physics.table import Disc, Pose

CLASSIC = "classic"
COURSE = Option(
    "course",
    text("Where"),
    {
        CLASSIC: text("Lawn"),
        "garden": text("Garden"),
        "playroom": text("Playroom"),
        "funfair": text("Funfair"),
        "seaside": text("Seaside"),
        OURS: text("Our holes"),
    },
    {6: "funfair"},
    is_a_place=True,
)
OPTIONS = (COURSE, LENGTH, TOGETHER)
GIVEN_UP_AT, SHORT = 12, 3
NEARER = 0.25
"""The share of the way that each step of a head start saves."""
NEXT_HOLE: Move = ("next-hole",)
DRAW_HOLES: Move = ("draw-holes",)
HOLED, LIES, SENT_BACK = range(3)
"""What can come of a flick, the best first."""


@dataclass(frozen=True, slots=True)
class State:
    counters: tuple[Pose, ...]
    cards: tuple[tuple[int, ...], ...]
    """Each seat's flicks at each hole so far, the present one last."""
    done: tuple[Seat, ...] = ()
    seat: Seat = 0
    given_up: bool = False
    """Whether anyone has given up a hole of this round."""
    drawn: tuple[int, ...] = ()
    """The holes of a short round."""
    tries: tuple[int, ...] = ()
    """Played together: what has come of each flick from the present place."""

    @property
    def hole(self) -> int:
        return len(self.cards[0]) - 1


def why_ignored(setup: Setup, option: Option, value: str) -> Text | None:
    """For the lawn and the courses alike."""
    course, own = setup.options[COURSE.name], len(unpacked(setup.layout).holes)
    if option is COURSE:
        return text("the family has made no hole yet") if value == OURS and not own else None
    if course == CLASSIC:
        return text("the lawn has no holes")
    if option is LENGTH:
        return text("the family's course is short already") if course == OURS and own <= SHORT else None
    return text("there is only one player") if len(setup.players) == 1 else None


class GolfRound(FlickingGame[State]):
    state_type = State
    size = SIZE
    options = OPTIONS
    has_head_starts = True
    fortunes = Fortunes({"holed": Fortune.GAIN, "toppled": Fortune.LOSS, "fell": Fortune.LOSS})

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.course, own = setup.options[COURSE.name], unpacked(setup.layout)
        self.holes = COURSES.get(self.course) or (own if own.holes else Own(holes=(FIRST,))).to_play()
        self.is_short = is_short(setup) and len(self.holes) > SHORT
        self.length = SHORT if self.is_short else len(self.holes)
        self.is_together = is_together(setup) and len(self.seats) > 1

    def why_ignored(self, option: Option, value: str) -> Text | None:
        return why_ignored(self.setup, option, value)

    def side_of(self, seat: Seat) -> int:
        return 0 if self.is_together else seat

    @property
    def most_steps(self) -> int:
        return 0 if self.is_together else super().most_steps

    def round(self, state: State) -> tuple[Hole, ...]:
        return tuple(self.holes[index] for index in state.drawn) or self.holes[: self.length]

    def hole(self, state: State) -> Hole:
        return self.holes[state.drawn[state.hole] if state.drawn else state.hole]

    def par(self, state: State) -> int:
        return sum(hole.par for hole in self.round(state))

    def tee(self, hole: Hole, seat: Seat) -> Place:
        steps = 0 if self.is_together else self.head_start(seat)
        return route(hole.parts, hole.figurine).further(hole.tee, NEARER * steps) if steps else hole.tee

    def to_go(self, state: State, seat: Seat) -> float:
        hole = self.hole(state)
        return route(hole.parts, hole.figurine).to_go(state.counters[seat][:2])

    def teed_up(self, cards: tuple[tuple[int, ...], ...], drawn: tuple[int, ...] = ()) -> State:
        """At the hole after those on the cards. Each has the first flick in turn."""
        state = State((), tuple((*card, 0) for card in cards), seat=len(cards[0]) % len(cards), drawn=drawn)
        tees = (self.tee(self.hole(state), seat) for seat in range(len(cards)))
        return replace(state, counters=tuple((*tee, 0.0) for tee in tees))

    def start(self) -> State:
        return self.teed_up(((),) * len(self.seats))

    def could_reach(self, state: State) -> bool:
        return (
            one_each(self.seats, state.counters, state.cards)
            and all(map(self.is_on_the_table, state.counters))
            and within(0, self.length - 1, state.hole)
            and all(len(card) == state.hole + 1 and within(0, GIVEN_UP_AT, *card) for card in state.cards)
            and are_distinct(state.done, self.seats)
            and are_seats(self.seats, state.seat)
            and (self.is_played_out(state) or state.seat not in state.done)
            and are_distinct(state.drawn, range(len(self.holes)))
            and len(state.drawn) in (0, SHORT * self.is_short)
            and len(state.tries) < (len(self.seats) if self.is_together else 1)
            and within(HOLED, SENT_BACK, *state.tries)
        )

    def is_undrawn(self, state: State) -> bool:
        return self.is_short and not state.drawn

    def is_played_out(self, state: State) -> bool:
        return len(state.done) == len(self.seats)

    def turn(self, state: State) -> tuple[Seat, ...]:
        return (DEALER if self.is_played_out(state) or self.is_undrawn(state) else state.seat,)

    def parts(self, state: State) -> Parts:
        return self.hole(state).parts

    def discs(self, state: State) -> tuple[Disc | None, ...]:
        """Counters don't collide, so only the one that plays is there."""
        counters = (Disc(*pose) if seat == state.seat else None for seat, pose in enumerate(state.counters))
        return (*counters, Disc(*self.hole(state).figurine, radius=PLINTH, fixed=True))

    def flickable(self, state: State, seat: Seat) -> Sequence[int]:
        return () if seat == DEALER else (seat,)

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        return () if seat != DEALER else (DRAW_HOLES,) if self.is_undrawn(state) else (NEXT_HOLE,)

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        return text("Flick your own counter.")

    def chance(self, state: State, seat: Seat, move: Move) -> Chance | None:
        if move == DRAW_HOLES:
            return Pick(tuple(combinations(range(len(self.holes)), SHORT)))
        return super().chance(state, seat, move)

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        if move == DRAW_HOLES:
            return self.teed_up(((),) * len(self.seats), luck), [Event("holes-drawn")]
        if move == NEXT_HOLE:
            onward = self.teed_up(state.cards, state.drawn)
            return replace(onward, given_up=state.given_up), [Event("next-hole")]
        rests, hits = luck
        is_toppled = any(impulse > TOPPLING_IMPULSE for _, _, impulse in hits)
        outcome = HOLED if hits and not is_toppled else LIES if rests[seat] and not is_toppled else SENT_BACK
        events = [Event("flicked", seat, move[1:])]
        events += [Event("toppled" if is_toppled else "fell", seat)] * (outcome == SENT_BACK)
        if rests[seat] and outcome != SENT_BACK:
            state = replace(state, counters=put(state.counters, seat, rests[seat]))
        if self.is_together:
            return self._tried(replace(state, tries=(*state.tries, outcome)), seat, events)
        state = self._counted(state, (seat,), outcome, events)
        playing = (other for other in self.round_from(self.after(seat)) if other not in state.done)
        return replace(state, seat=next(playing, seat)), events

    def _counted(self, state: State, seats: Sequence[Seat], outcome: int, events: list[Event]) -> State:
        """The first of these seats has made the flick that counts for them all."""
        flicks = min(GIVEN_UP_AT, state.cards[seats[0]][-1] + 1 + (outcome == SENT_BACK))
        cards = tuple((*card[:-1], flicks) if s in seats else card for s, card in enumerate(state.cards))
        if outcome != HOLED and flicks < GIVEN_UP_AT:
            return replace(state, cards=cards)
        events.append(Event("holed" if outcome == HOLED else "given-up", seats[0], (flicks,)))
        given_up = state.given_up or outcome != HOLED
        return replace(state, cards=cards, done=(*state.done, *seats), given_up=given_up)

    def _tried(self, state: State, seat: Seat, events: list[Event]) -> tuple[State, Sequence[Event]]:
        """Once all have flicked, they go on from the best, and the next of them is first."""
        if len(state.tries) < len(self.seats):
            events += [Event("touched", seat)] * (state.tries[-1] == HOLED)
            return replace(state, seat=self.after(seat)), events
        tries = dict(zip(self.round_from(self.after(seat)), state.tries, strict=True))
        kept = min(reversed(tries), key=lambda s: (tries[s], tries[s] == LIES and self.to_go(state, s)))
        events += [Event("kept", kept)] * (tries[kept] == LIES)
        state = self._counted(state, self.round_from(kept), tries[kept], events)
        counters = (state.counters[kept],) * len(self.seats)
        return replace(state, counters=counters, tries=(), seat=self.after(seat, 2)), events

    def result(self, state: State) -> Result | None:
        return self.standing(state) if self._is_over(state) else None

    def _is_over(self, state: State) -> bool:
        return self.is_played_out(state) and state.hole == self.length - 1

    def is_even(self, state: State, before: State | None) -> bool:
        return before is None or self.is_played_out(state) or not any(card[-1] for card in state.cards)

    def standing(self, state: State) -> Result:
        """Only the holes that everyone has finished count. Alone, every flick does, and a win takes every figurine."""
        holes = state.hole + (self.is_played_out(state) or len(self.seats) == 1)
        result = best([sum(card[:holes]) for card in state.cards], lowest=True)
        if self.is_together:
            has_made_par = self._is_over(state) and sum(state.cards[0]) <= self.par(state)
            return Result(tuple(self.seats) * has_made_par, result.scores)
        is_unfinished = len(self.seats) == 1 and (state.given_up or not self._is_over(state))
        return replace(result, winners=()) if is_unfinished else result
