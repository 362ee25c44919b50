"""The friends' styles: a small liking for some moves, which tips the choice between nearly equal ones."""

from collections.abc import Callable

from kitty.core.grid import Path, Square, distance, squares_of
from kitty.players.search import Choice, Survey

LIKING = 3
"""What a style adds to a move for each of its points, against a counter's 100."""
MOST_POINTS = 2

Points = Callable[[Survey, Choice, Path], int]


def _inland(square: Square, size: int) -> int:
    return min(square % size, size - 1 - square % size)


def _middle(survey: Survey, choice: Choice, path: Path) -> int:
    return _inland(path[-1], survey.tree.size) - _inland(path[0], survey.tree.size)


def _eager(survey: Survey, choice: Choice, path: Path) -> int:
    """For the counter that is nearest the other side already."""
    enemies = squares_of(choice.then[0])
    return 3 - min((distance(path[-1], enemy, survey.tree.size) for enemy in enemies), default=0)


def _together(survey: Survey, choice: Choice, path: Path) -> int:
    return sum(distance(path[-1], own, survey.tree.size) == 1 for own in squares_of(choice.then[1]))


def _trades(survey: Survey, choice: Choice, path: Path) -> int:
    has_taken = choice.then[0].bit_count() < survey.placing[1].bit_count()
    return MOST_POINTS * (has_taken or bool(survey.tree.captures(choice.then)))


STYLES: dict[str, Points] = {
    "eager": _eager,
    "homely": lambda *move: -_eager(*move),
    "edges": lambda *move: -_middle(*move),
    "leaps": lambda survey, _, path: distance(path[0], path[-1], survey.tree.size) - 1,
    "together": _together,
    "trades": _trades,
    "middle": _middle,
}


def liking(style: str, survey: Survey, choice: Choice) -> int:
    if style not in STYLES or choice.move[0] != "move":
        return 0
    return LIKING * max(-MOST_POINTS, min(MOST_POINTS, STYLES[style](survey, choice, choice.move[1])))
