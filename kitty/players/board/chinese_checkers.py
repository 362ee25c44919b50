"""Chinese checkers: build ladders, and leave nobody behind."""

from kitty.core.game import Move
from kitty.players.board.corner_race import race
from kitty.players.board.levels import Temper
from kitty.players.thought import AnyThought

TEMPER = Temper(positions=22_000, attention=0.02, blur=25)
LAG = 3


def choose(thought: AnyThought) -> Move:
    return race(thought, TEMPER, LAG)
