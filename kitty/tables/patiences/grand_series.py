"""Grand series: a balloon for each rank, which takes off when it has a card for a basket."""

from kitty.core.cards import RANKS, rank
from kitty.core.game import Event, Sight
from kitty.core.text import Text, plural, text
from kitty.games.glow import has_glow
from kitty.games.patiences.grand_series import PICKS, Picked, still_down
from kitty.games.patiences.patience import View
from kitty.tables import finale
from kitty.tables.feats import has_won
from kitty.tables.pack import TALL, card_id, face, lay_card, rank_face
from kitty.tables.page import BOOKLET, Page
from kitty.tables.patiences.patience import MIDDLE, SIDE, PatienceTable
from kitty.tables.seats import figure
from kitty.ui import theme
from kitty.ui.bends import dash, wiggle
from kitty.ui.layout import Layout, Press, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Panel, group
from kitty.ui.particles import burst
from kitty.ui.show import Show

CARD, PER_LINE = 92, 16
RANK_XS = spread(len(RANKS), MIDDLE, 122)
RANK_Y, LIFT = 376, 22
TINTS = ("#E8544E", "#F5933B", "#F2C230", "#6DBE5A", "#35B5B0", "#4A90E2", "#9168D6", "#EE6FA8")


class GrandSeriesTable(PatienceTable[Picked]):
    scenery = "rainbow"
    is_tossed = False
    page = Page(
        credit=BOOKLET,
        rules=(text("Pick 15 cards from the face-down pack. Holding all eight ranks, in any suits, wins."),),
    )

    def lay_cards(self, layout: Layout, sight: Sight[View[Picked]]) -> None:
        picked, xs = sight.view.shown, spread(PER_LINE, MIDDLE, 59)
        for place in still_down(picked) if sight.view.shuffled else ():
            line, along = divmod(place, PER_LINE)
            id = layout.add(
                f"place/{place}", face(None, CARD - 14), xs[along], 522 + 119 * line, 10 + along, flips=True
            )
            if ("turn", place) in sight.moves:
                layout.offer(Press(id, ("turn", place), glow=False, throw=True))
        if sight.moves:
            # One glow for the whole blanket, where thirty-two would dazzle.
            layout.add("blanket", Panel(1008, 256, None, 18, theme.GLOW, 6), MIDDLE, 582, 1)
        for each, x, tint in zip(RANKS, RANK_XS, TINTS, strict=True):
            held = [card for _, card in picked if rank(card) == each]
            y = RANK_Y - LIFT * bool(held)
            balloon = Art("grand-series/balloon", 112 if held else 88, tint if held else "#B9B4C6")
            layout.add(
                f"balloon/{each}",
                balloon,
                x,
                y - 56 - balloon.size[1] / 2,
                1,
            )
            layout.add(
                f"rank/{each}",
                group(
                    Panel(CARD + 10, CARD * TALL + 8, theme.WOOD, 12, theme.DARK_WOOD, 4), rank_face(each, 66)
                ),
                x,
                y,
                2,
            )
            for index, card in enumerate(held):
                lay_card(layout, card, x, y - 2 + 3 * index, 40 + index, CARD - 8)
        left = PICKS - len(picked)
        paws = [
            (
                Art("paw-print", 32, theme.BERRY if pick < left else theme.SAND),
                (pick % 5 - 2) * 37.0,
                pick // 5 * 36.0 - 10,
            )
            for pick in range(PICKS)
        ]
        count = (
            (number(left, 44, theme.BERRY), -60, -58),
            (Label(plural("pick left", "picks left", left), 20, width=116, height=52), 36, -58),
        )
        layout.add("left", group(Panel(204, 184, theme.CREAM, 22, shadow=True), *count, *paws), SIDE, 540)
        layout.add("pilot", figure(self.players[0], 0, 100), 140, 374, 2)

    def prompt(self, sight: Sight[View[Picked]]) -> Text:
        if not has_glow(self.game.setup):
            return super().prompt(sight)
        return text("Pick any card you like.")

    def perform(self, show: Show, event: Event, before: View[Picked], after: View[Picked]) -> None:
        if event.name == "shuffled":
            super().perform(show, event, before, after)
            return
        place, card = after.shown[-1]
        show.become(f"place/{place}", card_id(card))
        show.settle(card_id(card), seconds=0.4, sound="flip")
        if all(rank(held) != rank(card) for _, held in before.shown):
            show.sound("coin")
            show.settle(f"balloon/{rank(card)}", f"rank/{rank(card)}", wait=False)
            show.stir(burst(show.final[f"balloon/{rank(card)}"].at))

    def progress(self, view: View[Picked]) -> tuple[int, int]:
        return len({rank(card) for _, card in view.shown}), len(RANKS)

    def finale(self, show: Show, sight: Sight[View[Picked]]) -> None:
        missing = set(RANKS) - {rank(card) for _, card in sight.view.shown}
        finale.dance(show, (f"rank/{each}" for each in missing), wiggle(14), delay=0.8)
        for nth, each in enumerate(each for each in RANKS if each not in missing):
            cards = [card_id(card) for _, card in sight.view.shown if rank(card) == each]
            for id in (f"balloon/{each}", f"rank/{each}", *cards):
                show.react(id, dash(0, -40), 1.4, 0.1 * nth)
        if has_won(sight, 0):
            finale.rise(show, *(Art("grand-series/balloon", 90, tint) for tint in TINTS))
        super().finale(show, sight)


TABLE = GrandSeriesTable
