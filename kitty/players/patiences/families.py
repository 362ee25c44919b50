"""Families is played from memory."""

from kitty.players.memory import choose

__all__ = ["choose"]
