"""The royal family: everyone climbs a ladder up the castle wall, towards the crown on rung 15."""

from functools import cache

from kitty.core.game import DEALER, Event, Seat, Sight
from kitty.core.text import Text, text
from kitty.games.dice.rolling import STOP
from kitty.games.dice.royal_family import EXTRA, GOAL, KEEP, KING, ROLLS, THROW_AWAY, RoyalFamily, State
from kitty.tables import finale
from kitty.tables.dice.rolling import FIELD, SHARED, STOP_RED, TRAY, DiceTable, lay_choice
from kitty.tables.die import cube, tumble
from kitty.tables.feats import Feat, gains
from kitty.tables.page import BOOKLET, Page
from kitty.tables.props import BITS
from kitty.tables.seats import figure
from kitty.tables.throwing.cube import GOLDEN as GOLD
from kitty.ui import bends, theme
from kitty.ui.layout import Layout, Press, Sprite, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Drawing, Look, Part, disc, group
from kitty.ui.particles import scatter
from kitty.ui.show import Show

GROUND = 606
RUNG = 22
TREASURY = (506, 150)
DANGER = "#C9303C"
WIDEST = 84
"""Of a climber."""
GOLDEN = (TRAY.x - 54, TRAY.y + 76)
CHOICE = (TRAY.x + 54, TRAY.y + 76)


def height(total: float) -> float:
    return GROUND - RUNG * total


@cache
def ladder(rail: str) -> Look:
    length = RUNG * (GOAL + 1)
    rungs = "".join(
        f'<rect x="6" y="{length - 3 - RUNG * rung}" width="64" height="6" rx="3" '
        f'fill="{theme.GLOW if rung == GOAL else rail if rung % 5 == 0 else theme.CREAM}"/>'
        for rung in range(1, GOAL + 1)
    )
    rails = "".join(
        f'<rect x="{x}" y="10" width="8" height="{length - 10}" rx="4" fill="{rail}"/>' for x in (0, 68)
    )
    return Drawing(rungs + rails, 76, length)


def crown(title: int, width: float) -> Art:
    return Art("friends/crown", width * 0.85) if title == KING else Art("icons/crown", width * 0.7, "#8FA3BC")


TOP = group(disc(46, theme.GOLD, theme.WHITE, 3), number(GOAL, 25))
TOO_HIGH = group(disc(46, DANGER, theme.WHITE, 3), number(GOAL + 1, 25, theme.WHITE))


