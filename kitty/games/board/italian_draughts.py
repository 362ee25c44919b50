"""Italian draughts: men only go forwards, kings take short steps, and the best capture is compulsory."""

from kitty.core.grid import LIGHT, Mask
from kitty.games.board.gaits import Play
from kitty.games.board.men_and_kings import MenAndKings, Style, three_ranks
from kitty.games.length import LENGTH


def precedence(play: Play, kings: Mask) -> tuple[int, int, int, list[int]]:
    """The most victims, then a king as the capturer, the most kings taken, and the earliest of them."""
    path, _ = play
    crowns = [kings >> (path[leap] + path[leap + 1]) // 2 & 1 for leap in range(len(path) - 1)]
    return len(crowns), kings >> path[0] & 1, sum(crowns), crowns


class ItalianDraughts(MenAndKings):
    described = Style(
        LIGHT, must_capture=True, priority=precedence, men_capture_backwards=False, kings_fly=False, repeats=4
    )
    homes = three_ranks(LIGHT)
    quiet_limit = 40
    options = (LENGTH,)
    has_head_starts = True

    @property
    def fair_steps(self) -> int:
        return 1


GAME = ItalianDraughts
