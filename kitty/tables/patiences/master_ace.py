"""Master ace: each suit comes down its tower, above the pack and its two cards."""

from kitty.core.cards import RANKS, SUITS, rank
from kitty.core.game import Event, Sight
from kitty.core.text import Text, text
from kitty.games.patiences.master_ace import LAY, Shown, is_needed
from kitty.games.patiences.patience import TURN, View
from kitty.tables.pack import TALL, card_id, face, fly, lay_card, slot
from kitty.tables.page import END, Page, Step
from kitty.tables.patiences.patience import MIDDLE, WINNABLE, PatienceTable
from kitty.ui import theme
from kitty.ui.layout import Layout, Press, Spot, spread
from kitty.ui.looks import Art, Panel, group
from kitty.ui.show import Show

CARD, STEP = 112, 29
SUIT_XS = spread(len(SUITS), MIDDLE, 230)
TOP = 234
PAIR = (MIDDLE + 90, 624)


class MasterAceTable(PatienceTable[Shown]):
    scenery = "four-towers"
    stock = Spot(MIDDLE - 90, 624, CARD, CARD * TALL)
    page = Page(
        steps=(
            Step(text("Turn the cards two at a time, and look at the top one."), "turned"),
            Step(text("Each suit starts with its ace."), "laid"),
            Step(
                text("Then comes the king, the queen, and so on down to the 7."),
                "laid",
                lambda event: rank(event.args[0]) == "K",
            ),
            Step(text("Build all four suits before you get stuck!"), END),
        ),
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
            for index, card in enumerate(level + each for level in reversed(RANKS)):
                if card in shown.built:
                    lay_card(layout, card, x, TOP + index * STEP, 10 + index, CARD)
                elif is_needed(card, shown.built):
                    wanted = group(Panel(74, 98, radius=20, shadow=True), face(card, 56))
                    layout.add(f"next/{each}", wanted, x + 104, TOP + index * STEP, 5)
            if RANKS[0] + each in shown.built:
                layout.add(f"crown/{each}", Art("icons/crown", 56, theme.GOLD, shadow=True), x, 124, 30)
            layout.add(f"slot/{each}", group(slot(CARD), Art(f"suits/{each}", 64)), x, TOP, 2)
        layout.add("pair", slot(CARD), *PAIR, 2)
        if covered:
            layout.add("lower", face(None, CARD), PAIR[0] - 14, PAIR[1] + 4, 5, angle=-5)
        if shown.upper:
            id = lay_card(layout, shown.upper, *PAIR, 30, CARD, loose=True)
            if LAY in sight.moves:
                layout.offer(Press(id, LAY, throw=True))

    def prompt(self, sight: Sight[View[Shown]]) -> Text:
        return text("Turn two cards.") if TURN in sight.moves else text("This card can be laid!")

    def act_out(self, show: Show, event: Event, before: Shown, after: Shown) -> None:
        for id in ["lower", *([card_id(before.upper)] if before.upper and event.name == "turned" else [])]:
            show.remove(id, self.stock.at, 0.2, wait=False)
        if event.name == "laid":
            show.settle(card_id(event.args[0]), sound="good")
            return
        show.wait(0.2 if before.upper else 0)
        fly(show, "lower", self.stock.at, CARD, "deal", wait=False)
        self.turn_up(show, event.args)


TABLE = MasterAceTable
