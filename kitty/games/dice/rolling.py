"""What the dice games have in common."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from kitty.core.chance import DIE, Chance
from kitty.core.game import ROLL, Move, OpenGame, Seat


class HasSeat(Protocol):
    @property
    def seat(self) -> Seat: ...


S = TypeVar("S", bound=HasSeat)


class RollingGame(OpenGame[S]):
    """A game in which, unless it says otherwise, the one thing to do is to roll the die."""

    has_choices = False

    def turn(self, state: S) -> tuple[Seat, ...]:
        return (state.seat,)

    def moves(self, state: S, seat: Seat) -> Sequence[Move]:
        return (ROLL,)

    def chance(self, state: S, seat: Seat, move: Move) -> Chance | None:
        return DIE if move == ROLL else None
