"""Halma: ten counters each step and hop along the diagonals."""

from kitty.core.grid import DIAGONALS, named
from kitty.games.board.corner_race import CornerRace


class Halma(CornerRace):
    camp = named("a1 b1 c1 d1 a2 b2 c2 a3 b3 a4")
    directions = DIAGONALS
    squatters_count_from = 50
    limit = 150


GAME = Halma
