"""Master ace: each suit has a tower, with the card that it wants in the window and a light for each that it has."""

from dataclasses import replace

from kitty.core.cards import PACK, RANKS, SUITS
from kitty.core.game import Event, Sight
from kitty.core.text import Text, text
from kitty.games.glow import has_glow
from kitty.games.patiences.master_ace import LAY, Shown, is_needed
from kitty.games.patiences.patience import TURN, View
from kitty.tables import finale
from kitty.tables.feats import has_won
from kitty.tables.pack import TALL, card_id, face, fly, lay_card, rank_face, slot
from kitty.tables.page import BOOKLET, Page
from kitty.tables.patiences.patience import MIDDLE, SIDE, WINNABLE, PatienceTable
from kitty.tables.seats import figure
from kitty.ui import theme
from kitty.ui.bends import jump, wiggle
from kitty.ui.hand import Touch
from kitty.ui.layout import Layout, Press, Spot, spread
from kitty.ui.looks import Art, Panel, disc, group
from kitty.ui.particles import puff
from kitty.ui.show import Show

CARD = 104
SUIT_XS = spread(len(SUITS), MIDDLE - 20, 230)
WINDOW_Y, PILE_Y = 242, 426
PAIR = (MIDDLE + 90, 624)


class MasterAceTable(PatienceTable[Shown]):
    scenery = "four-towers"
    stock = Spot(MIDDLE - 90, 624, CARD, CARD * TALL)
    page = Page(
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
        for each, x in zip(SUITS, SUIT_XS, strict=True):
            self._lay_tower(layout, shown, each, x)
        layout.add("builder", figure(self.players[0], 0, 104), 400, 630, 2)
        layout.add("ladder", Panel(196, 150, theme.CREAM, 22, shadow=True), SIDE, 350)
        for nth, each in enumerate(reversed(RANKS)):
            layout.add(
                f"rung/{each}",
                rank_face(each, 40),
                SIDE + (nth % 4 - 1.5) * 46,
                317 + nth // 4 * 66,
                1,
            )
        layout.add("pair", slot(CARD), *PAIR, 2)
        if covered:
            layout.add("lower", face(None, CARD), PAIR[0] - 14, PAIR[1] + 4, 5, angle=-5)
        if shown.upper:
            id = lay_card(layout, shown.upper, *PAIR, 30, CARD, loose=True)
            if LAY in sight.moves:
                layout.offer(Press(id, LAY, throw=True))

    def _lay_tower(self, layout: Layout, shown: Shown, of: str, x: float) -> None:
        layout.add(f"slot/{of}", group(slot(CARD), Art(f"suits/{of}", 56)), x, PILE_Y, 2)
        for index, card in enumerate(level + of for level in reversed(RANKS)):
            is_built = card in shown.built
            light = disc(26, theme.SUIT_COLOURS[of] if is_built else theme.WHITE, theme.WHITE, 3)
            layout.add(f"light/{card}", light, x + 88, 496 - 44 * index, 2)
            if is_built:
                look = replace(face(card, CARD), shadow=not index)
                layout.add(card_id(card), look, x, PILE_Y - index * 1.5, 10 + index, flips=True)
            elif is_needed(card, shown.built) and has_glow(self.game.setup):
                layout.add(
                    f"next/{of}", replace(face(card, CARD - 8), shadow=False), x, WINDOW_Y, 5, alpha=0.45
                )
                layout.add(f"next/{of}/arrow", Art("icons/right", 26, theme.PLUM), x, 334, 5, angle=90)
        if RANKS[0] + of in shown.built:
            layout.add(f"crown/{of}", Art("friends/crown", 92), x, WINDOW_Y, 30)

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
            show.stir(puff(show.final[card_id(event.args[0])].at, reach=90))
            show.react("prop/dragon", jump(12))
            return
        show.wait(0.2 if before.shown.upper else 0)
        fly(show, "lower", self.stock.at, CARD, "deal", wait=False)
        self.turn_up(show, event.args)

    def progress(self, view: View[Shown]) -> tuple[int, int]:
        return len(view.shown.built), len(PACK)

    def finale(self, show: Show, sight: Sight[View[Shown]]) -> None:
        finale.dance(show, show.ids("next/") + show.ids("crown/"), wiggle(14))
        if has_won(sight, 0):
            finale.tour(show, "prop/dragon", [(1050, 200), (400, 170), (600, 480)], hops=4)
        else:
            show.react("prop/dragon", wiggle(6, 2), 1.4, 0.6)
        super().finale(show, sight)


TABLE = MasterAceTable
