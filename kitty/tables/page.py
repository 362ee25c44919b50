"""A game's rules page."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kitty.core.text import Text, text
from kitty.tables.pieces import Piece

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
    pieces: tuple[Piece, ...] = ()
    variants: Mapping[str, Text] = field(default_factory=dict, hash=False)
    """The rules that hold only under one value of an option, by `option/value`, or of several, with spaces."""

    def rules_under(self, options: Mapping[str, str]) -> tuple[Text, ...]:
        chosen = {f"{name}/{value}" for name, value in options.items()}
        return (*self.rules, *(words for when, words in self.variants.items() if chosen >= {*when.split()}))
