"""The band at the top of a game, in the colour of whoever has the turn, and the curtain."""

from collections.abc import Iterable
from itertools import count
from math import ceil
from typing import NamedTuple

from kitty.core.game import Seat
from kitty.core.setup import Player
from kitty.core.text import Text, plural
from kitty.tables.cast.puppets import kitty
from kitty.tables.seats import name_of, portrait
from kitty.ui import theme
from kitty.ui.layout import STAGE, Action, Layer, Layout, Sprite
from kitty.ui.lettering import Label
from kitty.ui.looks import Panel, group
from kitty.ui.widgets import pill, round_button

MIDDLE = theme.BAR / 2
WORDS_X, WORDS_WIDTH = 735, 500
COUNTDOWN_FROM = 10


class Banner(NamedTuple):
    seat: Seat | None
    """None is Kitty."""
    words: Text
    person: Player | None = None
    """Whose go it is, of those who share the seat."""
    colour: str = theme.SOFT_INK


def lay_band(layout: Layout, banner: Banner, countdown: int | None = None) -> None:
    window, seat = layout.window, banner.seat
    height = theme.BAR + (window.height - STAGE.height) / 2 + 4
    fill = banner.colour
    with layout.on(Layer.BAND):
        layout.add("band/cloth", Panel(window.width + 4, height, fill, 0), STAGE.x, theme.BAR - height / 2)
        if seat is None or banner.person is None:
            layout.add("band/who", kitty(68), 420, MIDDLE, 1)
        else:
            name = Label(name_of(banner.person), 28, fill, 138, 62, is_a_name=True)
            who = group(
                Panel(232, 68, theme.WHITE, 34), (name, 34, 0), (portrait(banner.person, seat, 82), -84, 0)
            )
            layout.add("band/who", who, 350, MIDDLE, 1)
        words = Label(banner.words, 29, theme.WHITE, WORDS_WIDTH, theme.BAR - 8, align="left")
        layout.add("band/words", words, WORDS_X, MIDDLE, 1)
        if countdown is not None and 0 < countdown <= COUNTDOWN_FROM:
            left = pill(plural("{n} turn left", "{n} turns left", countdown), "clock", 200, 40, theme.GOLD)
            layout.add("band/countdown", left, STAGE.x, theme.BAR + 15, 1)


def stopwatch(seconds: float | None) -> list[Sprite]:
    if seconds is None or seconds > COUNTDOWN_FROM:
        return []
    return [
        Sprite(
            "stopwatch",
            pill(str(ceil(seconds)), "clock", 130, 60, theme.GOLD),
            1200,
            MIDDLE,
            1,
            layer=Layer.BAND,
        )
    ]


class Tool(NamedTuple):
    icon: str
    name: Text
    action: Action
    dim: bool = False
    on: bool = False
    lit: bool = False
    repeats: bool = False


def lay_tools(layout: Layout, left: Iterable[Tool], right: Iterable[Tool]) -> None:
    """Round buttons, from each end of the band inwards."""
    right = list(right)
    # Four stand closer, so that a notice covers none of them.
    from_the_right = count(1234, -72) if len(right) < 4 else count(1244, -64)
    with layout.on(Layer.BAND):
        for x, tool in [*zip(count(44, 70), left), *zip(from_the_right, right, strict=False)]:
            fill = theme.GREEN if tool.lit else theme.GOLD if tool.on else theme.CREAM
            id = f"button/{tool.icon}"
            round_button(
                layout,
                id,
                tool.icon,
                tool.name,
                x,
                MIDDLE,
                tool.action,
                size=58,
                dim=tool.dim,
                fill=fill,
                glow=tool.lit,
                once=not tool.repeats,
            )
