"""A flower for every game that she has finished, each in a place of its own."""

from functools import lru_cache
from math import cos, sin, tau

from kitty.scenes.garden.creatures import POND
from kitty.ui import theme
from kitty.ui.layout import Point, Spot
from kitty.ui.looks import Drawing

BED = Spot(640, 540, 1280, 360)
ROOM = 240
"""With more flowers than this, the first ones are joined by a second bloom, and so on."""
PETALS = (theme.PINK, theme.WHITE, theme.LILAC, theme.GINGER, theme.BLUSH, theme.BERRY, theme.SKY)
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
    petals = "".join(
        f'<circle cx="{x + 7 * sin(tau * petal / 5):.1f}" cy="{y - 7 * cos(tau * petal / 5):.1f}" r="5.5"/>'
        for petal in range(5)
    )
    stem = f'<path d="M{x:.1f} {y:.1f}v22" stroke="{theme.LEAF}" stroke-width="3" stroke-linecap="round"/>'
    return f'{stem}<g fill="{PETALS[index % len(PETALS)]}">{petals}</g><circle cx="{x:.1f}" cy="{y:.1f}" r="4" fill="{theme.GOLD}"/>'


@lru_cache(maxsize=2)
def bed(count: int) -> Drawing:
    """The latest few rounds of them: older blooms would be hidden under these."""
    left, top = BED.x - BED.width / 2, BED.y - BED.height / 2
    shown = range(max(0, count - 4 * ROOM), count)
    return Drawing("".join(_flower(n, place_of(n)[0] - left, place_of(n)[1] - top) for n in shown), *BED.size)


def flower(index: int) -> Drawing:
    """With its bloom in the middle."""
    return Drawing(_flower(index, 24, 24), 48, 48)
