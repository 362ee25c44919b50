"""Sandwich: slide in a straight line, and shut an enemy in, or slip between two."""

from kitty.core.grid import ALL, FILES, RANKS, SIDE, STRAIGHTS, Mask, Path, direction_of, squares_of
from kitty.core.text import Text, text
from kitty.games.board.duel import Cull, Placing
from kitty.games.board.gaits import Play, add_walks, walks

SLIDES = walks(STRAIGHTS, SIDE)
MIDDLE_FILES = sum(FILES[2:6])
INNER_FILES = sum(FILES[1:7])


def bites(mine: Mask, theirs: Mask) -> dict[int, Mask]:
    """For each offset to a neighbour: the empty squares on which a counter that stops captures it."""
    empty, inner = ALL ^ (mine | theirs), theirs & INNER_FILES
    in_a_rank, in_a_file = theirs >> 1 & theirs << 1 & INNER_FILES, theirs >> SIDE & theirs << SIDE
    return {
        1: ((mine >> 1 & inner) >> 1 | in_a_rank) & empty,
        -1: ((mine << 1 & inner) << 1 | in_a_rank) & empty,
        SIDE: ((mine >> SIDE & theirs) >> SIDE | in_a_file) & empty,
        -SIDE: ((mine << SIDE & theirs) << SIDE | in_a_file) & empty,
    }


class Sandwich(Cull):
    homes = (RANKS[0] | RANKS[1] & MIDDLE_FILES, RANKS[-1] | RANKS[-2] & MIDDLE_FILES)
    quiet_limit = 30
    short_goal = 3
    given = (4, 7, 10)

    def captures(self, placing: Placing) -> list[Play]:
        mine, theirs, _, _ = placing
        stops = bites(mine, theirs)
        plays: list[Play] = []
        for end in squares_of(stops[1] | stops[-1] | stops[SIDE] | stops[-SIDE]):
            victims = sum(1 << end + offset for offset, squares in stops.items() if squares >> end & 1)
            for line in SLIDES[end]:
                for square, ((_, start), _) in line:
                    if square & mine:
                        plays.append(((start, end), victims))
                    if square & (mine | theirs):
                        break
        return plays

    def plays(self, placing: Placing) -> list[Play]:
        slides: list[Play] = []
        add_walks(slides, placing[0], ALL ^ (placing[0] | placing[1]), SLIDES)
        captures = self.captures(placing)
        if not captures:
            return slides
        stops = {path[-1] for path, _ in captures}
        return captures + [slide for slide in slides if slide[0][-1] not in stops]

    def objection(self, placing: Placing, path: Path) -> Text:
        if len(path) == 1:
            return text("That piece is stuck.")
        if len(path) > 2 or direction_of(*path) not in STRAIGHTS:
            return text("Move in a straight line, not along a diagonal.")
        return text("No jumping in this game!")


GAME = Sandwich
