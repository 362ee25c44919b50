"""Whose eyes the table is laid out for, and when the screen must change hands."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kitty.core.game import DEALER, AnyGame, Seat, Sight
from kitty.core.match import AnyMatch
from kitty.core.setup import Player
from kitty.tables.table import AnyTable, Privacy


class Eyes:
    def __init__(self, game: AnyGame, players: Sequence[Player]) -> None:
        self._game = game
        self._humans = [seat for seat in game.seats if players[seat].is_human]
        # Someone who has left her seat to the computer may still be at the screen.
        is_shared = sum(bool(player.owners) for player in players) > 1
        self.has_curtain = game.secret_hands and is_shared and not game.setup.open_hands
        self.viewer: Seat | None = None
        """None is the whole room."""
        self._person: Seat | None = None
        self._privacy = Privacy.CURTAIN

    def follow(self, match: AnyMatch, table: AnyTable, person: Seat | None) -> None:
        """Turn to the person whom the game is waiting for. The curtain stays up only for whoever lifted it."""
        self._person = None if self._game.real_time else person
        is_alone = len(self._humans) == 1
        if not self.has_curtain:
            self.viewer = self._humans[0] if is_alone else self._person
        elif self._person is None:
            self.viewer = self.viewer if is_alone or self._plays_next(match) else None
        else:
            self._privacy = table.privacy(match.sight(person))
            self.viewer = person if self.viewer == person or self._privacy is Privacy.OPEN else None

    def _plays_next(self, match: AnyMatch) -> bool:
        """Whether only the dealer's tidying stands between the viewer and their next turn."""
        game, state = self._game, match.state
        if match.turn != (DEALER,) or game.result(state):
            return False
        move = match.moves(DEALER)[0]
        if game.chance(state, DEALER, move):
            return False
        after, _ = game.apply(state, DEALER, move, None)
        return not game.result(after) and game.turn(after) == (self.viewer,)

    def sight(self, match: AnyMatch) -> Sight[Any]:
        """Someone who plays blind has their move, and sees only what the room sees."""
        sight = match.sight(self.viewer)
        is_blind = self.has_curtain and self.viewer is None and self._privacy is Privacy.BLIND
        return replace(sight, moves=match.moves(self._person)) if is_blind else sight

    def lift(self, person: Seat | None) -> None:
        self.viewer = person

    def cover(self) -> None:
        if self.has_curtain:
            self.viewer = None

    @property
    def is_covered(self) -> bool:
        is_awaited = self._person is not None and self._privacy is Privacy.CURTAIN
        return self.has_curtain and self.viewer is None and is_awaited

    @property
    def is_private(self) -> bool:
        """Whether the others are looking away, and must not hear what is on the screen."""
        return self.has_curtain and self.viewer is not None and self._privacy is not Privacy.OPEN
