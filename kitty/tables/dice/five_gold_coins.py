"""Five gold coins: a chest on a beach, six counters on a towel, and a purse each."""

from collections.abc import Sequence
from functools import partial
from math import cos, pi, sin
from random import Random

from kitty.core.game import ROLL, Event, Move, Sight
from kitty.core.text import Text, plural, text
from kitty.games.dice.five_gold_coins import COINS, COUNTERS, TOSS, FiveGoldCoins, State
from kitty.games.dice.rolling import SUM
from kitty.tables import finale
from kitty.tables.dice.rolling import FIELD, SHARED, TRAY, DiceTable
from kitty.tables.dice.sheet import SheetRow
from kitty.tables.die import cube
from kitty.tables.feats import Feat, twice_running
from kitty.tables.page import BOOKLET, Page
from kitty.tables.props import enliven
from kitty.tables.rebus import digits, row
from kitty.tables.throwing.flight import Flight
from kitty.tables.throwing.room import Room
from kitty.ui import bends, theme
from kitty.ui.bends import stepped
from kitty.ui.easing import braking
from kitty.ui.layout import Ground, Layout, Point, Press, Spot, Sprite, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Look, Panel, disc, group
from kitty.ui.show import Show

CHEST = (160, 330)
TOWEL = Spot(566, 346, 480, 214)
STRIPED = group(
    Panel(TOWEL.width, TOWEL.height, theme.CREAM, 30, "#6DC5C0", 10, True),
    *((Panel(36, TOWEL.height - 20, "#D5F1EC", 0), x, 0) for x in spread(6, 0, 74)),
)
SLOTS = ((-54, 0), (0, -6), (54, 0), (-28, 46), (28, 46))
FEW_SLOTS = ((-30, 18), (30, 18))


def counter(shows_picture: int, width: float = 84) -> Art:
    return Art("counters/pink-picture" if shows_picture else "counters/pink", width, shadow=True)


def in_chest(coin: int) -> Point:
    row, place = divmod(coin, 6)
    return CHEST[0] + (place - 2.5) * 38 + (row % 2 - 0.5) * 8, CHEST[1] + 16 - row * 30


