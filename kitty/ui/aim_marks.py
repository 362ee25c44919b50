"""Showing an aim: the straining piece, the band or the trail, the arrow and the line."""

from itertools import pairwise
from math import degrees, dist, inf, pi

from kitty.ui import theme
from kitty.ui.aim import Aim, ahead, bearing
from kitty.ui.bends import stepped
from kitty.ui.layout import Foresight, Point, Sprite
from kitty.ui.looks import Art, Panel, disc

STRENGTH_COLOURS = (theme.GREEN, theme.AMBER, theme.DANGER)
STRAIN = 9.0
DOTS_APART, FIRST_DOT = 24.0, 40.0
SHORT_LINE = 300.0
"""How far everyone sees. With the help of the aiming line, it goes all the way."""
STRAND = Panel(240, 7, theme.BERRY, 3)
KNOT = disc(30, theme.WHITE + "C0", theme.BERRY, 5)
DOT = disc(10, theme.INK + "CC", theme.WHITE, 2)


def strained(piece: Sprite, aim: Aim, pushes: bool) -> Sprite:
    x, y = ahead(piece.at, aim.direction, STRAIN * aim.strength * (1 if pushes else -1))
    return piece._replace(x=x, y=y, scale=piece.scale * (1 + stepped(0.1 * aim.strength, 0.02)))


def band(piece: Sprite, pointer: Point) -> list[Sprite]:
    """Two strands from the piece's sides to the hand, as of a catapult."""
    sprites = []
    for side in (-1, 1):
        end = ahead(piece.at, bearing(piece.at, pointer) + side * pi / 2, piece.look.size[0] / 2 - 3)
        middle = (end[0] + pointer[0]) / 2, (end[1] + pointer[1]) / 2
        angle, share = stepped(degrees(bearing(end, pointer)), 0.5), dist(end, pointer) / STRAND.width
        sprites.append(
            Sprite(f"aim/band/{side}", STRAND, *middle, theme.Z_HELD - 2, angle, squash=min(3.0, share))
        )
    return [*sprites, Sprite("aim/hand", KNOT, *pointer, theme.Z_HELD)]


def trail(piece: Point, pointer: Point) -> list[Sprite]:
    """A comet's tail behind the hand."""
    back, length = bearing(pointer, piece), dist(piece, pointer)
    tail = [
        Sprite(
            f"aim/trail/{step}",
            disc(32 - 3 * step, theme.WHITE + "90"),
            *ahead(pointer, back, far),
            theme.Z_HELD - 2,
        )
        for step in range(1, 8)
        if (far := step * min(22.0, length / 8))
    ]
    return [*tail, Sprite("aim/hand", KNOT, *pointer, theme.Z_HELD - 2)]


def length_of(foresight: Foresight) -> float:
    return sum(dist(*ends) for ends in pairwise(foresight.path))


def line(foresight: Foresight, longest: float = inf) -> list[Sprite]:
    """Dots along the way, and a ring where it ends: at rest, or against the first thing that is hit."""
    sprites, gone, due = [], 0.0, FIRST_DOT
    for start, end in pairwise(foresight.path):
        step = dist(start, end)
        while due <= min(gone + step, longest):
            place = ahead(start, bearing(start, end), due - gone)
            sprites.append(Sprite(f"aim/line/{due:.0f}", DOT, *place, theme.Z_HELD - 1))
            due += DOTS_APART
        gone += step
    if gone <= longest:
        ring = disc(50, theme.WHITE + "50", theme.INK + "99", 3)
        sprites.append(Sprite("aim/rest", ring, *foresight.path[-1], theme.Z_HELD - 1))
    return sprites


def arrow(piece: Point, aim: Aim, room: float = inf) -> list[Sprite]:
    """It grows and reddens with the strength, as far as there is room."""
    colour = STRENGTH_COLOURS[min(2, int(aim.strength * 2.7))]
    length = max(52.0, min(52 + 130 * aim.strength, room))
    head = Art("signs/aim", 44, colour)
    z = theme.Z_HELD
    beads = [
        Sprite(
            f"aim/{step}",
            disc(12 + step, colour, theme.WHITE, 2),
            *ahead(piece, aim.direction, 34 + (length - 46) * step / 7),
            z,
        )
        for step in range(7)
    ]
    return [*beads, Sprite("aim/head", head, *ahead(piece, aim.direction, length), z, degrees(aim.direction))]
