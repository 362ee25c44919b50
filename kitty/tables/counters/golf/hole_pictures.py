"""How each hole looks. Its page is `assets/art/scenery/golf/<name>.svg`."""

from typing import NamedTuple

from kitty.tables.counters.furniture import Style
from kitty.ui import theme
from kitty.ui.bends import breathe, drift, jump, now_and_then, sway
from kitty.ui.layout import Bend

HOP = now_and_then(jump(16, 2), 5)


class Picture(NamedTuple):
    host: str
    """The prop that lives there, and stands for the hole on the score card."""
    call: str
    """Its sound."""
    x: float
    y: float
    width: float
    loop: Bend
    style: Style = Style()


PICTURES = {
    "daisies": Picture("honeybee", "buzz", 560, 190, 76, drift(40, 12, 7), Style(theme.WHITE)),
    "vegetables": Picture("strawberry", "munch", 590, 375, 76, sway(5), Style(theme.DARK_WOOD)),
    "sandpit": Picture("crab", "click", 560, 190, 84, drift(36, 0, 6), Style("#F08A6C")),
    "mushrooms": Picture("chipmunk", "squeak", 560, 180, 84, HOP, Style(theme.DARK_WOOD)),
    "ducks": Picture("duck", "quack", 548, 235, 84, drift(26, 6, 8), Style(theme.WHITE)),
    "molehill": Picture("mouse", "squeak", 330, 250, 88, HOP),
    "hill": Picture("goat", "baa", 527, 162, 96, breathe(), Style(theme.WHITE)),
    "winter": Picture("penguin", "honk", 600, 200, 90, sway(6, 2.5), Style("#D8574F")),
    "snail": Picture("snail", "pop", 112, 420, 130, breathe(0.04), Style("#C98B5A")),
    "railway": Picture("locomotive", "toot", 250, 262, 130, drift(60, 0, 9), Style("#E0675C")),
    "blocks": Picture("soccer-ball", "thump", 600, 188, 66, HOP, Style("#6DB7F0")),
    "drums": Picture("drum", "thump", 150, 618, 110, HOP, Style(theme.PLUM, "props/drum")),
    "slide": Picture("kite", "whoosh", 820, 160, 100, sway(8, 3), Style("#F08A6C")),
    "bath": Picture("spouting-whale", "splash", 600, 180, 104, sway(5, 3), Style(theme.WHITE)),
    "teddy": Picture("teddy-bear", "squeak", 330, 200, 140, breathe(0.03), Style(theme.PINK)),
    "rocket": Picture(
        "rocket", "vroom", 130, 190, 120, drift(14, 10, 6), Style(theme.LILAC, "props/crescent-moon")
    ),
    "tea": Picture("teapot", "toot", 96, 168, 110, sway(5, 3), Style(theme.BLUE, "props/shortcake")),
    "castle": Picture("dragon", "trumpet", 560, 178, 110, breathe(0.04), Style("#B9AFC6")),
    "ours": Picture("butterfly", "twinkle", 1064, 122, 44, sway(10, 2)),
}
