"""Parts that move, on the screen. They are made of round and upright things that only slide about, so that
no picture has to be painted or turned while they run.
"""

from collections.abc import Callable, Iterator
from math import ceil, cos, degrees, dist, sin, tau
from typing import NamedTuple

from kitty.physics.machines import ARM, CYCLE, HUB, Ferry, Gate, Machine, Mill, Place, Shuttle, Turntable
from kitty.physics.parts import Ground, Part, Patch
from kitty.tables.counters.flicking import ZOOM
from kitty.tables.counters.style import Style
from kitty.ui import theme
from kitty.ui.looks import Art, Look, disc, group

BEADS_APART, RIDERS, RIDER, SPOTS = 7.5, 4, 42, 8
CHEVRON, CHEVRONS_APART, LANES_APART, BELT_LAPS = 26, 30, 34, 14
Z_DECK, Z_BEAD, Z_RIDER = 2, 6, 7


class Cog(NamedTuple):
    """One piece of a machine."""

    kind: str
    look: Look
    z: float
    place: Callable[[float], Place]
    """At a moment."""
    angle: float = 0


def cogs(part: Part, style: Style) -> Iterator[Cog]:
    if isinstance(part, Mill | Gate):
        yield from _arms(part, style)
    elif isinstance(part, Shuttle):
        across = 2 * part.radius * ZOOM
        look = group(
            Art("machines/bead", across, style.machine, shadow=True), (Art(style.rider, across), 0, -8)
        )
        yield Cog("rider", look, Z_RIDER, _on(part, (0, 0)))
    elif isinstance(part, Ferry):
        yield Cog(
            "deck", Art("machines/raft", 2 * part.radius * ZOOM, style.machine), Z_DECK, _on(part, (0, 0))
        )
    elif isinstance(part, Turntable):
        for nth in range(RIDERS):
            yield Cog(
                "rider", Art(style.rider, RIDER), Z_DECK, _on(part, _round(part.radius * 0.8, nth / RIDERS))
            )
        for nth in range(SPOTS):
            yield Cog(
                "spot",
                disc(RIDER / 4, theme.WHITE),
                Z_DECK,
                _on(part, _round(part.radius * 0.42, nth / SPOTS)),
            )
    elif isinstance(part, Patch) and part.ground is Ground.BELT:
        yield from _chevrons(part, style)


def _round(out: float, share: float) -> Place:
    return out * cos(tau * share), out * sin(tau * share)


def _on(machine: Machine, offset: Place) -> Callable[[float], Place]:
    def place(moment: float) -> Place:
        x, y, turn = machine.pose(moment)
        across, down = cos(turn), sin(turn)
        return x + offset[0] * across - offset[1] * down, y + offset[0] * down + offset[1] * across

    return place


def _arms(part: Mill | Gate, style: Style) -> Iterator[Cog]:
    inks, pivot = (style.machine, theme.WHITE), HUB if isinstance(part, Mill) else ARM
    for (x, y), _ in (bar for bar in part.bars if any(bar[0])):
        length = dist((x, y), (0, 0))
        count = ceil((length - pivot) / BEADS_APART)
        for nth in range(count):
            share = 1 - nth * BEADS_APART / length
            bead = Art("machines/bead", 2 * ARM * ZOOM + 2, inks[nth // 2 % 2])
            yield Cog("bead", bead, Z_BEAD, _on(part, (x * share, y * share)))
    hub = Art("machines/bead", 2 * pivot * ZOOM + 4, style.machine, shadow=True)
    look = group(hub, (Art(style.hub, 3 * HUB * ZOOM), 0, -HUB)) if isinstance(part, Mill) else hub
    yield Cog("rider", look, Z_RIDER, _on(part, (0, 0)))


def _chevrons(belt: Patch, style: Style) -> Iterator[Cog]:
    across, down = cos(belt.downhill), sin(belt.downhill)
    length, width = (belt.width, belt.height)[:: 1 if abs(across) > abs(down) else -1]
    count = max(1, int((length - CHEVRON / 2) // CHEVRONS_APART))
    lanes, room = max(1, int(width // LANES_APART)), (length - CHEVRON / 2) * max(abs(across), abs(down))

    def riding(nth: int, aside: float) -> Callable[[float], Place]:
        def place(moment: float) -> Place:
            on = ((nth + (0.5 + BELT_LAPS * moment / CYCLE) % 1) / count - 0.5) * room
            return belt.x + on * across - aside * down, belt.y + on * down + aside * across

        return place

    look = Art(style.chevron, CHEVRON * 1.5, theme.WHITE)
    for nth in range(count):
        for lane in range(lanes):
            aside = (lane - (lanes - 1) / 2) * LANES_APART
            yield Cog("chevron", look, Z_DECK, riding(nth, aside), round(degrees(belt.downhill)))
