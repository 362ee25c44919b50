"""Master ace: each suit has a tower, with the card that it wants in the window and a light for each that it has."""

from dataclasses import replace
from functools import partial

from kitty.core.cards import PACK, RANKS, SUITS
from kitty.core.game import Event, Sight
from kitty.core.text import Text, text
from kitty.games.glow import has_glow
from kitty.games.patiences.master_ace import LAY, Shown, is_needed
from kitty.games.patiences.patience import TURN, View
from kitty.tables import finale, pieces
from kitty.tables.feats import has_won
from kitty.tables.pack import card_id, face, fly, lay_card, rank_face, slot
from kitty.tables.page import BOOKLET, Page
from kitty.tables.patiences.patience import WINNABLE, PatienceTable
from kitty.tables.plan import Plan
from kitty.tables.seats import figure
from kitty.ui import theme
from kitty.ui.bends import jump, wiggle
from kitty.ui.hand import Touch
from kitty.ui.layout import Layout, Press
from kitty.ui.looks import Art, group
from kitty.ui.particles import puff
from kitty.ui.show import Show

PLAN = Plan("patiences/master-ace")
CARD = PLAN["stock"].width


class MasterAceTable(PatienceTable[Shown]):
    scenery = "four-towers"
    stock = PLAN["stock"]
    page = Page(
        pieces=(pieces.cards(),),
        credit=BOOKLET,
        rules=(
            text(
                "Build each suit from the ace down to the 7. Deal two cards and look at the upper one. If its suit needs it, lay it and put the other under the pack; otherwise put both under."
            ),
            text("All four suits built wins. Being stuck loses."),
            WINNABLE,
        ),
        rulings=(
            text(
                "The two cards go under in the order in which they were dealt, and the last card is simply laid."
            ),
            text(
                "You are stuck when the pack comes back to the same order with no card laid. The game tells you."
            ),
        ),
    )

    def lay_cards(self, layout: Layout, sight: Sight[View[Shown]]) -> None:
        view, shown = sight.view, sight.view.shown
        covered = bool(shown.upper and view.stock)
        self.lay_stock(layout, sight, view.stock - covered)
        for each, spot in zip(SUITS, PLAN.row("tower", len(SUITS)), strict=True):
            self._lay_tower(layout, shown, each, PLAN.over("tower", spot.at, owner=each))
        PLAN.put(layout, "builder", partial(figure, self.players[0], 0))
        if not has_glow(self.game.setup):
            # The windows then don't show what each tower wants.
            PLAN.lay(layout, "ladder")
            for nth, each in enumerate(reversed(RANKS)):
                PLAN.put(layout, "rung", partial(rank_face, each), f"rung/{each}", PLAN.cell("rung", nth).at)
        layout.add("pair", slot(CARD), *PLAN["pair"].at, 2)
        if covered:
            PLAN.put(layout, "lower", face(None, CARD))
        if shown.upper:
            id = lay_card(layout, shown.upper, *PLAN["pair"].at, PLAN.z("pair"), CARD, loose=True)
            if LAY in sight.moves:
                layout.offer(Press(id, LAY, throw=True))

    def _lay_tower(self, layout: Layout, shown: Shown, of: str, own: Plan) -> None:
        x, y = own["tower"].at
        own.put(layout, "tower", group(slot(CARD), Art(f"suits/{of}", own["sign"].width)), f"slot/{of}")
        for index, card in enumerate(level + of for level in reversed(RANKS)):
            is_built = card in shown.built
            PLAN.copy(
                layout,
                "light",
                card,
                own.cell("light", index).at,
                theme.SUIT_COLOURS[of] if is_built else theme.WHITE,
            )
            if is_built:
                look = replace(face(card, CARD), shadow=not index)
                layout.add(card_id(card), look, x, y - index * 1.5, theme.Z_PIECE + index, flips=True)
            elif is_needed(card, shown.built) and has_glow(self.game.setup):
                own.put(layout, "next", replace(face(card, own["next"].width), shadow=False))
        if RANKS[0] + of in shown.built:
            own.lay(layout, "crown")

    def prompt(self, sight: Sight[View[Shown]]) -> Text:
        if not has_glow(self.game.setup):
            return super().prompt(sight)
        return (
            text("Turn two cards. Hold the pack to go on.")
            if TURN in sight.moves
            else text("You can put this card down!")
        )

    def draw(self, id: str) -> Press:
        return Touch(id, TURN, repeats=True)

    def perform(self, show: Show, event: Event, before: View[Shown], after: View[Shown]) -> None:
        if event.name == "shuffled":
            super().perform(show, event, before, after)
            return
        for id in [
            "lower",
            *([card_id(before.shown.upper)] if before.shown.upper and event.name == "turned" else []),
        ]:
            show.remove(id, self.stock.at, 0.2, wait=False)
        if event.name == "laid":
            show.settle(card_id(event.args[0]), sound="good")
            show.stir(puff(show.final[card_id(event.args[0])].at, reach=CARD))
            show.react("prop/dragon", jump())
            return
        show.wait(0.2 if before.shown.upper else 0)
        fly(show, "lower", self.stock.at, CARD, "deal", wait=False)
        self.turn_up(show, event.args)

    def progress(self, view: View[Shown]) -> tuple[int, int]:
        return len(view.shown.built), len(PACK)

    def finale(self, show: Show, sight: Sight[View[Shown]]) -> None:
        finale.dance(show, show.ids("next/") + show.ids("crown/"), wiggle())
        if has_won(sight, 0):
            finale.tour(show, "prop/dragon", [PLAN[name].at for name in PLAN.names("tour/")], hops=4)
        else:
            show.react("prop/dragon", wiggle(6, 2), 1.4, 0.6)
        super().finale(show, sight)


TABLE = MasterAceTable
