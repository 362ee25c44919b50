"""What a computer player is given to decide with.

A game's brain is the module of the same name under `players`. It has `choose(thought) -> Move`, or in
a real-time game `react(thought) -> Reaction | None`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from kitty.core.game import Game, Seat, Sight, V
from kitty.core.skill import HARD

G = TypeVar("G", bound=Game[Any, Any])


def _never() -> bool:
    return False


@dataclass(frozen=True, slots=True)
class Thought(Generic[G, V]):
    game: G
    seat: Seat
    sight: Sight[V]
    skill: float
    """From 0, which is `gentle`, to 3, which is `hard`."""
    rng: Random
    effort: float = 1.0
    """Scales every budget. Budgets are counted in positions, so that the same seed plays the same game."""
    out_of_time: Callable[[], bool] = _never
    """Only the window ever says so: on a slow computer, or when the answer is no longer wanted."""
    is_advice: bool = False
    """The move is to be shown to a person, so no hand shakes."""
    style: str = ""

    def between(self, *values: float) -> float:
        """Given a number for each of the four levels, the one for this skill."""
        below = min(int(self.skill), HARD - 1)
        return (
            values[below]
            if self.skill == below
            else values[below] + (values[below + 1] - values[below]) * (self.skill - below)
        )

    @property
    def grade(self) -> int:
        """The level at which this one decision is made. A skill between two levels is now one and now the other."""
        return int(self.skill + Random(f"{self.skill}/{len(self.sight.events)}/{self.seat}").random())

    def budget(self, positions: int) -> int:
        return max(1, round(positions * self.effort))


AnyThought = Thought[Any, Any]
