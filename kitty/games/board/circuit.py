"""A formula-one circuit: where cars can drive, how far round each square is, and what will not do."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from kitty.core.grid import (
    EVERY_WAY,
    SQUARES,
    STRAIGHTS,
    Direction,
    Mask,
    Path,
    Square,
    at,
    file_of,
    is_square,
    mask_of,
    named,
    rank_of,
    ray,
)
from kitty.core.setup import plain_name
from kitty.core.text import Problem, text

BLOCK: Path = tuple(at(file, rank) for rank in range(2, 6) for file in range(2, 6))
"""The sixteen counters of the usual circuit."""

BEHIND_LINE, BEYOND_LINE = named("a5 b5"), named("a6 b6")
GRID = (*BEHIND_LINE, *named("a4 b4"))
POSTS = named("c5 c6")
"""With either of these open, a car could slip round the end of the line."""

MOST_CIRCUITS = 9

STRETCHES = 3
"""A car changes direction at most twice."""


class Route(NamedTuple):
    path: Path
    crosses: bool


def crossing(start: Square, end: Square) -> int:
    """1 for a step over the line, and -1 for a step back over it."""
    return (start in BEHIND_LINE and end in BEYOND_LINE) - (start in BEYOND_LINE and end in BEHIND_LINE)


class Circuit:
    def __init__(self, counters: Any = BLOCK) -> None:
        """Raises `Problem`, with the reason, for counters that make no circuit."""
        if not (isinstance(counters, tuple) and all(map(is_square, counters))) or not (
            len(counters) == len(set(counters)) == len(BLOCK)
        ):
            raise Problem(text("A circuit needs sixteen counters, each on its own square."))
        if set(counters) & set(GRID):
            raise Problem(text("Keep the start squares clear for the cars."))
        if not set(POSTS) <= set(counters):
            raise Problem(text("There is a short cut! Close the gap beside the line."))
        self.counters: Path = counters
        self._walls = mask_of(counters)
        self._exits = [self._exits_of(square) for square in SQUARES]
        since, until = self._steps_from(BEYOND_LINE), self._steps_from(BEHIND_LINE)
        if BEHIND_LINE[0] not in since:
            raise Problem(text("The road is blocked. Cars can't get all the way round."))
        self._until = until
        self.along = {square: since[square] - until[square] for square in since}
        """How far round the lap each square of the road is. Counting from both ends is fair to both lanes."""

    def _exits_of(self, square: Square) -> dict[Direction, Square]:
        def is_open(end: Square) -> bool:
            shoulders = 1 << at(file_of(square), rank_of(end)) | 1 << at(file_of(end), rank_of(square))
            return not self._walls >> end & 1 and self._walls & shoulders != shoulders

        return {way: line[0] for way in EVERY_WAY if (line := ray(square, way)) and is_open(line[0])}

    def _steps_from(self, starts: Iterable[Square]) -> dict[Square, int]:
        steps = {square: 0 for square in starts if not self._walls >> square & 1}
        reached = list(steps)
        for square in reached:
            for end in self._exits[square].values():
                if end not in steps and not crossing(square, end):
                    steps[end] = steps[square] + 1
                    reached.append(end)
        return steps

    def heading(self, square: Square) -> Direction:
        """The way that the road runs at one of its squares, straight rather than diagonal if it can be."""

        def gain(way: Direction) -> tuple[int, bool, int]:
            end = self._exits[square][way]
            ahead = self.along[end] - self.along[square]
            return 2 * crossing(square, end) + (ahead > 0), way in STRAIGHTS, -self._until[end]

        return max(self._exits[square], key=gain)

    def routes(self, start: Square, reach: int, cars: Mask) -> dict[Square, Route]:
        """The shortest way to each square in reach that is not further back."""
        found: dict[Square, Route] = {}
        fewest: dict[tuple[Square, Direction, int], int] = {}
        drives: list[tuple[Path, Direction | None, int, int]] = [((start,), None, 0, 0)]
        for path, heading, stretches, crossed in drives:
            for way, end in self._exits[path[-1]].items():
                used, over = stretches + (way != heading), crossed + crossing(path[-1], end)
                if end == start or cars >> end & 1 or used >= fewest.get((end, way, over), STRETCHES + 1):
                    continue
                fewest[end, way, over] = used
                longer = (*path, end)
                if len(path) < reach:
                    drives.append((longer, way, used, over))
                is_onward = over > 0 or (over == 0 and self.along[end] >= self.along[start])
                if is_onward and (end not in found or over > found[end].crosses):
                    found[end] = Route(longer, over > 0)
        return found


class Circuits(NamedTuple):
    """The family's own, each with its name. One without a name is stored as its counters alone."""

    made: tuple[tuple[str, Path], ...] = (("", BLOCK),)
    raced: int = 0

    @classmethod
    def of(cls, layout: Any) -> "Circuits":
        """Whether their counters make a circuit is for `Circuit` to say."""
        match layout:
            case (tuple(made), int(raced)) if 0 <= raced < len(made) <= MOST_CIRCUITS and all(
                map(_is_named, made)
            ):
                return cls(made, raced)
        return cls() if layout is None else cls((("", layout),))

    @property
    def counters(self) -> Path:
        return self.made[self.raced][1]

    def packed(self) -> Any:
        return self.counters if self.made == (("", self.counters),) else tuple(self)


def _is_named(circuit: object) -> bool:
    match circuit:
        case (str(name), tuple()):
            return name == plain_name(name)
    return False
