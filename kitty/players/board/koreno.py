"""Koreno: it takes two to capture, so counters stay in pairs and close in when they are ahead."""

from kitty.core.game import Move
from kitty.core.grid import FILES, RANKS, SIDE, Mask
from kitty.games.board.duel import Placing, State
from kitty.games.board.koreno import Koreno
from kitty.players.board.duel import COUNTER, CullTree, lead
from kitty.players.board.levels import Temper, decide
from kitty.players.search import Survey
from kitty.players.thought import AnyThought

TEMPER = Temper(positions=70_000, attention=0.08)
MIDDLE = sum(FILES[1:4]) & sum(RANKS[1:4])


def _shape(counters: Mask) -> int:
    pairs = (counters & counters >> 1).bit_count() + (counters & counters >> SIDE).bit_count()
    return 4 * pairs + 5 * (counters & MIDDLE).bit_count()


class KorenoTree(CullTree[Koreno]):
    def judge(self, placing: Placing) -> int:
        mine, theirs, _, _ = placing
        return lead(COUNTER * mine.bit_count(), COUNTER * theirs.bit_count()) + _shape(mine) - _shape(theirs)


def survey(game: Koreno, state: State) -> Survey:
    return KorenoTree(game).survey(state)


def choose(thought: AnyThought) -> Move:
    return decide(thought, survey(thought.game, thought.sight.view), TEMPER)
