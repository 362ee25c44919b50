"""Families: a house whose windows light up as cards leave, and a photograph of each family that is found."""

from kitty.tables.patiences.families.table import TABLE

__all__ = ["TABLE"]
