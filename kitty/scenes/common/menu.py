"""A card of choices in words, for grown-ups."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kitty.core.text import Text
from kitty.ui import theme
from kitty.ui.layout import Layout, Spot, spread
from kitty.ui.widgets import button

ROW = 78


class Item(NamedTuple):
    id: str
    icon: str
    words: Text
    action: Callable[[], object]
    is_on: bool = False


def lay_items(layout: Layout, items: Sequence[Item], area: Spot, columns: int = 1) -> None:
    """Down the first column, then down the next."""
    rows, width = -(-len(items) // columns), area.width / columns
    downs = spread(rows, area.y, ROW, area.height - ROW)
    height = min(64.0, downs[1] - downs[0] - 8) if rows > 1 else 64
    for index, item in enumerate(items):
        x, fill = spread(columns, area.x, width)[index // rows], theme.GOLD if item.is_on else theme.WHITE
        button(
            layout,
            item.id,
            item.words,
            x,
            downs[index % rows],
            item.action,
            icon=item.icon,
            width=width - 20,
            height=height,
            fill=fill,
        )
