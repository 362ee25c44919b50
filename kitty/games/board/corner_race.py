"""What Chinese checkers and halma share: step and hop across to the opposite corner."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from kitty.core.bounds import are_counters, are_counts, are_seats
from kitty.core.chance import Luck
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import Event, Move, OpenGame, Seat
from kitty.core.grid import (
    ALL,
    DARK,
    SQUARES,
    Direction,
    Mask,
    Path,
    Square,
    direction_of,
    distance,
    file_of,
    mask_of,
    named,
    opposite,
    rank_of,
    squares_of,
)
from kitty.core.result import Result, best
from kitty.core.setup import STEPS, Setup
from kitty.core.text import Text, text
from kitty.games.board.duel import PASS, Counters, moved, plain_refusal, story, turns_left
from kitty.games.board.gaits import Play, add_walks, hop_chains, leaps, walks
from kitty.games.length import LENGTH, is_short

SHORT_CAMP = named("a1 b1 a2")
CORNERS = {2: named("a1 h8"), 3: named("a1 a8 h8"), 4: named("a1 a8 h8 h1")}


@dataclass(frozen=True, slots=True)
class State:
    counters: Counters
    seat: Seat = 0
    played: int = 0
    last: Path = ()

    @property
    def crowd(self) -> Mask:
        return sum(map(mask_of, self.counters))


def _apart(one: Square, other: Square) -> tuple[int, int]:
    return abs(file_of(one) - file_of(other)) + abs(rank_of(one) - rank_of(other)), distance(one, other)


class CornerRace(OpenGame[State]):
    state_type = State
    camp: ClassVar[Path]
    """The starting squares of the corner a1."""
    directions: ClassVar[tuple[Direction, ...]]
    squatters_count_from: ClassVar[int]
    limit: ClassVar[int]
    options = (LENGTH,)
    has_head_starts = True
    fortunes = Fortunes({"arrived": Fortune.GAIN})

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        corners = CORNERS[len(self.seats)]
        self.homes = [self._camp_at(corner) for corner in corners]
        self.goals = [opposite(corner) for corner in corners]
        self.targets = [mask_of(self._camp_at(goal)) for goal in self.goals]
        self._steps, self._hops = walks(self.directions, 1), leaps(self.directions)

    def _camp_at(self, corner: Square) -> Path:
        # A corner's number has all the bits of its file or rank set, so this mirrors the camp into it.
        return tuple(square ^ corner for square in (SHORT_CAMP if is_short(self.setup) else self.camp))

    def plays(self, mine: Mask, crowd: Mask, every_route: bool = False) -> list[Play]:
        plays: list[Play] = [
            (path, 0)
            for start in squares_of(mine)
            for path in hop_chains(start, crowd, self._hops, every_route)
        ]
        add_walks(plays, mine, ALL ^ crowd, self._steps)
        return plays

    def has_won(self, seat: Seat, mine: Mask, crowd: Mask, played: int) -> bool:
        target = self.targets[seat]
        if crowd & target != target:
            return False
        own_moves = (played - seat + len(self.seats) - 1) // len(self.seats)
        return mine == target or (bool(mine & target) and own_moves >= self.squatters_count_from)

    @property
    def most_steps(self) -> int:
        """The last step would fill a goal that is empty: at a table of three, or when its owner has left it."""
        return STEPS - 1 if len(self.seats) == 3 or self.result(self.start()) else STEPS

    @property
    def fair_steps(self) -> int:
        """In a short game, one step is a third of the whole race."""
        return 0 if is_short(self.setup) else 1

    def start(self) -> State:
        """A head start sets some counters down near their goal, each on a square of its own colour."""
        counters = [list(home) for home in self.homes]
        for seat, own in enumerate(counters):
            for index in range(self.head_start(seat) * len(own) // STEPS):
                taken = mask_of(square for side in counters for square in side)
                free = (s for s in SQUARES if not taken >> s & 1 and not (DARK >> s ^ DARK >> own[index]) & 1)
                own[index] = min(free, key=lambda square: _apart(square, self.goals[seat]))
        return State(tuple(map(tuple, counters)))

    def could_reach(self, state: State) -> bool:
        return (
            are_counters(state.counters, self.start().counters, state.last)
            and min(map(min, state.counters)) >= 0
            and are_seats(self.seats, state.seat)
            and are_counts(state.played)
        )

    def turn(self, state: State) -> tuple[Seat, ...]:
        return (state.seat,)

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        plays = self.plays(mask_of(state.counters[seat]), state.crowd, every_route=True)
        return [("move", path) for path, _ in plays] or [PASS]

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        if reason := plain_refusal(move, mask_of(state.counters[seat]), state.crowd):
            return reason
        path = move[1]
        if len(path) == 1:
            return text("That piece is stuck.")
        if len(set(path)) < len(path):
            return text("You have been on that square already.")
        if direction_of(*path[-2:]) not in (None, *self.directions):
            return text("Move along a diagonal.")
        return text("Take one step, or hop over a neighbour.")

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        state = replace(state, seat=self.after(seat), played=state.played + 1)
        if move == PASS:
            return state, [Event("passed", seat)]
        path, target = move[1], self.targets[seat]
        arrives = target >> path[-1] & 1 and not target >> path[0] & 1
        events = story(seat, path) + [Event("arrived", seat, path[-1:])] * bool(arrives)
        return replace(state, counters=moved(state.counters, path), last=path), events

    def result(self, state: State) -> Result | None:
        camps, crowd = [mask_of(counters) for counters in state.counters], state.crowd
        winners = tuple(seat for seat in self.seats if self.has_won(seat, camps[seat], crowd, state.played))
        if winners:
            squatted = camps[winners[0]] != self.targets[winners[0]]
            reason = text("The corner is full. Pieces that never left count too!") if squatted else None
            return Result(winners, shared=len(winners) > 1, reason=reason)
        if not self.countdown(state):
            return replace(self.standing(state), reason=text("Time is up. Whoever is closest wins."))
        return None

    def way_left(self, seat: Seat, counters: Path) -> int:
        return sum(distance(square, self.goals[seat]) for square in counters)

    def standing(self, state: State) -> Result:
        return best(
            [self.way_left(seat, state.counters[seat]) for seat in self.seats], lowest=True, points=False
        )

    def countdown(self, state: State) -> int:
        return turns_left(self.limit, state.played, len(self.seats))
