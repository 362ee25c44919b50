"""The trick shots of pousse-pousse, in three sets. Stars are kept by a trick's place in the list. Millimetres, with y downwards."""

from dataclasses import dataclass
from math import pi

from kitty.physics.machines import Ferry, Gate, Mill, Shuttle, Turntable
from kitty.physics.parts import Bumper, Ground, Parts, Patch, Place, Tunnel, arc, rail, round_patch, skittles


@dataclass(frozen=True, slots=True)
class Trick:
    white: Place
    pinks: tuple[Place, ...]
    parts: Parts
    way: tuple[float, ...]
    """A direction, a strength and perhaps a moment that solve it, even from a hand that errs."""


IN_A_SET = 12
FIRST_SET = (
    # A chute, downhill all the way.
    Trick(
        (60, 0),
        ((200, 0),),
        (Patch(Ground.SLOPE, 112, 0, 196, 44), rail((206, -22), *arc(38, 0, 22, 270, 90), (206, 22))),
        (0.0, 0.9),
    ),
    # Straight.
    Trick((30, 0), ((170, 0),), (), (0.0, 0.9)),
    # Into the pond.
    Trick((-120, 60), ((0, 0),), (round_patch(Ground.WATER, 62, -31, 52),), (-0.4189, 0.9)),
    # Two at once.
    Trick((60, 0), ((185, -14), (185, 14)), (), (0.0, 0.9)),
    # Through the sand.
    Trick((-20, 0), ((185, 0),), (Patch(Ground.SAND, 80, 0, 110, 150, 40),), (0.0, 0.9)),
    # One rail.
    Trick(
        (-40, 50),
        ((60, 60),),
        (round_patch(Ground.WATER, 94, 92, 40), rail((-90, -40), (120, -40)), rail((8, 30), (8, 130))),
        (-1.0123, 0.9),
    ),
    # The tunnel.
    Trick(
        (-150, 60),
        ((175, -60),),
        (rail((0, -130), (0, 130)), Tunnel((-55, -40), (65, -60), 0)),
        (-0.5061, 0.9),
    ),
    # Round the bend.
    Trick(
        (-70, 88),
        ((-40, -88),),
        (
            round_patch(Ground.HOLE, -92, -82, 40),
            rail((-100, 105), *arc(20, 0, 105, 90, -90), (-45, -105)),
            rail((-150, 0), (30, 0)),
        ),
        (0.0175, 0.9),
    ),
    # Across the slope.
    Trick(
        (-110, 40),
        ((110, 40),),
        (
            Patch(Ground.SLOPE, 0, -20, 150, 220, downhill=pi / 2),
            round_patch(Ground.WATER, 158, 66, 46),
            rail((0, 42), (0, 130)),
        ),
        (-0.3142, 0.62),
    ),
    # Off the bumpers.
    Trick(
        (-20, 0),
        ((150, 0),),
        (
            round_patch(Ground.HOLE, 182, 0, 24),
            Bumper(65, 0, 15),
            rail((-40, -62), (100, -62), (170, -26)),
            rail((-40, 62), (100, 62), (170, 26)),
        ),
        (0.5411, 0.9),
    ),
    # Two rails.
    Trick(
        (-60, 70),
        ((-30, -55),),
        (
            round_patch(Ground.WATER, -82, -55, 44),
            rail((35, 110), (135, 10), (35, -90)),
            rail((-150, 10), (30, 10)),
        ),
        (0.0, 0.9),
    ),
    # A three-rail double.
    Trick(
        (0, 100),
        ((-65, -30), (-31, -30)),
        (
            Patch(Ground.WATER, -20, -73, 260, 80, 20),
            rail((50, 130), (120, 60), (45, -15)),
            rail((28, 62), (-13, 62), (-85, -10)),
        ),
        (0.0698, 0.95),
    ),
)

