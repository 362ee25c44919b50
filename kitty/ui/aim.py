"""Aiming a flick, and showing the aim."""

from collections import deque
from math import atan2, cos, degrees, dist, sin
from typing import NamedTuple

from kitty.ui import theme
from kitty.ui.layout import Point, Spot, Sprite
from kitty.ui.looks import Drawing, disc

FULL_PULL = 190.0
DEAD_ZONE = 14.0
FULL_SPEED = 3600.0
"""Stage units a second, for a true flick."""
SLOWEST_FLICK = 0.05
LAST_MOMENTS = 0.08
STRENGTH_COLOURS = (theme.GREEN, "#E08A00", "#D92D3A")


class Aim(NamedTuple):
    direction: float
    strength: float


def pulled(grip: Point, pointer: Point, window: Spot) -> Aim | None:
    """The shot goes away from the pointer. Near an edge the pull is shorter, so that it can still be full."""
    length = dist(grip, pointer)
    if length <= DEAD_ZONE:
        return None
    direction = atan2(grip[1] - pointer[1], grip[0] - pointer[0])
    ways = (
        (window.width, grip[0] - window.x, -cos(direction)),
        (window.height, grip[1] - window.y, -sin(direction)),
    )
    to_edge = min(size / 2 / abs(pace) - at / pace for size, at, pace in ways if abs(pace) > 1e-6)
    full = max(2 * DEAD_ZONE, min(FULL_PULL, to_edge - 6))
    return Aim(direction, min(1.0, max(0.01, (length - DEAD_ZONE) / (full - DEAD_ZONE))))


class Swipe:
    """The pointer's last moments, for a true flick."""

    def __init__(self) -> None:
        self._trail: deque[tuple[float, Point]] = deque(maxlen=64)

    def note(self, time: float, point: Point) -> None:
        if self._trail and self._trail[-1][0] == time:
            self._trail.pop()
        self._trail.append((time, point))

    def aim(self) -> Aim | None:
        now, end = self._trail[-1]
        then, start = next(
            (mark for mark in reversed(self._trail) if now - mark[0] >= LAST_MOMENTS), self._trail[0]
        )
        strength = dist(start, end) / (now - then) / FULL_SPEED if now > then else 0.0
        if strength < SLOWEST_FLICK:
            return None
        return Aim(atan2(end[1] - start[1], end[0] - start[0]), min(1.0, strength))


def arrow(piece: Point, aim: Aim, line: float = 0) -> list[Sprite]:
    """An arrow that grows and reddens with the strength, and a dotted line of this length."""

    def along(length: float) -> Point:
        return piece[0] + length * cos(aim.direction), piece[1] + length * sin(aim.direction)

    colour = STRENGTH_COLOURS[min(2, int(aim.strength * 2.7))]
    length = 52 + 130 * aim.strength
    head = Drawing(
        f'<path d="M6 5 38 22 6 39 13 22Z" fill="{colour}" stroke="#fff" stroke-width="4" stroke-linejoin="round"/>',
        44,
        44,
    )
    z = theme.Z_HELD
    sprites = [
        Sprite(f"aim/line/{far}", disc(7, theme.INK + "99"), *along(far), z - 1)
        for far in range(40, int(line), 26)
    ]
    if line:
        sprites.append(Sprite("aim/rest", disc(34, None, theme.INK + "99", 3), *along(line), z - 1))
    sprites += [
        Sprite(
            f"aim/{step}", disc(12 + step, colour, theme.WHITE, 2), *along(34 + (length - 46) * step / 7), z
        )
        for step in range(7)
    ]
    return [*sprites, Sprite("aim/head", head, *along(length), z, degrees(aim.direction))]
