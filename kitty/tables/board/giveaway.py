"""Giveaway: a birthday party, where each side fills a gift box with its own pieces."""

from kitty.core.game import Sight
from kitty.core.text import Text, text
from kitty.games.board.duel import State
from kitty.tables import finale, pieces
from kitty.tables.board import men_and_kings as common
from kitty.tables.board.counters import beside
from kitty.tables.feats import Feat, own
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.ui import bends
from kitty.ui.layout import Layout, Point
from kitty.ui.particles import FESTIVE
from kitty.ui.show import Show


class GiveawayTable(common.MenAndKingsTable):
    scenery = "party"
    plan = Plan("board/giveaway")
    colours = ("#8466B8", "#F6F0FD", "#B9A0E0")
    page = Page(
        pieces=(pieces.BOARD, pieces.counters()),
        credit=BOOKLET,
        rules=(
            common.MEN,
            common.LEAPS,
            common.KINGS,
            text("Capturing is compulsory. The player who has no piece or no move left wins."),
        ),
        rulings=(
            text("Any chain may be chosen, but it is played to its end. Men capture kings."),
            common.VICTIMS,
            common.DRAWS,
        ),
    )
    feat = Feat(
        text("Give two pieces away in one move."),
        lambda _, sight, seat: any(len(event.args) > 1 for event in own(sight, 1 - seat, "captured")),
    )

    def lay_panel(self, layout: Layout, sight: Sight[State], side: int) -> None:
        super().lay_panel(layout, sight, side)
        beside(self.plan, "box", side).lay(layout, "lid", self.colour(side))

    def off_board(self, side: int, before_it: int) -> Point:
        """In its owner's box, so that here too the fuller side is the one that is winning."""
        return self.trays[side].place(before_it)

    def prompt(self, sight: Sight[State]) -> Text:
        return super().prompt(sight) if self.threatened(sight.view) else text("Give your pieces away!")

    def finale(self, show: Show, sight: Sight[State]) -> None:
        for seat in finale.winners(sight):
            show.react(f"lid/{seat}", bends.jump(16, 4), 2.0)
            finale.fountain(
                show, self.trays[seat].place(2), *(self.plan.look("gift", tint) for tint in FESTIVE)
            )
        self.honour(show, sight)
        show.sound("pop", delay=0.3)
        finale.rouse(show)


TABLE = GiveawayTable
