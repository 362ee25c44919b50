"""The flea: a die that leaps when it is pressed, and fleas that race along sausage dogs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from math import pi, sin

from kitty.core.game import ROLL, Event, Seat, Sight
from kitty.core.text import Text, text
from kitty.games.dice.flea import GOAL, Flea, State
from kitty.tables import finale
from kitty.tables.dice.rolling import FIELD, SHARED, TRAY, DiceTable
from kitty.tables.die import lay_die, tumble
from kitty.tables.feats import Feat, own
from kitty.tables.page import BOOKLET, Page
from kitty.tables.props import enliven
from kitty.tables.table import Context
from kitty.tables.throwing.cube import Cube
from kitty.tables.throwing.turns import Turn
from kitty.ui import bends, theme
from kitty.ui.bends import jump, now_and_then, stepped, wiggle
from kitty.ui.easing import braking
from kitty.ui.layout import Layout, Point, Press, Sprite, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Look, Panel, Part, disc, group
from kitty.ui.show import Show

FUR = "#C98B52"
TIPPED = 0.6
"""Radians."""
PRESSING, HOLDING = 0.9, 60.0
"""Seconds until the die is tipped as far as it goes, and for which it can be held so."""
LOWEST, HIGHEST = 110, 420


@cache
def back(length: float, zoom: float) -> Look:
    """A spot for each point, with every fifth one numbered."""
    parts: list[Part] = []
    for point, x in enumerate(spread(GOAL + 1, 0, length / GOAL)):
        if point and point % 5 == 0:
            size = min(40, 44 * zoom + 2)
            parts.append((group(disc(size, theme.CREAM), number(point, size * 0.62)), x, 0))
        else:
            parts.append((disc(10, "#F3D3AC"), x, 0))
    return group(Panel(length + 44, 48 * zoom, FUR, 0), *parts)


class FleaTable(DiceTable[Flea, State]):
    page = Page(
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
        self._lane = min(250, (FIELD.height - 14) / len(self.players))
        self._zoom = min(1.3, self._lane / 124)
        self._ends = (160 + 40 * self._zoom, 970 - 126 * self._zoom)

    def _at(self, seat: Seat, score: int) -> Point:
        """Where a flea stands."""
        first, last = self._ends
        middle = spread(len(self.players), FIELD.y, self._lane)[seat]
        return first + (last - first) * min(score, GOAL) / GOAL, middle - 34 * self._zoom

    def lay_field(self, layout: Layout, sight: Sight[State]) -> None:
        zoom, (first, last) = self._zoom, self._ends
        for seat, y in enumerate(spread(len(self.players), FIELD.y, self._lane)):
            score = sight.view.scores[seat]
            self.badge(layout, sight, seat, 80, y + 4, score, 118)
            layout.add(f"tail/{seat}", Art("flea/tail", 70 * zoom), first - 15 * zoom - 8, y + 4 * zoom, 1)
            layout.hang(
                f"tail/{seat}",
                "leg",
                Art("flea/leg", 44 * zoom),
                -7 * zoom,
                14 * zoom,
                3,
                now_and_then(_scratch, 11, 1.1),
            )
            layout.add(
                f"head/{seat}",
                Art("flea/head", 130 * zoom, self.colour(seat)),
                last + 65 * zoom + 14,
                y + 4 * zoom,
                1,
            )
            enliven(layout, f"head/{seat}", poke="wiggle woof hearts")
            layout.add(
                f"flag/{seat}", Art("formula-one/flag", 54 * zoom), last + 14 * zoom, y - 40 * zoom, 1.5
            )
            layout.add(f"back/{seat}", back(last - first, zoom), (first + last) / 2, y + 8 * zoom, 2)
            layout.add(
                f"flea/{seat}",
                Art("flea/flea", 34 + 44 * zoom, self.colour(seat)),
                *self._at(seat, score),
                20,
                loop=now_and_then(jump(10), 4, 0.4),
            )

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
        points = range(before.scores[seat] + 1, min(after.scores[seat], GOAL) + 1)
        show.hop(f"flea/{seat}", [self._at(seat, point) for point in points], 0.17, 26)
        show.react(f"tail/{seat}/leg", _scratch, 1.1)
        show.react(f"head/{seat}", wiggle(5, 4), 1.1)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """A flea that tickles so much makes the dogs shake."""
        for seat in finale.winners(sight):
            show.react(f"flea/{seat}", bends.somersault(90), 1.0)
            show.react(f"flea/{seat}", bends.somersault(90), 1.0, 1.1)
            show.react(f"tail/{seat}/leg", _scratch, 2.2)
        finale.dance(show, show.ids("head/"), wiggle(14, 6), 1.8)
        finale.honour(
            show,
            sight,
            self.players,
            (Art("flea/flea", 100, finale.winning_colour(sight, self.players)), 108, 62),
            delay=1.1,
        )
        finale.rain(show, Art("props/bone", 60))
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
