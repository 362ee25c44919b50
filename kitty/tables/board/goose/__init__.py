"""The goose: a path that winds from the farm, by the river, the village, the pond and the wood, to the castle."""

from kitty.tables.board.goose.table import TABLE

__all__ = ["TABLE"]
