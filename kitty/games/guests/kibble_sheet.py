"""What is printed on kibble's sheet, and what its lines accept. It is plain tuples, so that a save holds it."""

from functools import lru_cache
from typing import NamedTuple

from kitty.core.chance import FACES
from kitty.core.game import Seat

BLUE, VIOLET = 0, 1
LETTERS = "ABCDEF"
ORDERED, SUM, ANYTHING, EQUAL, DIFFERENT = HOLDS = ("ordered", "sum", "anything", "equal", "different")
DIFFERENCE, VALUE, STILL = CAT_WORDS = ("difference", "value", "none")
FISH = "fish"

Values = tuple[int, ...]
"""What has been written in a line, from the left."""
Filling = tuple[Values, ...]
"""What one player has written, line by line."""


class Line(NamedTuple):
    holds: str
    cat: int | str
    bonuses: tuple[int | str | None, ...]
    """For each box: `FISH`, a value to write, or nothing."""
    limits: tuple[int, ...] = ()
    """For a sum: what blue must be above, and violet below."""

    @property
    def boxes(self) -> int:
        return len(self.bonuses)

    def lure(self, values: Values, fish: int) -> int:
        """How far the cat moves when these values finish the line."""
        if self.cat == STILL:
            return 0
        if self.cat == DIFFERENCE:
            return max(values) - min(values) + fish
        return (values[0] if self.cat == VALUE else int(self.cat)) + fish


class Sheet(NamedTuple):
    lines: tuple[Line, ...]
    track: tuple[int, ...]
    """The stars on the neutral square, then on each square of a side."""
    plate: int
    """Its stars."""

    @property
    def laurel(self) -> int:
        return len(self.track)

    def stars_at(self, square: int) -> int:
        return self.track[abs(square)] if abs(square) < self.laurel else 0

    def fish(self, page: Filling) -> int:
        return sum(
            line.bonuses[: len(values)].count(FISH) for line, values in zip(self.lines, page, strict=True)
        )

    def is_spent(self, page: Filling) -> bool:
        """Whether every line that moves the cat is finished."""
        return all(
            len(values) == line.boxes or line.cat == STILL
            for line, values in zip(self.lines, page, strict=True)
        )


def keeps_the_rule(line: Line, seat: Seat, values: Values, value: int) -> bool:
    """Whether the value suits those before it, whatever may come after."""
    if not values:
        return True
    if line.holds == ORDERED:
        return value > values[-1] if seat == BLUE else value < values[-1]
    if line.holds == EQUAL:
        return value == values[0]
    return line.holds != DIFFERENT or value not in values


def _can_be_finished(line: Line, seat: Seat, values: Values) -> bool:
    empty, lowest, highest = line.boxes - len(values), FACES[0], FACES[-1]
    if line.holds == ORDERED:
        return values[-1] + empty <= highest if seat == BLUE else values[-1] - empty >= lowest
    if line.holds == SUM and seat == BLUE:
        return sum(values) + empty * highest > line.limits[BLUE]
    return line.holds != SUM or sum(values) + empty * lowest < line.limits[VIOLET]


@lru_cache(maxsize=8192)
def welcome(line: Line, seat: Seat, values: Values) -> Values:
    """The values that may go in the line's next box."""
    if len(values) == line.boxes:
        return ()
    return tuple(
        value
        for value in FACES
        if keeps_the_rule(line, seat, values, value) and _can_be_finished(line, seat, (*values, value))
    )
