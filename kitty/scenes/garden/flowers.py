"""A flower for every game that she has finished, each in a place of its own."""

from functools import lru_cache
from math import cos, sin

from kitty.scenes.garden.creatures import POND
from kitty.ui import svg, theme
from kitty.ui.layout import Point, Spot
from kitty.ui.looks import Art, Drawing

BED = Spot(640, 540, 1280, 360)
ROOM = 240
"""With more flowers than this, the first ones are joined by a second bloom, and so on."""
PETALS = (theme.PINK, theme.WHITE, theme.LILAC, theme.GINGER, theme.BLUSH, theme.BERRY, theme.SKY)
FLOWER, SIDE = "scenery/parts/garden-flower", 48
"""Its bloom is in the middle of a square of `SIDE`."""
PLASTIC = 1.324717957
"""Its powers scatter points evenly, however few there are yet."""


@lru_cache(maxsize=1)
def _places() -> list[Point]:
    points = (
        (
            BED.x + (BED.width - 50) * ((0.3 + n / PLASTIC) % 1 - 0.5),
            BED.y + (BED.height - 60) * ((0.7 + n / PLASTIC**2) % 1 - 0.5),
        )
        for n in range(2 * ROOM)
    )
    return [point for point in points if not POND.inset(-12).holds(point)][:ROOM]


def place_of(index: int) -> Point:
    (x, y), bloom = _places()[index % ROOM], index // ROOM
    return x + 13 * sin(2.4 * bloom) * bool(bloom), y + 9 * cos(2.4 * bloom) * bool(bloom)


def _flower(index: int, x: float, y: float) -> str:
    petals = PETALS[index % len(PETALS)]
    return f'<g transform="translate({x - SIDE / 2:.1f} {y - SIDE / 2:.1f})">{svg.tinted(svg.picture(FLOWER)[2], petals)}</g>'


@lru_cache(maxsize=2)
def bed(count: int) -> Drawing:
    """The latest two rounds of them: older blooms would be hidden under these."""
    shown = range(max(0, count - 2 * ROOM), count)
    return Drawing.around(BED.at, "".join(_flower(n, *place_of(n)) for n in shown), *BED.size)


def flower(index: int) -> Art:
    """With its bloom in the middle."""
    return Art(FLOWER, SIDE, PETALS[index % len(PETALS)])
