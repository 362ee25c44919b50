"""How a table waits for a person between two moves: for a sum, a hop or a pick, or while she looks for something."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from kitty.core.game import Event, Seat, Sight, V
from kitty.core.pending import NOTHING, Pending
from kitty.core.text import Text

PATIENCE = 20.0
"""Seconds for which a table waits for a little one to find something."""


@dataclass(frozen=True)
class LastMove(Generic[V]):
    before: Sight[V]
    """With no moves."""
    after: Sight[V]
    news: Sequence[Event]
    by_hand: bool = False
    """Whether a person made it, at the screen."""
    counts: bool = False
    """Whether she is to work out each sum before it is shown."""


class Question(NamedTuple):
    """It stops a move's show part of the way. The game itself has moved on, whatever the answer."""

    words: Text
    shown: int
    """How many of the move's events come before it."""
    timeout: float | None = None
    """Seconds after which the game goes on without an answer."""
    seat: Seat | None = None
    """Who is asked, if it is not whoever moved."""


class Asker(Generic[V]):
    def __init__(self, pending: Pending, last: LastMove[V] | None) -> None:
        self.last = last
        self.asked = self.question(last) if last and pending.shown is not None else None
        self.pending = pending if pending.shown == self._shown else Pending(self._shown)
        """The table keeps here what she has done so far. It may come from a file, so check it as it is read."""
        self.is_stuck = False
        """Whether she has hesitated or missed since the last move."""

    @property
    def _shown(self) -> int | None:
        return self.asked.shown if self.asked else None

    def question(self, last: LastMove[V]) -> Question | None:
        """What to ask of a move that has just been played. While it is asked, lay out `last.before`."""
        return None

    def moved(self, last: LastMove[V]) -> None:
        self.last, self.asked = last, self.question(last)
        self.pending, self.is_stuck = Pending(self._shown), False

    def miss(self) -> None:
        """The action of a thing that is not the one to find. It costs nothing."""
        self.is_stuck = True

    @property
    def is_asking(self) -> bool:
        return self.asked is not None

    def stop_asking(self) -> None:
        self.asked, self.pending, self.is_stuck = None, NOTHING, False
