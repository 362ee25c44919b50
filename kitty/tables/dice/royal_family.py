"""The royal family: everyone climbs a ladder up the castle wall, towards the crown on rung 15."""

from functools import partial

from kitty.core.game import DEALER, Event, Seat, Sight
from kitty.core.text import Text, text
from kitty.games.dice.rolling import STOP
from kitty.games.dice.royal_family import EXTRA, GOAL, KEEP, KING, ROLLS, THROW_AWAY, RoyalFamily, State
from kitty.tables import finale, pieces
from kitty.tables.dice.rolling import FIELD, SHARED, STOP_RED, TRAY, DiceTable, lay_choice
from kitty.tables.die import cube, tumble
from kitty.tables.feats import Feat, gains
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.props import BITS
from kitty.tables.seats import figure
from kitty.tables.throwing.cube import GOLDEN as GOLD
from kitty.ui import bends, theme
from kitty.ui.layout import Layout, Press, Sprite, spread
from kitty.ui.looks import Art, group
from kitty.ui.particles import scatter
from kitty.ui.show import Show

PLAN = Plan("dice/royal-family")
CROWDED, FALLEN = 200, 80
"""A column that is narrower than this has a smaller climber; the degrees by which one lies in the moat."""


def crown(title: int, width: float) -> Art:
    return Art("friends/crown", width * 0.85) if title == KING else Art("icons/crown", width * 0.7, "#8FA3BC")


