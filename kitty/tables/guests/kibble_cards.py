"""Kibble's sheet: a card for each line, whose empty boxes show its rule."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from kitty.core.game import Seat
from kitty.games.guests.kibble_sheet import (
    ANYTHING,
    BLUE,
    DIFFERENCE,
    EQUAL,
    ORDERED,
    STILL,
    SUM,
    VALUE,
    Line,
    Sheet,
    Values,
    welcome,
)
from kitty.tables.die import face
from kitty.tables.guests.kibble_signs import BRIGHT, DEEP, PALE, SOFT, gift, stencil
from kitty.tables.scenery import place
from kitty.ui import theme
from kitty.ui.layout import Point, Spot, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Look, Panel, Part, group

SHEET = place("kibble", "sheet")
ABREAST, GAP = 3, 16
WIDTH, HEIGHT = (SHEET.width - (ABREAST - 1) * GAP) / ABREAST, (SHEET.height - GAP) / 2
CARDS = [
    Spot(x, y, WIDTH, HEIGHT)
    for y in spread(2, SHEET.y, HEIGHT + GAP)
    for x in spread(ABREAST, SHEET.x, WIDTH + GAP)
]
HEM, PRIZE, BOX, RISE = 17, 66, 60, 27
"""Inside a card's edge; the room at a line's end; the largest box; and from the lowest stair to the highest."""
PAPER = "#FFFCF5"


def row_at(point: Point) -> int | None:
    return next((row for row, card in enumerate(CARDS) if card.holds(point)), None)


class Target(Spot):
    """A box, which takes a die that is let go anywhere on its card."""

    def holds(self, point: Point) -> bool:
        return row_at(point) == row_at(self.at)


def worth(line: Line, values: Values, fish: int) -> int | None:
    """The steps that a line will give, unless dice that are still to come have a say."""
    return None if line.cat == DIFFERENCE or (line.cat == VALUE and not values) else line.lure(values, fish)


def example(line: Line, seat: Seat, values: Values) -> Values:
    """One way to finish the line, where that shows its rule."""
    if line.holds == ANYTHING or (line.holds == EQUAL and not values):
        return values
    while choices := welcome(line, seat, values):
        if line.holds == ORDERED:
            pick = 0 if seat == BLUE else -1
        elif line.holds == SUM:
            pick = -1 if seat == BLUE else 0
        else:
            pick = len(choices) // 2
        values = (*values, choices[pick])
    return values


@dataclass(frozen=True)
class Card:
    line: Line
    seat: Seat
    spot: Spot

    @property
    def _link(self) -> str:
        """What stands between two boxes."""
        return {SUM: "+", EQUAL: "="}.get(self.line.holds, "-" * (self.line.cat == DIFFERENCE))

    @cached_property
    def boxes(self) -> list[Spot]:
        line, gap = self.line, 28.0 if self._link else 7.0
        room = WIDTH - 2 * HEM - PRIZE * (line.cat != STILL)
        gap = min(gap, room / line.boxes / 3)
        size = min(BOX, (room + gap) / line.boxes - gap)
        middle = self.spot.x - WIDTH / 2 + HEM + room / 2
        level = self.spot.y + (
            -10 if line.holds == SUM and not any(line.bonuses) else 6 * any(line.bonuses) - 2
        )
        rise = RISE * (line.holds == ORDERED)
        heights = spread(line.boxes, level - rise / 9, rise, rise)[:: -1 if self.seat == BLUE else 1]
        return [
            Spot(x, y, size, size)
            for x, y in zip(spread(line.boxes, middle, size + gap), heights, strict=True)
        ]

    @property
    def prize(self) -> Point:
        return self.spot.x + WIDTH / 2 - HEM - 30, self.spot.y - 3

    def look(self, values: Values) -> Look:
        if len(values) == self.line.boxes:
            return self._folded(values)
        seat, (left, top) = self.seat, self.spot.at
        parts = self._rule()
        hints = example(self.line, seat, values)
        for index, (box, bonus) in enumerate(zip(self.boxes, self.line.bonuses, strict=True)):
            if index < len(values):
                parts.append((face(values[index], box.width), *box.at))
                continue
            hint = hints[index] if index < len(hints) else None
            parts.append((stencil(hint, box.width, PALE[seat], SOFT[seat]), *box.at))
            if bonus:
                parts.append((gift(bonus), box.x, max(box.y - box.height / 2 - 17, top - HEIGHT / 2 + 6)))
        return group(
            Panel(WIDTH, HEIGHT, DEEP[seat], 22),
            (Panel(WIDTH - 6, HEIGHT - 10, PAPER, 19), 0, -2),
            *((look, x - left, y - top) for look, x, y in parts),
        )

    def _rule(self) -> list[Part]:
        """Stairs under the boxes, signs between them, and the total to beat."""
        line, seat, boxes = self.line, self.seat, self.boxes
        parts: list[Part] = []
        floor = self.spot.y + HEIGHT / 2 - 7
        if line.holds == ORDERED:
            for box in boxes:
                top = box.y + box.height / 2 + 3
                parts.append((Panel(box.width + 5, floor - top, SOFT[seat], 3), box.x, (top + floor) / 2))
        if self._link:
            sign = number(self._link, min(34, boxes[0].width * 0.6), DEEP[seat])
            parts += [(sign, (one.x + other.x) / 2, one.y) for one, other in pairwise(boxes)]
        if line.holds == SUM:
            middle, length = (boxes[0].x + boxes[-1].x) / 2, boxes[-1].x - boxes[0].x + boxes[0].width
            total = number(f"{'>' if seat == BLUE else '<'} {line.limits[seat]}", 22, DEEP[seat])
            parts += [
                (Panel(length, 4, SOFT[seat], 2), middle, floor - 16),
                (group(Panel(64, 22, PAPER, 0), total), middle, floor - 16),
            ]
        return parts

    def _folded(self, values: Values) -> Look:
        *places, end = spread(len(values) + 1, 0, 45)
        return group(
            Panel(WIDTH, HEIGHT, theme.CREAM + "55", 22),
            *(
                (stencil(value, 40, theme.CREAM, BRIGHT[self.seat]), x, 0)
                for value, x in zip(values, places, strict=True)
            ),
            (Art("icons/check", 34, theme.GREEN), end + 2, 0),
        )


def cards(sheet: Sheet, seat: Seat) -> list[Card]:
    return [Card(line, seat, spot) for line, spot in zip(sheet.lines, CARDS, strict=True)]
