"""Who holds the cards: a pennant for each, in its holder's colour and over its holder's face."""

from collections.abc import Sequence

from kitty.core.setup import Player
from kitty.tables.seats import colour_of, portrait
from kitty.ui import theme
from kitty.ui.layout import Layout, Spot, spread
from kitty.ui.looks import Art, Panel

SLACK = 26
PENNANTS = ("war/pennant", "war/striped-pennant")
"""By turns, so that neighbours differ by more than colour."""


def lay_bunting(
    layout: Layout, players: Sequence[Player], held: Sequence[int], total: int, cord: Spot
) -> None:
    line = cord._replace(width=cord.width - 2 * SLACK)
    xs, first = spread(total, line.x, step := line.width / total), 0
    layout.add("cord", Panel(cord.width, 5, theme.DARK_WOOD, 2), line.x, line.y, 2.5)
    for seat, count in enumerate(held):
        own = xs[first : first + count]
        pennant = Art(PENNANTS[seat % 2], min(step + 7, 42), colour_of(players[seat]))
        for index, x in enumerate(own, start=first):
            layout.add(f"pennant/{index}", pennant, x, line.y + pennant.size[1] / 2, 2)
        if own:
            holder = portrait(players[seat], seat, 56)
            layout.add(f"holder/{seat}", holder, (own[0] + own[-1]) / 2, line.y + 30 + pennant.size[1] / 2, 3)
        first += count
