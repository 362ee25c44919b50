"""The sparrow: the die picks a bunch of cherries for your neighbour, or wakes the bird on your own basket."""

from kitty.tables.dice.sparrow.table import TABLE

__all__ = ["TABLE"]
