"""Guessed cards: five packets, a stack, and five piles."""

from kitty.tables.magic.guessed_cards.table import TABLE

__all__ = ["TABLE"]
