"""Formula one's race unrolled beside the circuit: a lane for each driver, from the start up to the flag."""

from functools import cache

from kitty.core.game import Seat
from kitty.games.board.formula_one import LAPS
from kitty.tables.scenery import place
from kitty.ui import theme
from kitty.ui.layout import Point, spread
from kitty.ui.looks import Art, Look, Panel, Part, group
from kitty.ui.svg import mix

CHART = place("raceway", "race")
LANES, LANE = spread(2, CHART.x, 88), 80
FINISH, START, FOOT = (CHART.y + CHART.height * share for share in (-0.33, 0.33, 0.45))


def climbed(seat: Seat, share: float) -> Point:
    """Where a driver is, after this share of the race."""
    return LANES[seat], START + (FINISH - START) * share


def trail(seat: Seat, share: float, ink: str) -> tuple[Look, float, float]:
    """The part of the lane that is behind them."""
    height = (START - FINISH) * share + LANE / 2
    return Panel(LANE - 30, height, ink, 20), LANES[seat], START + LANE / 2 - height / 2


@cache
def board(inks: tuple[str, ...]) -> Look:
    parts: list[Part] = []
    for x, ink in zip(LANES, inks, strict=True):
        lane = Panel(LANE, START - FINISH + LANE, mix(ink, theme.WHITE, 0.78), 34)
        parts.append((lane, x, (START + FINISH) / 2 + 8))
    for lap in range(1, LAPS + 1):
        y, line = climbed(0, lap / LAPS)[1], Art("formula-one/line", 88)
        if lap == LAPS:
            parts += [(line, x, y - up) for x in LANES for up in (0, 21)]
        else:
            parts += [
                (Panel(176, 8, theme.WHITE, 4), CHART.x, y),
                (Art("icons/flag", 34, theme.GINGER), CHART.x + 8, y - 18),
            ]
    parts.append((Art("prizes/cup", 76), CHART.x, FINISH - 66))
    panel = Panel(CHART.width, CHART.height, theme.CREAM, 34, shadow=True)
    return group(panel, *((look, x - CHART.x, y - CHART.y) for look, x, y in parts))
