"""A player from the shoulders up, to sit at a table or ride on something."""

from kitty.core.game import Seat
from kitty.core.setup import Player
from kitty.tables.seats import colour_of, face_of
from kitty.ui.looks import Art, Look, group


def bust(player: Player, seat: Seat, width: float) -> Look:
    jumper = Art("friends/jumper", width * 0.9, colour_of(player))
    return group((jumper, 0, width * 0.42), (face_of(player, seat, width), 0, -width * 0.14))
