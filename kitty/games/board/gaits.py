"""The ways a counter gets about: stepping, sliding, leaping in chains and hopping.

The tables are built once for each set of directions, because a search asks for millions of plays.
"""

from collections.abc import Callable
from functools import cache, lru_cache

from kitty.core.grid import SIDE, WHOLE, Direction, Mask, Path, Square, rays, squares_of

Play = tuple[Path, Mask]
"""A counter's path and its victims."""

Walks = tuple[tuple[tuple[tuple[Mask, Play], ...], ...], ...]
"""For each square and direction: every square in reach, with the play that goes there."""

Leaps = tuple[tuple[tuple[Mask, Mask, Square], ...], ...]
"""For each square: a neighbour, and the square beyond it as a mask and as a number."""


@cache
def walks(directions: tuple[Direction, ...], reach: int, field: Mask = WHOLE, size: int = SIDE) -> Walks:
    return tuple(
        tuple(tuple((1 << end, ((start, end), 0)) for end in line[:reach]) for line in lines)
        for start, lines in enumerate(rays(directions, field, size))
    )


@cache
def leaps(directions: tuple[Direction, ...], field: Mask = WHOLE, size: int = SIDE) -> Leaps:
    return tuple(
        tuple((1 << line[0], 1 << line[1], line[1]) for line in lines if len(line) > 1)
        for lines in rays(directions, field, size)
    )


@cache
def stepping(offset: int) -> Callable[[Mask], tuple[Play, ...]]:
    """The plays of some counters that can all take this one step. A search meets the same ones again and again."""
    step = cache(lambda start: ((start, start + offset), 0))
    return lru_cache(1 << 12)(lambda counters: tuple(map(step, squares_of(counters))))


def add_walks(plays: list[Play], counters: Mask, empty: Mask, table: Walks) -> None:
    """Steps and slides: along a line, for as long as it is empty."""
    while counters:
        start = counters.bit_length() - 1
        counters ^= 1 << start
        for line in table[start]:
            for end, play in line:
                if not end & empty:
                    break
                plays.append(play)


def add_chains(
    plays: list[Play], path: Path, taken: Mask, prey: Mask, empty: Mask, table: Leaps, may_stop: bool
) -> bool:
    """Chains of short leaps that go on from `path`, and whether there are any.

    Victims stay where they are until the move ends, so `empty` never changes.
    """
    found = False
    for victim, beyond, landing in table[path[-1]]:
        if victim & prey and beyond & empty:
            found = True
            longer, more = (*path, landing), taken | victim
            if not add_chains(plays, longer, more, prey ^ victim, empty, table, may_stop) or may_stop:
                plays.append((longer, more))
    return found


def add_flights(
    plays: list[Play], path: Path, taken: Mask, prey: Mask, empty: Mask, table: Walks, may_stop: bool
) -> bool:
    """Like `add_chains`, for a piece that captures from afar and lands anywhere beyond."""
    found = False
    for line in table[path[-1]]:
        victim, goes_on = 0, False
        stops: list[Play] = []
        for square, ((_, landing), _) in line:
            if not square & empty:
                if victim or not square & prey:
                    break
                victim = square
            elif victim:
                longer, more = (*path, landing), taken | victim
                goes_on |= add_flights(plays, longer, more, prey ^ victim, empty, table, may_stop)
                stops.append((longer, more))
        if stops:
            found = True
            if may_stop or not goes_on:
                plays += stops
    return found


def hop_chains(start: Square, crowd: Mask, table: Leaps, every_route: bool = False) -> list[Path]:
    """Chains of hops over any counter of the crowd: the shortest to each square, or else all of them."""
    crowd &= ~(1 << start)
    closed = crowd | 1 << start
    paths: list[Path] = [(start,)]
    for path in paths:
        for over, beyond, landing in table[path[-1]]:
            if over & crowd and not beyond & closed and landing not in path:
                closed |= 0 if every_route else beyond
                paths.append((*path, landing))
    return paths[1:]
