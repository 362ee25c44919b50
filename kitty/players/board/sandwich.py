"""Sandwich: take room in the middle, and threaten more bites than the other side can parry."""

from kitty.core.game import Move
from kitty.core.grid import ALL, EDGE, Mask
from kitty.games.board.duel import Placing, State
from kitty.games.board.sandwich import Sandwich, bites
from kitty.players.board.duel import COUNTER, CullTree, lead
from kitty.players.board.levels import Temper, decide
from kitty.players.search import Survey
from kitty.players.thought import AnyThought

TEMPER = Temper(positions=50_000, attention=0.025)
INLAND = ALL ^ EDGE


def _pressure(mine: Mask, theirs: Mask) -> int:
    return 3 * (mine & INLAND).bit_count() + 6 * sum(map(int.bit_count, bites(mine, theirs).values()))


class SandwichTree(CullTree[Sandwich]):
    def judge(self, placing: Placing) -> int:
        mine, theirs, _, _ = placing
        material = lead(COUNTER * mine.bit_count(), COUNTER * theirs.bit_count())
        return material + _pressure(mine, theirs) - _pressure(theirs, mine)


def survey(game: Sandwich, state: State) -> Survey:
    return SandwichTree(game).survey(state)


def choose(thought: AnyThought) -> Move:
    return decide(thought, survey(thought.game, thought.sight.view), TEMPER)
