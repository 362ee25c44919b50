"""By heart: a pack held out, with one card facing each way."""

from kitty.tables.magic.by_heart.table import TABLE

__all__ = ["TABLE"]
