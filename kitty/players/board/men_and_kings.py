"""What a draughts position is worth."""

from kitty.core.grid import FILES, RANKS, SQUARES, Mask, distance, squares_of
from kitty.games.board.duel import Placing
from kitty.games.board.gaits import Play
from kitty.games.board.men_and_kings import MenAndKings
from kitty.players.board.duel import COUNTER, DuelTree, lead

CENTRE = sum(FILES[2:6]) & sum(RANKS[2:6])
BACK_RANK = (RANKS[0], RANKS[-1])
FAR_HALF = (sum(RANKS[4:]), sum(RANKS[:4]))
NEARLY_CROWNED = (sum(RANKS[5:]), sum(RANKS[:3]))
ENDING = 9
"""Pieces on the board from which kings go hunting."""

DISTANCES = [[distance(one, other) for other in SQUARES] for one in SQUARES]


class DraughtsTree(DuelTree[MenAndKings]):
    repetition_draws = True

    def __init__(self, game: MenAndKings, king: int) -> None:
        """`king` is what a king is worth."""
        super().__init__(game)
        self.captures_are_forced = game.style.must_capture
        self._crown = king - COUNTER
        # A call less for each position is a tenth of the search's time.
        vars(self).update(plays=game.plays, captures=game.captures, played=game.played)

    def restarts_limit(self, placing: Placing, play: Play, then: Placing) -> bool:
        return not placing[2] or not self.game.is_quiet(placing, play)

    def judge(self, placing: Placing) -> int:
        mine, theirs, kings, side = placing
        my_worth = COUNTER * mine.bit_count() + self._crown * (mine & kings).bit_count()
        their_worth = COUNTER * theirs.bit_count() + self._crown * (theirs & kings).bit_count()
        score = (
            lead(my_worth, their_worth) + _stance(mine & ~kings, side) - _stance(theirs & ~kings, 1 - side)
        )
        if kings and not self.game.style.kings_fly and (mine | theirs).bit_count() <= ENDING:
            if my_worth > their_worth:
                score -= _chase(mine & kings, theirs)
            elif my_worth < their_worth:
                score += _chase(theirs & kings, mine)
        return score


def _stance(men: Mask, side: int) -> int:
    return (
        9 * (men & BACK_RANK[side]).bit_count()
        + 4 * (men & CENTRE).bit_count()
        + 4 * (men & FAR_HALF[side]).bit_count()
        + 10 * (men & NEARLY_CROWNED[side]).bit_count()
    )


def _chase(hunters: Mask, prey: Mask) -> int:
    """How far short-stepping kings are from their prey. Without this they shuffle to a draw."""
    targets = list(squares_of(prey))
    return sum(3 * min(DISTANCES[hunter][target] for target in targets) for hunter in squares_of(hunters))
