"""Words in which a game says which states its rules could have reached."""

from collections.abc import Collection, Iterable, Sized

from kitty.core.cards import PACK, Card
from kitty.core.grid import OFF, SIDE, Square

MANY = 100_000
"""More moves, turns or points than any game comes to."""


def within(low: float, high: float, *values: float | None) -> bool:
    """None stands for "not yet", and is always within."""
    return all(value is None or low <= value <= high for value in values)


def are_counts(*values: int) -> bool:
    return within(0, MANY, *values)


def are_faces(*dice: int | None) -> bool:
    return within(1, 6, *dice)


def are_seats(seats: range, *values: int | None) -> bool:
    return within(0, len(seats) - 1, *values)


def one_each(seats: range, *rows: Sized) -> bool:
    return all(len(row) == len(seats) for row in rows)


def are_distinct(values: Iterable[object], among: Collection[object]) -> bool:
    listed = list(values)
    return len(set(listed)) == len(listed) and all(value in among for value in listed)


def are_cards(*piles: Iterable[Card | None], pack: Collection[Card] = PACK, whole: bool = True) -> bool:
    """Each card of the pack once at most, and unless nothing is dealt yet, `whole` means all of them."""
    cards = [card for pile in piles for card in pile if card is not None]
    return are_distinct(cards, pack) and (not whole or len(cards) in (0, len(pack)))


def are_counters(
    sides: tuple[tuple[Square, ...], ...],
    start: tuple[tuple[Square, ...], ...],
    last: Iterable[Square],
    size: int = SIDE,
) -> bool:
    """No more than at the start, each taken or on a square of its own, and a last move on the board."""
    standing = (square for side in sides for square in side if square != OFF)
    return (
        len(sides) == len(start)
        and all(len(side) <= len(home) for side, home in zip(sides, start, strict=True))
        and are_distinct(standing, range(size * size))
        and all(square in range(size * size) for square in last)
    )
