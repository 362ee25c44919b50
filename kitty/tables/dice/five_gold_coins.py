"""Five gold coins: a chest on a beach, six counters on a towel, and a purse each."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import cos, pi, sin
from random import Random

from kitty.core.game import ROLL, Event, Move, Sight
from kitty.core.text import Text, plural, text
from kitty.games.dice.five_gold_coins import COINS, COUNTERS, GOAL, TOSS, FiveGoldCoins, State
from kitty.games.dice.rolling import SUM
from kitty.tables import finale, pieces
from kitty.tables.asking import LastMove
from kitty.tables.dice.rolling import FIELD, SHARED, DiceTable
from kitty.tables.dice.sheet import SheetRow
from kitty.tables.die import face
from kitty.tables.feats import Feat, twice_running
from kitty.tables.moments import close_up
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.throwing.flight import Flight
from kitty.tables.throwing.room import Room
from kitty.ui import bends, theme
from kitty.ui.bends import stepped
from kitty.ui.easing import braking
from kitty.ui.layout import Ground, Layout, Point, Press, Sprite
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Look, Panel, group
from kitty.ui.particles import scatter
from kitty.ui.show import Show

PLAN = Plan("dice/five-gold-coins")
TOWEL = PLAN["towel"]


def counter(shows_picture: int, width: float = PLAN["counter"].width) -> Art:
    return Art("counters/pink-picture" if shows_picture else "counters/pink", width, shadow=True)


class FiveGoldCoinsTable(DiceTable[FiveGoldCoins, State]):
    page = Page(
        pieces=(pieces.DIE, pieces.counters()),
        credit=BOOKLET,
        rules=(
            text("In turn, toss six counters, then roll the die."),
            text(
                "If the die equals the number of counters that show their picture, take one of the 18 gold coins. Five coins wins."
            ),
        ),
        variants={
            "length/short": text("In a short game, two coins win."),
        },
    )
    won_by = text("The purse is full!")
    praises = (("coin", lambda n: plural("You won {n} gold coin!", "You won {n} gold coins!", n)),)
    feat = Feat(text("Be lucky twice running."), twice_running("coin", "missed"))
    _counted: Sequence[str] = ()
    """The cats that she has touched, until the latest has answered."""

    def lay_field(self, layout: Layout, sight: Sight[State]) -> None:
        # The counters that are to be counted have already fallen.
        state = (self.last.after if self.last and self.is_asking else sight).view
        PLAN.lay(layout, "chest")
        for coin in reversed(range(COINS - sum(state.coins))):
            PLAN.copy(layout, "treasure", coin, PLAN.cell("treasure", coin).at)
        if state.tossed and any(state.counters) and not self.is_asking:
            PLAN.put(layout, "lock", partial(face, sum(state.counters)))
        PLAN.lay(layout, "towel")
        for place, side in enumerate(state.counters):
            id = PLAN.put(
                layout, "counter", counter(side), f"counter/{place}", PLAN.cell("counter", place).at
            )
            if TOSS in sight.moves:
                layout.offer(Press(id, TOSS, throw=True))
        if TOSS in sight.moves:
            layout.offer(Press("towel", TOSS, glow=False))
        for seat, spot in enumerate(PLAN.row("purse", len(self.players), FIELD.width * 0.75)):
            own = PLAN.over("purse", spot.at, owner=seat)
            own.lay(layout, "purse", self.colour(seat))
            self.badge_at(layout, sight, seat, own["badge"], state.coins[seat])
            for slot, name in enumerate(PLAN.names("five/" if self.game.goal == GOAL else "two/")):
                own.copy(layout, "coin" if slot < state.coins[seat] else "slot", slot, own[name].at)

    def riddle(self, last: LastMove[State]) -> Text | None:
        has_cats = last.after.view.tossed and any(last.after.view.counters)
        return text("Touch each cat, and count!") if has_cats else None

    def lay_riddle(self, layout: Layout, last: LastMove[State]) -> None:
        seat, cats = (
            last.news[0].seat,
            [str(place) for place, side in enumerate(last.after.view.counters) if side],
        )
        counted = [place for place in dict.fromkeys(self.pending.thing) if place in cats][: len(cats) - 1]
        for nth, place in enumerate(counted, 1):
            ((_, across, down),) = PLAN.parts("tally", "counter")
            layout.hang(
                f"counter/{place}", "tally", PLAN.look("tally", self.colour(seat), count=nth), across, down, 1
            )
        left = {
            f"counter/{p}": partial(self._count, [*counted, p], len(cats)) for p in cats if p not in counted
        }
        blank = (f"counter/{place}" for place in range(COUNTERS) if str(place) not in cats)
        self.offer_to_find(layout, seat, left, blank)

    def _count(self, counted: list[str], cats: int) -> None:
        self._counted, self.pending = counted, replace(self.pending, thing="".join(counted))
        if len(counted) == cats:
            self.stop_asking()

    def respond(self, show: Show) -> None:
        super().respond(show)
        if self._counted:
            show.react(f"counter/{self._counted[-1]}", bends.swell())
            show.sound("meow", 0.5)
            show.speak(len(self._counted))
            self._counted = ()

    def lay_tray(self, layout: Layout, sight: Sight[State], rolled: int) -> None:
        super().lay_tray(layout, sight, rolled)
        layout.sprites["die"] = layout.sprites["die"]._replace(loose=True)

    def attempt(self, sight: Sight[State], id: str, point: Point | None) -> Move:
        return ROLL

    def prompt(self, sight: Sight[State]) -> Text:
        view = sight.view
        if view.tossed and any(view.counters):
            return text("You need a {n}!", n=sum(view.counters))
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
        die = partial(Art, f"dice/{sequel['rolled'].args[0]}" if "rolled" in sequel else "dice/any")
        outcomes = [PLAN.look(f"sheet/{name}") for name in ("coin", "missed") if name in sequel]
        terms = PLAN.look("sheet/terms", cats=event.args[1], die=die)
        return self.signature(event.seat), terms, next(iter(outcomes), Panel(1, 1, None))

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
            coin = show.final[f"coin/{seat}/{before.coins[seat]}"]
            show.say(text("The same number: a gold coin!"), 0)
            show.react("chest", bends.jump(times=2))
            show.sound("magic")
            show.remove(f"treasure/{COINS - sum(after.coins)}", seconds=0)
            show.stir(scatter(finale.CENTRE, PLAN.look("treasure"), FIELD.height / 2, 9), 0.3)
            close_up(show, PLAN.look("prize"), PLAN["chest"].at, coin.at, 1.5, _spinning)
            show.put(coin)
            show.sound("coin")
            show.react(f"purse/{seat}", bends.swell(0.14))
        else:
            show.wobble("die", 0.4)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        show.react("chest", bends.wiggle(8, 6), 2.0)
        finale.fountain(show, PLAN["chest"].at, PLAN.look("coin"))
        for seat in finale.winners(sight):
            finale.dance(show, [f"purse/{seat}", *show.ids(f"coin/{seat}/")], seconds=1.6)
        finale.honour(show, sight, self.players, *PLAN.parts("trophy/", "hero"))
        for delay in (0.8, 1.2, 1.6):
            show.sound("coin", delay=delay)


def _spinning(coin: Sprite, share: float) -> Sprite:
    return coin._replace(squash=max(0.1, stepped(abs(cos(2 * pi * share)), 0.1)))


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
        rest = home._replace(x=x, y=y, angle=rng.randrange(-24, 25, 6))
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
