"""Chinese checkers: marbles on a lacquered board, at the lantern festival."""

from functools import partial

from kitty.core.game import Sight
from kitty.core.text import text
from kitty.games.board.corner_race import State
from kitty.tables import finale, pieces
from kitty.tables.board import corner_race as common
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.seats import still_face
from kitty.ui.looks import Look
from kitty.ui.show import Show


class ChineseCheckersTable(common.CornerRaceTable):
    scenery = "lanterns"
    plan = Plan("board/chinese-checkers")
    house = "chinese-checkers/pagoda"
    hop_height, hop_sound = 40, "click"
    page = Page(
        pieces=(pieces.BOARD, pieces.counters()),
        credit=BOOKLET,
        rules=(
            text("Each player has six counters. A counter steps to any of its eight neighbouring squares."),
            common.HOPS,
            common.AIM,
            common.HEAD_START,
        ),
        variants=common.BY_LENGTH,
        rulings=(
            text(
                "Our booklet gives the aim, and six counters each in a corner. Their shape, who has which corner, and the moves are our choice."
            ),
            common.PASSING,
            text("From your 30th move, you also win if your corner is full and one counter in it is yours."),
            text("After 100 moves each, the player whose counters are closest to their corner wins."),
        ),
    )

    def piece(self, side: int) -> Look:
        return self.plan.look("piece", self.colour(side), face=partial(still_face, self.players[side]))

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """The dragon dances with the winner, and the lanterns go up."""
        finale.dance(show, self.winning_pieces(sight))
        self.honour(show, sight)
        finale.rise(show, *self.bits, count=12)
        for delay in (0.7, 1.1, 1.5):
            show.sound("thump", delay=delay)


TABLE = ChineseCheckersTable
