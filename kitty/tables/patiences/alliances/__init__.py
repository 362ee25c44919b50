"""Alliances: the marquee has room for the cards that may be left, and the rest of the row stands in the rain."""

from kitty.tables.patiences.alliances.table import TABLE

__all__ = ["TABLE"]
