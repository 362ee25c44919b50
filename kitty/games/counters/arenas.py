"""The fields of pousse-pousse. Each is the same seen from every camp."""

from functools import cache
from math import cos, degrees, pi, sin, tau

from kitty.core.setup import Option
from kitty.core.text import text
from kitty.physics.machines import Ferry, Mill
from kitty.physics.parts import Bumper, Ground, Parts, Patch, Place, arc, fence, pen, rail, round_patch

SIZE = (420.0, 270.0)
SIDES = (-1, 1)
ARENA = Option(
    "arena",
    text("Where"),
    {
        "rink": text("Ice rink"),
        "pond": text("Pond"),
        "bumpers": text("Bumpers"),
        "islands": text("Islands"),
        "burrow": text("Burrow"),
        "mill": text("Mill"),
        "ferry": text("Ferry"),
    },
    is_a_place=True,
)

RINK_RADIUS = 135
ROOMY = ("mill", "ferry")
"""Where three or four camps stand further out, to leave room for what moves."""
ARENAS: dict[str, Parts] = {
    "rink": (),
    "pond": (
        Patch(Ground.WATER, 0, 0, 64, 84, 32),
        *(rail((-95, side * 130), (95, side * 130)) for side in SIDES),
    ),
    "bumpers": (
        *(rail((-150, side * 130), (150, side * 130)) for side in SIDES),
        *(Bumper(0, y, 15) for y in (-84, 0, 84)),
    ),
    "islands": (
        Patch(Ground.WATER, 0, 0, *SIZE),
        *(Patch(Ground.PLAIN, 0, y, 76, width) for y, width in ((-78, 44), (0, 64), (78, 44))),
        *(Patch(Ground.PLAIN, side * 114, 0, 176, 250, 52) for side in SIDES),
    ),
    "burrow": (
        *(round_patch(Ground.HOLE, x, side * 101, 28) for x in (-177, 0, 177) for side in SIDES),
        *(round_patch(Ground.HOLE, side * 184, 0, 21) for side in SIDES),
        pen(-206, -130, 206, 130, 34),
    ),
    "mill": (*(rail((-110, side * 130), (110, side * 130)) for side in SIDES), Mill(0, 0, 50)),
    "ferry": (
        Patch(Ground.WATER, 0, 0, 96, 270),
        Patch(Ground.PLAIN, 0, 0, 104, 84),
        *(Ferry((side * 32, side * 88), (-side * 32, side * 88), 36) for side in SIDES),
    ),
}
"""For two camps."""


def _at(heading: float, out: float, aside: float = 0.0) -> Place:
    across, down = cos(heading), sin(heading)
    return round(out * across - aside * down, 2), round(out * down + aside * across, 2)


@cache
def field(arena: str, camps: int) -> Parts:
    """For three or four it is round, and whatever stands between two camps stands between them all."""
    if camps == 2:
        return ARENAS[arena]
    homes = [pi + tau * camp / camps for camp in range(camps)]
    gaps = [home + pi / camps for home in homes]
    sea, floor = Patch(Ground.WATER, 0, 0, *SIZE), round_patch(Ground.PLAIN, 0, 0, RINK_RADIUS)
    rails = tuple(rail(*arc(0, 0, RINK_RADIUS - 3, degrees(gap) - 20, degrees(gap) + 20)) for gap in gaps)
    match arena:
        case "pond":
            return sea, floor, round_patch(Ground.WATER, 0, 0, 27), *rails
        case "bumpers":
            return sea, floor, *rails, *(Bumper(*_at(gap, 88), 14) for gap in gaps)
        case "islands":
            islands = (round_patch(Ground.PLAIN, *_at(home, 80), 54) for home in homes)
            return sea, round_patch(Ground.PLAIN, 0, 0, 62), *islands
        case "burrow":
            holes = (round_patch(Ground.HOLE, *_at(gap, 101), 29) for gap in gaps)
            ring = fence(*arc(0, 0, RINK_RADIUS - 1, 0, 360)[:-1])
            return sea, floor, *holes, round_patch(Ground.HOLE, 0, 0, 20), ring
        case "mill":
            return sea, floor, *rails, Mill(0, 0, 42, camps)
        case "ferry":
            ponds = (round_patch(Ground.WATER, *_at(gap, 92), 38) for gap in gaps)
            return sea, floor, *ponds, *(Ferry(_at(gap, 88, -21), _at(gap, 88, 21), 23) for gap in gaps)
    return sea, floor
