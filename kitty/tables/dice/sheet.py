"""The score sheet: a pad on which the latest lines are written."""

from collections.abc import Callable

from kitty.tables.plan import Filling, Plan
from kitty.ui import theme
from kitty.ui.layout import Layout
from kitty.ui.looks import Look
from kitty.ui.show import Show

DESK = Plan("dice/desk")
LINES = 4
TERMS, OUTCOME = 30, 32
"""The sizes of their digits."""

SheetRow = tuple[Filling, Look, Look]
"""Whose it is, what happened, and what came of it."""


def lay_sheet(
    layout: Layout,
    count: int,
    line_of: Callable[[int], SheetRow | None],
    desk: Plan = DESK,
    lines: int = LINES,
) -> None:
    """`line_of` takes the place of one of the game's `count` events."""
    desk.lay(layout, "pad")
    latest: list[tuple[int, SheetRow]] = []
    for index in reversed(range(count)):
        if line := line_of(index):
            latest.insert(0, (index, line))
            if len(latest) == lines:
                break
    for row, (index, (who, terms, outcome)) in enumerate(latest):
        written = desk.look("terms", terms=terms, who=who)
        desk.put(layout, "terms", written, f"line/{index}/terms", desk.cell("terms", row).at)
        desk.put(layout, "outcome", outcome, f"line/{index}/outcome", desk.cell("outcome", row).at)


def write_line(show: Show) -> None:
    """Make room, and write the next line: first its terms, then what they come to."""
    new = [id for id in show.final if id.startswith("line/") and not show.sprite(id)]
    show.settle(*show.ids("line/"), seconds=theme.POP, wait=False)
    for id in new[:2]:
        show.settle(id, seconds=theme.POP, sound="tap", wait=False)
        show.wait(0.3)
