"""Words for a game's big moment, which is staged large in the middle of play. Keep one under two seconds."""

from math import pi, sin

from kitty.tables.finale import CENTRE, Z
from kitty.ui import theme
from kitty.ui.bends import stepped
from kitty.ui.easing import smooth
from kitty.ui.layout import Bend, Point, Sprite
from kitty.ui.looks import Look, disc, group
from kitty.ui.show import Show

HALO, RIM = 400, 10
COMING = 0.2
"""The share of a close-up that is spent on the way in, and again on the way out."""


def in_a_halo(look: Look, tint: str) -> Look:
    """Which parts it from a busy table. It may be up to 300 each way."""
    return group(disc(HALO, theme.CREAM, tint, RIM, shadow=True), look)


def bob(star: Sprite, share: float) -> Sprite:
    return star._replace(y=star.y - 2 * RIM * abs(sin(2 * pi * share)))


def close_up(show: Show, look: Look, start: Point, end: Point, seconds: float = 1.4, act: Bend = bob) -> None:
    """It grows out of one place to the middle of the table, does its `act`, and shrinks into the other."""
    star = Sprite(f"moment/{show.track_count}", look, *CENTRE, Z)

    def motion(share: float) -> Sprite | None:
        if COMING <= share <= 1 - COMING:
            return act(star, (share - COMING) / (1 - 2 * COMING))
        (x, y), near = start if share < COMING else end, smooth(min(share, 1 - share) / COMING)
        there = star._replace(x=x + (star.x - x) * near, y=y + (star.y - y) * near)
        return there._replace(scale=max(0.2, stepped(near, 0.1))) if share < 1 else None

    show.animate(star.id, motion, seconds)


def flight(show: Show, look: Look, start: Point, end: Point, seconds: float = 1.0, arc: float = 0) -> None:
    """It swells as it leaves one place, crosses the table at its full size, and shrinks into the other."""
    flyer = Sprite(f"moment/{show.track_count}", look, *start, Z)

    def motion(share: float) -> Sprite | None:
        x, y = (a + (b - a) * smooth(share) for a, b in zip(start, end, strict=True))
        scale = max(0.2, stepped(min(1.0, 1.6 * sin(pi * share)), 0.1))
        return flyer._replace(x=x, y=y - arc * sin(pi * share), scale=scale) if share < 1 else None

    show.animate(flyer.id, motion, seconds)
