"""The contract that every game's rules fulfil."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from kitty.core.chance import Chance, Luck
from kitty.core.description import Description
from kitty.core.fortune import Fortune, Fortunes, Shift
from kitty.core.result import NO_LEADER, Result, Series
from kitty.core.setup import Setup
from kitty.core.text import Text, text

S = TypeVar("S")
V = TypeVar("V")

Seat = int
"""Counted from 0."""

NOT_NOW = text("That can't be played now.")
"""The refusal that gives no reason. A table says its instruction again instead."""
DEALER: Seat = -1
"""The seat that does what needs no player: it shuffles, deals and sweeps up tricks."""

Move = tuple[Any, ...]
"""A verb, then plain values: `("roll",)`, `("play", "QS")`, `("step", (17, 26))`."""

ROLL: Move = ("roll",)

Reaction = tuple[float, Move]
"""In a real-time game: seconds from now, and what to do then."""


class Event(NamedTuple):
    """Something that happened in a move. Everyone learns `args`; only `seen_by` learn `secret`."""

    name: str
    seat: Seat = DEALER
    args: tuple[Any, ...] = ()
    secret: tuple[Any, ...] = ()
    seen_by: tuple[Seat, ...] = ()

    def as_seen_by(self, seat: Seat | None) -> "Event":
        return self if not self.secret or seat in self.seen_by else self._replace(secret=())


class Moment(NamedTuple):
    """A stretch of a real-time game. Clocks and reflexes start afresh when `key` changes."""

    key: Hashable
    seconds: float | None = None
    """How long until the dealer moves, if the dealer has a move."""


@dataclass(frozen=True, slots=True)
class Sight(Generic[V]):
    """All that one seat may know. Tables and computer players get this and nothing else."""

    seat: Seat | None
    """None for the shared table, which shows nobody's secrets."""
    view: V
    events: Sequence[Event]
    """Since the start; it may begin later in a game that was opened from its saved state."""
    turn: tuple[Seat, ...]
    moves: Sequence[Move]
    result: Result | None = None
    legs: tuple[Result, ...] = ()
    """The finished games of a series."""
    standing: Result = NO_LEADER
    """Who would win if the game were stopped now; nobody, while the table shows another ahead."""


class Game(Description, ABC, Generic[S, V]):
    """Rules for one set-up, over immutable states `S` that seats see as views `V`.

    `S` is a frozen dataclass of plain values in tuples, so that it can be saved without more code.
    """

    state_type: ClassVar[type]
    series: Series = Series()
    fortunes: ClassVar[Fortunes] = Fortunes({})
    """Which events are a gain or a loss, and for whom."""

    @classmethod
    def variant(cls, setup: Setup) -> "type[Game[Any, Any]]":
        """The rules for a complete set-up, where an option or a layout calls for rules of its own."""
        return cls

    @abstractmethod
    def start(self) -> S: ...

    def could_reach(self, state: S) -> bool:
        """Whether a state that comes without its moves, as from a damaged save, is within the rules' bounds."""
        return True

    def start_leg(self, leg: int) -> S:
        """The start of a later game of a series; `leg` counts from 0."""
        return self.start()

    @abstractmethod
    def turn(self, state: S) -> tuple[Seat, ...]:
        """Who may move in an unfinished game: one seat, the dealer, or in real time several."""

    @abstractmethod
    def moves(self, state: S, seat: Seat) -> Sequence[Move]:
        """The legal moves of a seat whose turn it is. Flicking games cannot list theirs, and give none."""

    def sample(self, state: S, seat: Seat, rng: Random) -> Move:
        return rng.choice(self.moves(state, seat))

    def allows(self, state: S, seat: Seat, move: Move) -> bool:
        return move in self.moves(state, seat)

    def why_not(self, state: S, seat: Seat, move: Move) -> Text:
        """Why a move that is not allowed is refused, for a child. `move` may have any shape."""
        return NOT_NOW

    def chance(self, state: S, seat: Seat, move: Move) -> Chance | None:
        """The luck that this move calls for."""
        return None

    @abstractmethod
    def apply(self, state: S, seat: Seat, move: Move, luck: Luck) -> tuple[S, Sequence[Event]]:
        """Play a legal move."""

    def reveals(self, state: S, seat: Seat, move: Move) -> bool:
        """Whether the move turns a hidden card, so that undoing it would be a take-back."""
        return False

    @abstractmethod
    def result(self, state: S) -> Result | None:
        """How the game ended, or None while it goes on."""

    @abstractmethod
    def standing(self, state: S) -> Result:
        """Who is ahead in this state. `Match.standing` picks the state that counts."""

    def is_even(self, state: S, before: S | None) -> bool:
        """Whether everyone has had as many turns, and nothing lies undecided on the table.

        By default it is so as the turn comes back to the first seat. A game that skips that seat, or lets another
        begin a round, must say more. `before` is the state a move earlier, or None if the match was opened here:
        then nobody leads unless this is true, so it may be wherever `standing` leaves out the round under way.
        """
        has_come_back = before is None or self.turn(before) != (0,)
        return self.turn(state) == (0,) and has_come_back and not self.has_one_turn

    def is_out_of_reach(self, state: S, seat: Seat) -> bool:
        """Whether the seat is ahead, and sure to win alone whatever happens."""
        return False

    def countdown(self, state: S) -> int | None:
        """Turns each until a limit ends the game, if one is running."""
        return None

    @abstractmethod
    def view(self, state: S, seat: Seat | None) -> V:
        """Name each thing that the seat may know, so that a field added later stays hidden."""

    @abstractmethod
    def imagine(self, sight: Sight[V], rng: Random) -> S:
        """A whole state that agrees with the sight, with everything hidden drawn afresh."""

    def shift(self, event: Event) -> Shift:
        """Read from what everyone saw, so that no face can give a secret away."""
        fortune = self.fortunes.get(event.name)
        if fortune is None:
            return Shift()
        if not isinstance(fortune, Fortune):
            return fortune(self, event.as_seen_by(None))
        signs = [fortune.value[self.side_of(seat) != self.side_of(event.seat)] for seat in self.seats]
        return Shift(*(tuple(seat for seat in self.seats if signs[seat] == sign) for sign in (1, -1)))


class OpenGame(Game[S, S]):
    """A game with nothing hidden."""

    def view(self, state: S, seat: Seat | None) -> S:
        return state

    def imagine(self, sight: Sight[S], rng: Random) -> S:
        return sight.view


class RealTimeGame(Game[S, V]):
    """A game in which seats can race. The `Referee` reads what it adds."""

    real_time = True

    @abstractmethod
    def moment(self, state: S) -> Moment: ...

    def lag(self, seat: Seat, move: Move) -> float:
        """Seconds added to a press, which is how a rival gets a head start."""
        return 0.0


AnyGame = Game[Any, Any]

T = TypeVar("T")


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    """A copy of `values` with one of them changed."""
    return (*values[:index], value, *values[index + 1 :])
