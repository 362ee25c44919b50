"""Royal draughts, on purple and gold between two castles."""

from kitty.core.game import Sight
from kitty.core.text import text
from kitty.games.board.duel import State
from kitty.games.board.royal_draughts import RoyalDraughts
from kitty.tables import finale, pieces
from kitty.tables.board import men_and_kings as common
from kitty.tables.board.counters import by_length
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.ui.show import Show


class RoyalDraughtsTable(common.MenAndKingsTable):
    scenery = "palace"
    plan = Plan("board/royal-draughts")
    colours = ("#D9A22E", "#FFF1D0", "#B79BE0")
    kings_ways = "counters/straights"
    page = Page(
        pieces=(pieces.BOARD, pieces.counters()),
        credit=BOOKLET,
        rules=(
            common.MEN,
            common.LEAPS,
            text(
                "A man that ends its move on the far row becomes a royal. It slides and captures from afar along rows and columns, never over its own side. A man can capture a royal."
            ),
            common.LOSING,
            text("When only royals remain, the side with more wins."),
        ),
        variants=common.BY_CAPTURE | by_length(RoyalDraughts),
        rulings=(common.CHAINS, common.VICTIMS, common.DRAWS),
    )

    def finale(self, show: Show, sight: Sight[State]) -> None:
        for index, id in enumerate(self.winning_pieces(sight)):
            plan = self.plan.over("royal", show.final[id].at)
            finale.reveal(show, plan.look("crown"), plan["crown"].at, 0.1 * index, fall=plan["sky"].height)
        self.honour(show, sight)
        finale.fireworks(show, finale.winning_colour(sight, self.players), width=self.plan["sky"].width)
        show.sound("trumpet", delay=0.9)
        finale.rouse(show)


TABLE = RoyalDraughtsTable
