"""When to stop, in the daring game. A roll wins four sweets five times in six, so it pays below twenty."""

from kitty.core.game import ROLL, Move
from kitty.core.result import leads_by
from kitty.core.skill import MEDIUM
from kitty.games.dice.evil_one import TURNS, Dare, DareState, score
from kitty.games.dice.rolling import STOP
from kitty.players.thought import Thought


def choose(thought: Thought[Dare, DareState]) -> Move:
    game, state, seat = thought.game, thought.sight.view, thought.seat
    has_the_last_word = sum(map(len, state.kept)) == TURNS * len(game.seats) - 1
    if has_the_last_word and thought.grade >= MEDIUM:
        return STOP if leads_by([state.points(each) for each in game.seats], seat) > 0 else ROLL
    return STOP if score(state.rolls[seat]) >= thought.between(4, 8, 13, 20) else ROLL
