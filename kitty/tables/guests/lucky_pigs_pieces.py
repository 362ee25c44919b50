"""The pigs with their barrows, the barns, and the troughs that compare the players' clovers."""

from kitty.ui import theme
from kitty.ui.layout import Point
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Drawing, Look, Panel, Part, disc, group
from kitty.ui.svg import mix

NAMES = ("yellow", "green", "red", "blue")
"""Of each pig's pictures."""
HEAP = ((26, -16), (10, -16), (42, -16), (18, -31), (35, -31), (27, -45))
"""Where the first clovers lie in the barrow of a pig that faces east."""
BARROW = (24, 6)
LEAF = 34


def clover(width: float) -> Art:
    return Art("lucky-pigs/clover", width)


def barn(ink: str, width: float) -> Look:
    return Art("lucky-pigs/barn", width, ink)


def in_barrow(pig: Point, faces_west: bool) -> Point:
    """The top of the heap."""
    return pig[0] + HEAP[0][0] * (-1 if faces_west else 1), pig[1] + HEAP[3][1]


def _clover(x: float, y: float, width: float, opacity: float = 1) -> str:
    return (
        f'<image href="lucky-pigs/clover.svg" x="{x - width / 2:.1f}" y="{y - width / 2:.1f}" '
        f'width="{width}" opacity="{opacity}"/>'
    )


def piece(pig: int, ink: str, faces_west: bool = False, load: int = 0) -> Look:
    """In its owner's colour, pushing a barrow whose side says how many clovers are in it."""
    side = -1 if faces_west else 1
    body = (
        f'<g transform="translate(66 76) scale({side} 1)">'
        f'<ellipse cx="0" cy="31" rx="54" ry="7" fill="{theme.INK}" opacity="0.18"/>'
        + "".join(_clover(x, y, LEAF) for x, y in HEAP[:load][::-1])
        + f'<image href="lucky-pigs/cart.svg" x="-18" y="-12" width="78" color="{ink}"/>'
        f'<image href="lucky-pigs/pusher.svg" x="-62" y="-21" width="70" color="{ink}"/>'
        '<ellipse cx="-28" cy="-29.5" rx="28" ry="24.5" fill="#8E4560"/>'
        f'<image href="lucky-pigs/head-{NAMES[pig]}.svg" x="-59" y="-74.5" width="62" color="{ink}"/></g>'
    )
    count: list[Part] = [(number(load, 23, theme.WHITE), side * BARROW[0], BARROW[1] + 1)] if load else []
    return group(disc(96, None), Drawing(body, 132, 152), *count)


def trough(ink: str, width: float, safe: int, carried: int, most: int) -> Look:
    """A player's clovers in a row: the safe ones, then pale, those still in a barrow.

    Troughs that are made for the same `most` can be compared by length.
    """
    pitch = min(LEAF - 8, (width - LEAF - 12) / max(1, most - 1))
    places = [LEAF / 2 + 6 + pitch * index for index in range(safe + carried)]
    body = "".join(
        f'<rect x="5" y="5" width="{places[count - 1] + LEAF / 2 - 4:.1f}" height="32" rx="16" fill="{fill}"/>'
        for count, fill in ((safe + carried, mix(ink, theme.WHITE, 0.72)), (safe, theme.GOLD))
        if count
    )
    body += "".join(
        _clover(x, 21, LEAF - 4, 1 if index < safe else 0.55)
        for index, x in reversed(list(enumerate(places)))
    )
    empty = f'<image href="lucky-pigs/emblem.svg" x="11" y="9" width="24" color="{theme.SAND}"/>'
    return group(Panel(width, 42, theme.CREAM, 21, ink, 3), Drawing(body or empty, width, 42))
