"""Grand series: the pack spread face down, above a place for each rank."""

from kitty.core.cards import RANKS, rank
from kitty.core.game import Event, Sight
from kitty.core.text import Text, plural, text
from kitty.games.patiences.grand_series import PICKS, Picked, still_down
from kitty.games.patiences.patience import View
from kitty.tables.pack import TALL, card_id, face, lay_card
from kitty.tables.page import END, Page, Step
from kitty.tables.patiences.patience import MIDDLE, SIDE, PatienceTable
from kitty.ui import theme
from kitty.ui.layout import Layout, Press, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Panel, group
from kitty.ui.show import Show

CARD, PER_LINE = 104, 16
RANK_XS = spread(len(RANKS), MIDDLE, 122)
RANK_Y = 520


class GrandSeriesTable(PatienceTable[Picked]):
    scenery = "rainbow"
    page = Page(
        steps=(
            Step(text("Pick any card you like.")),
            Step(
                text("You need one of each, from the 7 to the ace. Any suit will do."),
                "turned",
                lambda event: rank(event.args[0]) in "7A",
            ),
            Step(text("You have fifteen picks to fill all eight places!"), END),
        ),
        rules=(text("Pick 15 cards from the face-down pack. Holding all eight ranks, in any suits, wins."),),
    )

    def lay_cards(self, layout: Layout, sight: Sight[View[Picked]]) -> None:
        picked, xs = sight.view.shown, spread(PER_LINE, MIDDLE, 59)
        for place in still_down(picked) if sight.view.shuffled else ():
            line, along = divmod(place, PER_LINE)
            id = layout.add(
                f"place/{place}", face(None, CARD - 8), xs[along], 186 + 150 * line, 10 + along, flips=True
            )
            if ("turn", place) in sight.moves:
                layout.offer(Press(id, ("turn", place), throw=True))
        for each, x in zip(RANKS, RANK_XS, strict=True):
            layout.add(f"slot/{each}", Panel(CARD, CARD * TALL, theme.WHITE, 10), x, RANK_Y, 1)
            layout.add(f"rank/{each}", face(f"{each}H", CARD), x, RANK_Y, 2, alpha=0.3)
            for index, card in enumerate(card for _, card in picked if rank(card) == each):
                lay_card(layout, card, x, RANK_Y + 34 * index, 40 + index, CARD)
        left = PICKS - len(picked)
        words = Label(plural("pick left", "picks left", left), 22, width=116, height=64)
        paws = [
            (
                Art("paw-print", 32, theme.BERRY if pick < left else theme.SAND),
                (pick % 5 - 2) * 37.0,
                pick // 5 * 38.0,
            )
            for pick in range(PICKS)
        ]
        count = (number(left, 52, theme.BERRY), -60, -62), (words, 36, -62)
        layout.add("left", group(Panel(208, 216, shadow=True), *count, *paws), SIDE, 594)

    def prompt(self, sight: Sight[View[Picked]]) -> Text:
        return text("Pick any card you like.")

    def act_out(self, show: Show, event: Event, before: Picked, after: Picked) -> None:
        place, card = after[-1]
        show.become(f"place/{place}", card_id(card))
        show.settle(card_id(card), seconds=0.4, sound="flip")
        if all(rank(held) != rank(card) for _, held in before):
            show.sound("coin")


TABLE = GrandSeriesTable
