"""Four suits: four big places, between the stock and the cards put away."""

from kitty.core.cards import suit
from kitty.core.game import Event, Sight
from kitty.core.text import Text, text
from kitty.games.patiences.four_suits import PLACES, Shown
from kitty.games.patiences.patience import TURN, View
from kitty.tables.pack import card_id, lay_card, slot
from kitty.tables.page import END, Page, Step
from kitty.tables.patiences.patience import MIDDLE, WINNABLE, PatienceTable
from kitty.ui.layout import Layout, Press, Spot, spread
from kitty.ui.show import Show

CARD, ROW_Y = 190, 276
AWAY = (MIDDLE + 220, 566)


class FourSuitsTable(PatienceTable[Shown]):
    stock = Spot(MIDDLE - 220, 566, 150, 210)
    page = Page(
        steps=(
            Step(text("Turn four cards."), "turned"),
            Step(text("Cards of the same suit go away together. Then fill the gaps."), "removed"),
            Step(text("Get through the pack without ever seeing four different suits!"), END),
        ),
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
        layout.add("away", slot(self.stock.width), *AWAY, 2)
        for index, card in list(enumerate(shown.removed))[-5:]:
            lay_card(layout, card, *AWAY, 3 + index, self.stock.width, index * 7 % 20 - 10)
        for index, (held, x) in enumerate(zip(shown.row, spread(PLACES, MIDDLE, CARD + 36), strict=True)):
            layout.add(f"slot/{index}", slot(CARD), x, ROW_Y, 2)
            if held:
                id = lay_card(layout, held, x, ROW_Y, 40, CARD, loose=True)
                if ("remove", suit(held)) in sight.moves:
                    layout.offer(Press(id, ("remove", suit(held)), throw=True))

    def prompt(self, sight: Sight[View[Shown]]) -> Text:
        return (
            text("Fill the gaps from the pack.")
            if TURN in sight.moves
            else text("Take away the cards that share a suit.")
        )

    def act_out(self, show: Show, event: Event, before: Shown, after: Shown) -> None:
        if event.name == "turned":
            self.turn_up(show, [card for card in after.row if card and card not in before.row])
        else:
            show.settle(*map(card_id, event.args), sound="sweep")


TABLE = FourSuitsTable
