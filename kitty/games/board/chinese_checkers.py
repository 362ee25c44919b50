"""Chinese checkers: six counters each step and hop in all eight directions."""

from kitty.core.grid import EVERY_WAY, named
from kitty.games.board.corner_race import CornerRace


class ChineseCheckers(CornerRace):
    camp = named("a1 b1 c1 a2 b2 a3")
    directions = EVERY_WAY
    squatters_count_from = 30
    limit = 100


GAME = ChineseCheckers
