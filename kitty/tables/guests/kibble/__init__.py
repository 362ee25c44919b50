"""Kibble: dice fill the lines of a sheet, whose kibble lures Kitty along the garden path to a bowl."""

from kitty.tables.guests.kibble.table import TABLE

__all__ = ["TABLE"]
