"""Polignac: everyone along a table on a roof, where the masked jack is after their biscuits."""

from kitty.tables.cards.polignac.table import TABLE

__all__ = ["TABLE"]
