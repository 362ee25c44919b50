"""Giveaway: keep your freedom while the other side runs out of safe moves, then feed it everything."""

from kitty.core.game import Move
from kitty.games.board.duel import Spot
from kitty.games.board.men_and_kings import MenAndKings
from kitty.players.board.duel import DuelTree
from kitty.players.board.levels import Temper
from kitty.players.search import WIN
from kitty.players.thought import AnyThought

TEMPER = Temper(positions=50_000, attention=1.0, foresight=3)


class GiveawayTree(DuelTree[MenAndKings]):
    captures_are_forced = True
    repetition_draws = True

    def stuck(self, spot: Spot) -> int:
        return WIN

    def judge(self, spot: Spot) -> int:
        """Spare men are spare moves, and a king is a burden, since it can be made to take everything."""
        mine, theirs, kings, _ = spot
        men = (mine & ~kings).bit_count() - (theirs & ~kings).bit_count()
        return 30 * men - 40 * ((mine & kings).bit_count() - (theirs & kings).bit_count())


def choose(thought: AnyThought) -> Move:
    return GiveawayTree(thought.game).choose(thought, TEMPER)
