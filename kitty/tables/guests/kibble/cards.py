"""Kibble's sheet: a lunch box for each line, whose empty wells show its rule."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from kitty.core.chance import FACES
from kitty.core.game import Seat
from kitty.games.guests.kibble_sheet import (
    BLUE,
    DIFFERENCE,
    DIFFERENT,
    EQUAL,
    FISH,
    ORDERED,
    STILL,
    SUM,
    Line,
    Sheet,
    Values,
    welcome,
)
from kitty.tables.die import face
from kitty.tables.guests.kibble.signs import (
    LUNCH,
    PRESENT,
    fish_step,
    gift,
    mould,
    opening,
    pips,
    shade,
)
from kitty.tables.scenery import place
from kitty.ui import theme
from kitty.ui.layout import Point, Spot, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Drawing, Look, Panel, Part, disc, group
from kitty.ui.svg import mix

SHEET = place("kibble", "sheet")
ABREAST, GAP = 3, 12
WIDTH, HEIGHT = (SHEET.width - (ABREAST - 1) * GAP) / ABREAST, (SHEET.height - GAP) / 2
CARDS = [
    Spot(x, y, WIDTH, HEIGHT)
    for y in spread(2, SHEET.y, HEIGHT + GAP)
    for x in spread(ABREAST, SHEET.x, WIDTH + GAP)
]
HEM, FRONT, BOTTLE = 16, 46, 80
"""Inside a card's edge; its front; the room for a bottle."""
BOX, TALLEST, GROWTH = 66, 74, 0.5
"""The largest box; the same in an ordered line; and from its smallest to its largest, as a share of their mean."""
MINUS = "M-8 0H8"
SIGNS = {EQUAL: "M-8-6H8M-8 6H8", DIFFERENT: "M-9-5H9M-9 5H9M5-14L-5 14", SUM: "M-8 0H8M0-8V8"}
VEIL = Panel(WIDTH + 2, HEIGHT + 2, theme.CREAM + "9A", 26)
JUICE = "#FF9A2E"


def row_at(point: Point) -> int | None:
    return next((row for row, card in enumerate(CARDS) if card.holds(point)), None)


class Target(Spot):
    """A box, which takes a die that is let go anywhere on its card."""

    def holds(self, point: Point) -> bool:
        return row_at(point) == row_at(self.at)


def worth(line: Line, values: Values, fish: int) -> tuple[int, int]:
    """The fewest and the most steps that a line may give."""
    rest = line.boxes - len(values)
    endings = ((*values, *(value,) * (rest - 1), last) for value in FACES for last in FACES)
    steps = [line.lure(ending, fish) for ending in endings if line.holds != EQUAL or len(set(ending)) == 1]
    return min(steps), max(steps)


def needed(line: Line, seat: Seat, values: Values) -> Values:
    """The line so far, and on for as long as only one value will do."""
    while len(choices := welcome(line, seat, values)) == 1:
        values = (*values, *choices)
    return values


def _slab(x: float, y: float, width: float, height: float, radius: float, fill: str, edge: str = "") -> str:
    """By its centre."""
    stroke = f' stroke="{edge}" stroke-width="3"' if edge else ""
    return (
        f'<rect x="{x - width / 2:.1f}" y="{y - height / 2:.1f}" width="{width:.1f}" height="{height:.1f}" '
        f'rx="{radius:.1f}" fill="{fill}"{stroke}/>'
    )


