"""The 8×8 board. A square is a number, a1 = 0 to h8 = 63, and a set of squares is a bit mask."""

from collections.abc import Iterable, Iterator
from functools import cache

Square = int
Mask = int
Path = tuple[Square, ...]
"""Where a piece starts, then every square that it lands on."""

Direction = tuple[int, int]
"""Files to the right and ranks up, as seat 1 sees the board."""

SIDE = 8
SQUARES = range(SIDE * SIDE)
OFF: Square = -1
"""Where a piece is when it is not on the board."""

UP_DIAGONALS: tuple[Direction, ...] = ((-1, 1), (1, 1))
DOWN_DIAGONALS: tuple[Direction, ...] = ((-1, -1), (1, -1))
DIAGONALS = UP_DIAGONALS + DOWN_DIAGONALS
STRAIGHTS: tuple[Direction, ...] = ((0, 1), (1, 0), (0, -1), (-1, 0))
EVERY_WAY = STRAIGHTS + DIAGONALS

_FILES = "abcdefgh"


def file_of(square: Square) -> int:
    return square % SIDE


def rank_of(square: Square) -> int:
    return square // SIDE


def at(file: int, rank: int) -> Square:
    return rank * SIDE + file


def name_of(square: Square) -> str:
    return f"{_FILES[file_of(square)]}{rank_of(square) + 1}"


NAMED = {name_of(square): square for square in SQUARES}


def named(names: str) -> tuple[Square, ...]:
    """The squares of a text such as "a1 c3"."""
    return tuple(NAMED[name] for name in names.split())


def opposite(square: Square) -> Square:
    """The same square for the player across the table."""
    return SQUARES[-1] - square


def is_square(value: object) -> bool:
    return type(value) is int and value in SQUARES


def distance(one: Square, other: Square) -> int:
    """The larger of the file and rank differences."""
    return max(abs(file_of(one) - file_of(other)), abs(rank_of(one) - rank_of(other)))


def mask_of(squares: Iterable[Square]) -> Mask:
    mask = 0
    for square in squares:
        if square != OFF:
            mask |= 1 << square
    return mask


def squares_of(mask: Mask) -> Iterator[Square]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


ALL = mask_of(SQUARES)
DARK = mask_of(square for square in SQUARES if (file_of(square) + rank_of(square)) % 2 == 0)
LIGHT = ALL ^ DARK
RANKS = tuple(mask_of(at(file, rank) for file in range(SIDE)) for rank in range(SIDE))
FILES = tuple(mask_of(at(file, rank) for rank in range(SIDE)) for file in range(SIDE))
EDGE = RANKS[0] | RANKS[-1] | FILES[0] | FILES[-1]


def ray(square: Square, direction: Direction) -> Path:
    """The squares in one direction, nearest first, up to the edge."""
    file, rank = file_of(square), rank_of(square)
    places = ((file + direction[0] * far, rank + direction[1] * far) for far in range(1, SIDE))
    return tuple(at(*place) for place in places if all(0 <= part < SIDE for part in place))


@cache
def rays(directions: tuple[Direction, ...], field: Mask = ALL) -> tuple[tuple[Path, ...], ...]:
    """For each square, its rays that are not empty, inside a rectangular field."""
    return tuple(
        tuple(
            line
            for direction in directions
            if (line := tuple(on for on in ray(square, direction) if field >> on & 1))
        )
        for square in SQUARES
    )


def between(start: Square, end: Square) -> Path:
    """The squares passed over on a straight or diagonal line; none if there is no such line."""
    for line in rays(EVERY_WAY)[start]:
        if end in line:
            return line[: line.index(end)]
    return ()


def direction_of(start: Square, end: Square) -> Direction | None:
    """None unless the two squares are on one rank, file or diagonal."""
    return next((direction for direction in EVERY_WAY if end in ray(start, direction)), None)
