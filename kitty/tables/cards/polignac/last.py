"""Polignac's box of played cards, which opens to show the last trick and the order of the ranks."""

from collections.abc import Sequence

from kitty.core.game import Event
from kitty.core.setup import Player
from kitty.tables.pack import face
from kitty.tables.ranks import Ladder
from kitty.tables.scenery import place
from kitty.tables.seats import portrait
from kitty.ui import theme
from kitty.ui.layout import Layout, spread
from kitty.ui.looks import Art, Look, Panel, group

PILE, SHEET, ORDER, LAST = (place("rooftops", name) for name in ("pile", "sheet", "order", "last"))
LADDER = Ladder((ORDER.x, ORDER.y + 164), (0, -50), 34)
Z = 170


def last_trick(events: Sequence[Event], seats: int) -> list[Event]:
    """Its cards as they were played, and then its taking."""
    end = max((nth for nth, event in enumerate(events) if event.name == "took"), default=-1)
    return list(events[max(0, end - seats) : end + 1])


def pile(is_open: bool) -> Look:
    front = Panel(PILE.width, PILE.height / 2, theme.WOOD, 7, theme.DARK_WOOD, 3)
    cards = ((face(None, 40), x, y - 10 * is_open) for x, y in ((-11, -2), (0, -8), (11, -4)))
    catch = Art("icons/cross" if is_open else "icons/eye", 24, theme.WHITE)
    return group(Panel(PILE.width, PILE.height, None), *cards, (group(front, catch), 0, PILE.height / 4))


def lay_sheet(layout: Layout, last: Sequence[Event], players: Sequence[Player]) -> None:
    board = Panel(SHEET.width, SHEET.height, theme.CREAM, 16, theme.WOOD, 4, True)
    layout.add("sheet", board, *SHEET.at, Z)
    LADDER.lay(layout)
    for id in [id for id in layout.sprites if id.startswith("rung/")]:
        layout.sprites[id] = layout.sprites[id]._replace(z=Z + 1)
    for took in last[-1:]:
        layout.add(
            "last-taker", portrait(players[took.seat], took.seat, 64), LAST.x, LAST.y - LAST.height / 2, Z + 1
        )
        for nth, y in enumerate(spread(len(took.args), LAST.y, 104, LAST.height - 170)):
            layout.add(f"last/{nth}", face(took.args[nth], 70), LAST.x, y, Z + 1)
