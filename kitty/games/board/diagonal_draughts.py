"""Diagonal draughts: draughts, with the two sides facing each other across the long diagonal."""

from kitty.core.grid import mask_of, named, opposite
from kitty.games.board.men_and_kings import CAPTURE, MEN_TAKE_KINGS, MenAndKings
from kitty.games.length import LENGTH

WHITE_HOME = named("c1 e1 g1 d2 f2 h2 e3 g3 f4 h4 g5 h6")


class DiagonalDraughts(MenAndKings):
    options = (CAPTURE, MEN_TAKE_KINGS, LENGTH)
    has_head_starts = alternates = True
    given = (4, 7, 10)
    homes = (mask_of(WHITE_HOME), mask_of(map(opposite, WHITE_HOME)))


GAME = DiagonalDraughts
