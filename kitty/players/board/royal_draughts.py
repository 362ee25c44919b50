"""Royal draughts: a royal is quick, but a man can take it and it counts as one at the end."""

from kitty.core.game import Move
from kitty.players.board.levels import Temper
from kitty.players.board.men_and_kings import DraughtsTree
from kitty.players.thought import AnyThought

TEMPER = Temper(positions=50_000, attention=0.08)
KING = 220


def choose(thought: AnyThought) -> Move:
    return DraughtsTree(thought.game, KING).choose(thought, TEMPER)
