"""What the games of white counters against pink ones share: one counter moves, and may capture."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import ClassVar

from kitty.core.bounds import are_counters, are_counts, are_seats
from kitty.core.chance import Luck
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import NOT_NOW, Event, Move, OpenGame, Seat
from kitty.core.grid import OFF, SIDE, Mask, Path, Square, between, distance, is_square, mask_of, squares_of
from kitty.core.result import Result, best
from kitty.core.text import Text, text
from kitty.games.board.gaits import Play
from kitty.games.length import LENGTH, is_short

WHITE, PINK = SIDES = (0, 1)
PASS: Move = ("pass",)

Counters = tuple[tuple[Square, ...], ...]
"""By side. A counter keeps its place in the tuple for the whole game, and is `OFF` once it is taken."""

Placing = tuple[Mask, Mask, Mask, int]
"""A position as a search likes it: the mover's counters, the other side's, all kings, and who moves."""


@dataclass(frozen=True, slots=True)
class State:
    counters: Counters
    kings: Mask = 0
    seat: Seat = 0
    quiet: int = 0
    """Moves in a row that changed nothing for good."""
    earlier: tuple[Placing, ...] = ()
    """The positions before those moves."""
    last: Path = ()
    played: int = 0
    """Moves since the start."""
    hunted: int = 0
    """Moves since the ending began, where the rules give a lone king only so long to be caught."""

    @property
    def side(self) -> int:
        return self.seat % 2

    @property
    def placing(self) -> Placing:
        side = self.side
        return mask_of(self.counters[side]), mask_of(self.counters[1 - side]), self.kings, side


def count(counters: Counters) -> list[int]:
    return [sum(square != OFF for square in side) for side in counters]


def moved(counters: Counters, path: Path, victims: Mask = 0) -> Counters:
    places = {**dict.fromkeys(squares_of(victims), OFF), path[0]: path[-1]}
    return tuple(tuple(places.get(square, square) for square in side) for side in counters)


def in_order_taken(path: Path, victims: Mask, size: int = SIDE) -> Path:
    def when(victim: Square) -> tuple[int, int]:
        leap = next((n for n in range(len(path) - 1) if victim in between(path[n], path[n + 1], size)), 0)
        return leap, distance(path[leap], victim, size)

    return tuple(sorted(squares_of(victims), key=when))


def passed_over(path: Path, size: int = SIDE) -> Mask:
    return mask_of(square for leap in pairwise(path) for square in between(*leap, size))


def story(seat: Seat, path: Path, victims: Mask = 0, size: int = SIDE) -> list[Event]:
    captured = [Event("captured", seat, in_order_taken(path, victims, size))] if victims else []
    return [Event("moved", seat, path), *captured]


def path_of(move: Move, size: int = SIDE) -> Path | None:
    """The path of anything that has the shape of a counter's move."""
    match move:
        case ("move", tuple(path)) if path and all(is_square(square, size) for square in path):
            return path
    return None


def plain_refusal(move: Move, mine: Mask, crowd: Mask, size: int = SIDE) -> Text | None:
    """The reasons that hold in every game on the board."""
    path = path_of(move, size)
    if path is None:
        return NOT_NOW
    if not mine >> path[0] & 1:
        return text("Pick one of your own pieces.")
    if path[-1] != path[0] and crowd >> path[-1] & 1:
        return text("That square is taken.")
    return None


