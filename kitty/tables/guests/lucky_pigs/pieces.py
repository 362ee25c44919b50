"""The pigs in their barrows, their barns, and the signs of what a pig may do."""

from dataclasses import dataclass
from math import atan2, degrees, dist

from kitty.core.game import Seat
from kitty.tables.cast.faces import head
from kitty.tables.cast.puppets import Drawn
from kitty.ui import svg, theme
from kitty.ui.layout import Point
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Drawing, Look, Panel, Part, disc, group
from kitty.ui.moods import Mood

HATS = ("yellow", "green", "red", "blue")
"""By pig."""
HEAP = ((88, 70), (18, 70), (92, 52), (13, 53), (84, 37))
"""Where the first clovers lie, round the pig."""
DOT = disc(14, theme.GOLD, theme.DARK_WOOD, 2)
RAISED = 14
"""From a stone to the middle of a pig whose wheel is on it."""


def clover(width: float) -> Art:
    return Art("lucky-pigs/clover", width)


def barn(ink: str, width: float) -> Look:
    return Art("lucky-pigs/barn", width, ink)


@dataclass(frozen=True)
class Piglet(Drawn):
    """It rides in its barrow among its clovers, and shares its owner's moods."""

    pig: int
    tint: str
    clovers: int
    faces_west: bool
    box = (108, 128)

    def drawing(self) -> str:
        is_glad = self.expression.mood in (Mood.GLAD, Mood.CHEERING)
        heap = "".join(
            f'<image href="lucky-pigs/clover.svg" x="{x - 17}" y="{y - 17}" width="34"/>'
            for x, y in HEAP[: self.clovers][::-1]
        )
        trotters = "".join(
            f'<ellipse cx="{x}" cy="{y}" rx="7.5" ry="6.5" fill="#FFC7D4" stroke="#8E4560" stroke-width="2"/>'
            for x, y in (((15, 66), (91, 66)) if is_glad else ((34, 75), (72, 75)))
        )
        cart = f'<image href="lucky-pigs/cart.svg" x="-1" y="70" width="96" color="{self.tint}"/>'
        hat = f'<image href="lucky-pigs/hat-{HATS[self.pig]}.svg" y="-20" width="100" color="{self.tint}"/>'
        return (
            f'{heap}<g transform="translate(18 10) scale(0.7)">{head("pig", self.expression)}{hat}</g>'
            f"{svg.mirrored(cart, 106) if self.faces_west else cart}{trotters}"
        )


def piece(pig: int, seat: Seat, ink: str, faces_west: bool, load: int) -> Look:
    """The barrow's side says how many clovers are in it."""
    piglet = Piglet(98, pig, ink, min(load, len(HEAP)), faces_west, role=seat)
    count: list[Part] = [(number(load, 23, theme.WHITE), -1, 28 - RAISED)] if load else []
    return group(disc(88, None), (piglet, 0, -RAISED), *count)


def on_the_way(ink: str, clovers: int) -> Look:
    """What a player's barrows would add to the score."""
    return group(
        Panel(140, 50, theme.CREAM, 25, ink, 3),
        *((clover(24), x, -10) for x in (-42, -18, -30)),
        (Art("lucky-pigs/cart", 50, ink), -33, 6),
        (number(f"+{clovers}", 26, ink), 28, 0),
    )


def homeward(ink: str, faces_west: bool) -> Look:
    arrow = (
        '<path d="M6 25H46V7L86 38L46 69V51H6Z" '
        f'fill="{theme.GOLD}" stroke="{ink}" stroke-width="5" stroke-linejoin="round"/>'
    )
    return Drawing(svg.mirrored(arrow, 92) if faces_west else arrow, 92, 76, shadow=True)


def toss(start: Point, end: Point) -> list[Part]:
    """A dotted arrow from a clover to a barrow, with its head first."""
    across, down, length = end[0] - start[0], end[1] - start[1], dist(start, end)
    point = (
        f'<path d="M-11-12L16 0L-11 12L-4 0Z" transform="translate(18 18) rotate({degrees(atan2(down, across)):.0f})" '
        f'fill="{theme.GOLD}" stroke="{theme.DARK_WOOD}" stroke-width="2" stroke-linejoin="round"/>'
    )
    return [
        (
            DOT if index else Drawing(point, 36, 36),
            start[0] + across * along / length,
            start[1] + down * along / length,
        )
        for index, along in enumerate(range(round(length) - 74, 48, -24))
    ]