WITH_MOVING_PARTS = (
    # Strike!
    Trick(
        (-120, 0),
        ((82, -7),),
        (
            *skittles(10, 0, 3),
            rail((-20, -46), (150, -46)),
            rail((-20, 46), (150, 46)),
            round_patch(Ground.WATER, 161, -2, 42),
        ),
        (-0.0411, 0.9462),
    ),
    # Over the river.
    Trick(
        (-130, 30),
        ((51, 1),),
        (
            Patch(Ground.WATER, -10, 0, 70, 270, 0),
            Patch(Ground.RAMP, -72, 20, 48, 68, 4),
            round_patch(Ground.HOLE, 111, -9, 34),
        ),
        (-0.157, 0.5762),
    ),
    # Between two cars.
    Trick(
        (-150, 0),
        ((150, 19),),
        (Shuttle((-40, -70), (-40, 70), 19), Shuttle((40, -70), (40, 70), 19, 0.1)),
        (0.0637, 0.9411, 0.226),
    ),
    # Through the gate.
    Trick(
        (-140, 0),
        ((166, -8),),
        (rail((0, -130), (0, -44)), rail((0, 44), (0, 130)), Gate(0, -44, 76, pi / 2, -1.5)),
        (-0.0262, 0.8546, 2.034),
    ),
    # The ghost's tunnel.
    Trick(
        (-160, 70),
        ((166, 12),),
        (
            rail((10, -130), (10, 130)),
            Tunnel((-50, -60), (60, 70), -0.5),
            Shuttle((-150, -30), (-40, 40), 18),
        ),
        (-0.9016, 0.8381, 0.173),
    ),
    # Round and round.
    Trick(
        (-160, 90),
        ((71, -19),),
        (Turntable(-50, -10, 56, 0), rail((40, 20), (40, 130)), round_patch(Ground.WATER, 134, -18, 36)),
        (-0.6563, 0.5796),
    ),
    # Swept aside.
    Trick(
        (-160, -60),
        ((61, -18),),
        (
            Patch(Ground.BELT, -10, 0, 130, 240, 6, pi / 2),
            rail((90, -130), (90, -36)),
            round_patch(Ground.HOLE, 124, 7, 36),
        ),
        (0.1115, 0.8523),
    ),
    # Jump and bank.
    Trick(
        (-170, 70),
        ((190, 23),),
        (
            Patch(Ground.WATER, -30, 0, 70, 270, 0),
            Patch(Ground.RAMP, -92, 40, 48, 68, 4),
            rail((20, -70), (190, -70)),
        ),
        (-0.5274, 0.7973),
    ),
    # Past the mill.
    Trick((-150, 34), ((96, 35),), (Mill(-20, 0, 52),), (0.0042, 0.829, 1.876)),
    # The mill and the rail.
    Trick(
        (-150, 60),
        ((146, 20),),
        (Mill(-10, 10, 40), rail((-110, -70), (110, -70)), rail((-10, 70), (-10, 130))),
        (-0.5849, 0.9304, 1.636),
    ),
    # All aboard.
    Trick(
        (-170, 0),
        ((112, 3),),
        (
            Patch(Ground.WATER, -30, 0, 140, 270, 0),
            Ferry((-80, 0), (20, 0), 40),
            round_patch(Ground.HOLE, 171, 3, 35),
        ),
        (0.0377, 0.3917, 3.783),
    ),
    # Two gates.
    Trick(
        (-110, 0),
        ((158, -9),),
        (
            rail((-60, -130), (-60, -44)),
            rail((-60, 44), (-60, 130)),
            Gate(-60, -44, 70, pi / 2, -1.5),
            Gate(40, 44, 70, -pi / 2, 1.5, 0.08),
        ),
        (-0.0337, 0.8458, 1.783),
    ),
)

