"""Draughts: a flying king that no man can take is worth more than three men."""

from kitty.core.game import Move
from kitty.players.board.levels import Temper
from kitty.players.board.men_and_kings import DraughtsTree
from kitty.players.thought import AnyThought

TEMPER = Temper(positions=60_000, attention=0.13)
KING = 340


def choose(thought: AnyThought) -> Move:
    return DraughtsTree(thought.game, KING).choose(thought, TEMPER)