@dataclass(frozen=True)
class Card:
    line: Line
    seat: Seat
    ink: str
    """Its owner's colour."""
    spot: Spot
    colour: str = LUNCH[0]

    @property
    def _sign(self) -> str:
        return SIGNS.get(self.line.holds) or (MINUS if self.line.cat == DIFFERENCE else "")

    @property
    def _level(self) -> float:
        return self.spot.y - FRONT / 2 + 2

    @cached_property
    def boxes(self) -> list[Spot]:
        """The wells of an ordered line grow as its values must."""
        line = self.line
        room = WIDTH - 2 * HEM - BOTTLE * (line.holds == SUM)
        gap = min(32.0 if self._sign else 12.0, room / line.boxes / (4 if self._sign else 8))
        shares = spread(line.boxes, 1, GROWTH * (line.holds == ORDERED), GROWTH)[
            :: 1 if self.seat == BLUE else -1
        ]
        size = min(BOX, (room + gap) / line.boxes - gap, TALLEST / max(shares))
        x = self.spot.x - WIDTH / 2 + HEM + (room + gap - (size + gap) * line.boxes) / 2
        foot, boxes = self._level + size * max(shares) / 2, []
        for side in (size * share for share in shares):
            boxes.append(Spot(x + side / 2, foot - side / 2, side, side))
            x += side + gap
        return boxes

    @property
    def prize(self) -> Point:
        return self.spot.x, self.spot.y + HEIGHT / 2 - FRONT / 2 - 1

    def gifts(self, values: Values, is_asked: bool = False) -> dict[int, Part]:
        """Those that are still to be had, by box. The next is in colour, as all are when the card `is_asked` about."""
        known, gifts = len(needed(self.line, self.seat, values)), dict[int, Part]()
        for index, (box, bonus) in enumerate(zip(self.boxes, self.line.bonuses, strict=True)):
            if not bonus or index < len(values):
                continue
            if index < known:
                gifts[index] = (
                    gift(bonus, box.width * 0.6),
                    box.x + box.width * 0.42,
                    box.y - box.height * 0.4,
                )
            elif index == len(values) or is_asked:
                gifts[index] = gift(bonus, box.width * 0.84), *box.at
            else:
                gifts[index] = mould(bonus, box.width, self.colour), box.x, box.y + 3
        return gifts

    def opening(self, values: Values) -> Look:
        """The next well, lit."""
        index, known = len(values), needed(self.line, self.seat, values)
        value = known[index] if index < len(known) else None
        return opening(self.boxes[index].width, value, not self.line.bonuses[index])

    def look(self, values: Values) -> Look:
        if len(values) == self.line.boxes:
            return self._shut()
        known = needed(self.line, self.seat, values)
        body = self._tub(mix(self.colour, theme.WHITE, 0.3)) + self._signs()
        for index, box in enumerate(self.boxes):
            body += self._well(box, known[index] if index < len(known) else None)
        parts: list[Part] = [
            (face(value, box.width), *box.at) for value, box in zip(values, self.boxes, strict=False)
        ]
        if self.line.holds == SUM:
            parts += self._bottle(sum(values))
        if self.line.cat == STILL and FISH in self.line.bonuses:
            parts.append((fish_step(self.seat), *self.prize))
        return self._whole(body, parts)

    def _signs(self) -> str:
        """Moulded between the wells."""
        if not (sign := self._sign):
            return ""
        return "".join(
            f'<path d="{sign}" transform="translate({(one.x + other.x) / 2:.1f} {(one.y + other.y) / 2 + 2:.1f}) '
            f'scale({(other.x - one.x - (one.width + other.width) / 2) / 32:.2f})" fill="none" '
            f'stroke="{shade(self.colour, 0.6)}" stroke-width="5.5" stroke-linecap="round"/>'
            for one, other in pairwise(self.boxes)
        )

    def _whole(self, body: str, parts: list[Part]) -> Look:
        x, y = self.spot.at
        return group(
            Panel(WIDTH, HEIGHT, shade(self.ink, 0.5), 26, shadow=True),
            Drawing.around((x, y), body, WIDTH, HEIGHT),
            *((look, across - x, down - y) for look, across, down in parts),
        )

    def _tub(self, top: str) -> str:
        """In its owner's colour, round a tray in its own."""
        (x, y), ink = self.spot.at, self.ink
        return (
            _slab(x, y, WIDTH - 6, HEIGHT - 6, 23, mix(ink, theme.WHITE, 0.14))
            + _slab(x, self._level + 3, WIDTH - 6, HEIGHT - FRONT - 2, 23, shade(ink, 0.3))
            + _slab(x, self._level, WIDTH - 6, HEIGHT - FRONT - 2, 23, mix(ink, theme.WHITE, 0.62))
            + _slab(x, self._level, WIDTH - 16, HEIGHT - FRONT - 12, 19, top)
            + "".join(
                _slab(x + side * (WIDTH / 2 - 27), y + 31, 22, 30, 7, theme.CREAM, shade(ink, 0.5))
                + _slab(x + side * (WIDTH / 2 - 27), y + 37, 10, 4, 2, theme.SAND)
                for side in (-1, 1)
            )
        )

    def _well(self, box: Spot, hint: int | None) -> str:
        x, y, size, _ = box
        return (
            _slab(x, y + 3, size, size, size / 4, mix(self.colour, theme.WHITE, 0.8))
            + _slab(x, y, size, size, size / 4, shade(self.colour, 0.52))
            + _slab(x, y + 3, size - 4, size - 8, size / 4.6, shade(self.colour, 0.3))
            + f'<g transform="translate({x:.1f} {y + 3:.1f})">{pips(hint, size * 0.92, theme.CREAM)}</g>'
        )

    def _bottle(self, total: int) -> list[Part]:
        """The dice fill it with juice, which must end in the green."""
        limit, is_blue = self.line.limits[self.seat], self.seat == BLUE
        full = max(limit * 1.4, total, 1) if is_blue else max(limit * 1.7, 1)
        foot, depth, edge = 83, 62, shade(self.colour, 0.6)
        mark, juice = foot - depth * limit / full, max(4.0, depth * total / full)
        top, bottom = (foot - depth, mark) if is_blue else (mark, foot)
        body = (
            _slab(25, 14, 20, 14, 3, theme.WHITE, edge)
            + _slab(25, 7, 28, 10, 4, PRESENT, edge)
            + _slab(25, 52, 44, 70, 11, theme.WHITE, edge)
            + _slab(25, (top + bottom) / 2, 35, bottom - top, 6, "#A6E58A")
            + _slab(25, foot - juice / 2, 35, juice, min(6, juice / 2), JUICE)
            + _slab(30, mark, 52, 4, 2, theme.GREEN)
            + _slab(13, 56, 4, 34, 2, theme.CREAM)
        )
        x, y = self.spot.x + WIDTH / 2 - HEM - 44, self._level - 1
        words = f"{'>' if is_blue else '<'}{limit}"
        tag = group(Panel(46, 28, theme.GREEN, 14, theme.WHITE, 2), number(words, 18, theme.WHITE))
        return [(Drawing(body, 60, 90), x, y), (tag, x + 26, y - 45 + mark)]

    def _shut(self) -> Look:
        """With its lid clipped on."""
        x = self.spot.x
        body = self._tub(self.colour) + _slab(
            x, self._level, WIDTH - 50, HEIGHT - FRONT - 34, 14, mix(self.colour, theme.WHITE, 0.25)
        )
        tick = group(disc(56, theme.GREEN, theme.WHITE, 3), Art("icons/check", 34, theme.WHITE))
        return self._whole(body, [(tick, x, self._level)])


def cards(sheet: Sheet, seat: Seat, ink: str) -> list[Card]:
    return [
        Card(line, seat, ink, spot, box) for line, spot, box in zip(sheet.lines, CARDS, LUNCH, strict=True)
    ]
