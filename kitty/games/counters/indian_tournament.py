"""The Indian tournament: four in a diagonal scores 10, and a capture costs 5."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitty.core.bounds import MANY, are_counters, are_counts, are_seats, one_each, within
from kitty.core.chance import Luck
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import Event, Move, OpenGame, Seat, put
from kitty.core.grid import (
    ALL,
    EVERY_WAY,
    NAMED,
    OFF,
    RANKS,
    SQUARES,
    UP_DIAGONALS,
    Mask,
    Path,
    Square,
    mask_of,
    ray,
    squares_of,
)
from kitty.core.result import Result, Series, best
from kitty.core.setup import Option, Setup
from kitty.core.text import Text, text
from kitty.games.board.duel import PASS, Counters, count, moved, plain_refusal, story, turns_left
from kitty.games.board.gaits import Play, add_walks, leaps, walks
from kitty.games.length import LENGTH, is_short

HOMES = (RANKS[0] | 1 << NAMED["d2"], RANKS[-1] | 1 << NAMED["e7"])
STEPS, LEAPS = walks(EVERY_WAY, 1), leaps(EVERY_WAY)
DIAGONAL_POINTS, CAPTURE_COST = 10, 5
LAST_COUNTERS = 3
QUIET_LIMIT = 25

FOURS = [
    mask_of((square, *line[:3]))
    for square in SQUARES
    for way in UP_DIAGONALS
    if len(line := ray(square, way)) > 2
]
FOURS_THROUGH = [[four for four in FOURS if four >> square & 1] for square in SQUARES]


@dataclass(frozen=True, slots=True)
class State:
    counters: Counters
    scores: tuple[int, ...] = (0, 0)
    seat: Seat = 0
    phase: str = "move"
    """After a diagonal, its maker must "remove", and then the other must "swap"."""
    four: Path = ()
    quiet: int = 0
    last: Path = ()
    first: Seat = 0
    """Who began this game of the series."""

    @property
    def camps(self) -> tuple[Mask, Mask]:
        """The mover's counters and the other's."""
        return mask_of(self.counters[self.seat]), mask_of(self.counters[1 - self.seat])


def plays(mine: Mask, theirs: Mask) -> list[Play]:
    empty = ALL ^ (mine | theirs)
    found: list[Play] = []
    add_walks(found, mine, empty, STEPS)
    return found + [
        ((start, landing), victim)
        for start in squares_of(mine)
        for victim, beyond, landing in LEAPS[start]
        if victim & theirs and beyond & empty
    ]


def four_through(square: Square, mine: Mask) -> Mask:
    for four in FOURS_THROUGH[square]:
        if mine & four == four:
            return four
    return 0


class IndianTournament(OpenGame[State]):
    state_type = State
    options = (Option("games", text("Games"), {"1": text("One game"), "3": text("Three games")}), LENGTH)
    fortunes = Fortunes({"lined-up": Fortune.GAIN, "removed": Fortune.COUP})

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.series = Series(games=int(setup.options["games"]))

    def start(self) -> State:
        return State(tuple(tuple(squares_of(home)) for home in HOMES))

    def could_reach(self, state: State) -> bool:
        return (
            are_counters(state.counters, self.start().counters, (*state.last, *state.four))
            and one_each(self.seats, state.scores)
            and within(-MANY, MANY, *state.scores)
            and state.phase in ("move", "remove", "swap")
            and are_seats(self.seats, state.seat, state.first)
            and are_counts(state.quiet)
        )

    def start_leg(self, leg: int) -> State:
        first = leg % len(self.seats)
        return replace(self.start(), seat=first, first=first)

    def turn(self, state: State) -> tuple[Seat, ...]:
        return (state.seat,)

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        mine, theirs = state.camps
        if state.phase == "remove":
            return [("remove", square) for square in squares_of(theirs)]
        if state.phase == "swap":
            return [("swap", (own, other)) for own in squares_of(mine) for other in state.four]
        return [("move", path) for path, _ in plays(mine, theirs)] or [PASS]

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        if state.phase == "remove":
            return text("Pick one of the other side's pieces to remove.")
        if state.phase == "swap":
            return text("Swap one of your pieces with one of the four.")
        mine, theirs = state.camps
        return plain_refusal(move, mine, mine | theirs) or text("Take one step, or jump over one enemy.")

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        match move:
            case ("move", path):
                return self._move(state, seat, path)
            case ("remove", square):
                counters = moved(state.counters, (square, OFF))
                state = replace(state, counters=counters, seat=self.after(seat), phase="swap", quiet=0)
                return state, [Event("removed", seat, (square,))]
            case ("swap", (own, other)):
                swap = {own: other, other: own}
                counters = tuple(
                    tuple(swap.get(square, square) for square in side) for side in state.counters
                )
                state = replace(state, counters=counters, phase="move", four=(), last=(own, other))
                return state, [Event("swapped", seat, (own, other))]
        return replace(state, seat=self.after(seat), quiet=state.quiet + 1), [Event("passed", seat)]

    def _move(self, state: State, seat: Seat, path: Path) -> tuple[State, Sequence[Event]]:
        victim = dict(plays(*state.camps))[path]
        counters, events = moved(state.counters, path, victim), story(seat, path, victim)
        four = tuple(squares_of(four_through(path[-1], mask_of(counters[seat]))))
        score = state.scores[seat] + DIAGONAL_POINTS * bool(four) - CAPTURE_COST * bool(victim)
        scores, quiet = put(state.scores, seat, score), 0 if victim or four else state.quiet + 1
        state = replace(state, counters=counters, scores=scores, four=four, quiet=quiet, last=path)
        if four:
            return replace(state, phase="remove"), [*events, Event("lined-up", seat, four)]
        return replace(state, seat=self.after(seat)), events

    def result(self, state: State) -> Result | None:
        if state.four and is_short(self.setup):
            return Result(
                (int(state.four[0] in state.counters[1]),),
                state.scores,
                reason=text("Four along a diagonal!"),
            )
        if min(count(state.counters)) <= LAST_COUNTERS:
            return best(state.scores, reason=text("One side has only three pieces, so we count the points."))
        if not self.countdown(state):
            return best(state.scores, reason=text("No captures for a long time, so we count."))
        return None

    def is_even(self, state: State, before: State | None) -> bool:
        return state.seat == state.first and state.phase != "remove"

    def standing(self, state: State) -> Result:
        return best(state.scores)

    def countdown(self, state: State) -> int:
        return turns_left(QUIET_LIMIT, state.quiet)


GAME = IndianTournament
