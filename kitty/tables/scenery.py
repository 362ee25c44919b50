"""The picture-book page that a game is played on, and the trays that stand on it."""

from dataclasses import dataclass
from functools import cache

from kitty.tables.table import AREA
from kitty.ui import theme
from kitty.ui.layout import Layout, Point
from kitty.ui.looks import Art, Look, Panel, disc, group

PAGE_WIDTH = 1272
TRAY_RIM = 11


def lay_scenery(layout: Layout, name: str) -> None:
    """Call it first. The picture is drawn in stage units, so that a table can put things in its scene."""
    layout.add("scenery", Art(f"scenery/{name}", PAGE_WIDTH, radius=22), *AREA.at)


@dataclass(frozen=True)
class Tray:
    """A hollow for each counter that it can hold, so that a child sees how many are still to come."""

    x: float
    y: float
    hollows: int
    columns: int
    step: float
    fill: str = theme.CREAM
    edge: str = theme.WOOD

    @property
    def rows(self) -> int:
        return -(-self.hollows // self.columns)

    def offset(self, index: int) -> Point:
        row, column = divmod(index, self.columns)
        return (column - (self.columns - 1) / 2) * self.step, (row - (self.rows - 1) / 2) * self.step

    def place(self, index: int) -> Point:
        across, down = self.offset(index)
        return self.x + across, self.y + down

    def lay(self, layout: Layout, id: str) -> None:
        layout.add(id, _look(self), self.x, self.y)


@cache
def _look(tray: Tray) -> Look:
    width, height = (count * tray.step + 2 * TRAY_RIM for count in (tray.columns, tray.rows))
    hollow = disc(tray.step * 0.78, theme.INK + "1C")
    return group(
        Panel(width, height, tray.fill, 28, tray.edge, 6, shadow=True),
        *((hollow, *tray.offset(index)) for index in range(tray.hollows)),
    )