class RoyalFamilyTable(DiceTable[RoyalFamily, State]):
    die_place = (TRAY.x, TRAY.y - 32)
    page = Page(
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
            text("A short game has 7 coins."),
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
    )
    won_by = text("The most coins wins!")
    feat = Feat(text("Climb to exactly 15."), gains("climbed", 1))

    def _column(self, seat: Seat) -> float:
        return spread(len(self.players), FIELD.x, min(520, (FIELD.width - 12) / len(self.players)))[seat]

    @property
    def _size(self) -> float:
        return min(WIDEST, self._column(1) - self._column(0) - 54)

    def _standing(self, total: int) -> float:
        """The height of a climber whose feet are on this rung."""
        return height(total) - self._size * 0.62

    def lay_field(self, layout: Layout, sight: Sight[State]) -> None:
        state = sight.view
        size = self._size
        for coin in range(self.game.treasury(state)):
            layout.add(
                f"treasure/{coin}",
                Art("dice/coin", 34),
                TREASURY[0] + (coin // 2 - (self.game.coins - 1) / 4) * 25 + coin % 2 * 12,
                TREASURY[1] + 10 - coin % 2 * 26,
                2,
            )
        for seat, player in enumerate(self.players):
            x, total = self._column(seat), state.totals[seat]
            layout.add(f"ladder/{seat}", ladder(self.colour(seat)), x, height((GOAL + 1) / 2), 1)
            layout.add(f"goal/{seat}", TOP, x - size / 2 - 22, height(GOAL), 22)
            if size == WIDEST:
                layout.add(f"too-high/{seat}", TOO_HIGH, x - size / 2 - 22, height(GOAL) - 50, 22)
            for coin in range(state.coins[seat]):
                layout.add(
                    f"coin/{seat}/{coin}", Art("dice/coin", 34), x - size / 2 - 22, GROUND - 12 - 12 * coin, 3
                )
            parts: list[Look | Part] = [figure(player, seat, size)]
            if state.titles[seat]:
                parts.append((crown(state.titles[seat], size * 0.62), 0, -size * 0.7))
            is_out = total > GOAL
            y = GROUND + 20 if is_out else self._standing(total)
            layout.add(f"figure/{seat}", group(*parts), x, y, 20, angle=80 * is_out)
            if total:
                tag = group(disc(40, theme.WHITE, self.colour(seat), 3), number(total, 24, self.colour(seat)))
                layout.add(f"total/{seat}", tag, x + size / 2 + 14, y + 30 - 70 * is_out, 21)
            self.badge(
                layout,
                sight,
                seat,
                x,
                672,
                state.coins[seat],
                min(260, self._column(1) - self._column(0) - 4),
            )

    def lay_tray(self, layout: Layout, sight: Sight[State], rolled: int) -> None:
        state = sight.view
        if state.seen:
            layout.add("golden", cube(state.seen, 84, GOLD), *self.die_place, 140)
            if sight.moves:
                lay_choice(layout, "keep", "icons/check", theme.GREEN, text("Keep it"), GOLDEN, KEEP)
                lay_choice(
                    layout,
                    "throw-away",
                    "icons/trash",
                    theme.BERRY,
                    text("Throw it away"),
                    CHOICE,
                    THROW_AWAY,
                )
            return
        super().lay_tray(layout, sight, rolled)
        for roll, x in enumerate(spread(ROLLS, TRAY.x, 34)):
            layout.add(
                f"left/{roll}",
                Art("dice/any", 28),
                x,
                TRAY.y - 108,
                1,
                alpha=0.25 if roll < state.rolls else 1,
            )
        extras = 0 if state.seat == DEALER or sight.result else state.titles[state.seat] - state.extras
        if extras > 1:
            layout.add("spare", cube(6, 52, GOLD), GOLDEN[0] - 12, GOLDEN[1] - 4, 139)
        if extras:
            layout.add("extra", cube(6, 62, GOLD), GOLDEN[0] + 4, GOLDEN[1] + 6, 140)
        if EXTRA in sight.moves:
            layout.offer(Press("extra", EXTRA, throw=True, name=text("Golden die")))
        if STOP in sight.moves:
            place = CHOICE if extras else (TRAY.x, CHOICE[1])
            lay_choice(layout, "stop", "signs/stop", STOP_RED, text("Stop here"), place, STOP)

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
            show.remove("golden", (TRAY.x + 200, TRAY.y))
        elif event.name == "stop":
            show.sound("good")
            show.pulse(climber)
        elif event.name == "climbed":
            (total,) = event.args
            show.remove(f"total/{seat}", seconds=0.1, wait=False)
            rungs = range(before.totals[seat] + 1, min(total, GOAL + 1) + 1)
            show.hop(climber, [(self._column(seat), self._standing(rung)) for rung in rungs], 0.14, 6)
            if total > GOAL:
                show.settle(climber, seconds=0.7, sound="fall")
                show.sound("splash")
                show.stir(scatter(show.final[climber].at, BITS["drops"], 110, 14))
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
        show.put(Sprite(f"crown/{seat}", crown(title, 110), *FIELD.at, 150))
        show.change(
            f"crown/{seat}",
            0.5,
            x=climber.x,
            y=climber.y - climber.look.size[1] / 2,
            look=crown(title, 52),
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
            finale.dance(show, show.ids(f"coin/{seat}/"), bends.dash(-24), 0.7)
        finale.honour(
            show, sight, self.players, (crown(KING, 120), 0, -134), (Art("signs/heap", 120), 110, 96)
        )
        finale.rain(show, crown(KING, 52), Art("dice/coin", 40), count=14)
        show.sound("trumpet", delay=1)


TABLE = RoyalFamilyTable
