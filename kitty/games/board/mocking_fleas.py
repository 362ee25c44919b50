"""Mocking fleas: shoot along a diagonal, and take every enemy that you pass over."""

from kitty.core.grid import ALL, DARK, DIAGONALS, RANKS, SIDE, Path, direction_of, squares_of
from kitty.core.text import Text, text
from kitty.games.board.duel import Cull, Placing, passed_over
from kitty.games.board.gaits import Play, walks

LINES = walks(DIAGONALS, SIDE)


class MockingFleas(Cull):
    homes = (DARK & sum(RANKS[:2]), DARK & sum(RANKS[-2:]))
    quiet_limit = 25
    short_goal = 4
    given = (2, 4, 6)

    def plays(self, placing: Placing) -> list[Play]:
        mine, theirs, _, _ = placing
        empty = ALL ^ (mine | theirs)
        plays: list[Play] = []
        for start in squares_of(mine):
            for line in LINES[start]:
                victims, over_an_enemy = 0, False
                for square, slide in line:
                    if square & empty:
                        plays.append((slide[0], victims) if victims else slide)
                        over_an_enemy = False
                    elif square & mine or over_an_enemy:
                        break
                    else:
                        victims, over_an_enemy = victims | square, True
        return plays

    def objection(self, placing: Placing, path: Path) -> Text:
        if len(path) == 1:
            return text("That piece is stuck.")
        if len(path) > 2 or direction_of(*path) not in DIAGONALS:
            return text("Move along a diagonal.")
        if passed_over(path) & placing[0]:
            return text("You can't jump over your own pieces.")
        return text("Each flea you jump needs an empty square behind it.")


GAME = MockingFleas
