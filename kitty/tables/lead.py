"""Who is ahead, for a child who cannot compare two numbers."""

from collections.abc import Sequence
from typing import Any

from kitty.core.game import Sight
from kitty.core.setup import Player
from kitty.tables.finale import cut_out
from kitty.tables.seats import colour_of
from kitty.ui.layout import STAGE, Layout
from kitty.ui.looks import Art, Look

LARGE, SMALL = 52, 42
DROP = 42
"""From a badge's middle to a rosette on its edge, clear of the name."""


def rosette(ink: str, size: float = LARGE) -> Look:
    return cut_out(Art("riders/rosette", size, ink), 3)


def lay_rosette(
    layout: Layout, sight: Sight[Any], players: Sequence[Player], is_hemmed_in: bool = False
) -> None:
    """Pinned to the badge of whoever would win if the game stopped now. Call it once the badges are laid.

    It keeps clear of the face: at the far end, or on an edge if the badge `is_hemmed_in` or has no room there.
    """
    leader = sight.standing.leader
    if leader is not None and (badge := layout.seat_sprite(leader)):
        width = badge.look.size[0]
        size, across = (LARGE, 112) if width >= 180 else (SMALL, 88)
        at, beyond = (badge.x + width / 2 + 16, badge.y + 2), (badge.x + width / 2 + size, badge.y)
        others = [layout.sprites[id] for id in layout.seats.values()]
        if is_hemmed_in or not STAGE.holds(beyond) or any(other.holds(beyond) for other in others):
            drop = DROP if badge.y + DROP + size * 0.6 < STAGE.height else -DROP
            at = badge.x - width / 2 + across, badge.y + drop
            # Between two badges it would be nobody's.
            if badge.x > width and any(other.holds((badge.x, badge.y + 2 * drop)) for other in others):
                at = badge.x - width / 2 - 22, badge.y + 2
        layout.add("rosette", rosette(colour_of(players[leader]), size), *at, badge.z + 1)
