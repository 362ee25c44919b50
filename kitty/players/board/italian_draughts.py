"""Italian draughts: a king is slow, but no man can take it."""

from kitty.core.game import Move
from kitty.players.board.levels import Temper
from kitty.players.board.men_and_kings import DraughtsTree
from kitty.players.thought import AnyThought

TEMPER = Temper(positions=60_000, attention=0.17, foresight=1)
KING = 190


def choose(thought: AnyThought) -> Move:
    return DraughtsTree(thought.game, KING).choose(thought, TEMPER)
