"""Stars and confetti. Each is a function of its age, and uses only a few looks and angles."""

from collections.abc import Callable
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from kitty.ui import theme
from kitty.ui.bends import stepped
from kitty.ui.easing import braking
from kitty.ui.layout import Layer, Point, Spot, Sprite
from kitty.ui.looks import Art, Look, disc

FESTIVE = (theme.GOLD, theme.PINK, theme.GRASS, theme.GINGER, theme.CORNFLOWER)
BURST, PARTY = 0.65, 4.5
"""Seconds."""


class Particles(NamedTuple):
    at: Callable[[float], list[Sprite]]
    """At this many seconds from their start."""
    seconds: float


def _thrown_out(point: Point, looks: list[Look], reach: float, fall: float, seconds: float) -> Particles:
    rng = Random(f"{point}")
    rays = [
        (tau * (index + rng.random() / 2) / len(looks), rng.uniform(0.7, 1)) for index in range(len(looks))
    ]

    def at(age: float) -> list[Sprite]:
        share = age / seconds
        far, scale = reach * (0.25 + 0.75 * braking(share)), stepped(min(1.0, 2.4 * (1 - share)), 0.2)
        return [
            Sprite(
                str(index),
                look,
                point[0] + far * length * cos(turn),
                point[1] + far * length * sin(turn) + fall * share * share,
                theme.Z_HELD + 2,
                scale=scale,
            )
            for index, (look, (turn, length)) in enumerate(zip(looks, rays, strict=True))
            if scale
        ]

    return Particles(at, seconds)


def burst(point: Point, colour: str = theme.GLOW, reach: float = 84, count: int = 10) -> Particles:
    looks: list[Look] = [
        Art("icons/star", 30, theme.GLOW) if index % 2 else disc(16, colour, theme.WHITE, 3)
        for index in range(count)
    ]
    return _thrown_out(point, looks, reach, 26, BURST)


def puff(point: Point, colour: str = theme.WHITE, reach: float = 40, count: int = 7) -> Particles:
    """Dust, or a splash."""
    return _thrown_out(point, [disc(10 + 4 * (index % 3), colour) for index in range(count)], reach, 6, 0.4)


def scatter(point: Point, look: Look, reach: float = 64, count: int = 6) -> Particles:
    return _thrown_out(point, [look] * count, reach, 22, BURST)


def confetti(window: Spot, count: int = 46) -> Particles:
    rng = Random(1)
    flakes = [
        (
            Art(rng.choice(("icons/star", "icons/heart")), rng.choice((24, 34)), rng.choice(FESTIVE)),
            window.x + rng.uniform(-0.5, 0.5) * window.width,
            rng.uniform(0, PARTY - 2.4),
            rng.uniform(1.8, 2.4),
        )
        for _ in range(count)
    ]

    def at(age: float) -> list[Sprite]:
        sprites = []
        for index, (look, x, delay, fall) in enumerate(flakes):
            if 0 < (share := (age - delay) / fall) < 1:
                y, sway = window.y + (share - 0.5) * (window.height + 60), sin(share * 9 + index)
                sprites.append(
                    Sprite(str(index), look, x + 30 * sway, y, 0, stepped(50 * sway, 10), layer=Layer.TOP)
                )
        return sprites

    return Particles(at, PARTY)
