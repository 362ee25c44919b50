"""The pigs, their barrows, and the bubbles that show what a pig may do."""

from math import atan2, degrees

from kitty.ui import theme
from kitty.ui.layout import Point
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Drawing, Look, Panel, Part, Zoomed, disc, group
from kitty.ui.svg import mix

NAMES = ("yellow", "green", "red", "blue")
"""Of each pig's pictures."""
BUBBLE = 144
DOT = disc(15, theme.GLOW, theme.WHITE, 2.5)
BUNCH = ((-24, -38), (-43, -27), (-7, -46))
"""Where clovers ride on a pig that faces east."""


def clover(width: float) -> Art:
    return Art("lucky-pigs/clover", width)


def barn(ink: str, width: float) -> Look:
    return Art("lucky-pigs/barn", width, ink)


def barrow(ink: str, width: float, faces_west: bool, load: int) -> Look:
    """Its side says what it would add to the barn."""
    sign = (
        number(f"+{load}", width * 0.23, theme.WHITE)
        if load
        else Art("lucky-pigs/emblem", width * 0.24, mix(ink, theme.WHITE, 0.55))
    )
    return group(
        Art("lucky-pigs/cart", width, ink, mirror=faces_west),
        (sign, width * (-0.04 if faces_west else 0.04), -width * 0.04),
    )


def _head(pig: int, ink: str, width: float) -> Look:
    return Art(f"lucky-pigs/head-{NAMES[pig]}", width, ink)


def piece(pig: int, ink: str, faces_west: bool = False, load: int = 0) -> Look:
    """In its owner's colour, with its clovers on its back and their number on its coat."""
    side = -1 if faces_west else 1
    bunch = "".join(
        f'<image href="lucky-pigs/clover.svg" x="{x - 20}" y="{y - 20}" width="40"/>'
        for x, y in BUNCH[:load][::-1]
    )
    body = (
        f'<g transform="translate(66 80) scale({side} 1)">{bunch}'
        f'<image href="lucky-pigs/trotter.svg" x="-56" y="-62" width="104" color="{ink}"/>'
        '<ellipse cx="24" cy="-18.5" rx="31.5" ry="27.5" fill="#8E4560"/>'
        f'<image href="lucky-pigs/head-{NAMES[pig]}.svg" x="-11" y="-69.5" width="70" color="{ink}"/></g>'
    )
    count: list[Part] = (
        [(number(f"+{load}", 22 if load < 10 else 16, theme.WHITE), -side * 19, 5)] if load else []
    )
    return group(disc(100, None), Drawing(body, 132, 140), *count)


def _bubble(ink: str, towards: Point, *parts: Part) -> Look:
    """Its tail points this way."""
    reach, side = BUBBLE / 2 - 3, BUBBLE + 56
    body = (
        f'<g transform="translate({side / 2} {side / 2}) rotate({degrees(atan2(towards[1], towards[0])):.0f})">'
        f'<path d="M{reach - 8} -19L{reach + 26} 0L{reach - 8} 19Z" fill="{ink}" stroke="{theme.WHITE}" '
        'stroke-width="3" stroke-linejoin="round"/></g>'
    )
    return group(
        disc(BUBBLE, ink, shadow=True), Drawing(body, side, side), disc(BUBBLE, theme.CREAM, ink, 6), *parts
    )


def _gain(clovers: int) -> Part:
    tag = group(
        Panel(96, 42, theme.GREEN if clovers else theme.SOFT_INK, 21, theme.WHITE, 2),
        (number(f"+{clovers}", 28, theme.WHITE), -19, 0),
        (clover(38), 23, 0),
    )
    return tag, 0, 50


def _steps(ink: str, roll: int) -> Look:
    """As on the stone where the pig would stop."""
    return group(disc(50, theme.GOLD, ink, 4), number(roll, 30))


def trot_bubble(pig: int, ink: str, roll: int, towards: Point) -> Look:
    prints = ((Art("lucky-pigs/print", 19, ink), x, y) for x, y in ((-38, 34), (-16, 44)))
    return _bubble(
        ink, towards, (Zoomed(piece(pig, ink), 0.84), 0, -14), *prints, (_steps(ink, roll), 24, 44)
    )


def bump_bubble(pig: int, ink: str, other: int, other_ink: str, loot: int, towards: Point) -> Look:
    """The other pig rides off in its barrow. Only a rival's clovers are a gain."""
    rider = group(
        Panel(1, 1, None), (_head(other, other_ink, 48), 4, -32), Art("lucky-pigs/cart", 68, other_ink)
    )
    return _bubble(
        ink,
        towards,
        (Art("lucky-pigs/bump", 60), 4, -14),
        (rider, 38, 2),
        (Zoomed(piece(pig, ink), 0.7), -30, -4),
        _gain(loot * (other_ink != ink)),
    )


def pick_bubble(pig: int, ink: str, towards: Point) -> Look:
    return _bubble(ink, towards, (Zoomed(piece(pig, ink), 0.8), -12, -10), (clover(50), 44, -4), _gain(1))


def home_button(ink: str, load: int) -> Look:
    """The barn, and the clovers that would be safe in it."""
    parts = [_gain(load)] if load else []
    return group(disc(84, theme.CREAM, theme.GREEN, shadow=True), (barn(ink, 58), 0, -3), *parts)
