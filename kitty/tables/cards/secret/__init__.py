"""Kitty's secret: big faces round the table, since the game is watching them."""

from kitty.tables.cards.secret.table import TABLE

__all__ = ["TABLE"]
