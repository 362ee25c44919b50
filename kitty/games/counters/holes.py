"""The holes of the garden and the playroom, where nothing moves, and the list of golf's courses."""

from math import pi

from kitty.games.counters.funfair import FUNFAIR
from kitty.games.counters.hole import Hole
from kitty.games.counters.seaside import SEASIDE
from kitty.physics.parts import (
    Bumper,
    Ground,
    Patch,
    Rail,
    Tunnel,
    arc,
    fence,
    pen,
    rail,
    round_patch,
)


def _block(x: float, y: float, half: float) -> Rail:
    """Stood on a corner, so that it turns a counter aside and never straight back."""
    return Rail(fence((x - half, y), (x, y - half), (x + half, y), (x, y + half)).points, is_a_block=True)


GARDEN = (
    Hole("daisies", 2, (-165, 30), (120, 30), (pen(-215, -32, 185, 92, 62),)),
    Hole(
        "vegetables",
        2,
        (-150, 76),
        (135, -62),
        (fence((-195, 26), (50, 26), (80, -4), (80, -115), (190, -115), (190, 36), (100, 126), (-195, 126)),),
    ),
    Hole(
        "sandpit",
        2,
        (-175, 22),
        (165, 22),
        (Patch(Ground.SAND, 0, 22, 120, 104, 46), pen(-230, -78, 230, 122, 100)),
    ),
    Hole(
        "mushrooms",
        3,
        (-185, 22),
        (175, 22),
        (pen(-232, -82, 232, 126, 60), Bumper(-45, 22, 19), Bumper(55, -36, 19), Bumper(55, 80, 19)),
    ),
    Hole(
        "ducks",
        2,
        (-180, 10),
        (170, 10),
        (
            Patch(Ground.WATER, 0, 17, 96, 246, 14),
            Patch(Ground.PLAIN, 0, 10, 104, 88),
            rail((-56, -76), *arc(-185, -31, 45, 270, 180), *arc(-185, 51, 45, 180, 90), (-56, 96)),
            rail((56, -76), *arc(185, -31, 45, -90, 0), *arc(185, 51, 45, 0, 90), (56, 96)),
        ),
    ),
    Hole(
        "molehill",
        2,
        (-195, 40),
        (170, 65),
        (
            fence((-235, -40), (-140, -40), *arc(-70, 40, 36, -65, 65), (-140, 120), (-235, 120)),
            pen(25, -95, 232, 122, 56),
            Tunnel((-72, 40), (75, -45), 0.86),
        ),
    ),
    Hole(
        "hill",
        2,
        (-180, 45),
        (165, 45),
        (Patch(Ground.SLOPE, -10, 45, 100, 140, downhill=pi), pen(-230, -25, 230, 115, 44)),
    ),
    Hole(
        "winter",
        2,
        (-185, 75),
        (170, -10),
        (Patch(Ground.ICE, -10, 28, 240, 170, 70), pen(-232, -70, 232, 126, 56)),
    ),
    Hole(
        "snail",
        3,
        (-105, 68),
        (-75, -58),
        (
            fence(*arc(-90, -58, 62, 180, 270), *arc(70, 4, 124, -90, 90), (-152, 128)),
            rail((-152, 4), (62, 4)),
        ),
    ),
)

PLAYROOM = (
    Hole(
        "railway",
        2,
        (-170, 72),
        (160, -30),
        (
            fence(
                *arc(-170, 72, 54, 90, 270),
                *arc(-110, -27, 45, 90, 30),
                *arc(61, 69, 153, 210, 270),
                *arc(170, -30, 54, -90, 90),
                *arc(61, 69, 45, 270, 210),
                *arc(-110, -27, 153, 30, 90),
            ),
        ),
    ),
    Hole(
        "blocks",
        3,
        (-190, 24),
        (180, 24),
        (pen(-232, -80, 232, 128, 30), _block(-55, 24, 28), _block(65, -52, 28), _block(65, 100, 28)),
    ),
    Hole(
        "drums",
        3,
        (-180, 4),
        (120, 4),
        (
            fence(*arc(-185, 4, 42, 100, 260), *arc(90, 4, 126, -108, 108)),
            Bumper(10, 4, 18),
            Bumper(105, -80, 18),
            Bumper(105, 88, 18),
        ),
    ),
    Hole(
        "slide",
        2,
        (-185, -20),
        (175, 70),
        (Patch(Ground.SLOPE, -5, 25, 130, 200, downhill=pi / 2), pen(-232, -75, 232, 125, 44)),
    ),
    Hole(
        "bath",
        2,
        (-180, 25),
        (175, 25),
        (
            Patch(Ground.ICE, 0, 25, 170, 76, 38),
            Patch(Ground.WATER, -45, -48, 110, 44, 22),
            Patch(Ground.WATER, 55, 98, 110, 44, 22),
            pen(-232, -76, 232, 126, 84),
        ),
    ),
    Hole(
        "teddy",
        2,
        (-185, 6),
        (100, 6),
        (
            round_patch(Ground.SAND, 100, 6, 76),
            fence(*arc(-185, 6, 48, 90, 270), *arc(100, 6, 122, -157, 157)),
        ),
    ),
    Hole(
        "rocket",
        3,
        (-195, 10),
        (185, 78),
        (
            fence(*arc(-190, 10, 46, 120, 240), *arc(-95, -48, 38, -120, 0), *arc(-95, 68, 38, 0, 120)),
            pen(0, -110, 236, 126, 60),
            Tunnel((-95, -46), (50, 78), 0),
            Tunnel((-95, 66), (50, -62), 0),
            Bumper(125, 0, 19),
        ),
    ),
    Hole(
        "tea",
        2,
        (-165, 10),
        (140, 10),
        (
            Patch(Ground.HOLE, 0, 0, 500, 280),
            Patch(Ground.PLAIN, 0, 10, 450, 220, 110),
            rail(*arc(115, 10, 106, -80, 80)),
            Bumper(0, -42, 19),
            Bumper(0, 62, 19),
        ),
    ),
    Hole(
        "castle",
        3,
        (-190, 80),
        (170, 25),
        (
            Patch(Ground.WATER, 22, 25, 52, 200),
            Patch(Ground.PLAIN, 22, 25, 60, 92),
            Patch(Ground.SAND, -105, -36, 100, 56, 28),
            pen(-232, -75, 232, 125, 24),
            rail((-8, -21), (54, -21), (54, -75)),
            rail((-8, 71), (54, 71), (54, 125)),
        ),
    ),
)

COURSES = {"garden": GARDEN, "playroom": PLAYROOM, "funfair": FUNFAIR, "seaside": SEASIDE}