HARD = (
    # Over the river and off the rail.
    Trick(
        (-180, -50),
        ((116, 21),),
        (
            Patch(Ground.WATER, -50, 0, 64, 270, 0),
            Patch(Ground.RAMP, -108, -20, 48, 68, 4),
            rail((-10, 70), (130, 70)),
            round_patch(Ground.WATER, 171, 27, 29),
        ),
        (0.4865, 0.7076),
    ),
    # Off the rail, and a thin cut.
    Trick(
        (-150, 40),
        ((102, 111),),
        (rail((-120, -70), (40, -70)), rail((-40, -10), (-40, 130))),
        (-0.7829, 0.8637),
    ),
    # Out of the tunnel, two ways.
    Trick(
        (-160, -60),
        ((70, -42), (72, 8)),
        (
            rail((-40, -130), (-40, 130)),
            Tunnel((-95, 70), (0, -70), 0.6),
            Shuttle((-170, 10), (-80, -10), 17),
            round_patch(Ground.WATER, 107, 39, 23),
            round_patch(Ground.WATER, 147, -48, 24),
        ),
        (1.0521, 0.8412, 2.071),
    ),
    # The long way round.
    Trick(
        (-150, 95),
        ((102, -73),),
        (
            rail((-60, 116), *arc(60, 0, 116, 90, -90), (20, -116)),
            rail((-170, 20), (70, 20)),
            Gate(-20, 24, 66, pi / 2, -1.3),
            round_patch(Ground.HOLE, 37, -80, 34),
        ),
        (-0.0259, 0.875, 1.866),
    ),
    # Round two corners, past the car.
    Trick(
        (-50, -70),
        ((-67, 74),),
        (
            rail((70, -120), (160, -30)),
            rail((160, 30), (70, 120)),
            rail((-190, -10), (60, -10)),
            Shuttle((20, -110), (20, -40), 15),
            round_patch(Ground.HOLE, -108, 50, 24),
        ),
        (-0.0608, 0.9284, 2.118),
    ),
    # Two cushions, through the mill.
    Trick(
        (-170, -30),
        ((171, -3),),
        (rail((-160, 90), (-20, 90)), rail((-20, -80), (120, -80)), Mill(-50, -30, 34)),
        (0.7996, 0.9074, 2.547),
    ),
    # Between the mills.
    Trick(
        (-180, 60),
        ((188, -12),),
        (Mill(-70, -22, 32), Mill(-50, 70, 32, turn=-1), rail((10, -80), (150, -80))),
        (-0.4181, 0.9341, 3.714),
    ),
    # One after the other.
    Trick((-140, 60), ((35, -10), (90, 27)), (round_patch(Ground.WATER, 139, 19, 27),), (-0.2979, 0.9121)),
    # Along the hillside.
    Trick(
        (-150, 60),
        ((32, 24), (73, -37)),
        (
            Patch(Ground.SLOPE, -40, -10, 130, 230, 6, pi / 2),
            rail((-40, 42), (-40, 130)),
            round_patch(Ground.HOLE, 117, -49, 23),
            round_patch(Ground.HOLE, 95, 61, 22),
        ),
        (-0.3529, 0.9181),
    ),
    # One into another.
    Trick(
        (-150, -50),
        ((62, 49), (160, 90)),
        (rail((-190, 110), (190, 110)), round_patch(Ground.HOLE, 143, 40, 29)),
        (0.4191, 0.9261),
    ),
    # Past the mill, and two cuts.
    Trick(
        (-170, 20),
        ((57, 67), (81, -3)),
        (Mill(-110, -14, 30), round_patch(Ground.WATER, 92, -54, 27)),
        (0.1403, 0.9166, 2.152),
    ),
    # Past the car, off the rail, and two cuts.
    Trick(
        (-185, -30),
        ((-1, -53), (73, -22)),
        (
            rail((-190, 80), (-40, 80)),
            Shuttle((-185, 45), (-110, 0), 15),
            round_patch(Ground.HOLE, 121, 8, 28),
        ),
        (0.8176, 0.9618, 3.388),
    ),
)

TRICKS = (*FIRST_SET, *WITH_MOVING_PARTS, *HARD)
