"""The die as a rounded cube, seen from above and a little from the front."""

from dataclasses import dataclass, replace
from itertools import product
from math import acos, atan2, hypot, pi

from pygame import Surface
from pymunk.autogeometry import to_convex_hull

from kitty.tables.throwing.turns import Turn, Vector
from kitty.ui import theme
from kitty.ui.layout import Point
from kitty.ui.looks import Drawing, Look, Panel
from kitty.ui.svg import mix

UP: Vector = (0, 0, -1)
NORMALS: dict[int, Vector] = {1: UP, 6: (0, 0, 1), 2: (0, 1, 0), 5: (0, -1, 0), 3: (1, 0, 0), 4: (-1, 0, 0)}
PIPS = {
    1: ((0, 0),),
    2: ((1, -1), (-1, 1)),
    3: ((1, -1), (0, 0), (-1, 1)),
    4: tuple(product((-1, 1), repeat=2)),
    5: (*product((-1, 1), repeat=2), (0, 0)),
    6: tuple(product((-1, 1), (-1, 0, 1))),
}
CAMERA = Turn.about((1, 0, 0), -0.3).after(Turn.about((0, 1, 0), 0.13))
LIGHT: Vector = (-0.2, -0.45, -0.87)
EDGE_ON = -0.2
"""On a face that is turned further away, pips would only be smears."""
ROUNDING = 0.38
"""Of half an edge."""
EDGE, ROOM = 0.86, 1.45
"""Against the look's width: the cube's edge, and the picture that holds it however it is turned."""
IVORY, GOLDEN = ("#FFFDF8", "#CDB594"), ("#FFE08A", "#D18F1F")
ACE = "#C2336B"


def lying(value: int, yaw: float = 0.0) -> Turn:
    x, y, z = NORMALS[value]
    upright = Turn.about((-y, x, 0) if x or y else (1, 0, 0), acos(-z))
    return Turn.about((0, 0, 1), yaw).after(upright)


def nearest_lying(value: int, turn: Turn) -> Turn:
    """Of all the ways to lie with this value up, the one that takes least turning."""
    rest = turn.after(lying(value).back)
    return lying(value, 2 * atan2(rest.z, rest.w))


@dataclass(frozen=True)
class Cube(Look):
    width: float
    turn: Turn
    colours: tuple[str, str] = IVORY
    rattles = True

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.width

    @property
    def value(self) -> int:
        return min(NORMALS, key=lambda value: self.turn.of(NORMALS[value])[2])

    @property
    def tilt(self) -> float:
        """How far it is from lying flat."""
        return acos(min(1.0, -self.turn.of(NORMALS[self.value])[2]))

    @property
    def footprint(self) -> Look:
        return Panel(self.width * 0.9, self.width * 0.9, theme.INK, self.width * 0.3)

    def shaken(self, by: Point) -> "Cube":
        rattle = Turn.about((by[1], -by[0], 0), hypot(*by) / self.width * pi / 3)
        return replace(self, turn=rattle.after(self.turn))

    def paint(self, scale: float) -> Surface:
        view, half, (light, dark) = CAMERA.after(self.turn), self.width * EDGE / 2, self.colours
        inner, middle = half * (1 - ROUNDING), self.width * ROOM / 2
        corners: list[Point] = []
        faces = ""
        for value, normal in NORMALS.items():
            facing = view.of(normal)
            if facing[2] > -0.02:
                continue
            across, down = (
                view.of((normal[turn % 3], normal[(turn + 1) % 3], normal[(turn + 2) % 3])) for turn in (1, 2)
            )
            corners += [
                (
                    inner * (facing[0] + a * across[0] + b * down[0]),
                    inner * (facing[1] + a * across[1] + b * down[1]),
                )
                for a, b in product((-1, 1), repeat=2)
            ]
            lit = max(0.0, sum(a * b for a, b in zip(facing, LIGHT, strict=True)))
            plane = " ".join(f"{half * part:.2f}" for part in (*across[:2], *down[:2], *facing[:2]))
            pip = (0.27, ACE) if value == 1 else (0.165, theme.INK)
            faces += (
                f'<g transform="matrix({plane})"><rect x="-.8" y="-.8" width="1.6" height="1.6" rx=".42" '
                f'fill="{mix(dark, light, min(1.0, 0.4 + 0.66 * lit))}"/>'
                + "".join(
                    f'<circle cx="{x * 0.44}" cy="{y * 0.44}" r="{pip[0]}" fill="{pip[1]}"/>'
                    for x, y in PIPS[value] * (facing[2] < EDGE_ON)
                )
                + "</g>"
            )
        # A rounded cube is a smaller one with a ball rolled over it, which a round stroke draws exactly.
        outline = " ".join(f"{x:.1f},{y:.1f}" for x, y in to_convex_hull(corners, 0.05)[1:])
        rounded = "".join(
            f'<polygon points="{outline}" fill="{fill}" stroke="{fill}" stroke-width="{2 * half * ROUNDING + more:.1f}" stroke-linejoin="round"/>'
            for fill, more in ((mix(dark, theme.INK, 0.25), 2.5), (mix(dark, light, 0.45), 0))
        )
        whole = f'<g transform="translate({middle} {middle})">{rounded}{faces}</g>'
        return Drawing(whole, 2 * middle, 2 * middle).paint(scale)
