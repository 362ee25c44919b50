"""One brain for all the tricks: it follows the method, from what its seat can see."""

from kitty.core.game import Move
from kitty.games.magic.trick import Trick, View
from kitty.players.thought import Thought


def choose(thought: Thought[Trick, View]) -> Move:
    game, rng = thought.game, thought.rng
    return rng.choice(game.method(game.imagine(thought.sight, rng), thought.seat))
