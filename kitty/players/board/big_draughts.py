"""What a position on a hundred squares is worth. `tools/make/draughts_weights.py` learns it from self-play.

The board is seen through sixteen overlapping windows of four squares by four, and each way of placing men in a
window has a worth.
"""

import json
import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product, repeat
from operator import and_, getitem, mul
from typing import NamedTuple

from kitty.core.assets import ASSETS
from kitty.core.grid import Mask, at, edge, files, mask_of, ranks
from kitty.games.board.draughts import BigDraughts
from kitty.games.board.duel import Placing
from kitty.games.board.men_and_kings import MenAndKings
from kitty.players.board.men_and_kings import DraughtsTree

WEIGHTS = ASSETS / "draughts-weights.json.z"
SIZE = BigDraughts.size
WINDOWS = [
    [
        at(left + file, near + rank, SIZE)
        for rank, file in product(range(4), repeat=2)
        if (file + rank) % 2 == 0
    ]
    for near, left in product(range(0, SIZE - 2, 2), repeat=2)
]
"""The second half is the first as pink sees it, backwards."""
MASKS = [mask_of(window) | mask_of(window) << SIZE for window in WINDOWS]
"""Pink's men are looked at a rank further up, on the light squares, so that one number holds both sides."""
LEFT, RIGHT = sum(files(SIZE)[:4]), sum(files(SIZE)[-4:])
BOARD = sum(ranks(SIZE))
INLAND, UP_LEFT, UP_RIGHT = BOARD & ~edge(SIZE), SIZE - 1, SIZE + 1
RANK_BITS = [
    [sum(row for number, row in enumerate(ranks(SIZE)[::way]) if number >> bit & 1) for bit in range(4)]
    for way in (1, -1)
]
"""By side, the ranks whose distance from home has each bit set."""
FIRST_KING, KING, SAFE_KING = 290, 220, 120
"""A king that no man can take is worth `SAFE_KING` more."""
DRAWISH = 8


class Weights(NamedTuple):
    windows: Sequence[Sequence[int]]
    """For the near half. A placing's number is in base three, the first square last: empty, white, pink."""
    traits: Sequence[float]
    to_move: int


def traits(men: Mask, side: int) -> tuple[float, ...]:
    """What no window sees: how many men there are, how lopsided they stand, and how far on while the board is full."""
    count, (ones, twos, fours, eights) = men.bit_count(), RANK_BITS[side]
    advance = (men & ones).bit_count() + 2 * (men & twos).bit_count()
    advance += 4 * (men & fours).bit_count() + 8 * (men & eights).bit_count()
    lean = abs((men & LEFT).bit_count() - (men & RIGHT).bit_count())
    return count, count * count / 20, lean, advance * (count - 10) / 30


class Judge:
    def __init__(self, weights: Weights) -> None:
        self.to_move = weights.to_move
        near = [
            self._table(window, 0, worths) for window, worths in zip(WINDOWS, weights.windows, strict=False)
        ]
        far = [
            self._table(window[::-1], 1, [-worth for worth in worths])
            for window, worths in zip(WINDOWS[::-1], weights.windows, strict=False)
        ]
        self.tables = near + far[::-1]

        def army(men: Mask, side: int) -> int:
            return round(sum(map(mul, weights.traits, traits(men, side))))

        self.white = lru_cache(1 << 15)(lambda men: army(men, 0))
        self.pink = lru_cache(1 << 15)(lambda men: army(men, 1))

    @staticmethod
    def _table(window: Sequence[int], side: int, worths: Sequence[int]) -> dict[Mask, int]:
        keys = [0]
        for square in window:
            men = (0, 1 << square + SIZE * side, 1 << square + SIZE * (1 - side))
            keys = [key | man for man in men for key in keys]
        return dict(zip(keys, worths, strict=True))


@cache
def learnt() -> Judge:
    return Judge(Weights(*json.loads(zlib.decompress(WEIGHTS.read_bytes()))))


class BigTree(DraughtsTree):
    def __init__(self, game: MenAndKings, judge: Judge | None = None) -> None:
        super().__init__(game, KING)
        self._judge = judge or learnt()
        self._king = KING + SAFE_KING * (not game.style.men_take_kings)
        self.safe_margin = 12 * game.style.must_capture

    def is_threatened(self, placing: Placing) -> bool:
        mine, theirs, kings, side = placing
        if not kings:
            empty, prey = BOARD ^ mine ^ theirs, mine & INLAND
            over_left = (theirs << UP_LEFT & empty >> UP_LEFT) | (theirs >> UP_LEFT & empty << UP_LEFT)
            over_right = (theirs << UP_RIGHT & empty >> UP_RIGHT) | (theirs >> UP_RIGHT & empty << UP_RIGHT)
            return bool(prey & (over_left | over_right))
        return bool(self.game.captures((theirs, mine, kings, 1 - side), by_priority=False))

    def judge(self, placing: Placing) -> int:
        white, pink, kings, side = placing
        if side:
            white, pink = pink, white
        judge, score = self._judge, 0
        if kings:
            white_kings, pink_kings = white & kings, pink & kings
            score = self._king * (white_kings.bit_count() - pink_kings.bit_count())
            score += (FIRST_KING - KING) * (bool(white_kings) - bool(pink_kings))
            white, pink = white ^ white_kings, pink ^ pink_kings
        score += judge.white(white) - judge.pink(pink)
        score += sum(map(getitem, judge.tables, map(and_, MASKS, repeat(white | pink << SIZE))))
        if kings:
            ahead, behind = (placing[side], placing[1 - side])[:: 1 if score > 0 else -1]
            # It takes four pieces to catch a king.
            if behind & kings:
                score //= DRAWISH if ahead.bit_count() <= 3 else 2 if ahead & kings else 1
        return (-score if side else score) + judge.to_move
