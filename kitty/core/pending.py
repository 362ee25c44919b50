"""What a person is in the middle of, between two moves. The rules know nothing of it, and a save keeps it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Pending:
    shown: int | None = None
    """While a sum or a walk is asked of her: how many of the last move's events have been shown. The rest wait."""
    thing: str = ""
    """What she has picked, or is hopping."""
    count: int = 0
    """The hops made, or the cards counted, so far."""


NOTHING = Pending()
