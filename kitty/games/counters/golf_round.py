"""Golf on a course of holes: every flick counts, and the fewest wins."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitty.core.bounds import are_distinct, are_seats, one_each, within
from kitty.core.chance import Luck
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import DEALER, Event, Move, Seat, put
from kitty.core.result import Result, best
from kitty.core.setup import Option, Setup
from kitty.core.text import Text, text
from kitty.games.counters.course import SIZE, TOPPLING_IMPULSE
from kitty.games.counters.flicking import FlickingGame
from kitty.games.counters.holes import COURSES, PLINTH, Hole
from kitty.games.counters.own_holes import FIRST, OURS, hole_of, unpacked
from kitty.games.counters.route import route
from kitty.physics.parts import Parts, Place
from kitty.physics.table import Disc, Pose

CLASSIC = "classic"
COURSE = Option(
    "course",
    text("Where"),
    {CLASSIC: text("Lawn"), "garden": text("Garden"), "playroom": text("Playroom"), OURS: text("Our holes")},
    is_a_place=True,
)
GIVEN_UP_AT = 12
NEARER = 0.25
"""The share of the way that each step of a head start saves."""
NEXT_HOLE: Move = ("next-hole",)


@dataclass(frozen=True, slots=True)
class State:
    counters: tuple[Pose, ...]
    cards: tuple[tuple[int, ...], ...]
    """Each seat's flicks at each hole so far, the present one last."""
    done: tuple[Seat, ...] = ()
    seat: Seat = 0
    given_up: bool = False
    """Whether anyone has given up a hole of this round."""

    @property
    def hole(self) -> int:
        return len(self.cards[0]) - 1


def why_no_round(setup: Setup, course: str) -> Text | None:
    is_empty = course == OURS and not unpacked(setup.layout).holes
    return text("the family has made no hole yet") if is_empty else None


class GolfRound(FlickingGame[State]):
    state_type = State
    size = SIZE
    options = (COURSE,)
    has_head_starts = True
    fortunes = Fortunes({"holed": Fortune.GAIN, "toppled": Fortune.LOSS, "fell": Fortune.LOSS})

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.course, own = setup.options[COURSE.name], unpacked(setup.layout).holes
        self.holes = COURSES.get(self.course) or tuple(map(hole_of, own or (FIRST,)))

    def why_ignored(self, option: Option, value: str) -> Text | None:
        return why_no_round(self.setup, value)

    def hole(self, state: State) -> Hole:
        return self.holes[state.hole]

    def tee(self, hole: Hole, seat: Seat) -> Place:
        steps = self.head_start(seat)
        return route(hole.parts, hole.figurine).further(hole.tee, NEARER * steps) if steps else hole.tee

    def teed_up(self, cards: tuple[tuple[int, ...], ...]) -> State:
        """At the hole after those on the cards. Each has the first flick in turn."""
        hole = len(cards[0])
        counters = tuple((*self.tee(self.holes[hole], seat), 0.0) for seat in range(len(cards)))
        return State(counters, tuple((*card, 0) for card in cards), seat=hole % len(cards))

    def start(self) -> State:
        return self.teed_up(((),) * len(self.seats))

    def could_reach(self, state: State) -> bool:
        return (
            one_each(self.seats, state.counters, state.cards)
            and all(map(self.is_on_the_table, state.counters))
            and within(0, len(self.holes) - 1, state.hole)
            and all(len(card) == state.hole + 1 and within(0, GIVEN_UP_AT, *card) for card in state.cards)
            and are_distinct(state.done, self.seats)
            and are_seats(self.seats, state.seat)
            and (self.is_played_out(state) or state.seat not in state.done)
        )

    def is_played_out(self, state: State) -> bool:
        return len(state.done) == len(self.seats)

    def turn(self, state: State) -> tuple[Seat, ...]:
        return (DEALER if self.is_played_out(state) else state.seat,)

    def parts(self, state: State) -> Parts:
        return self.hole(state).parts

    def discs(self, state: State) -> tuple[Disc | None, ...]:
        """Counters don't collide, so only the one that plays is there."""
        counters = (Disc(*pose) if seat == state.seat else None for seat, pose in enumerate(state.counters))
        return (*counters, Disc(*self.hole(state).figurine, radius=PLINTH, fixed=True))

    def flickable(self, state: State, seat: Seat) -> Sequence[int]:
        return () if seat == DEALER else (seat,)

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        return (NEXT_HOLE,) if seat == DEALER else ()

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        return text("Flick your own counter.")

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        if move == NEXT_HOLE:
            return replace(self.teed_up(state.cards), given_up=state.given_up), [Event("next-hole")]
        rests, hits = luck
        is_toppled = any(impulse > TOPPLING_IMPULSE for _, _, impulse in hits)
        is_holed = bool(hits) and not is_toppled
        is_sent_back = is_toppled or not (is_holed or rests[seat])
        flicks = min(GIVEN_UP_AT, state.cards[seat][-1] + 1 + is_sent_back)
        events = [Event("flicked", seat, move[1:])]
        events += [Event("toppled" if is_toppled else "fell", seat)] * is_sent_back
        is_done = is_holed or flicks == GIVEN_UP_AT
        events += [Event("holed" if is_holed else "given-up", seat, (flicks,))] * is_done
        rest = state.counters[seat] if is_sent_back else rests[seat] or state.counters[seat]
        done = state.done + (seat,) * is_done
        state = replace(
            state,
            counters=put(state.counters, seat, rest),
            cards=put(state.cards, seat, (*state.cards[seat][:-1], flicks)),
            done=done,
            given_up=state.given_up or (is_done and not is_holed),
            seat=next((other for other in self.round_from(self.after(seat)) if other not in done), seat),
        )
        return state, events

    def result(self, state: State) -> Result | None:
        return self.standing(state) if self._is_over(state) else None

    def _is_over(self, state: State) -> bool:
        return self.is_played_out(state) and state.hole == len(self.holes) - 1

    def is_even(self, state: State, before: State | None) -> bool:
        return before is None or self.is_played_out(state) or not any(card[-1] for card in state.cards)

    def standing(self, state: State) -> Result:
        """Only the holes that everyone has finished count. Alone, every flick does, and a win takes every figurine."""
        holes = state.hole + (self.is_played_out(state) or len(self.seats) == 1)
        result = best([sum(card[:holes]) for card in state.cards], lowest=True)
        is_unfinished = len(self.seats) == 1 and (state.given_up or not self._is_over(state))
        return replace(result, winners=()) if is_unfinished else result
