"""Mocking fleas: get a flea ahead, and keep the others on the edge, where nothing can take them."""

from kitty.core.game import Move
from kitty.core.grid import EDGE
from kitty.games.board.duel import Placing, State
from kitty.games.board.gaits import Play
from kitty.games.board.mocking_fleas import MockingFleas
from kitty.players.board.duel import COUNTER, CullTree
from kitty.players.board.levels import Temper, decide
from kitty.players.search import Survey
from kitty.players.thought import AnyThought

TEMPER = Temper(positions=45_000, attention=0.05)


class FleaTree(CullTree[MockingFleas]):
    def plays(self, placing: Placing) -> list[Play]:
        return sorted(self.game.plays(placing), key=lambda play: not play[1])

    def judge(self, placing: Placing) -> int:
        mine, theirs, _, _ = placing
        safe = (mine & EDGE).bit_count() - (theirs & EDGE).bit_count()
        return COUNTER * (mine.bit_count() - theirs.bit_count()) + 6 * safe


def survey(game: MockingFleas, state: State) -> Survey:
    return FleaTree(game).survey(state)


def choose(thought: AnyThought) -> Move:
    return decide(thought, survey(thought.game, thought.sight.view), TEMPER)
