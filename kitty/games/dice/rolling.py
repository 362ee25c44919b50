"""What the dice games have in common."""

from collections.abc import Sequence
from operator import add, mul, sub
from typing import Protocol, TypeVar

from kitty.core.chance import DIE, Chance
from kitty.core.game import ROLL, Event, Move, OpenGame, Seat

STOP: Move = ("stop",)
SUM = "sum"
PLUS, MINUS, TIMES = "+", "−", "×"
SIGNS = {PLUS: add, MINUS: sub, TIMES: mul}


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


def worked_out(seat: Seat, left: int, sign: str, right: int) -> Event:
    """A line for the score sheet: its terms, then its result."""
    return Event(SUM, seat, ((left, sign, right), SIGNS[sign](left, right)))
