"""Polignac's points as biscuits: a jar starts with as many as the limit, and the thief takes one for each point."""

from typing import NamedTuple

from kitty.core.cards import Card
from kitty.core.game import Seat
from kitty.games.cards.polignac import cost
from kitty.tables.lead import rosette
from kitty.tables.rebus import digits, row
from kitty.ui import theme
from kitty.ui.layout import Layout, Point, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Drawing, Look, Panel, disc, group
from kitty.ui.svg import mix

ALARM, CHECK = "#CC3A3A", 44
DRAWN, FLOOR, DEPTH = 150, 90, 144
"""The jar's width in its file, how far below its middle the biscuits rest, and how high they pile."""
HEAPS = {20: (34, (4, 4, 4, 4, 4)), 10: (44, (3, 2, 3, 2)), 5: (62, (2, 1, 2))}
"""For each limit: a biscuit's width, and how many lie in each row from the bottom."""


def price(points: int, size: float) -> Look:
    """So many biscuits less."""
    less = row(digits("-", size, theme.WHITE), *[Art("polignac/biscuit", size)] * points, gap=0)
    return group(Panel(less.size[0] + 14, size + 12, ALARM, size, theme.WHITE, 2.5), less)


def tag(layout: Layout, id: str, jack: Card) -> None:
    width, height = layout.sprites[id].look.size
    layout.hang(id, "price", price(cost([jack]), width / 4), 0, height * 0.38, 0.05)


def cloth(tint: str, width: float, height: float) -> Look:
    """A gingham napkin, under a player's jar and card."""
    downs = (f"M{x:.1f} 2V{height - 2}" for x in spread(int(width // CHECK), width / 2, CHECK))
    acrosses = (f"M2 {y:.1f}H{width - 2}" for y in spread(int(height // CHECK), height / 2, CHECK))
    stripes = "".join(
        f'<path d="{"".join(each)}" stroke="{tint}" stroke-opacity="0.17" stroke-width="{CHECK / 2}"/>'
        for each in (downs, acrosses)
    )
    sheet = f'<rect x="2" y="2" width="{width - 4}" height="{height - 4}" rx="14"'
    hem = f'{sheet} fill="none" stroke="{mix(tint, theme.WHITE, 0.3)}" stroke-width="4"/>'
    return Drawing(f'{sheet} fill="{mix(tint, theme.WHITE, 0.72)}"/>{stripes}{hem}', width, height)


class Jar(NamedTuple):
    seat: Seat
    x: float
    y: float
    width: float
    holds: int

    def _places(self) -> list[Point]:
        """From the bottom up, so that the jar empties from the top, and last of all on the side away from its label."""
        (size, rows), zoom = HEAPS[self.holds], self.width / DRAWN
        rise, stagger = (DEPTH - size) / (len(rows) - 1), 4 * (len(set(rows)) == 1)
        return [
            (self.x + x * zoom, self.y + (FLOOR - size / 2 - nth * rise) * zoom)
            for nth, count in enumerate(rows)
            for x in spread(count, stagger * (-1) ** nth, stagger - size)
        ]

    def lay(self, layout: Layout, ink: str, lost: int, is_fullest: bool) -> None:
        seat, x, y, width, holds = self
        left = max(0, holds - lost)
        layout.add(f"jar/{seat}", Art("polignac/jar", width, ink), x, y, 4)
        biscuit = Art("polignac/biscuit", HEAPS[holds][0] * width / DRAWN)
        for nth, at in enumerate(self._places()[:left]):
            layout.add(f"biscuit/{seat}/{nth}", biscuit, *at, 5 + nth / 100)
        label = group(disc(44, theme.WHITE, ink, 4), number(left, 23, ink))
        layout.add(f"left/{seat}", label, x - width * 0.36, y + width * 0.9 - 40, 6)
        if is_fullest:
            layout.add("rosette", rosette(ink, width * 0.4), x - width * 0.38, y - width * 0.44, 6)
