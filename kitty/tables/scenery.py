"""The picture-book page that a game is played on, and the trays that stand on it."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from kitty.tables.cast.puppets import kitty
from kitty.tables.props import PURR, enliven
from kitty.tables.scenery_file import backdrop, scenery_file
from kitty.tables.table import AREA
from kitty.ui import theme
from kitty.ui.layout import STAGE, Layer, Layout, Point, Spot, below_band, spread
from kitty.ui.looks import Art, Look, Panel, disc, group

PAGE = Spot(*AREA.at, 1272, 624)
TRAY_RIM, STACKED = 11, 9
HOST = "kitty"
"""The name of Kitty's place in a scenery, and of her sprite."""
Z_SCENERY, Z_PROPS = -2, -1
GARLAND = Art("scenery/parts/bunting", 320)
"""For the band, which a tall window makes deep."""


def lay_scenery(layout: Layout, name: str, page: Spot = PAGE, leave_out: Collection[str] = ()) -> None:
    """The picture, out to the window's edges, its props as `prop/<name>`, and Kitty.

    A crowded table may `leave_out` the props whose room it needs.
    """
    window, left, top = layout.window, page.x - page.width / 2, page.y - page.height / 2
    whole = below_band(window)
    still = backdrop(name, left - window.x + window.width / 2, top - theme.BAR, *whole.size, layout.is_plain)
    layout.add("scenery", still, *whole.at, Z_SCENERY, floor=True)
    for prop in (prop for prop in scenery_file(name).props if prop.name not in leave_out):
        id = layout.add(f"prop/{prop.name}", prop.look, left + prop.at[0], top + prop.at[1], Z_PROPS)
        if layout.is_plain:
            # It keeps its place unseen, since a table's scripts may look for it.
            layout.sprites[id] = layout.sprites[id]._replace(alpha=float(prop.is_needed))
            continue
        enliven(layout, id, prop.loop, prop.poke)
        if not prop.is_heavy:
            layout.onlookers.append(id)
    if HOST in scenery_file(name).places and HOST not in leave_out:
        seat = place(name, HOST, page)
        lay_kitty(layout, seat.width, *seat.at, Z_PROPS)
    if (spare := (window.height - STAGE.height) / 2) > GARLAND.size[1] and not layout.is_plain:
        with layout.on(Layer.BAND):
            for index, x in enumerate(spread(4, STAGE.x, GARLAND.width)):
                layout.add(f"band/garland/{index}", GARLAND, x, GARLAND.size[1] / 2 - spare, 0.5)


def lay_kitty(layout: Layout, width: float, x: float, y: float, z: float = 0) -> None:
    if not layout.is_plain:
        enliven(layout, layout.add(HOST, kitty(width), x, y, z), poke=PURR)


def place(scenery: str, name: str, page: Spot = PAGE) -> Spot:
    """On the stage, of what the scenery's file calls so with `data-place` or `data-prop`."""
    spot = scenery_file(scenery).places[name]
    return spot._replace(x=spot.x + page.x - page.width / 2, y=spot.y + page.y - page.height / 2)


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
        """A last capture may take more than the tray holds, and those go on top."""
        layer, hollow = divmod(index, self.hollows)
        across, down = self.offset(hollow)
        return self.x + across, self.y + down - STACKED * layer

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
