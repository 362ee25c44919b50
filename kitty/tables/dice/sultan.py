"""The sultan: a turban that changes heads, and coins that go back and forth across a carpet."""

from functools import partial

from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.dice.sultan import ORDERS, State, Sultan
from kitty.tables import finale, pieces
from kitty.tables.dice.rolling import FIELD, SHARED, DiceTable
from kitty.tables.die import face
from kitty.tables.feats import Feat, gains
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.props import BITS
from kitty.tables.rebus import row
from kitty.tables.scenery import TRAY_RIM, Tray
from kitty.tables.seats import figure
from kitty.ui import theme
from kitty.ui.layout import Layout, spread
from kitty.ui.looks import Art, Look
from kitty.ui.show import Show

PLAN = Plan("dice/sultan")
CROWDED = 190
"""A seat that is narrower than this has smaller things."""


class SultanTable(DiceTable[Sultan, State]):
    page = Page(
        pieces=(pieces.DIE, pieces.counters()),
        credit=BOOKLET,
        rules=(
            text("The 24 coins are shared equally. Players roll in turn until a 6 makes someone sultan."),
            text(
                "The sultan orders a number from 1 to 5, and each subject rolls once. A subject who rolls it gets that many coins from the sultan. One who rolls a 6 becomes sultan, and gets 2 from the old one. Any other roll pays the sultan 1."
            ),
            text("When someone has no coins, most coins wins."),
        ),
        rulings=(
            text(
                "Nobody pays more than they have. There is a new order for each round of subjects, and at once from a new sultan."
            ),
        ),
        variants={
            "length/short": text(
                "In a short game everyone starts with fewer coins: five each for two players."
            ),
        },
    )
    won_by = text("The most coins wins!")
    feat = Feat(text("Take the turban {n} times.", n=3), gains("crowned", 3))

    def lay_field(self, layout: Layout, sight: Sight[State]) -> None:
        state, count = sight.view, len(self.players)
        step = min(PLAN.step("figure")[0], FIELD.width * 0.975 / count)
        coins, columns = sum(state.counters), 8 if count <= 4 else 6
        pitch = min(PLAN["coffer"].width, (step - 3 * TRAY_RIM) / columns)
        for seat, x in enumerate(spread(count, FIELD.x, step)):
            own, ink = (
                PLAN.over("cushion", (x, PLAN["cushion"].y), min(1.0, step / CROWDED), seat),
                self.colour(seat),
            )
            own.lay(layout, "cushion", ink)
            own.put(layout, "figure", partial(figure, self.players[seat], seat))
            self.badge(
                layout,
                sight,
                seat,
                x,
                PLAN["badge"].y,
                state.counters[seat],
                min(PLAN["badge"].width, step - 6),
            )
            tray = Tray(x, PLAN["coffer"].y, coins, min(columns, coins), pitch, theme.CREAM, ink)
            tray.lay(layout, f"coffer/{seat}")
            for place in range(state.counters[seat]):
                layout.add(f"coin/{seat}/{place}", Art("dice/coin", pitch), *tray.place(place), theme.Z_PIECE)
            if seat == state.sultan:
                own.put(layout, "turban", own.look("turban"), "turban")
        if sight.result:
            return
        if state.sultan is None:
            PLAN.lay(layout, "wish", theme.WOOD, die=partial(face, 6))
            PLAN.put(
                layout,
                "turban",
                PLAN.look("turban"),
                at=(FIELD.x, PLAN["wish"].y - PLAN["wish"].height / 2.2),
            )
        elif state.seat != state.sultan:
            PLAN.lay(layout, "wish", self.colour(state.sultan), die=partial(face, state.order or 1))
        else:
            self._lay_orders(layout, sight)

    def _lay_orders(self, layout: Layout, sight: Sight[State]) -> None:
        """The numbers to choose from, and what each would cost the sultan."""
        PLAN.put(layout, "scroll", PLAN.look("scroll"), "order/scroll")
        coin = Art("dice/coin", PLAN["price"].width)
        for order, spot in zip(ORDERS, PLAN.row("order", len(ORDERS)), strict=True):
            id = PLAN.put(layout, "order", partial(face, order), f"order/{order}", spot.at)
            price = row(*[coin] * order, gap=-coin.width * 0.45)
            PLAN.put(layout, "price", price, f"{id}/coins", (spot.x, PLAN["price"].y))
            if ("order", order) in sight.moves:
                layout.press(id, ("order", order))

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
            show.settle(*show.ids("order/"), "wish")
            show.wait(0.5)
        elif event.name == "crowned":
            show.settle("turban", seconds=0.7, sound="crown")
            show.say(
                plural(
                    "{name} takes the turban!",
                    "{name} take the turban!",
                    self.heads(seat),
                    name=self.name(seat),
                )
            )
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
            finale.dance(show, show.ids(f"coin/{seat}/"), seconds=0.6)

        def flier(seat: Seat) -> Look:
            return PLAN.look("hero", self.colour(seat), rider=partial(figure, self.players[seat], seat))

        finale.feature(show, sight, self.players, flier)
        finale.rain(show, Art("dice/coin", PLAN["coffer"].width), BITS["stars"])
        show.sound("magic", delay=0.9)


TABLE = SultanTable