class FiveGoldCoinsTable(DiceTable[FiveGoldCoins, State]):
    page = Page(
        credit=BOOKLET,
        rules=(
            text("In turn, toss six counters, then roll the die."),
            text(
                "If the die equals the number of counters that show their picture, take one of the 18 gold coins. Five coins wins."
            ),
            text("In a short game, two coins win."),
        ),
    )
    won_by = text("The purse is full!")
    praises = (("coin", lambda n: plural("You won {n} gold coin!", "You won {n} gold coins!", n)),)
    feat = Feat(text("Be lucky twice running."), twice_running("coin", "missed"))

    def lay_field(self, layout: Layout, sight: Sight[State]) -> None:
        # The counters that are to be counted have already fallen.
        state = (self.last.after if self.last and self.is_asking else sight).view
        layout.add("chest", Art("five-gold-coins/chest", 270, shadow=True), *CHEST, 1)
        enliven(layout, "chest", poke="bounce coin stars")
        for coin in range(COINS - sum(state.coins)):
            layout.add(f"treasure/{coin}", Art("dice/coin", 44), *in_chest(coin), 9 - coin // 6)
        layout.add("towel", STRIPED, *TOWEL.at, 1)
        for place, side in enumerate(state.counters):
            x, y = TOWEL.x + (place % 3 - 1) * 136, TOWEL.y + (place // 3 - 0.5) * 96
            layout.add(f"counter/{place}", counter(side), x, y, 10, flips=True)
            if TOSS in sight.moves:
                layout.offer(Press(f"counter/{place}", TOSS, throw=True))
        if TOSS in sight.moves:
            layout.offer(Press("towel", TOSS, glow=False))
            layout.add(
                "toss",
                Art("signs/toss", 84, shadow=True),
                TOWEL.x + 244,
                TOWEL.y + 78,
                12,
                loop=bends.drift(0, 5, 2),
            )
        for seat, x in enumerate(spread(len(self.players), FIELD.x, 380, 738)):
            layout.add(f"purse/{seat}", Art("five-gold-coins/purse", 196, self.colour(seat), True), x, 548, 1)
            self.badge(layout, sight, seat, x, 670, state.coins[seat], 230)
            for slot, (across, down) in enumerate(SLOTS if self.game.goal == len(SLOTS) else FEW_SLOTS):
                if slot < state.coins[seat]:
                    layout.add(f"coin/{seat}/{slot}", Art("dice/coin", 54), x + across, 548 + down, 20)
                else:
                    layout.add(f"slot/{seat}/{slot}", disc(44, theme.WHITE + "55"), x + across, 548 + down, 2)

    def lay_tray(self, layout: Layout, sight: Sight[State], rolled: int) -> None:
        layout.add("die", cube(rolled), *TRAY.at, 140, loose=True)
        if ROLL in sight.moves:
            layout.offer(Press("die", ROLL, throw=True))

    def attempt(self, sight: Sight[State], id: str, point: Point | None) -> Move:
        return ROLL

    def prompt(self, sight: Sight[State]) -> Text:
        view = sight.view
        return text("Now roll the die.") if view.tossed else text("Toss the counters!")

    def terms(self, event: Event, points: float) -> Look:
        return group(
            Panel(points * 4, points, None),
            (counter(1, points * 1.4), -points * 0.2, 0),
            (number("=", points), points * 1.3, 0),
        )

    def entry(self, events: Sequence[Event], index: int) -> SheetRow | None:
        """The cats, then the die, and whether they won a coin."""
        if (event := events[index]).name != SUM:
            return None
        sequel = {later.name: later for later in events[index + 1 : index + 3]}
        die = Art(f"dice/{sequel['rolled'].args[0]}" if "rolled" in sequel else "dice/any", 38)
        terms = row(digits(event.args[1], 30), counter(1, 36), Panel(6, 6, None), die, gap=4)
        outcome = (
            Art("dice/coin", 42)
            if "coin" in sequel
            else Art("icons/cross", 26, theme.GREY)
            if "missed" in sequel
            else Panel(26, 26, None)
        )
        return self.signature(event.seat), terms, outcome

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name in SHARED:
            super().perform(show, event, before, after)
            return
        seat = event.seat
        if event.name == "tossed":
            _toss(show)
        elif event.name == "coin":
            for place in (place for place, side in enumerate(before.counters) if side):
                show.pulse(f"counter/{place}", wait=False)
            taken = COINS - sum(after.coins)
            show.become(f"treasure/{taken}", coin := f"coin/{seat}/{before.coins[seat]}")
            show.say(text("The same number: a gold coin!"), 0.4)
            show.settle(coin, seconds=0.7)
            show.sound("coin")
            show.react(f"purse/{seat}", bends.swell(0.14))
            show.wait(0.6)
        else:
            show.wobble("die", 0.4)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        show.react("chest", bends.wiggle(8, 6), 2.0)
        finale.fountain(show, (CHEST[0] + 80, CHEST[1]), Art("dice/coin", 52), count=16)
        for seat in finale.winners(sight):
            finale.dance(show, [f"purse/{seat}", *show.ids(f"coin/{seat}/")], bends.jump(30, 3), 1.6)
        finale.honour(
            show, sight, self.players, (Art("signs/heap", 130), 104, 96), (Art("friends/crab", 96), -116, 92)
        )
        for delay in (0.8, 1.2, 1.6):
            show.sound("coin", delay=delay)


def _toss(show: Show) -> None:
    ids = [f"counter/{place}" for place in range(COUNTERS)]
    starts, homes = (
        [show.sprite(id) or show.final[id] for id in ids],
        [show.homes.get(id, show.final[id]) for id in ids],
    )
    rng = Random(f"{starts}")
    flight = Flight(show, starts, Room(Ground(), (), homes, TOWEL.inset(12)), rng)
    show.sound("whoosh")
    for index, (start, home, (x, y)) in enumerate(zip(starts, homes, flight.ends, strict=True)):
        rest = home._replace(x=x, y=y, angle=rng.randrange(-60, 61, 6))
        # An odd number of half turns brings the other side up.
        halves = 2 * rng.randint(2, 3) + (start.look != home.look)
        show.animate(home.id, partial(_tossed, flight, index, start, rest, halves), flight.seconds, False)
        show.leave(home.id, partial(_lying, rest))
        show.sound("click", 0.7, flight.seconds * rng.uniform(0.7, 1))
    show.wait(flight.seconds + 0.1)


def _lying(rest: Sprite, home: Sprite, _: object) -> Sprite:
    return home._replace(x=rest.x, y=rest.y, angle=rest.angle)


def _tossed(flight: Flight, index: int, start: Sprite, rest: Sprite, halves: int, share: float) -> Sprite:
    if share >= 1:
        return rest
    turning, (x, y) = cos(pi * halves * braking(share)), flight.place(index, share)
    look = start.look if turning >= 0 else counter(start.look == counter(0))
    lift = (90 + 12 * index) * sin(pi * min(1.0, share / 0.8))
    angle = stepped(start.angle + (rest.angle - start.angle) * share, 6)
    return rest._replace(
        look=look,
        x=x,
        y=y - lift,
        squash=max(0.1, stepped(abs(turning), 0.1)),
        angle=angle,
        z=theme.Z_FLYING,
        lift=lift,
    )


TABLE = FiveGoldCoinsTable
