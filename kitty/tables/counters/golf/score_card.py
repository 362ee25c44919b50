"""Golf's score card: a column for each hole, a star for par or better, the total and the personal best."""

from collections.abc import Sequence
from functools import partial

from kitty.core.setup import Player
from kitty.games.counters.golf_round import State
from kitty.games.counters.hole import Hole
from kitty.tables.counters.golf.hole_pictures import PICTURES
from kitty.tables.plan import Plan
from kitty.tables.seats import colour_of, portrait
from kitty.ui import theme
from kitty.ui.layout import spread
from kitty.ui.looks import Look, Panel, Part, group

PLAN = Plan("counters/score-card")
ROUNDED = 28


def score_card(
    holes: Sequence[Hole], state: State, players: Sequence[Player], bests: Sequence[int | None]
) -> Look:
    has_bests, cell, small = any(best is not None for best in bests), PLAN["cell"], PLAN["emblem"].width
    names, *columns = spread(len(holes) + 2 + has_bests, 0, cell.width)
    total, (head, pars, *rows) = columns[len(holes)], spread(len(players) + 2, 0, cell.height)
    width = cell.width * (len(columns) + 1)
    parts: list[Part] = [
        (Panel(width, small, theme.MINT, ROUNDED), 0, pars),
        (PLAN.look("flag"), names, pars),
        (PLAN.look("par", n=sum(hole.par for hole in holes)), total, pars),
        (PLAN.look("total"), total, head),
        *[(PLAN.look("best"), columns[-1], head)] * has_bests,
    ]
    for hole, x in zip(holes, columns, strict=False):
        parts += [(PICTURES[hole.name].emblem(small), x, head), (PLAN.look("par", n=hole.par), x, pars)]
    for seat, (card, best, y) in enumerate(zip(state.cards, bests, rows, strict=True)):
        parts.append((portrait(players[seat], seat, small), names, y))
        finished = card if seat in state.done else card[:-1]
        for hole, flicks, x in zip(holes, finished, columns, strict=False):
            parts.append((PLAN.look("good" if flicks <= hole.par else "plain", n=flicks), x, y))
        parts += [(PLAN.look("plain"), x, y) for x in columns[len(finished) : len(holes)]]
        parts.append((PLAN.look("sum", colour_of(players[seat]), n=sum(card)), total, y))
        parts += [] if best is None else [(PLAN.look("record", n=best), columns[-1], y)]
    size = width + PLAN["margin"].width, cell.height * (len(players) + 2) + PLAN["margin"].height
    return group(Panel(*size, theme.CREAM, ROUNDED, theme.GREEN, 6, shadow=True), *parts)


def star_card(players: Sequence[Player], stars: Sequence[int]) -> Look:
    """The scores as a little one sees them."""
    spot, step = PLAN["stars"], PLAN.step("stars")[0]
    tallies = (
        (PLAN.look("stars", face=partial(portrait, players[seat], seat), n=stars[seat]), x, 0.0)
        for seat, x in enumerate(spread(len(players), 0, step))
    )
    return group(Panel(step * len(players), spot.height, None), *tallies)
