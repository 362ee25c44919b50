"""Alliances: remove the card that clears the most."""

from kitty.core.game import Move
from kitty.games.patiences.alliances import Alliances, Shown, clears_most
from kitty.games.patiences.patience import View
from kitty.players.thought import Thought


def choose(thought: Thought[Alliances, View[Shown]]) -> Move:
    return "remove", clears_most(thought.sight.view.shown.row)
