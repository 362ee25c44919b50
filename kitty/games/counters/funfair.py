"""The funfair's nine holes. Each has a safe way round, and a daring way through its ride."""

from math import pi

from kitty.games.counters.hole import Hole
from kitty.physics.machines import Gate, Mill, Shuttle, Turntable
from kitty.physics.parts import (
    Bumper,
    Ground,
    Patch,
    Rail,
    Tunnel,
    arc,
    block,
    fence,
    pen,
    rail,
    round_patch,
    skittles,
    yard,
)

FUNFAIR = (
    Hole(
        "big-wheel",
        2,
        (-170, 18),
        (160, 18),
        (Patch(Ground.SAND, 0, 104, 110, 36, 18), pen(-225, -56, 225, 128, 70), Mill(0, 18, 52)),
    ),
    Hole(
        "tin-cans",
        2,
        (-180, 85),
        (165, -25),
        (
            pen(-232, -95, 232, 128, 50),
            block(-12, 66, 12, 128),
            block(-12, -24, 12, -6, 8),
            *skittles(-14, 30, 4),
        ),
    ),
    Hole(
        "dodgems",
        2,
        (-190, 20),
        (185, 20),
        (
            pen(-232, -84, 232, 126, 84),
            block(-26, -6, 26, 46, 24),
            Shuttle((-85, -40), (-85, 82), 19),
            Shuttle((85, 82), (85, -40), 19),
        ),
    ),
    Hole(
        "carousel",
        2,
        (-190, 96),
        (204, -52),
        (
            yard((-232, 128), (-232, 40), (-140, -98), (232, -98), (232, 128), corner=50),
            Rail(yard((6, -14), (140, -14), (140, 62), (60, 62), corner=16).points, is_a_block=True),
            Turntable(-62, -26, 58, 0),
        ),
    ),
    Hole(
        "ghost-train",
        3,
        (-165, 92),
        (170, 84),
        (
            pen(-232, -95, 232, 128, 40),
            block(-92, -95, -62, 38),
            block(40, 0, 70, 128),
            round_patch(Ground.HOLE, -207, -66, 18),
            round_patch(Ground.HOLE, -117, -66, 18),
            Tunnel((-162, -58), (170, -52), pi / 2),
            Shuttle((-200, 0), (-124, 0), 17),
        ),
    ),
    Hole(
        "coaster",
        2,
        (-190, 88),
        (105, -58),
        (
            Patch(Ground.HOLE, 10, 88, 76, 76, 8),
            Patch(Ground.RAMP, -54, 88, 48, 68, 4),
            fence(*arc(120, 16, 112, -90, 90), *arc(-192, 88, 40, 90, 180), *arc(-162, -26, 70, 180, 270)),
            block(-112, -8, 120, 48, 26),
        ),
    ),
    Hole(
        "sweet-shop",
        2,
        (-185, -50),
        (204, -58),
        (
            Patch(Ground.HOLE, -120, 104, 56, 40, 18),
            Patch(Ground.SAND, 20, 28, 130, 64, 20),
            Patch(Ground.BELT, 36, 100, 248, 48, 6),
            Patch(Ground.BELT, 194, 64, 68, 120, 6, -pi / 2),
            pen(-232, -95, 232, 128, 24),
            block(-70, -95, 110, -10, 18),
        ),
    ),
    Hole(
        "high-striker",
        2,
        (-190, 90),
        (184, -42),
        (
            Patch(Ground.SLOPE, -10, 90, 80, 70, 4, pi),
            yard((-232, 128), (-232, -95), (232, -95), (232, 44), (148, 128), corner=22),
            block(-118, 0, 110, 52, 18),
            Bumper(0, -72, 15),
            Gate(-80, -2, 62, -pi / 2, 1.2),
        ),
    ),
    Hole(
        "circus",
        3,
        (-198, 24),
        (170, -30),
        (
            Patch(Ground.HOLE, 25, -26, 70, 134, 10),
            Patch(Ground.RAMP, -36, -48, 48, 86, 4),
            pen(-232, -95, 232, 128, 60),
            rail((-14, 44), (118, 44)),
            Mill(-108, 12, 34, 3),
            *skittles(150, 84, 3),
        ),
    ),
)
