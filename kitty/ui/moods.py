"""What a face can say."""

from enum import Enum, auto
from typing import NamedTuple

KITTY = -1
"""The host's role. A player's is their seat."""
FEELING = 1.8
"""Seconds."""


class Mood(Enum):
    CALM = auto()
    THINKING = auto()
    GLAD = auto()
    SORRY = auto()
    SURPRISED = auto()
    CHEERING = auto()
    ASLEEP = auto()
    GIGGLING = auto()
    PROUD = auto()
    CLAPPING = auto()
    HIDING = auto()
    """Its eyes, behind its paws."""
    BLOWING = auto()
    """On the die, for luck."""


class Feeling(NamedTuple):
    """A mood that comes over whoever has a role, and passes."""

    role: int
    mood: Mood
    seconds: float = FEELING
