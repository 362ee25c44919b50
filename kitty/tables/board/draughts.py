"""Draughts, on a wooden board in the play-room."""

from kitty.core.game import Sight
from kitty.games.board.draughts import Draughts
from kitty.games.board.duel import State
from kitty.tables import finale, pieces
from kitty.tables.board import men_and_kings as common
from kitty.tables.board.counters import given_away, taking
from kitty.tables.page import BOOKLET, Page
from kitty.ui.looks import Art
from kitty.ui.show import Show


class DraughtsTable(common.MenAndKingsTable):
    scenery = "playroom"
    page = Page(
        pieces=(pieces.BOARD, pieces.counters()),
        credit=BOOKLET,
        rules=(
            common.MEN,
            common.LEAPS,
            common.KINGS,
            common.SAFE_KINGS,
            common.LOSING,
            common.OPTIONS,
            taking(Draughts),
            given_away(Draughts),
        ),
        rulings=(common.FREE_CAPTURE, common.VICTIMS, common.DRAWS),
    )

    def finale(self, show: Show, sight: Sight[State]) -> None:
        finale.dance(show, self.winning_pieces(sight))
        finale.honour(
            show,
            sight,
            self.players,
            (Art("props/locomotive", 110), 114, 76),
            (Art("props/teddy-bear", 92), -116, 82),
        )
        finale.fireworks(show, finale.winning_colour(sight, self.players))
        show.sound("toot", delay=0.7)
        finale.rouse(show)


TABLE = DraughtsTable
