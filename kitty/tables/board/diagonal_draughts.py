"""Diagonal draughts, at the seaside."""

from kitty.core.game import Sight
from kitty.core.text import text
from kitty.games.board.diagonal_draughts import DiagonalDraughts
from kitty.games.board.duel import State
from kitty.tables import finale, pieces
from kitty.tables.board import men_and_kings as common
from kitty.tables.board.counters import by_length
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.props import BITS
from kitty.ui import bends
from kitty.ui.show import Show


class DiagonalDraughtsTable(common.MenAndKingsTable):
    scenery = "seaside"
    plan = Plan("board/diagonal-draughts")
    colours = ("#2F8189", "#FFF3D6", "#7CCBC4")
    page = Page(
        pieces=(pieces.BOARD, pieces.counters()),
        credit=BOOKLET,
        rules=(
            common.MEN,
            common.LEAPS,
            common.KINGS,
            common.LOSING,
        ),
        variants=common.BY_CAPTURE | common.BY_PREY | by_length(DiagonalDraughts),
        rulings=(
            text(
                "The two sides start on either side of the long diagonal. Forward and the far row are as in draughts."
            ),
            common.CHAINS,
            common.VICTIMS,
            common.DRAWS,
        ),
    )

    def finale(self, show: Show, sight: Sight[State]) -> None:
        finale.dance(show, self.winning_pieces(sight), bends.wiggle(20, 4), 1.6)
        self.honour(show, sight)
        finale.rise(show, *self.bits, BITS["bubbles"], count=20)
        show.sound("splash", delay=0.8)


TABLE = DiagonalDraughtsTable
