"""Searching the games of white counters against pink ones."""

from typing import Generic, TypeVar

from kitty.games.board.duel import Cull, Duel, Placing, State
from kitty.games.board.gaits import Play
from kitty.players.board.levels import choices_at
from kitty.players.search import Survey, Tree, by_margin

D = TypeVar("D", bound=Duel)
C = TypeVar("C", bound=Cull)

COUNTER = 100
LAST_ONES, OVERWHELMING = 2, 3


class DuelTree(Tree, Generic[D]):
    def __init__(self, game: D) -> None:
        self.game, self.size = game, game.size
        self.quiet_moves = 2 * game.quiet_limit
        self._beaten_at = game.beaten_at

    def verdict(self, placing: Placing) -> int | None:
        return None if placing[0].bit_count() > self._beaten_at else self.stuck(placing)

    def is_as_good_as_won(self, then: Placing) -> bool:
        return then[0].bit_count() <= LAST_ONES and then[1].bit_count() >= then[0].bit_count() + OVERWHELMING

    def plays(self, placing: Placing) -> list[Play]:
        return self.game.plays(placing)

    def captures(self, placing: Placing) -> list[Play]:
        return self.game.captures(placing)

    def played(self, placing: Placing, play: Play) -> Placing:
        return self.game.played(placing, play)

    def restarts_limit(self, placing: Placing, play: Play, then: Placing) -> bool:
        return not self.game.is_quiet(placing, play)

    def survey(self, state: State) -> Survey:
        placing = state.placing
        choices = choices_at(self, placing, self.plays(placing), self.quiet_moves - state.quiet)
        return Survey(self, placing, choices, (*state.earlier, placing))


class CullTree(DuelTree[C]):
    def at_limit(self, placing: Placing) -> int:
        return by_margin(placing[0].bit_count() - placing[1].bit_count())


def lead(mine: int, theirs: int) -> int:
    """A lead in material counts for more as the board empties, so whoever is ahead trades down."""
    return (mine - theirs) + (mine - theirs) * 3 * COUNTER // (mine + theirs + COUNTER)
