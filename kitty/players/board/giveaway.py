"""Giveaway: shed pieces, and look far down the forced lines, where the game is decided."""

from kitty.core.game import Move
from kitty.core.grid import FILES, Mask
from kitty.games.board.duel import Placing, State
from kitty.games.board.men_and_kings import MenAndKings
from kitty.players.board.duel import DuelTree
from kitty.players.board.levels import Temper, decide
from kitty.players.search import WIN, Survey
from kitty.players.thought import AnyThought

TEMPER = Temper(positions=50_000, attention=0.08, foresight=1, blur=20)
SIDES = FILES[0] | FILES[-1]


def _burden(pieces: Mask, kings: Mask) -> int:
    """A king can be made to take everything, and a piece on the side is hard to give away."""
    return 30 * (pieces.bit_count() + (pieces & kings).bit_count()) + 8 * (pieces & SIDES).bit_count()


class GiveawayTree(DuelTree[MenAndKings]):
    captures_are_forced = True
    repetition_draws = True
    mistake = 150

    def is_as_good_as_won(self, then: Placing) -> bool:
        return False

    def stuck(self, placing: Placing) -> int:
        return WIN

    def judge(self, placing: Placing) -> int:
        mine, theirs, kings, _ = placing
        return _burden(theirs, kings) - _burden(mine, kings)


def survey(game: MenAndKings, state: State) -> Survey:
    return GiveawayTree(game).survey(state)


def choose(thought: AnyThought) -> Move:
    return decide(thought, survey(thought.game, thought.sight.view), TEMPER)
