"""The found card: a spread, a card on the table, and a key."""

from kitty.tables.magic.found_card.table import TABLE

__all__ = ["TABLE"]
