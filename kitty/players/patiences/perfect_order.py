"""Perfect order: keep the chain going, since only a fresh card can lose."""

from kitty.core.game import Move
from kitty.games.patiences.patience import View
from kitty.games.patiences.perfect_order import WIDTH, PerfectOrder, Shown, row_suits
from kitty.players.thought import Thought


def choose(thought: Thought[PerfectOrder, View[Shown]]) -> Move:
    shown, moves = thought.sight.view.shown, thought.sight.moves
    if shown.held:
        safe = [move for move in moves if shown.grid[move[1]] is not None]
    else:
        safe = [move for move in moves if move[1] // WIDTH not in row_suits(shown)]
    return thought.rng.choice(safe or moves)
