"""What a table can be furnished with. Each part is plain data, in millimetres and radians."""

from dataclasses import dataclass
from enum import Enum
from math import cos, dist, hypot, radians, sin

from kitty.physics.machines import Machine, Turntable
from kitty.physics.machines import Place as Place

RAIL_RADIUS = 4.0
MOUTH = 24.0
"""The radius of a tunnel's way in."""


class Ground(Enum):
    PLAIN = "plain"
    """An island or a bridge, laid over something else."""
    SAND = "sand"
    ICE = "ice"
    SLOPE = "slope"
    WATER = "water"
    HOLE = "hole"
    BELT = "belt"
    RAMP = "ramp"

    @property
    def swallows(self) -> bool:
        return self in (Ground.WATER, Ground.HOLE)

    @property
    def grip(self) -> float:
        """Its friction, as a multiple of the bare table's."""
        return 3.0 if self is Ground.SAND else 0.35 if self is Ground.ICE else 1.0


@dataclass(frozen=True, slots=True)
class Patch:
    """A rectangle with round corners. A disc is on the last patch that holds its centre."""

    ground: Ground
    x: float
    y: float
    width: float
    height: float
    corner: float = 0.0
    downhill: float = 0.0
    """The way that a slope falls, a belt runs or a ramp throws."""

    def holds(self, x: float, y: float) -> bool:
        across, down = abs(x - self.x) - self.width / 2, abs(y - self.y) - self.height / 2
        if across > 0 or down > 0:
            return False
        return hypot(max(0.0, across + self.corner), max(0.0, down + self.corner)) <= self.corner


@dataclass(frozen=True, slots=True)
class Rail:
    points: tuple[Place, ...]
    is_a_block: bool = False
    """Whether it is the outline of something solid."""


@dataclass(frozen=True, slots=True)
class Bumper:
    """Sends a disc away faster than it came."""

    x: float
    y: float
    radius: float = 17.0


@dataclass(frozen=True, slots=True)
class Tunnel:
    mouth: Place
    way_out: Place
    heading: float
    """Of a disc that comes out."""


@dataclass(frozen=True, slots=True)
class Skittle:
    """Scatters when it is hit, and is stood up again after the shot."""

    x: float
    y: float
    radius: float = 7.0


Part = Patch | Rail | Bumper | Tunnel | Skittle | Machine
Parts = tuple[Part, ...]


def is_timed(parts: Parts) -> bool:
    """Whether the moment of a flick can change what comes of it."""
    return any(isinstance(part, Machine) and not isinstance(part, Turntable) for part in parts)


def patch_at(parts: Parts, x: float, y: float) -> Patch | None:
    for part in reversed(parts):
        if isinstance(part, Patch) and part.holds(x, y):
            return part
    return None


def ground_at(parts: Parts, x: float, y: float) -> Ground:
    patch = patch_at(parts, x, y)
    return patch.ground if patch else Ground.PLAIN


def round_patch(ground: Ground, x: float, y: float, radius: float) -> Patch:
    return Patch(ground, x, y, 2 * radius, 2 * radius, radius)


def rail(*points: Place) -> Rail:
    return Rail(points)


def fence(*points: Place) -> Rail:
    return Rail((*points, points[0]))


def arc(x: float, y: float, radius: float, start: float, end: float) -> tuple[Place, ...]:
    """Points for a curved rail, between two angles in degrees."""
    steps = max(2, round(abs(end - start) / (10 if radius > 70 else 15 if radius > 35 else 22)))
    turns = (radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return tuple((round(x + radius * cos(turn), 1), round(y + radius * sin(turn), 1)) for turn in turns)


def pen(left: float, top: float, right: float, bottom: float, corner: float = 30) -> Rail:
    """A fence with four round corners."""
    return fence(
        *arc(right - corner, top + corner, corner, -90, 0),
        *arc(right - corner, bottom - corner, corner, 0, 90),
        *arc(left + corner, bottom - corner, corner, 90, 180),
        *arc(left + corner, top + corner, corner, 180, 270),
    )


def yard(*corners: Place, corner: float = 36) -> Rail:
    """A fence of any shape, with its corners rounded off."""
    points = []
    for index, (x, y) in enumerate(corners):
        (from_x, from_y), (to_x, to_y) = (
            ((far[0] - x) * share, (far[1] - y) * share)
            for far in (corners[index - 1], corners[(index + 1) % len(corners)])
            if (share := min(0.49, corner / dist(far, (x, y))))
        )
        steps = max(3, round(corner / 10))
        for step in range(steps + 1):
            before, after = (1 - step / steps) ** 2, (step / steps) ** 2
            points.append(
                (round(x + from_x * before + to_x * after, 1), round(y + from_y * before + to_y * after, 1))
            )
    return fence(*points)


def block(left: float, top: float, right: float, bottom: float, corner: float = 14) -> Rail:
    return Rail(yard((left, top), (right, top), (right, bottom), (left, bottom), corner=corner).points, True)


def skittles(x: float, y: float, rows: int, heading: float = 0.0) -> tuple[Skittle, ...]:
    """A triangle, from its point."""
    places = ((15 * row, 17 * (nth - row / 2)) for row in range(rows) for nth in range(row + 1))
    across, down = cos(heading), sin(heading)
    return tuple(
        Skittle(round(x + on * across - off * down, 1), round(y + on * down + off * across, 1))
        for on, off in places
    )
