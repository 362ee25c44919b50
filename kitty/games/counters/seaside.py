"""The seaside's nine holes. Each has a safe way round, and a daring one."""

from math import pi

from kitty.games.counters.hole import Hole
from kitty.physics.machines import Ferry, Gate, Mill, Shuttle, Turntable
from kitty.physics.parts import (
    Ground,
    Patch,
    Tunnel,
    arc,
    block,
    fence,
    pen,
    rail,
    skittles,
    yard,
)

SEASIDE = (
    Hole(
        "sandcastle",
        2,
        (-180, -30),
        (170, -30),
        (
            Patch(Ground.SAND, 0, 42, 110, 44, 20),
            yard((-232, -85), (232, -85), (232, 50), (130, 118), (-130, 118), (-232, 50), corner=44),
            block(-56, -85, 56, 14, 18),
            *skittles(30, 76, 3),
        ),
    ),
    Hole(
        "crabs",
        3,
        (-185, 70),
        (180, -36),
        (
            Patch(Ground.WATER, 0, 16, 96, 70, 35),
            pen(-232, -95, 232, 128, 90),
            Shuttle((-70, -58), (50, -58), 17),
            Shuttle((110, 20), (110, 90), 17),
        ),
    ),
    Hole(
        "harbour",
        3,
        (-185, 98),
        (166, 86),
        (
            Patch(Ground.WATER, 0, 58, 140, 138, 4),
            pen(-232, -98, 232, 128, 40),
            rail((-74, -12), (74, -12)),
            Ferry((-50, 42), (50, 42), 40),
        ),
    ),
    Hole(
        "lighthouse",
        3,
        (-190, 88),
        (20, -40),
        (
            fence(
                *arc(-192, 88, 40, 90, 270),
                (-30, 48),
                *arc(40, -28, 70, 180, 270),
                *arc(118, 15, 113, -90, 90),
            ),
            rail((-30, 48), (50, 48)),
            Mill(128, 12, 38),
        ),
    ),
    Hole(
        "surf",
        3,
        (-190, 84),
        (180, -44),
        (
            Patch(Ground.WATER, 30, -80, 96, 28, 10),
            Patch(Ground.BELT, 30, 4, 110, 124, 6, -pi / 2),
            pen(-232, -95, 232, 128, 60),
            block(-100, -95, -44, 46, 22),
        ),
    ),
    Hole(
        "whale",
        2,
        (-190, 56),
        (182, 24),
        (
            Patch(Ground.WATER, 26, -26, 96, 136, 6),
            pen(-232, -95, 232, 128, 60),
            rail((-26, 44), (78, 44)),
            Tunnel((-54, -56), (110, -60), 0.86),
            Gate(-112, -88, 66, pi / 2, 1.25),
        ),
    ),
    Hole(
        "octopus",
        2,
        (-180, -18),
        (170, -18),
        (
            Patch(Ground.SAND, 0, 104, 90, 36, 18),
            pen(-232, -98, 232, 128, 90),
            Mill(0, -58, 32),
            Mill(0, 22, 32, turn=-1),
        ),
    ),
    Hole(
        "whirlpool",
        3,
        (-185, 88),
        (-80, -38),
        (
            fence(
                *arc(-192, 88, 40, 90, 270),
                (-160, 48),
                *arc(-100, -35, 60, 180, 270),
                *arc(120, 16, 112, -90, 90),
            ),
            rail((-160, 48), (-20, 48)),
            Turntable(126, 8, 64, pi, -1),
        ),
    ),
    Hole(
        "treasure",
        3,
        (-195, -52),
        (186, 84),
        (
            Patch(Ground.WATER, -6, -34, 84, 120, 6),
            Patch(Ground.RAMP, -74, -54, 48, 70, 4),
            yard((-232, -95), (140, -95), (232, -3), (232, 128), (-232, 128), corner=26),
            rail((-52, 28), (40, 28)),
            Gate(-6, 32, 46, pi / 2, -1.25),
            *skittles(150, 16, 2, pi / 2),
        ),
    ),
)
