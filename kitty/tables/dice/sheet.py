"""The score sheet: a pad on which the latest lines are written."""

from collections.abc import Callable

from kitty.ui import theme
from kitty.ui.layout import Layout, Spot
from kitty.ui.looks import Art, Look, group
from kitty.ui.show import Show

PAD = Spot(1140, 283, 252, 260)
LINES = 4
LINE_HEIGHT = 54
TOP = PAD.y - 67

SheetRow = tuple[Look, Look, Look]
"""Whose it is, what happened, and what came of it."""

PAPER = Art("dice/score-pad", PAD.width, shadow=True)


def lay_sheet(layout: Layout, count: int, line_of: Callable[[int], SheetRow | None]) -> None:
    """`line_of` takes the place of one of the game's `count` events."""
    layout.add("pad", PAPER, *PAD.at)
    latest: list[tuple[int, SheetRow]] = []
    for index in reversed(range(count)):
        if line := line_of(index):
            latest.insert(0, (index, line))
            if len(latest) == LINES:
                break
    for row, (index, (who, terms, outcome)) in enumerate(latest):
        y = TOP + LINE_HEIGHT * row
        layout.add(f"line/{index}/terms", group(terms, (who, -93, 0)), PAD.x - 4, y, 2)
        layout.add(f"line/{index}/outcome", outcome, PAD.x + 92, y, 2)


def write_line(show: Show) -> None:
    """Make room, and write the next line: first its terms, then what they come to."""
    new = [id for id in show.final if id.startswith("line/") and not show.sprite(id)]
    show.settle(*show.ids("line/"), seconds=theme.POP, wait=False)
    for id in new[:2]:
        show.settle(id, seconds=theme.POP, sound="tap", wait=False)
        show.wait(0.3)
