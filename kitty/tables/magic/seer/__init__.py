"""The seer: three cards, each topped up to fifteen, and a crystal ball that swallows the rest."""

from kitty.tables.magic.seer.table import TABLE

__all__ = ["TABLE"]
