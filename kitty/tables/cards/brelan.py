"""Brelan: a beehive with a shelf for each player, on which the cards of a rank stand together."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from kitty.core.cards import Card, rank, strength
from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.cards.brelan import Brelan, Shown, View, best_brelan
from kitty.tables import finale, pieces
from kitty.tables.feats import Feat, gains
from kitty.tables.lead import rosette
from kitty.tables.pack import TALL, card_id, fly, lay_card, lay_pile, slot, sweep
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.scenery import lay_scenery
from kitty.tables.seats import figure
from kitty.tables.table import Context, Table
from kitty.ui import bends
from kitty.ui.bends import swell, wiggle
from kitty.ui.layout import Layout, Press, spread
from kitty.ui.looks import Art, Zoomed, group
from kitty.ui.show import Show

PLAN = Plan("cards/brelan")
COMB, STOCK = PLAN["comb"], PLAN["stock"].at
THREE = 3
LEAN, GAP = 0.42, 0.2
"""In cards' widths: between two of a rank, and between ranks."""


class BrelanTable(Table[Brelan, View]):
    page = Page(
        pieces=(pieces.cards(), pieces.counters()),
        credit=BOOKLET,
        rules=(
            text(
                "The 24 counters are shared equally. Before each deal everyone stakes one, then takes three more cards and keeps those already held."
            ),
            text(
                "Everyone with three of a kind shows them. The highest takes the pot, and the cards shown are put aside. If nobody has any, the pot stays."
            ),
            text("From lowest to highest, the ranks are 7, 8, 9, 10, jack, queen, king and ace."),
            text("The game ends when the pack can't go round. The most counters wins."),
        ),
        changes=(text("Nobody has a choice to make, so all the hands lie face up."),),
        rulings=(
            text(
                "The last deal is as many cards as can go round. Each player shows only their best three of a kind."
            ),
            text(
                "A player without counters plays on for free. A pot left at the end goes back to those who staked it. Without a single leader, a fresh pack is played."
            ),
        ),
    )
    won_by = text("The most counters wins!")
    praises = (
        (
            "showed",
            lambda n: plural("You made three of a kind {n} time!", "You made three of a kind {n} times!", n),
        ),
    )
    feat = Feat(text("Make three of a kind twice."), gains("showed", 2))

    def __init__(self, game: Brelan, context: Context) -> None:
        super().__init__(game, context)
        self._step = COMB.height / len(game.seats)
        floors = spread(len(game.seats), COMB.y + self._step / 2 - PLAN["shelf"].height, self._step)
        self._rows = [PLAN.over("floor", (COMB.x, y), owner=seat) for seat, y in enumerate(floors)]
        self._width = min(PLAN["card"].width, (self._step - 1.6 * PLAN["shelf"].height) / TALL)

    def lay(self, layout: Layout, sight: Sight[View]) -> None:
        shown = sight.view.shown
        lay_scenery(layout, "honey-shop")
        PLAN.lay(layout, "honey")
        stakes = [
            (seat, nth)
            for nth in range(max(shown.staked))
            for seat in self.game.seats
            if nth < shown.staked[seat]
        ]
        for nth, (seat, index) in enumerate(stakes):
            PLAN.put(
                layout,
                "counter",
                PLAN.look("counter", self.colour(seat)),
                f"pot/{seat}/{index}",
                PLAN.cell("stake", nth).at,
            )
        top = lay_pile(layout, "stock", sight.view.stock, *STOCK, PLAN["stock"].width)
        for seat in self.game.seats:
            self._lay_row(layout, sight, shown, seat)
        if sight.seat is None or not sight.moves:
            return
        move = sight.moves[0]
        touched = {
            "stake": [f"purse/{sight.seat}/{shown.counters[sight.seat] - 1}"],
            "draw": [top or ""],
            "show": [card_id(card) for card in best_brelan(shown.hands[sight.seat])],
        }
        for id in touched[move[0]]:
            layout.offer(Press(id, move, throw=True))

    def _lay_row(self, layout: Layout, sight: Sight[View], shown: Shown, seat: Seat) -> None:
        """A shelf runs out of the hive, and its keeper stands on the end."""
        count, own, ink = shown.counters[seat], self._rows[seat], self.colour(seat)
        floor, purse = own["floor"].y, own["purse"]
        own.put(layout, "shelf", own.look("lit" if seat in sight.turn else "shelf", ink))
        keeper = figure(
            self.players[seat],
            seat,
            min(own["keeper"].width, max(self._width * 1.1, 0.76 * own["keeper"].width)),
        )
        own.put(layout, "keeper", keeper, at=(own["keeper"].x, floor + 2 - keeper.size[1] / 2))
        layout.seats[seat] = own.lay(layout, "badge", ink, count=count)
        if sight.standing.leader == seat:
            own.put(layout, "rosette", partial(rosette, ink), "rosette")
        rise = min(-own.step("purse")[1], (self._step - 1.5 * purse.width) / max(1, count - 1))
        for index in range(count):
            at = purse.x + index % 2 * 3, purse.y - rise * index
            own.put(layout, "counter", own.look("counter", ink), f"purse/{seat}/{index}", at)
        held = sorted((*shown.hands[seat], *shown.brelans[seat]), key=strength)
        self._lay_alike(layout, seat, [list(cards) for _, cards in groupby(held, rank)], shown.brelans[seat])

    def _lay_alike(
        self, layout: Layout, seat: Seat, sets: Sequence[Sequence[Card]], shown: Sequence[Card]
    ) -> None:
        """Cards of a rank stand together."""
        spans = [1 + LEAN * (len(cards) - 1) for cards in sets]
        width = min(self._width, COMB.width / max(1, sum(spans) + GAP * len(sets)))
        floor, left = self._rows[seat]["floor"].y, COMB.x - width * (sum(spans) + GAP * (len(sets) - 1)) / 2
        y = floor - width * TALL / 2 - 2
        for nth, x in enumerate(spread(0 if sets else THREE, COMB.x, width * 1.1)):
            layout.add(f"room/{seat}/{nth}", group(slot(width), Art("friends/bee", width * 0.62)), x, y, 1)
        for cards, span in zip(sets, spans, strict=True):
            for index, card in enumerate(cards):
                x, tilt = left + width * (0.5 + LEAN * index), 8 * (index - 1) * (card in shown)
                lay_card(
                    layout,
                    card,
                    x,
                    y - 8 * (card in shown),
                    PLAN.z("card") + index,
                    width,
                    tilt,
                    card not in shown,
                )
            left += width * (span + GAP)

    def finale(self, show: Show, sight: Sight[View]) -> None:
        """The bees bring the winner the honey."""
        show.remove("honey", seconds=0.2, wait=False)
        for seat in finale.winners(sight):
            pot = Zoomed(show.final["honey"].look, 0.7)
            finale.reveal(show, pot, self._rows[seat]["purse"].at, 0.3, fall=pot.size[1])
            finale.dance(show, [f"keeper/{seat}", *show.ids(f"purse/{seat}/")], delay=0.9)
        finale.parade(show, [PLAN.look("bee")] * 5, PLAN["bee"].y, leftwards=True)
        show.sound("buzz", delay=0.3)

    def prompt(self, sight: Sight[View]) -> Text:
        if ("stake",) in sight.moves:
            return text("Put a counter in the pot.")
        return text("Take your cards.") if ("draw",) in sight.moves else text("Three of a kind! Show them!")

    def perform(self, show: Show, event: Event, before: View, after: View) -> None:
        seat = event.seat
        match event.name:
            case "shuffled":
                sweep(show, show.ids("card/"), STOCK)
                show.sound("shuffle")
                if any(before.shown.hands):
                    show.say(text("Nobody is in front, so here are new cards!"))
            case "staked":
                stake = f"pot/{seat}/{before.shown.staked[seat]}"
                show.become(f"purse/{seat}/{after.shown.counters[seat]}", stake)
                show.settle(stake, sound="coin")
                show.react("honey", swell(0.08), 0.3)
            case "drew":
                show.settle(*show.ids("card/"), "stock/top", wait=False)
                for card in event.args:
                    fly(show, card_id(card), STOCK, PLAN["stock"].width)
            case "showed":
                show.settle(*show.ids("card/"), sound="good")
            case "won":
                show.say(
                    plural(
                        "{name} takes the pot!",
                        "{name} take the pot!",
                        self.heads(seat),
                        name=self.name(seat),
                    ),
                    0.6,
                )
                for card in before.shown.brelans[seat]:
                    show.pulse(card_id(card), wait=False)
                show.sound("coin")
                show.react("honey", wiggle())
                show.react("prop/bee", bends.twirl, 0.8)
                sweep(show, show.ids("pot/"), self._rows[seat]["purse"].at)
            case "pot-stays":
                show.say(text("No three of a kind. The pot stays."))
            case "refunded":
                show.say(text("Everyone takes their counters back."), 0.6)
                for each, own in enumerate(self._rows):
                    sweep(show, show.ids(f"pot/{each}/"), own["purse"].at)


TABLE = BrelanTable