def turns_left(limit: int, played: int, seats: int = 2) -> int:
    """Of `limit` moves each, when `played` moves have been made in all."""
    return max(0, limit - played // seats)


class Duel(OpenGame[State]):
    state_type = State
    size: ClassVar[int] = SIDE
    """Squares to a side of the board."""
    homes: ClassVar[tuple[Mask, Mask]]
    quiet_limit: ClassVar[int]
    """Quiet moves each that end the game."""
    short_goal: ClassVar[int] = 5
    """The captures that win a short game."""
    given: ClassVar[tuple[int, int, int]] = (3, 6, 9)
    """The rival's counters that each head start takes off."""
    fortunes = Fortunes({"captured": Fortune.COUP, "crowned": Fortune.GAIN})

    @abstractmethod
    def plays(self, placing: Placing) -> list[Play]:
        """Everything that the mover may do."""

    def captures(self, placing: Placing) -> list[Play]:
        return [play for play in self.plays(placing) if play[1]]

    @abstractmethod
    def objection(self, placing: Placing, path: Path) -> Text:
        """Why the mover's own counter may not take this path to an empty square."""

    def played(self, placing: Placing, play: Play) -> Placing:
        mine, theirs, kings, side = placing
        path, victims = play
        return theirs ^ victims, mine ^ 1 << path[0] | 1 << path[-1], kings, 1 - side

    def is_quiet(self, placing: Placing, play: Play) -> bool:
        return not play[1]

    @property
    def most_steps(self) -> int:
        """A short game is not won before it begins."""
        return min(super().most_steps, self.short_goal - 1) if is_short(self.setup) else super().most_steps

    def side_of(self, seat: Seat) -> int:
        return seat % 2

    @property
    def fair_steps(self) -> int:
        return min(2, self.most_steps)

    def start(self) -> State:
        return State(tuple(self._camp(side) for side in SIDES))

    def _camp(self, side: int) -> tuple[Square, ...]:
        """The counters that a head start takes are those nearest the other side, and they lie in its tray."""
        own, theirs = (tuple(squares_of(self.homes[each])) for each in (side, 1 - side))
        steps = self.head_start(1 - side)
        gone = min(steps, self.short_goal - 1) if is_short(self.setup) else (0, *self.given)[steps]
        taken = sorted(own, key=lambda square: sum(distance(square, other, self.size) for other in theirs))[
            :gone
        ]
        return tuple(OFF if square in taken else square for square in own)

    @property
    def beaten_at(self) -> int:
        """The counters that a side has left when it has lost."""
        return self.homes[0].bit_count() - self.short_goal if is_short(self.setup) else 0

    def short_result(self, state: State) -> Result | None:
        if self.beaten_at and state.counters[state.side].count(OFF) >= self.short_goal:
            return self.won_by(1 - state.side, text("The tray is full!"))
        return None

    def could_reach(self, state: State) -> bool:
        return (
            are_counters(state.counters, self.start().counters, state.last, self.size)
            and not state.kings & ~(state.placing[0] | state.placing[1])
            and are_seats(self.seats, state.seat)
            and are_counts(state.quiet, state.played, state.hunted)
        )

    def turn(self, state: State) -> tuple[Seat, ...]:
        return (state.seat,)

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        return [("move", path) for path, _ in self.plays(state.placing)]

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        mine, theirs, _, _ = placing = state.placing
        return plain_refusal(move, mine, mine | theirs, self.size) or self.objection(placing, move[1])

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        placing = state.placing
        path, victims = play = next(play for play in self.plays(placing) if play[0] == move[1])
        kings = self.played(placing, play)[2]
        events = story(seat, path, victims, self.size)
        if kings >> path[-1] & 1 and not state.kings >> path[0] & 1:
            events.append(Event("crowned", seat, (path[-1],)))
        quiet, earlier = (
            (state.quiet + 1, (*state.earlier, placing)) if self.is_quiet(placing, play) else (0, ())
        )
        counters = moved(state.counters, path, victims)
        return State(counters, kings, self.next_seat(state), quiet, earlier, path, state.played + 1), events

    def next_seat(self, state: State) -> Seat:
        return self.after(state.seat)

    def won_by(self, side: int, reason: Text | None = None) -> Result:
        return Result(tuple(seat for seat in self.seats if self.side_of(seat) == side), reason=reason)

    def stuck(self, state: State) -> Text | None:
        """Why the mover has no move."""
        return (
            text("No piece can move any more.")
            if state.placing[0]
            else text("The last piece has been taken!")
        )

    def countdown(self, state: State) -> int | None:
        return turns_left(self.quiet_limit, state.quiet)


class Cull(Duel):
    """A duel lost by having no counter or no move, and won by the bigger side when the captures dry up."""

    options = (LENGTH,)
    has_head_starts = True

    def result(self, state: State) -> Result | None:
        if result := self.short_result(state):
            return result
        if not self.plays(state.placing):
            return self.won_by(1 - state.side, self.stuck(state))
        if not self.countdown(state):
            return replace(self.standing(state), reason=text("No captures for a long time, so we count."))
        return None

    def standing(self, state: State) -> Result:
        left, sides = count(state.counters), list(map(self.side_of, self.seats))
        return best([left[side] for side in sides], points=False, sides=sides)
