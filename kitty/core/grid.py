"""The square board. A square is a number, a1 = 0 to h8 = 63, and a set of squares is a bit mask.

A function that takes `size` also serves a board with another number of squares to a side.
"""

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

_FILES = "abcdefghij"


def file_of(square: Square, size: int = SIDE) -> int:
    return square % size


def rank_of(square: Square, size: int = SIDE) -> int:
    return square // size


def at(file: int, rank: int, size: int = SIDE) -> Square:
    return rank * size + file


def name_of(square: Square, size: int = SIDE) -> str:
    return f"{_FILES[file_of(square, size)]}{rank_of(square, size) + 1}"


@cache
def square_names(size: int = SIDE) -> dict[str, Square]:
    return {name_of(square, size): square for square in range(size * size)}


NAMED = square_names()


def named(names: str, size: int = SIDE) -> tuple[Square, ...]:
    """The squares of a text such as "a1 c3"."""
    return tuple(square_names(size)[name] for name in names.split())


def opposite(square: Square) -> Square:
    """The same square for the player across the table."""
    return SQUARES[-1] - square


def is_square(value: object, size: int = SIDE) -> bool:
    return type(value) is int and 0 <= value < size * size


def distance(one: Square, other: Square, size: int = SIDE) -> int:
    """The larger of the file and rank differences."""
    return max(abs(one % size - other % size), abs(one // size - other // size))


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


@cache
def ranks(size: int) -> tuple[Mask, ...]:
    return tuple(mask_of(at(file, rank, size) for file in range(size)) for rank in range(size))


@cache
def files(size: int) -> tuple[Mask, ...]:
    return tuple(mask_of(at(file, rank, size) for rank in range(size)) for file in range(size))


def dark(size: int) -> Mask:
    return mask_of(square for square in range(size * size) if sum(divmod(square, size)) % 2 == 0)


def edge(size: int) -> Mask:
    return ranks(size)[0] | ranks(size)[-1] | files(size)[0] | files(size)[-1]


ALL = mask_of(SQUARES)
DARK = dark(SIDE)
LIGHT = ALL ^ DARK
RANKS, FILES, EDGE = ranks(SIDE), files(SIDE), edge(SIDE)
WHOLE: Mask = -1
"""Every square, whatever the size of the board."""


def ray(square: Square, direction: Direction, size: int = SIDE) -> Path:
    """The squares in one direction, nearest first, up to the edge."""
    rank, file = divmod(square, size)
    places = ((file + direction[0] * far, rank + direction[1] * far) for far in range(1, size))
    return tuple(at(*place, size) for place in places if all(0 <= part < size for part in place))


@cache
def rays(
    directions: tuple[Direction, ...], field: Mask = WHOLE, size: int = SIDE
) -> tuple[tuple[Path, ...], ...]:
    """For each square, its rays that are not empty, inside a rectangular field."""
    return tuple(
        tuple(
            line
            for direction in directions
            if (line := tuple(on for on in ray(square, direction, size) if field >> on & 1))
        )
        for square in range(size * size)
    )


def between(start: Square, end: Square, size: int = SIDE) -> Path:
    """The squares passed over on a straight or diagonal line; none if there is no such line."""
    for line in rays(EVERY_WAY, WHOLE, size)[start]:
        if end in line:
            return line[: line.index(end)]
    return ()


def direction_of(start: Square, end: Square, size: int = SIDE) -> Direction | None:
    """None unless the two squares are on one rank, file or diagonal."""
    return next((direction for direction in EVERY_WAY if end in ray(start, direction, size)), None)
