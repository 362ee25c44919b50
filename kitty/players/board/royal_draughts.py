"""Royal draughts: a royal is quick, but a man can take it and it counts as one at the end."""

from kitty.core.game import Move
from kitty.games.board.duel import State
from kitty.games.board.men_and_kings import MenAndKings
from kitty.players.board.levels import Temper, decide
from kitty.players.board.men_and_kings import DraughtsTree
from kitty.players.search import Survey
from kitty.players.thought import AnyThought

TEMPER = Temper(positions=50_000, attention=0.08)
KING = 220


def survey(game: MenAndKings, state: State) -> Survey:
    return DraughtsTree(game, KING).survey(state)


def choose(thought: AnyThought) -> Move:
    return decide(thought, survey(thought.game, thought.sight.view), TEMPER)
