"""Halma: a counter never leaves its colour, so the last holes must be filled by the right ones."""

from kitty.core.game import Move
from kitty.players.board import corner_race
from kitty.players.board.levels import Temper
from kitty.players.thought import AnyThought

TEMPER = Temper(positions=30_000, attention=0.02, blur=25)
LAG = 4
survey = corner_race.survey


def choose(thought: AnyThought) -> Move:
    return corner_race.race(thought, TEMPER, LAG)
