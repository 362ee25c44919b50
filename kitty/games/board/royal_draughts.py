"""Royal draughts: a crowned man flies along ranks and files, and the last royals are counted."""

from kitty.core.grid import STRAIGHTS
from kitty.core.result import Result, best
from kitty.core.text import text
from kitty.games.board.duel import State, count
from kitty.games.board.men_and_kings import CAPTURE, MenAndKings, Style
from kitty.games.length import LENGTH


class RoyalDraughts(MenAndKings):
    described = Style(men_take_kings=True, king_directions=STRAIGHTS)
    options = (CAPTURE, LENGTH)
    has_head_starts = True

    def result(self, state: State) -> Result | None:
        mine, theirs, royals, _ = state.placing
        if mine and mine | theirs == royals:
            reason = text("Only royals are left, so we count them.")
            return best(count(state.counters), points=False, reason=reason)
        return super().result(state)


GAME = RoyalDraughts
