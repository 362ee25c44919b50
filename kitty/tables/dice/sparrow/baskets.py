"""The baskets of The Sparrow, on either side of the tree, and how cherries heap up in them."""

from functools import cache
from typing import NamedTuple

from kitty.tables.dice.rolling import FIELD
from kitty.ui import theme
from kitty.ui.layout import Point, spread
from kitty.ui.looks import Art, Drawing, Look, Panel, Zoomed, group
from kitty.ui.svg import mix

WIDTH, SIDE = 240, 364


class Shape(NamedTuple):
    front: float
    """The height that shows above the owner's badge."""
    handle: float
    cherry: float
    rows: tuple[int, ...]
    """Of the largest heap, from the bottom."""

    def heap(self, count: int) -> list[Point]:
        """From the middle of the rim. Each row fills from its middle."""
        places = [
            (x, -self.cherry * (0.34 + 0.62 * line))
            for line, in_row in enumerate(self.rows)
            for x in sorted(spread(in_row, 0, self.cherry * 0.76), key=abs)
        ]
        return places[:count]


SHAPES = {
    1: Shape(112, 236, 54, (5, 4, 5, 4, 5, 4, 3, 4, 2)),
    2: Shape(76, 116, 38, (7, 8, 7, 6, 5, 3)),
    3: Shape(34, 86, 33, (9, 8, 7, 6, 6)),
    4: Shape(16, 62, 27, (11, 10, 9, 6)),
}
"""By the number of baskets on a side."""
FULL = Shape(86, 50, 80, (3, 4, 3, 2))


class Basket(NamedTuple):
    x: float
    foot: float
    """Where the owner's badge is."""
    shape: Shape

    @property
    def rim(self) -> float:
        return self.foot - 30 - self.shape.front

    @property
    def inwards(self) -> int:
        return 1 if self.x < FIELD.x else -1


def baskets(count: int) -> list[Basket]:
    """Clockwise, from the bottom left."""
    left = (count + 1) // 2
    step = FIELD.height / left
    feet = [FIELD.y + FIELD.height / 2 - 38 - nth * step for nth in range(left)]
    return [
        *(Basket(FIELD.x - SIDE, foot, SHAPES[left]) for foot in feet),
        *(Basket(FIELD.x + SIDE, foot, SHAPES[left]) for foot in reversed(feet[: count - left])),
    ]


@cache
def back(handle: float) -> Look:
    """The handle and the hollow, down to the rim."""
    arch = f"M18 {handle}V{min(handle, 108)}A102 {min(handle, 108) - 8} 0 0 1 222 {min(handle, 108)}V{handle}"
    return Drawing(
        f'<path d="M4 {handle}a116 20 0 0 1 232 0z" fill="#8A5A30"/>'
        f'<path d="{arch}" fill="none" stroke="{theme.DARK_WOOD}" stroke-width="13"/>'
        f'<path d="{arch}" fill="none" stroke="{theme.WOOD}" stroke-width="5"/>',
        WIDTH,
        handle,
    )


@cache
def front(height: float, ribbon: str) -> Look:
    weave = "".join(
        f'<rect x="{x + row % 2 * 13}" y="{y}" width="20" height="9" rx="4.5" fill="#F6DBAA"/>'
        for row, y in enumerate(range(34, int(height) - 16, 14))
        for x in range(26, 190, 26)
    )
    cloth = "".join(
        f'<path d="M{4 + 29 * n} 10h29v8a14.5 12 0 0 1-29 0z" fill="{(theme.WHITE, mix(ribbon, theme.WHITE, 0.5))[n % 2]}"/>'
        for n in range(8)
    )
    return Drawing(
        f'<path d="M6 10H234L222 {height - 24}q-3 24-28 24H46q-25 0-28-24Z" fill="{theme.WOOD}"/>{weave}{cloth}'
        f'<rect width="{WIDTH}" height="15" rx="7.5" fill="{ribbon}"/>',
        WIDTH,
        height,
        shadow=True,
    )


def miniature(width: float) -> Look:
    """A full one."""
    fruit = (
        (Art("sparrow/cherry", FULL.cherry), x, y + FULL.handle)
        for x, y in reversed(FULL.heap(sum(FULL.rows)))
    )
    basket = front(FULL.front, theme.DARK_WOOD), 0, FULL.front
    return Zoomed(group(Panel(WIDTH, WIDTH, None), *fruit, basket), width / WIDTH)
