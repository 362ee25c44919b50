"""The fields of pousse-pousse. Each is the same seen from either camp."""

from kitty.core.setup import Option
from kitty.core.text import text
from kitty.physics.parts import Bumper, Ground, Parts, Patch, pen, rail, round_patch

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
    },
    is_a_place=True,
)

RINK_RADIUS = 135
ROUND_RINK: Parts = (Patch(Ground.WATER, 0, 0, *SIZE), round_patch(Ground.PLAIN, 0, 0, RINK_RADIUS))
"""For three or four camps."""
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
}
