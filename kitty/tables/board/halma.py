"""Halma: walkers cross a snowfield by stepping stones, which tracks join along the diagonals."""

from functools import partial

from kitty.core.game import Seat, Sight
from kitty.core.text import text
from kitty.games.board.corner_race import State
from kitty.tables import finale, pieces
from kitty.tables.board import corner_race as common
from kitty.tables.cast.puppets import Figurine, Still
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.seats import still_face
from kitty.ui import bends
from kitty.ui.looks import Look
from kitty.ui.show import Show


class HalmaTable(common.CornerRaceTable):
    scenery = "mountains"
    plan = Plan("board/halma")
    house = "halma/chalet"
    hop_height, hop_sound = 46, "hop"
    page = Page(
        pieces=(pieces.BOARD, pieces.counters(20)),
        credit=BOOKLET,
        rules=(
            text("Each player has ten counters. Every move is diagonal. A counter steps one square."),
            common.HOPS,
            common.AIM,
            common.HEAD_START,
        ),
        variants=common.BY_LENGTH,
        rulings=(
            text("The counters start in a triangle of four squares a side."),
            common.PASSING,
            text("From your 50th move, you also win if your corner is full and one counter in it is yours."),
            text("After 150 moves each, the player whose counters are closest to their corner wins."),
        ),
    )

    def piece(self, side: int) -> Look:
        def walker(width: float) -> Look:
            return Still(Figurine(width, self.players[side], self.colour(side), shadow=True))

        return self.plan.look("piece", self.colour(side), walker=walker)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        finale.dance(show, self.winning_pieces(sight), bends.jump(34, 3), 1.5)

        def balloonist(seat: Seat) -> Look:
            return self.plan.look(
                "balloonist", self.colour(seat), rider=partial(still_face, self.players[seat])
            )

        finale.feature(show, sight, self.players, balloonist)
        finale.rain(show, *self.bits, count=24)
        show.sound("bell", delay=0.9)


TABLE = HalmaTable
