"""Draughts, on a wooden board in the play-room."""

from kitty.core.game import Sight
from kitty.core.text import text
from kitty.games.board.draughts import INTERNATIONAL, BigDraughts, Draughts
from kitty.games.board.duel import State
from kitty.games.board.men_and_kings import MenAndKings
from kitty.games.length import is_short
from kitty.tables import finale, pieces
from kitty.tables.board import men_and_kings as common
from kitty.tables.board.counters import by_length
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.ui.show import Show

MINUTES, SHORT_MINUTES = (18, 11), 7
"""On 100 squares, with captures free and forced: those of 64, scaled by the moves of simulated games."""


class DraughtsTable(common.MenAndKingsTable):
    scenery = "playroom"
    plan = Plan("board/draughts")
    page = Page(
        pieces=(pieces.BOARD, pieces.counters()),
        credit=BOOKLET,
        rules=(
            text(
                "The men start on the dark squares of all but the two middle rows. A man steps one square diagonally forward."
            ),
            common.LEAPS,
            common.KINGS,
            common.LOSING,
        ),
        variants={
            **common.BY_CAPTURE,
            **common.BY_PREY,
            **by_length(Draughts, "board/8"),
            **by_length(BigDraughts, "board/10"),
            " ".join(map("/".join, INTERNATIONAL.options.items())): text(
                "In international draughts, a lone king draws after 16 moves each against three pieces with a king among them, and after 5 against two or one."
            ),
        },
        rulings=(common.CHAINS, common.VICTIMS, common.DRAWS),
    )

    @classmethod
    def minutes(cls, game: MenAndKings) -> int | None:
        if not isinstance(game, BigDraughts):
            return None
        return SHORT_MINUTES if is_short(game.setup) else MINUTES[game.style.must_capture]

    def finale(self, show: Show, sight: Sight[State]) -> None:
        finale.dance(show, self.winning_pieces(sight))
        self.honour(show, sight)
        finale.fireworks(show, finale.winning_colour(sight, self.players))
        show.sound("toot", delay=0.7)
        finale.rouse(show)


TABLE = DraughtsTable
