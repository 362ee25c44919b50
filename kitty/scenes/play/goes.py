"""Whose go it is, when two people share a seat."""

from dataclasses import replace
from itertools import groupby

from kitty.core.game import DEALER, Seat
from kitty.core.match import AnyMatch
from kitty.core.setup import Player


def goer(match: AnyMatch, seat: Seat, is_still_moving: bool = False) -> Player:
    return goer_at(match, seat, len(match.log) - is_still_moving)


def goer_at(match: AnyMatch, seat: Seat, length: int) -> Player:
    """After so many lines of the log.

    They take the seat's turns one after the other. Where it has only one long turn, they take its moves so.
    """
    player = match.players[seat]
    if not player.mate:
        return player
    movers = [line.seat for line in match.log[:length] if line.seat != DEALER]
    if len(match.players) == 1 or match.game.has_one_turn:
        turn = movers.count(seat)
    else:
        turn = [mover for mover, _ in groupby([*movers, seat])].count(seat) - 1
    return replace(player.people[turn % 2], colour=player.colour)
