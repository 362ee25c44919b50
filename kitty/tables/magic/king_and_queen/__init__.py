"""King and queen: eight cards, three cuts, and four weddings."""

from kitty.tables.magic.king_and_queen.table import TABLE

__all__ = ["TABLE"]