class RoyalFamilyTable(DiceTable[RoyalFamily, State]):
    die_place = PLAN["die"].at
    page = Page(
        pieces=(pieces.DIE, pieces.counters()),
        credit=BOOKLET,
        rules=(
            text(
                "In a round each player rolls up to five times, adding up towards 15, and may stop at will. Going over 15 is out."
            ),
            text(
                "The best total is king or queen and takes 2 of the 24 coins. The next best is prince or princess and takes 1. Equal totals share a title, and each is paid in full."
            ),
            text(
                "In the next round a king has two extra rolls and a prince one. An extra roll may be kept or thrown away once seen."
            ),
            text("When the coins run out, most coins wins."),
        ),
        rulings=(
            text(
                "A player who is out has no title, even at a table of two. A turn stops by itself on exactly 15."
            ),
            text("A player rolls at least once, and may use an extra roll at any point of the turn."),
            text(
                "Kings are paid before princes, in playing order, while coins last. The first player moves one seat on each round."
            ),
        ),
        variants={
            "length/short": text("A short game has 7 coins."),
        },
    )
    won_by = text("The most coins wins!")
    feat = Feat(text("Climb to exactly 15."), gains("climbed", 1))

    @property
    def _step(self) -> float:
        return min(PLAN["foot"].width, FIELD.width * 0.99 / len(self.players))

    def _column(self, seat: Seat, zoom: float = 1) -> Plan:
        return PLAN.over(
            "foot", (spread(len(self.players), FIELD.x, self._step)[seat], PLAN["foot"].y), zoom, seat
        )

    def _climber(self, seat: Seat, total: int) -> Plan:
        """With its feet on this rung."""
        at = self._column(seat).cell("foot", total).at
        return PLAN.over("foot", at, min(1.0, 0.25 + 0.75 * self._step / CROWDED), seat)

    def lay_field(self, layout: Layout, sight: Sight[State]) -> None:
        state, (across, up) = sight.view, PLAN.step("treasure")
        for coin, x in enumerate(
            spread(self.game.coins, PLAN["treasure"].x, across)[: self.game.treasury(state)]
        ):
            PLAN.copy(layout, "treasure", coin, (x, PLAN["treasure"].y + coin % 2 * up))
        for seat, player in enumerate(self.players):
            own, ink, total = self._column(seat), self.colour(seat), state.totals[seat]
            climber = self._climber(seat, 0 if total > GOAL else total)
            beside, size = climber["goal"].x, climber["figure"].width
            own.lay(layout, "ladder", ink)
            own.put(layout, "goal", own.look("goal"), at=(beside, own["goal"].y))
            for coin in range(state.coins[seat]):
                own.copy(layout, "coin", coin, (beside, own.cell("coin", coin).y))
            title = [(crown(state.titles[seat], size * 0.62), 0.0, -size * 0.7)] if state.titles[seat] else []
            id = climber.put(layout, "figure", group(figure(player, seat, size), *title))
            if total > GOAL:
                layout.sprites[id] = layout.sprites[id]._replace(y=own["moat"].y, angle=FALLEN)
            if total:
                climber.put(layout, "total", own.look("total", ink, total=total))
            self.badge(
                layout,
                sight,
                seat,
                *own["badge"].at,
                state.coins[seat],
                min(own["badge"].width, self._step - 4),
            )

    def lay_tray(self, layout: Layout, sight: Sight[State], rolled: int) -> None:
        state, left, right = sight.view, PLAN["choice/left"].at, PLAN["choice/right"].at
        if state.seen:
            PLAN.put(layout, "golden", partial(cube, state.seen, colours=GOLD))
            if sight.moves:
                lay_choice(layout, "keep", "icons/check", theme.GREEN, text("Keep it"), left, KEEP)
                lay_choice(
                    layout, "throw-away", "icons/trash", theme.BERRY, text("Throw it away"), right, THROW_AWAY
                )
            return
        super().lay_tray(layout, sight, rolled)
        for roll, spot in enumerate(PLAN.row("left", ROLLS)):
            if roll >= state.rolls:
                PLAN.copy(layout, "left", roll, spot.at)
        extras = 0 if state.seat == DEALER or sight.result else state.titles[state.seat] - state.extras
        for name in ("extra", "spare")[:extras]:
            PLAN.put(layout, name, partial(cube, 6, colours=GOLD))
        if EXTRA in sight.moves:
            layout.offer(Press("extra", EXTRA, throw=True, name=text("Golden die")))
        if STOP in sight.moves:
            lay_choice(
                layout,
                "stop",
                "signs/stop",
                STOP_RED,
                text("Stop here"),
                right if extras else (TRAY.x, right[1]),
                STOP,
            )

    def prompt(self, sight: Sight[State]) -> Text:
        view = sight.view
        if view.seen:
            return text("Keep the golden die, or throw it away.")
        return text("Roll again, or stop here.") if view.rolls + view.extras else text("Roll the die!")

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name in SHARED:
            super().perform(show, event, before, after)
            return
        seat, climber = event.seat, f"figure/{event.seat}"
        if event.name == "extra":
            show.settle("die", "stop", "spare", wait=False)
            show.become("extra", "golden")
            tumble(show, event.args[0], "golden")
        elif event.name == "throw-away":
            show.sound("whoosh")
            show.remove("golden", (TRAY.x + TRAY.width, TRAY.y))
        elif event.name == "stop":
            show.sound("good")
            show.pulse(climber)
        elif event.name == "climbed":
            (total,) = event.args
            show.remove(f"total/{seat}", seconds=0.1, wait=False)
            rungs = range(before.totals[seat] + 1, min(total, GOAL + 1) + 1)
            show.hop(climber, [self._climber(seat, rung)["figure"].at for rung in rungs], 0.14, 6)
            if total > GOAL:
                show.settle(climber, seconds=0.7, sound="fall")
                show.sound("splash")
                show.stir(scatter(show.final[climber].at, BITS["drops"], PLAN["figure"].width, 9))
                show.say(text("Past 15. Splash!"))
            elif total == GOAL:
                show.sound("magic")
                show.say(text("Exactly 15!"))
        elif event.name == "crowned":
            self._crown(show, seat, event.args[0], range(before.coins[seat], after.coins[seat]))
        elif event.name == "all-out":
            show.say(text("Everyone is in the moat!"))

    def _crown(self, show: Show, seat: Seat, title: int, paid: range) -> None:
        name, climber = self.name(seat), show.sprite(f"figure/{seat}")
        assert climber is not None
        show.sound("crown")
        show.put(
            Sprite(f"crown/{seat}", crown(title, PLAN["crown"].width), *PLAN["crown"].at, PLAN.z("crown"))
        )
        show.change(
            f"crown/{seat}",
            0.5,
            x=climber.x,
            y=climber.y - climber.look.size[1] / 2,
            look=crown(title, climber.look.size[0] * 0.62),
            wait=False,
        )
        big, small = (
            text("The big crown for {name}!", name=name),
            text("The little crown for {name}!", name=name),
        )
        show.say(big if title == KING else small)
        for coin in paid:
            show.become(f"treasure/{len(show.ids('treasure/')) - 1}", f"coin/{seat}/{coin}")
            show.settle(f"coin/{seat}/{coin}", seconds=0.45)
            show.sound("coin")

    def finale(self, show: Show, sight: Sight[State]) -> None:
        for seat in finale.winners(sight):
            finale.dance(show, show.ids(f"coin/{seat}/"), bends.twirl, 0.7)
        finale.honour(show, sight, self.players, *PLAN.parts("trophy/", "hero"))
        finale.rain(show, crown(KING, 1.5 * PLAN["coin"].width), PLAN.look("coin"))
        show.sound("trumpet", delay=1)


TABLE = RoyalFamilyTable
