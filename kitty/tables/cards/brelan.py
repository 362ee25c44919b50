"""Brelan: a beehive with a shelf for each player, on which the cards of a rank stand together."""

from collections.abc import Sequence
from itertools import groupby

from kitty.core.cards import Card, rank, strength
from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.cards.brelan import Brelan, Shown, View, best_brelan
from kitty.tables import finale
from kitty.tables.feats import Feat, gains
from kitty.tables.pack import TALL, card_id, fly, lay_card, lay_pile, rank_face, slot, sweep
from kitty.tables.page import BOOKLET, Page
from kitty.tables.ranks import Ladder
from kitty.tables.scenery import lay_scenery
from kitty.tables.seats import figure
from kitty.tables.table import Context, Table
from kitty.ui import theme
from kitty.ui.bends import somersault, swell, wiggle
from kitty.ui.layout import Layout, Press, Spot, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Look, Panel, Zoomed, disc, group
from kitty.ui.show import Show

POT, STOCK = (1164, 330), (1160, 590)
KEEPER_X, PURSE_X, COUNTER = 116, 214, 54
RANK_STAIRS = Ladder((440, 138), (54, 0), 38)
COMB = Spot(650, 434, 704, 516)
THREE = 3
LEAN, GAP = 0.42, 0.2
"""In cards' widths: between two of a rank, and between ranks."""


def _counter(ink: str) -> Look:
    return group(disc(COUNTER, ink, theme.WHITE, 4), Art("paw-print", COUNTER * 0.55, theme.WHITE))


class BrelanTable(Table[Brelan, View]):
    page = Page(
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
        self._rows = spread(len(game.seats), COMB.y, self._step)
        self._width = min(96, (self._step - 30) / TALL)

    def lay(self, layout: Layout, sight: Sight[View]) -> None:
        shown = sight.view.shown
        lay_scenery(layout, "honey-shop")
        RANK_STAIRS.lay(layout, (46, 0))
        layout.sprites["rung/crown"] = layout.sprites["rung/crown"]._replace(look=Art("brelan/pot", 44))
        layout.add("honey", Art("brelan/pot", 180), *POT, 1)
        label = [(rank_face("K", 40), x, 0.0) for x in spread(THREE, 0, 43)]
        layout.hang("honey", "label", group(Panel(140, 68, theme.GOLD, 14), *label), 0, 46, 0.5)
        stakes = [
            (seat, index)
            for index in range(max(shown.staked))
            for seat in self.game.seats
            if index < shown.staked[seat]
        ]
        for nth, (seat, index) in enumerate(stakes):
            x, y = (
                POT[0] + (nth % 4 - 1.5) * 34 + nth // 4 % 2 * 10,
                POT[1] - 62 - nth // 4 * 16 + nth % 2 * 6,
            )
            layout.add(f"pot/{seat}/{index}", _counter(self.colour(seat)), x, y, 10 + nth)
        top = lay_pile(layout, "stock", sight.view.stock, *STOCK, 120)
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
        count, floor = shown.counters[seat], self._floor(seat)
        shelf = Panel(996, 16, self.colour(seat), 8, theme.WHITE if seat in sight.turn else None, 2, True)
        layout.add(f"shelf/{seat}", shelf, 528, floor + 8, 2)
        keeper = figure(self.players[seat], seat, min(98, max(74, (self._step - 18) / TALL)))
        layout.add(f"keeper/{seat}", keeper, KEEPER_X, floor + 2 - keeper.size[1] / 2, 3)
        tally = group(disc(44, theme.WHITE, self.colour(seat), 4), number(count, 24, self.colour(seat)))
        layout.add(f"badge/{seat}", tally, 50, floor - 14, 120, seat=seat)
        if sight.standing.leader == seat:
            layout.add("leader", Art("friends/crown", 44), 50, floor - 52, 125)
        rise = min(9, (self._step - COUNTER - 26) / max(1, count - 1))
        for index in range(count):
            down = floor - COUNTER / 2 - rise * index
            layout.add(
                f"purse/{seat}/{index}",
                _counter(self.colour(seat)),
                PURSE_X + index % 2 * 3,
                down,
                10 + index,
            )
        held = sorted((*shown.hands[seat], *shown.brelans[seat]), key=strength)
        self._lay_alike(layout, seat, [list(cards) for _, cards in groupby(held, rank)], shown.brelans[seat])

    def _floor(self, seat: Seat) -> float:
        return self._rows[seat] + self._step / 2 - 16

    def _lay_alike(
        self, layout: Layout, seat: Seat, sets: Sequence[Sequence[Card]], shown: Sequence[Card]
    ) -> None:
        """Cards of a rank stand together, over a drop of honey for each of the three that are needed."""
        spans = [1 + LEAN * (len(cards) - 1) for cards in sets]
        width = min(self._width, COMB.width / max(1, sum(spans) + GAP * len(sets)))
        floor, left = self._floor(seat), COMB.x - width * (sum(spans) + GAP * (len(sets) - 1)) / 2
        y = floor - width * TALL / 2 - 2
        for nth, x in enumerate(spread(0 if sets else THREE, COMB.x, width + 10)):
            layout.add(f"room/{seat}/{nth}", group(slot(width), Art("friends/bee", width * 0.62)), x, y, 1)
        for cards, span in zip(sets, spans, strict=True):
            for index, card in enumerate(cards):
                x, tilt = left + width * (0.5 + LEAN * index), 8 * (index - 1) * (card in shown)
                lay_card(layout, card, x, y - 8 * (card in shown), 40 + index, width, tilt, card not in shown)
            drops = [
                (disc(14, "#E8930C" if nth < len(cards) else theme.SAND), 17.0 * (nth - 1), 0.0)
                for nth in range(THREE)
            ]
            gauge = group(Panel(58, 20, theme.WHITE, 10), *drops)
            layout.add(f"drops/{seat}/{rank(cards[0])}", gauge, left + width * span / 2, floor + 8, 50)
            left += width * (span + GAP)

    def finale(self, show: Show, sight: Sight[View]) -> None:
        """The bees bring the winner the honey."""
        show.remove("honey", seconds=0.2, wait=False)
        for seat in finale.winners(sight):
            pot = Zoomed(show.final["honey"].look, 0.7)
            finale.reveal(show, pot, (PURSE_X, self._rows[seat]), 0.3, fall=90)
            finale.dance(show, [f"keeper/{seat}", *show.ids(f"purse/{seat}/")], delay=0.9)
        finale.parade(show, [Art("friends/bee", 70)] * 5, 140, leftwards=True, hop=20)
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
                    fly(show, card_id(card), STOCK, 124)
            case "showed":
                show.settle(*show.ids("card/"), sound="good")
            case "won":
                show.say(text("{name} takes the pot!", name=self.name(seat)), 0.6)
                for card in before.shown.brelans[seat]:
                    show.pulse(card_id(card), wait=False)
                show.sound("coin")
                show.react("honey", wiggle(14, 2))
                show.react("prop/bee", somersault(50), 0.8)
                sweep(show, show.ids("pot/"), (PURSE_X, self._rows[seat]))
            case "pot-stays":
                show.say(text("No three of a kind. The pot stays."))
            case "refunded":
                show.say(text("Everyone takes their counters back."), 0.6)
                for each, y in enumerate(self._rows):
                    sweep(show, show.ids(f"pot/{each}/"), (PURSE_X, y))


TABLE = BrelanTable
