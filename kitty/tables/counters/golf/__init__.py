"""Golf: a lawn, four numbered figurines, and a counter for each player."""

from kitty.tables.counters.golf.table import TABLE

__all__ = ["TABLE"]
