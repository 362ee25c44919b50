"""A game's rules page."""

from dataclasses import dataclass

from kitty.core.text import Text, text

BOOKLET = text("From the booklet of a French family games box (Dujardin, 2009). Kitty Games is unofficial.")


@dataclass(frozen=True)
class Step:
    """One short sentence for a child, in a game that has no lesson."""

    words: Text


@dataclass(frozen=True)
class Page:
    steps: tuple[Step, ...] = ()
    """Up to six."""
    rules: tuple[Text, ...] = ()
    """In full, for a parent."""
    rulings: tuple[Text, ...] = ()
    """What we decided where the booklet is lost or silent."""
    credit: Text | None = None
    changes: tuple[Text, ...] = ()
    """Where we depart from what the booklet says."""
