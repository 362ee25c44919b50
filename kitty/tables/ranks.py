"""The order of the ranks, as a picture: a staircase or a ladder, with a crown at the top."""

from functools import cache
from typing import NamedTuple

from kitty.core.cards import RANKS
from kitty.tables.pack import TALL, rank_face
from kitty.ui import theme
from kitty.ui.layout import Layout, Point
from kitty.ui.looks import Art, Look, Panel, group


class Ladder(NamedTuple):
    foot: Point
    """Where the seven is."""
    step: Point
    width: float
    floor: float | None = None
    """With one, each rank stands on a step that comes down to it."""

    def rung(self, rank: str) -> Point:
        nth = RANKS.index(rank)
        return self.foot[0] + nth * self.step[0], self.foot[1] + nth * self.step[1]

    def lay(self, layout: Layout) -> None:
        for each in RANKS:
            x, y = self.rung(each)
            if self.floor is not None:
                top = y - self.width * TALL / 2 - 5
                layout.add(
                    f"stair/{each}", _stair(self.step[0], self.floor - top), x, (top + self.floor) / 2, 1
                )
            layout.add(f"rung/{each}", rank_face(each, self.width), x, y, 2)
        x, y = self.rung(RANKS[-1])
        layout.add("rung/crown", Art("props/crown", self.width), x, y - self.width * 1.2, 2)


@cache
def _stair(width: float, height: float) -> Look:
    return group(Panel(width + 1, height, theme.WOOD, 7, theme.DARK_WOOD, 2))
