"""Italian draughts, on green, white and red beside the leaning tower."""

from kitty.core.game import Sight
from kitty.core.text import text
from kitty.games.board.duel import State
from kitty.games.board.italian_draughts import ItalianDraughts
from kitty.tables import finale, pieces
from kitty.tables.board import men_and_kings as common
from kitty.tables.board.counters import by_length
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.ui import bends
from kitty.ui.show import Show


class ItalianDraughtsTable(common.MenAndKingsTable):
    scenery = "tuscany"
    plan = Plan("board/italian-draughts")
    colours = ("#B8493F", "#FFF8EC", "#7DBE8A")
    page = Page(
        pieces=(pieces.BOARD, pieces.counters()),
        credit=BOOKLET,
        rules=(
            common.MEN,
            text(
                "A man captures forwards only, and never a king. On the far row it is crowned, and its move ends."
            ),
            text("A king steps one square and leaps its neighbours, along all four diagonals."),
            text(
                "Capturing is compulsory. Choose the most victims, then a king as the capturer, then the most kings taken, then the earliest king."
            ),
            common.LOSING,
        ),
        variants=by_length(ItalianDraughts),
        rulings=(
            text("Our booklet gives only the aim, so these are the Italian federation's rules."),
            text(
                "The same position four times is a draw. So is 40 moves each with no capture and no man moved."
            ),
        ),
    )

    def finale(self, show: Show, sight: Sight[State]) -> None:
        finale.dance(show, self.winning_pieces(sight), bends.twirl, 0.9)
        self.honour(show, sight)
        if not finale.winners(sight):
            finale.parade(show, [self.plan.look("scooter")], self.plan["scooter"].y, leftwards=True, hop=6)
        finale.rain(show, *self.bits)
        show.sound("vroom", delay=0.7)


TABLE = ItalianDraughtsTable
