"""Four suits: a wagon for each card, and a road on which the cat gets home as the pack runs out."""

from kitty.core.cards import PACK, SUITS, suit
from kitty.core.game import Event, Sight
from kitty.core.text import Text, text
from kitty.games.glow import has_glow
from kitty.games.patiences.four_suits import PLACES, Shown
from kitty.games.patiences.patience import TURN, View
from kitty.tables import finale
from kitty.tables.feats import has_won
from kitty.tables.pack import card_id, lay_card, slot
from kitty.tables.page import BOOKLET, Page
from kitty.tables.patiences.patience import SIDE, WINNABLE, PatienceTable
from kitty.tables.seats import figure
from kitty.ui import theme
from kitty.ui.bends import jump, wiggle
from kitty.ui.layout import Layout, Press, Spot, spread
from kitty.ui.looks import Art, Panel, disc, group
from kitty.ui.particles import puff
from kitty.ui.show import Show

CARD, ROW_Y = 168, 260
WAGONS = spread(PLACES, 859, 198)
AWAY = (1170, 596)
ROAD = (490, 960)
LEGEND = group(
    Panel(204, 124, theme.CREAM, 22, shadow=True),
    *((Art("suits/H", 34), x, -28) for x in (-50, -10)),
    (group(disc(40, theme.GREEN), Art("icons/check", 26, theme.WHITE)), 70, -28),
    *((Art(f"suits/{each}", 29), x, 28) for each, x in zip(SUITS, spread(4, -28, 33), strict=True)),
    (group(disc(40, theme.BERRY), Art("icons/cross", 24, theme.WHITE)), 70, 28),
)


class FourSuitsTable(PatienceTable[Shown]):
    scenery = "railway"
    stock = Spot(340, 596, 140, 196)
    page = Page(
        credit=BOOKLET,
        rules=(
            text(
                "Deal four cards. Remove the cards of any suit that shows more than once, refill to four, and go on until the pack is cleared."
            ),
            text("Four different suits on the table loses, even when the stock is empty."),
            WINNABLE,
        ),
        rulings=(
            text(
                "Two pairs both go before the refill. One to three single cards left at the end are still a win."
            ),
        ),
    )

    def lay_cards(self, layout: Layout, sight: Sight[View[Shown]]) -> None:
        shown = sight.view.shown
        self.lay_stock(layout, sight)
        layout.add("legend", LEGEND, SIDE, 330)
        layout.add("away", slot(self.stock.width), *AWAY, 2)
        for index, card in list(enumerate(shown.removed))[-5:]:
            lay_card(layout, card, *AWAY, 3 + index, self.stock.width, index * 7 % 20 - 10)
        along = ROAD[0] + (ROAD[1] - ROAD[0]) * len(shown.removed) / len(PACK)
        layout.add("traveller", figure(self.players[0], 0, 76), along, 580, 2)
        for index, (held, x) in enumerate(zip(shown.row, WAGONS, strict=True)):
            layout.add(f"slot/{index}", slot(CARD), x, ROW_Y, 2)
            if held:
                sign = group(disc(56, theme.WHITE, shadow=True), Art(f"suits/{suit(held)}", 38))
                layout.add(f"suit/{held}", sign, x, 414, 41)
                id = lay_card(layout, held, x, ROW_Y, 40, CARD, loose=True)
                if ("remove", suit(held)) in sight.moves:
                    layout.offer(Press(id, ("remove", suit(held)), throw=True))
        self.shade(layout, (card_id(card) for card in shown.row if card))

    def prompt(self, sight: Sight[View[Shown]]) -> Text:
        if not has_glow(self.game.setup):
            return super().prompt(sight)
        return (
            text("Fill the gaps from the pack.")
            if TURN in sight.moves
            else text("Take away the cards that are the same colour.")
        )

    def perform(self, show: Show, event: Event, before: View[Shown], after: View[Shown]) -> None:
        if event.name == "shuffled":
            super().perform(show, event, before, after)
            return
        if event.name == "turned":
            self.turn_up(show, [card for card in after.shown.row if card and card not in before.shown.row])
        else:
            show.settle(*map(card_id, event.args), *(f"suit/{card}" for card in event.args), sound="sweep")
            show.react("prop/driver", jump(10, 2))
            show.stir(puff((293, 270), reach=70))
            show.sound("toot", 0.5)
            show.hop("traveller", [show.final["traveller"].at])

    def progress(self, view: View[Shown]) -> tuple[int, int]:
        is_out = not view.stock and not all(view.shown.row)
        return len(PACK) if is_out else len(view.shown.removed), len(PACK)

    def finale(self, show: Show, sight: Sight[View[Shown]]) -> None:
        show.sound("toot")
        finale.dance(show, show.ids("suit/"), wiggle(20))
        if has_won(sight, 0):
            finale.parade(
                show, [Art("props/locomotive", 170), *(Art(f"suits/{each}", 80) for each in SUITS)], 500, True
            )
        else:
            show.react("traveller", jump(14, 2), 1.0, 1.0)
        super().finale(show, sight)


TABLE = FourSuitsTable
