"""Formula one: the animals drive round the tyres, and a chart shows who is nearer the flag."""

from kitty.tables.board.formula_one.table import TABLE

__all__ = ["TABLE"]
