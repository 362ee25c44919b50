"""Italian draughts: a king is slow, but no man can take it."""

from kitty.core.game import Move
from kitty.games.board.duel import State
from kitty.games.board.men_and_kings import MenAndKings
from kitty.players.board.levels import Temper, decide
from kitty.players.board.men_and_kings import DraughtsTree
from kitty.players.search import Survey
from kitty.players.thought import AnyThought

TEMPER = Temper(positions=60_000, attention=0.17, foresight=1)
KING = 190


def survey(game: MenAndKings, state: State) -> Survey:
    return DraughtsTree(game, KING).survey(state)


def choose(thought: AnyThought) -> Move:
    return decide(thought, survey(thought.game, thought.sight.view), TEMPER)
