"""Chinese checkers: build ladders, and leave nobody behind."""

from kitty.core.game import Move
from kitty.players.board import corner_race
from kitty.players.board.levels import Temper
from kitty.players.thought import AnyThought

TEMPER = Temper(positions=22_000, attention=0.02, blur=25)
LAG = 3
survey = corner_race.survey


def choose(thought: AnyThought) -> Move:
    return corner_race.race(thought, TEMPER, LAG)
