"""The flea: a die that leaps when it is pressed, and fleas that race along sausage dogs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from math import pi, sin

from kitty.core.game import ROLL, Event, Seat, Sight
from kitty.core.text import Text, text
from kitty.games.dice.flea import GOAL, Flea, State
from kitty.tables import finale, pieces
from kitty.tables.asking import LastMove
from kitty.tables.dice.rolling import FIELD, SHARED, TRAY, DiceTable
from kitty.tables.die import lay_die, tumble
from kitty.tables.feats import Feat, own
from kitty.tables.hopping import Hops
from kitty.tables.moments import close_up, in_a_halo
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.props import BITS
from kitty.tables.table import Context
from kitty.tables.throwing.cube import Cube
from kitty.tables.throwing.turns import Turn
from kitty.ui import bends
from kitty.ui.bends import jump, now_and_then, stepped, wiggle
from kitty.ui.easing import braking
from kitty.ui.layout import Layout, Point, Press, Sprite, spread
from kitty.ui.looks import Look, Panel, group
from kitty.ui.particles import scatter
from kitty.ui.show import Show

PLAN = Plan("dice/flea")
LARGEST, WIDEST_LANE = 1.3, 250
SNEEZE = 5
"""A roll that tickles so much makes the dog sneeze."""
TIPPED = 0.6
"""Radians."""
PRESSING, HOLDING = 0.9, 60.0
"""Seconds until the die is tipped as far as it goes, and for which it can be held so."""
LOWEST, HIGHEST = 110, 420


@cache
def back(length: float, zoom: float) -> Look:
    """A spot for each point, with every fifth one numbered."""
    plan, digits = replace(PLAN, zoom=zoom), replace(PLAN, zoom=max(zoom, 0.95))
    spots = (
        (digits.look("fifth", point=point) if point and point % 5 == 0 else plan.look("spot"), x, 0.0)
        for point, x in enumerate(spread(GOAL + 1, 0, length / GOAL))
    )
    fur = plan.look("back")
    assert isinstance(fur, Panel)
    return group(replace(fur, width=length + fur.height), *spots)


class FleaTable(DiceTable[Flea, State]):
    page = Page(
        pieces=(pieces.DIE, pieces.PENCIL),
        credit=BOOKLET,
        rules=(
            text(
                "In turn, make the die jump by pressing on its edge, and add up what it shows. The first to reach 30 wins."
            ),
        ),
        rulings=(
            text("It need not be exactly 30. A longer press makes a higher jump, and the die stays fair."),
        ),
    )
    won_by = text("The first flea to reach thirty!")
    feat = Feat(
        text("Roll three sixes."),
        lambda _, sight, seat: sum(event.args == (6,) for event in own(sight, seat, "rolled")) >= 3,
    )

    def __init__(self, game: Flea, context: Context) -> None:
        super().__init__(game, context)
        self._is_pressed = False
        self._hops = Hops(self)
        lane = min(WIDEST_LANE, FIELD.height * 0.97 / len(self.players))
        zoom, rim = min(LARGEST, lane / PLAN["lane"].height), FIELD.x + FIELD.width / 2
        self._lanes = spread(len(self.players), FIELD.y, lane)
        first, last = PLAN["start"].x * (0.8 + 0.2 * zoom), rim - (rim - PLAN["end"].x) * zoom
        self._tails = [PLAN.over("start", (first, y), zoom, seat) for seat, y in enumerate(self._lanes)]
        self._heads = [PLAN.over("end", (last, y), zoom, seat) for seat, y in enumerate(self._lanes)]

    def _at(self, seat: Seat, score: int) -> Point:
        """Where a flea stands."""
        (first, y), last = self._tails[seat]["flea"].at, self._heads[seat]["end"].x
        return first + (last - first) * min(score, GOAL) / GOAL, y

    def _way(self, seat: Seat, before: State, after: State) -> list[Point]:
        return [
            self._at(seat, point)
            for point in range(before.scores[seat] + 1, min(after.scores[seat], GOAL) + 1)
        ]

    def lay_field(self, layout: Layout, sight: Sight[State]) -> None:
        for seat, (tail, head) in enumerate(zip(self._tails, self._heads, strict=True)):
            score, ink = sight.view.scores[seat], self.colour(seat)
            self.badge_at(layout, sight, seat, PLAN["badge"]._replace(y=self._lanes[seat]), score)
            ((leg, across, down),) = tail.parts("leg", "tail")
            layout.hang(tail.lay(layout, "tail"), "leg", leg, across, down, 3, now_and_then(_scratch, 9, 1.1))
            head.lay(layout, "head", ink)
            head.lay(layout, "flag")
            first, last = tail["start"].x, head["end"].x
            tail.put(layout, "back", back(last - first, tail.zoom), at=((first + last) / 2, tail["back"].y))
            hopping = now_and_then(jump(9), 4, 0.4)
            tail.put(layout, "flea", tail.look("flea", ink), at=self._at(seat, score), loop=hopping)

    def riddle(self, last: LastMove[State]) -> Text | None:
        return text("Touch your flea, and count!") if last.news[0].args[0] < SNEEZE else None

    def lay_riddle(self, layout: Layout, last: LastMove[State]) -> None:
        seat = last.news[0].seat
        flea, way = f"flea/{seat}", self._way(seat, last.before.view, last.after.view)
        self._hops.advance(layout, flea, way, self.colour(seat))
        hop = self._hops.next_hop(flea, way, self.stop_asking)
        self.offer_to_find(layout, seat, {flea: hop}, ())
        layout.offer(Press(f"back/{seat}", hop, glow=False))

    def notice(self, before: State, sight: Sight[State], news: Sequence[Event]) -> None:
        super().notice(before, sight, news)
        self._is_pressed = False

    def _press(self) -> None:
        self._is_pressed = True

    def lay_tray(self, layout: Layout, sight: Sight[State], rolled: int) -> None:
        lay_die(layout, rolled, *TRAY.at, may_roll=False)
        if ROLL in sight.moves:
            layout.offer(Press("die", self._press, release=ROLL, towards=(ROLL,)))

    def prompt(self, sight: Sight[State]) -> Text:
        return text("Press the die, then let go!")

    def respond(self, show: Show) -> None:
        super().respond(show)
        self._hops.respond(show)
        if self._is_pressed:
            die = show.final["die"]
            show.animate("die", partial(_tipped, die), PRESSING)
            show.wait(HOLDING)

    def roll(self, show: Show, value: int) -> None:
        """How far the die has been tipped says how long it was pressed, and so how high it goes."""
        look = (show.sprite("die") or show.final["die"]).look
        pressed = look.tilt / TIPPED if self.last and self.last.by_hand and isinstance(look, Cube) else 0.4
        show.sound("flick")
        tumble(show, value, height=LOWEST + (HIGHEST - LOWEST) * pressed)

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name in SHARED:
            super().perform(show, event, before, after)
            return
        seat = event.seat
        flea, way = f"flea/{seat}", self._way(seat, before, after)
        if after.scores[seat] - before.scores[seat] >= SNEEZE:
            self._sneeze(show, seat, way[-1])
        else:
            self._hops.finish(show, flea, way, 0.2)
        show.react(f"tail/{seat}/leg", _scratch, 1.1)
        show.react(f"head/{seat}", wiggle(5, 4), 1.1)

    def _sneeze(self, show: Show, seat: Seat, landing: Point) -> None:
        """The dog comes close, holds it in, and blows the flea all the way."""
        nose, ink = show.final[f"head/{seat}"].at, self.colour(seat)
        show.say(text("Ah… ah… achoo!"), 0)
        show.sound("woof", delay=0.9)
        show.stir(scatter(finale.CENTRE, BITS["puffs"], FIELD.height / 2, 9), 0.9)
        close_up(show, in_a_halo(PLAN.look("sneeze", ink), ink), nose, nose, 1.2, bends.shiver(9, 6))
        show.sound("whoosh")
        show.react(f"flea/{seat}", bends.twirl)
        show.hop(f"flea/{seat}", [landing], 0.6, FIELD.height / 4, "land")

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """A flea that tickles so much makes the dogs shake."""
        for seat in finale.winners(sight):
            for delay in (0, 1.1):
                show.react(f"flea/{seat}", bends.somersault(PLAN["flea"].height), 1.0, delay)
            show.react(f"tail/{seat}/leg", _scratch, 2.2)
        finale.dance(show, show.ids("head/"), wiggle(times=6), 1.8)
        trophies = PLAN.parts("trophy/", "hero", finale.winning_colour(sight, self.players))
        finale.honour(show, sight, self.players, *trophies, delay=1.1)
        finale.rain(show, PLAN.look("bone"))
        show.sound("woof", delay=1)


def _tipped(die: Sprite, share: float) -> Sprite:
    """Pressed on its near edge, so that the far one rises."""
    assert isinstance(die.look, Cube)
    turn = Turn.about((1, 0, 0), TIPPED * braking(share)).after(die.look.turn)
    return die._replace(look=replace(die.look, turn=turn), y=die.y + 8 * share, lift=10 * share)


def _scratch(leg: Sprite, share: float) -> Sprite:
    raised = min(1.0, 5 * share, 5 * (1 - share))
    return leg._replace(angle=leg.angle - stepped(raised * (105 + 22 * sin(12 * pi * share)), 6))


TABLE = FleaTable
