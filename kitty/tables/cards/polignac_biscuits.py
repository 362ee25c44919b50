"""Polignac's points as biscuits: everyone starts with as many as the limit, and each point is a jack in the place of one."""

from typing import NamedTuple

from kitty.core.cards import Card
from kitty.core.game import Seat
from kitty.games.cards.polignac import POLIGNAC, cost
from kitty.tables.pack import face
from kitty.tables.rebus import THEN, digits, row
from kitty.tables.seats import colour
from kitty.ui import theme
from kitty.ui.layout import Layout, Point, Spot, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Look, Panel, disc, group

ALARM = "#CC3A3A"
HEIGHT, RIM = 76, 7


def price(points: int, size: float) -> Look:
    """So many biscuits less."""
    less = row(digits("-", size, theme.WHITE), *[Art("polignac/biscuit", size)] * points, gap=0)
    return group(Panel(less.size[0] + 14, size + 12, ALARM, size, theme.WHITE, 2.5), less)


def tag(layout: Layout, id: str, jack: Card) -> None:
    width, height = layout.sprites[id].look.size
    layout.hang(id, "price", price(cost([jack]), width / 4), 0, height * 0.38, 0.05)


def poster(spot: Spot) -> Look:
    """What each jack steals, and that the cup is for keeping the most."""
    jacks = tuple(zip(("JH", POLIGNAC), spread(2, 0, 80), strict=True))
    heap = (
        (Art("polignac/biscuit", 22), x, y)
        for y, n in ((72, 3), (57, 2), (42, 1))
        for x in spread(n, -46, 18)
    )
    return group(
        Panel(spot.width, spot.height, theme.CREAM, 16, shadow=True),
        *((face(jack, 56), x, -44) for jack, x in jacks),
        *((price(cost([jack]), 21), x, 8) for jack, x in jacks),
        *heap,
        (THEN, 4, 58),
        (Art("prizes/cup", 54), 50, 58),
    )


class Tin(NamedTuple):
    seat: Seat
    x: float
    y: float
    width: float
    holds: int

    @property
    def _dial(self) -> float:
        """The width at the left that is kept for the number."""
        return min(76, self.width * 0.42)

    def _grid(self, rows: int) -> tuple[float, int]:
        columns = -(-self.holds // rows)
        return min(40, (self.width - self._dial - 2 * RIM) / columns, (HEIGHT - 2 * RIM) / rows), columns

    def _places(self) -> tuple[float, list[Point]]:
        """In as many rows as make the biscuits largest. The tin empties from the right."""
        size, columns = max(map(self._grid, range(1, 6)))
        downs = spread(-(-self.holds // columns), 0, size)
        return size, [(x, y) for x in spread(columns, self._dial / 2 - 1, size) for y in downs][: self.holds]

    def lay(self, layout: Layout, lost: int, is_lit: bool) -> None:
        size, places = self._places()
        box = Panel(self.width, HEIGHT, theme.CREAM, 18, colour(self.seat), 7 if is_lit else 4, True)
        crumbs = ((Art("polignac/crumbs", size), x, y) for x, y in places)
        layout.add(f"badge/{self.seat}", group(box, *crumbs), self.x, self.y, 120)
        for nth, (x, y) in enumerate(places[: max(0, self.holds - lost)]):
            layout.add(
                f"biscuit/{self.seat}/{nth}", Art("polignac/biscuit", size), self.x + x, self.y + y, 121
            )
        for nth, (x, y) in enumerate(places[::-1][:lost]):
            thief = group(disc(size - 1, ALARM), Art("courts/J", size * 0.86))
            layout.add(f"point/{self.seat}/{nth}", thief, self.x + x, self.y + y, 120.5)
        count = group(
            Panel(self._dial, HEIGHT, colour(self.seat), 18),
            (Art("courts/J", 38), 0, -16),
            (number(lost, 34, theme.WHITE), 0, 19),
        )
        layout.add(f"points/{self.seat}", count, self.x + (self._dial - self.width) / 2, self.y, 122)
