"""Golf's score card: a column for each hole, a star for par or better, the total and the personal best."""

from collections.abc import Sequence

from kitty.core.setup import Player
from kitty.games.counters.golf_round import State
from kitty.games.counters.holes import Hole
from kitty.tables.counters.golf.hole_pictures import PICTURES
from kitty.tables.seats import colour_of, portrait
from kitty.ui import theme
from kitty.ui.layout import spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Look, Panel, Part, disc, group

COLUMN, ROW = 76, 66


def score_card(
    holes: Sequence[Hole], state: State, players: Sequence[Player], bests: Sequence[int | None]
) -> Look:
    has_bests = any(best is not None for best in bests)
    names, *columns = spread(len(holes) + 2 + has_bests, 0, COLUMN)
    total, (head, pars, *rows) = columns[len(holes)], spread(len(players) + 2, 0, ROW)
    width = COLUMN * (len(columns) + 1)
    parts: list[Part] = [
        (Panel(width, ROW - 14, theme.MINT, 20), 0, pars),
        (Art("icons/flag", 34, theme.GREEN), names, pars),
        (number(sum(hole.par for hole in holes), 26), total, pars),
        (Art("props/trophy", 50), total, head),
        *[(Art("props/crown", 50), columns[-1], head)] * has_bests,
    ]
    for hole, x in zip(holes, columns, strict=False):
        parts += [(Art(f"props/{PICTURES[hole.name].host}", 52), x, head), (number(hole.par, 26), x, pars)]
    for seat, (card, best, y) in enumerate(zip(state.cards, bests, rows, strict=True)):
        parts.append((portrait(players[seat], seat, 54), names, y))
        finished = card if seat in state.done else card[:-1]
        for index, (hole, x) in enumerate(zip(holes, columns, strict=False)):
            is_good = index < len(finished) and card[index] <= hole.par
            parts.append((Art("icons/star", 66, theme.GOLD) if is_good else disc(50, theme.SAND), x, y))
            parts += [(number(card[index], 26), x, y + 2)] if index < len(finished) else []
        parts.append(
            (group(disc(58, colour_of(players[seat])), number(sum(card), 27, theme.WHITE)), total, y)
        )
        parts += [] if best is None else [(number(best, 26, theme.SOFT_INK), columns[-1], y)]
    height = ROW * (len(players) + 2) + 36
    return group(Panel(width + 40, height, theme.CREAM, 30, theme.GREEN, 6, shadow=True), *parts)
