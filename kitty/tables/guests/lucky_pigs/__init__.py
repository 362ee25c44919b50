"""Lucky pigs: the pigs trot round the clover field."""

from kitty.tables.guests.lucky_pigs.table import TABLE

__all__ = ["TABLE"]
