"""What a computer player is given to decide with.

A game's brain is the module of the same name under `players`. It has `choose(thought) -> Move`, or in
a real-time game `react(thought) -> Reaction | None`.
"""

import time
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from kitty.core.game import Game, Seat, Sight, V

G = TypeVar("G", bound=Game[Any, Any])


@dataclass(frozen=True, slots=True)
class Thought(Generic[G, V]):
    game: G
    seat: Seat
    sight: Sight[V]
    level: str
    rng: Random
    effort: float = 1.0
    """Scales every budget. Budgets are counted in positions, so that the same seed plays the same game."""
    deadline: float | None = None
    """On `time.monotonic`. Only the window sets one, as a cap for slow computers."""

    def budget(self, positions: int) -> int:
        return max(1, round(positions * self.effort))

    def out_of_time(self) -> bool:
        return self.deadline is not None and time.monotonic() > self.deadline


AnyThought = Thought[Any, Any]
