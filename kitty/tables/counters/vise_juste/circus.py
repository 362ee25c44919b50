"""Vise juste's circus: each player balances on a tower of their own counters, beside the ring."""

from typing import NamedTuple

from kitty.core.game import Seat
from kitty.games.counters.vise_juste import TARGET_RADIUS
from kitty.tables.counters.flicking import ZOOM
from kitty.tables.plan import Plan
from kitty.tables.scenery import place
from kitty.ui import theme
from kitty.ui.layout import Point, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Drawing, Look, disc, group
from kitty.ui.svg import mix

PLAN = Plan("counters/circus")
THROWS, STAKES = (place("big-top", name) for name in ("throws", "stakes"))
WINGS = [place("big-top", f"wing/{side}") for side in (0, 1)]
DRUM, WIDEST_CHIP, SUNK = 170, 110, 14
HEAD, WIDE = 54, 92
"""Of the arrow."""
THICK = 14.4
"""How much a counter adds to a tower."""
HEAPS = (((0, 0),), ((-29, 0), (29, 0)), ((0, -31), (-28, 17), (28, 17)))
"""The usual stakes."""
_ACROSS = 2 * TARGET_RADIUS * ZOOM
TARGET = group(
    disc(_ACROSS, "#F2705F", "#D1504F", 8, shadow=True),
    disc(_ACROSS * 0.76, theme.WHITE),
    disc(_ACROSS * 0.52, "#F2705F"),
    Art("icons/star", 100, theme.WHITE),
)


class Tower(NamedTuple):
    x: float
    y: float
    width: float
    """Of the drum that it stands on."""

    @property
    def chip(self) -> float:
        return min(WIDEST_CHIP, self.width * 0.8)

    def level(self, index: int) -> Point:
        """They are stacked by hand, so a little askew."""
        return self.x + (0, 3, -2, 2, -3)[index % 5], self.y - self.width * 0.26 - THICK * index


def tower(seat: Seat, seats: int) -> Tower:
    """The first half of the seats are on the left."""
    left = (seats + 1) // 2
    wing, abreast = WINGS[seat >= left], left if seat < left else seats - left
    width = DRUM if seats == 2 else wing.width / 2
    x = spread(abreast, wing.x, width)[seat - left * (seat >= left)]
    return Tower(x, wing.y - SUNK, width)


def chip(ink: str, width: float) -> Art:
    """A counter seen from the side."""
    return Art("vise-juste/chip", width, ink)


def throw(ink: str, size: float) -> Look:
    """A little target in the colour of whoever will throw."""
    return group(disc(size, ink), disc(size * 0.66, theme.WHITE), disc(size * 0.34, ink))


def arrow(ink: str, length: float) -> Look:
    """From the handful to the target."""
    neck = length - HEAD
    outline = f"M6 36L{neck} 26V6L{length - 6} 46L{neck} 86V66L6 56Z"
    return Drawing(
        f'<path d="{outline}" fill="{mix(ink, theme.WHITE, 0.25)}" stroke="{theme.WHITE}" stroke-width="6" stroke-linejoin="round"/>',
        length,
        WIDE,
    )


def heap(stake: int, coin: Look) -> Look:
    return group(PLAN.look("stake"), *((coin, x, y) for x, y in HEAPS[stake - 1]))


def bold(stake: int, ink: str) -> Look:
    """A small tower, over its number."""
    (x, y), digits = PLAN["bold"].at, PLAN["bold/number"]
    chips = (PLAN.cell("bold/chip", index) for index in range(stake))
    return group(
        PLAN.look("bold"),
        *((chip(ink, spot.width), spot.x - x, spot.y - y) for spot in chips),
        (number(stake, digits.height, ink), digits.x - x, digits.y - y),
    )
