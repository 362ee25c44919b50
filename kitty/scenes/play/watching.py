"""A little one never only watches: the others move briskly, and after a while she makes a friend's move for it."""

from kitty.core.game import DEALER, Move
from kitty.core.match import AnyMatch
from kitty.family.party import YOUNGEST_GAMES
from kitty.games.catalogue import find

RESTLESS = 2.0
"""Seconds of watching after which nothing more is begun without her, if she can take part."""
BRISK, FASTEST, LONGEST = 1.3, 2.5, 2.2
"""The pace of the others' moves, at least and at most, and the seconds within which one is shown."""
WAITS = 4.0
"""Seconds after which the friend does it by itself."""


class Watching:
    def __init__(self, match: AnyMatch, has_a_little_one: bool) -> None:
        self._match = match
        self._applies = has_a_little_one and find(match.game.setup.game).age <= YOUNGEST_GAMES
        self.seconds = self._offered_for = 0.0
        """Since she last had something to do."""
        self.lent: Move | None = None
        """The friend's move, which it has chosen, and which waits for her touch."""

    def update(self, seconds: float, has_something_to_do: bool) -> None:
        self.seconds = 0.0 if has_something_to_do else self.seconds + seconds
        self._offered_for = self._offered_for + seconds if self.lent else 0.0

    @property
    def is_restless(self) -> bool:
        return self._applies and self.seconds > RESTLESS

    @property
    def has_declined(self) -> bool:
        return self._offered_for > WAITS

    def pace(self, seconds: float) -> float:
        """For a show of this length that is not of her own move."""
        return min(FASTEST, max(BRISK, seconds / LONGEST)) if self._applies else 1.0

    def lend(self, move: Move | None) -> bool:
        """Whether she is now asked to make it. It must be open to all, and need no aim."""
        match = self._match
        if self.lent or not move or not self.is_restless or match.game.secret_hands:
            return False
        seat = match.turn[0]
        if seat != DEALER and not match.players[seat].is_human and move in match.moves(seat):
            self.lent = move
        return self.lent is not None
