"""Vise juste: a circus ring, a target between two figurines, and a count that is made in pairs."""

from kitty.tables.counters.vise_juste.table import TABLE

__all__ = ["TABLE"]
