"""The sultan: a turban that changes heads, and coins that go back and forth across a carpet."""

from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, text
from kitty.games.dice.sultan import ORDERS, State, Sultan
from kitty.tables import finale
from kitty.tables.dice.rolling import FIELD, SHARED, DiceTable
from kitty.tables.die import face
from kitty.tables.feats import Feat, gains
from kitty.tables.page import BOOKLET, Page
from kitty.tables.props import BITS
from kitty.tables.rebus import THEN, card, row
from kitty.tables.scenery import Tray
from kitty.tables.seats import figure
from kitty.ui import bends, theme
from kitty.ui.layout import Layout, spread
from kitty.ui.looks import Art, Look, Panel, disc, group
from kitty.ui.show import Show

SCROLL = (506, 178)
ORDERS_X = 310
SEATED = 388
TURBAN = Art("sultan/turban", 90, shadow=True)


def _coins(count: int, size: float) -> Look:
    return row(*[Art("dice/coin", size)] * count, gap=-size * 0.45)


class SultanTable(DiceTable[Sultan, State]):
    page = Page(
        credit=BOOKLET,
        rules=(
            text("The 24 coins are shared equally. Players roll in turn until a 6 makes someone sultan."),
            text(
                "The sultan orders a number from 1 to 5, and each subject rolls once. A subject who rolls it gets that many coins from the sultan. One who rolls a 6 becomes sultan, and gets 2 from the old one. Any other roll pays the sultan 1."
            ),
            text("When someone has no coins, most coins wins."),
            text("In a short game everyone starts with fewer coins: five each for two players."),
        ),
        rulings=(
            text(
                "Nobody pays more than they have. There is a new order for each round of subjects, and at once from a new sultan."
            ),
        ),
    )
    won_by = text("The most coins wins!")
    feat = Feat(text("Take the turban {n} times.", n=3), gains("crowned", 3))

    def lay_field(self, layout: Layout, sight: Sight[State]) -> None:
        state, count = sight.view, len(self.players)
        step = min(480, (FIELD.width - 24) / count)
        columns = 8 if count <= 4 else 6
        pitch = min(36, (step - 34) / columns)
        for seat, x in enumerate(spread(count, FIELD.x, step)):
            layout.add(f"cushion/{seat}", Art("sultan/cushion", 150, self.colour(seat)), x, SEATED + 72, 1)
            layout.add(f"figure/{seat}", figure(self.players[seat], seat, 112), x, SEATED, 2)
            self.badge(layout, sight, seat, x, 672, state.counters[seat], min(280, step - 6))
            coins = sum(state.counters)
            tray = Tray(x, 558, coins, min(columns, coins), pitch, theme.CREAM, self.colour(seat))
            tray.lay(layout, f"coffer/{seat}")
            for place in range(state.counters[seat]):
                layout.add(f"coin/{seat}/{place}", Art("dice/coin", pitch), *tray.place(place), 10)
            if seat == state.sultan:
                layout.add("turban", TURBAN, x, SEATED - 84, 30)
        if count == 2:
            layout.add("goal", card([Art("signs/heap", 84)], [Art("prizes/cup", 72)]), FIELD.x, 550, 1)
        if sight.result:
            return
        if state.sultan is None:
            layout.add("scroll", card([face(6, 92), THEN, disc(100, theme.LILAC)]), *SCROLL, 20)
            layout.add("turban", TURBAN, SCROLL[0] + 73, SCROLL[1], 30)
        elif state.seat == state.sultan:
            self._lay_orders(layout, sight, state.sultan)
        else:
            self._lay_stakes(layout, state, state.sultan)

    def _payment(self, payer: Seat, coins: Look, payee: Seat) -> list[Look]:
        return [self.signature(payer), THEN, coins, THEN, self.signature(payee)]

    def _lay_orders(self, layout: Layout, sight: Sight[State], sultan: Seat) -> None:
        """The numbers to choose from, and who pays if the subject rolls that one or misses it."""
        subject = self.game.after(sultan)
        layout.add("scroll", Panel(560, 144, theme.CREAM, 24, theme.WOOD, 4, True), ORDERS_X, SCROLL[1], 20)
        for order, x in zip(ORDERS, spread(len(ORDERS), ORDERS_X, 106), strict=True):
            layout.add(f"order/{order}", face(order, 80), x, SCROLL[1] - 18, 21)
            layout.add(f"order/{order}/coins", _coins(order, 28), x, SCROLL[1] + 46, 21)
            if ("order", order) in sight.moves:
                layout.press(f"order/{order}", ("order", order))
        hit, miss = (
            [
                group(
                    Art("dice/any", 54),
                    (group(disc(28, ink), Art(f"icons/{icon}", 20, theme.WHITE)), 22, 14),
                ),
                Panel(6, 58, None),
            ]
            for icon, ink in (("check", theme.GREEN), ("cross", theme.BERRY))
        )
        stakes = card(
            [*hit, *self._payment(sultan, Art("signs/heap", 60), subject)],
            [*miss, *self._payment(subject, group(Panel(60, 32, None), _coins(1, 32)), sultan)],
        )
        layout.add("order/stakes", stakes, 792, SCROLL[1], 20)

    def _lay_stakes(self, layout: Layout, state: State, sultan: Seat) -> None:
        """What each roll would bring."""
        order, subject = state.order or 1, state.seat
        misses = [face(value, 58) for value in ORDERS if value != order]
        stakes = (
            card([face(order, 58)], self._payment(sultan, _coins(order, 30), subject), width=316),
            card([*misses], self._payment(subject, _coins(1, 30), sultan), width=316),
            card(
                [face(6, 58)],
                [
                    group(disc(54, theme.LILAC), Art("sultan/turban", 48)),
                    _coins(2, 30),
                    THEN,
                    self.signature(subject),
                ],
                width=280,
            ),
        )
        for id, stake, x in zip(("scroll", "stake/miss", "stake/six"), stakes, (196, 526, 838), strict=True):
            layout.add(id, stake, x, SCROLL[1], 20)

    def prompt(self, sight: Sight[State]) -> Text:
        view = sight.view
        if view.sultan is None:
            return text("Roll a 6 to be sultan!")
        return text("Sultan, order a number!") if view.seat == view.sultan else text("Roll the die!")

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name in SHARED:
            super().perform(show, event, before, after)
            return
        seat = event.seat
        if event.name == "ordered":
            show.pulse(f"order/{after.order}", wait=False)
            show.say(text("The sultan wants a {n}!", n=event.args[0]), 0.5)
            show.settle(*show.ids("order/"), "scroll", "stake/miss", "stake/six")
            show.wait(0.5)
        elif event.name == "crowned":
            show.settle("turban", seconds=0.7, sound="crown")
            show.say(text("{name} takes the turban!", name=self.name(seat)))
        elif before.sultan is not None:
            won = event.args[0]
            payer, payee = (before.sultan, seat) if won > 0 else (seat, before.sultan)
            for coin in range(abs(won)):
                arriving = f"coin/{payee}/{before.counters[payee] + coin}"
                show.become(f"coin/{payer}/{before.counters[payer] - 1 - coin}", arriving)
                show.settle(arriving, seconds=0.4 if abs(won) < 3 else 0.25)
                show.sound("coin")

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """A ride on the flying carpet."""
        for seat in finale.winners(sight):
            finale.dance(show, show.ids(f"coin/{seat}/"), bends.jump(18), 0.6)

        def flier(seat: Seat) -> Look:
            carpet, rider = (
                Art("sultan/carpet", 330, self.colour(seat)),
                figure(self.players[seat], seat, 160),
            )
            return group(Panel(250, 250, None), (carpet, 0, 108), rider, (Art("sultan/turban", 124), 0, -120))

        finale.feature(show, sight, self.players, flier)
        finale.rain(show, Art("dice/coin", 40), BITS["stars"])
        show.sound("magic", delay=0.9)


TABLE = SultanTable
