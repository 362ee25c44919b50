"""Kibble's garden path: stepping stones that wind from the middle to each bowl."""

from bisect import bisect
from math import cos, dist, pi

from kitty.games.guests.kibble_sheet import Sheet
from kitty.tables.guests.kibble_signs import BRIGHT, DEEP, shade
from kitty.tables.scenery import place
from kitty.ui import theme
from kitty.ui.layout import Point, spread
from kitty.ui.looks import Drawing, Look
from kitty.ui.svg import mix

TRACK = place("kibble", "track")
"""From laurel to laurel, and as high as the path winds."""
WIDEST, BENDS = 60, 4
"""Of a stone; and how often the path turns on each side."""
MARGIN, MOSS = 64, "#93CB80"
PEBBLES = (
    "M-50 2Q-52-40-8-48Q46-54 50-4Q52 44 4 48Q-46 52-50 2Z",
    "M-50-6Q-42-52 6-48Q52-42 50 6Q44 52-6 48Q-54 42-50-6Z",
    "M-50 6Q-50-48 0-47Q44-50 50-2Q54 48 0 48Q-46 48-50 6Z",
)
"""A hundred each way."""


WAY = [
    (along, TRACK.height / 2 * cos(pi * BENDS * along / (TRACK.width / 2)))
    for along in range(int(TRACK.width / 2) + 1)
]
"""From the middle to the right-hand laurel."""


def _paced(step: float) -> list[Point]:
    """Places on the way, each this far from the last as the crow flies."""
    places: list[Point] = [WAY[0]]
    for point in WAY:
        if dist(point, places[-1]) >= step:
            places.append(point)
    return places


class Path:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._step = bisect(range(1, len(WAY) * 4), -sheet.laurel - 1, key=lambda n: -len(_paced(n / 4))) / 4
        self._places = _paced(self._step)
        self.look = self._whole()

    def square(self, square: int) -> Point:
        along, down = self._places[min(abs(square), self.sheet.laurel)]
        return TRACK.x + (along if square > 0 else -along), TRACK.y + down

    def trodden(self, square: int) -> Look:
        """A stone between the middle and Kitty."""
        return self._alone(square, mix(DEEP[square > 0], theme.WHITE, 0.08))

    def lit(self, square: int) -> Look:
        """The stone on which she would land."""
        return self._alone(square, theme.GOLD)

    def _alone(self, square: int, fill: str) -> Look:
        size = 2 * MARGIN - 16
        return Drawing(
            f'<g transform="translate({size / 2} {size / 2})">{self._stone(square, fill)}</g>', size, size
        )

    def _stone(self, square: int, fill: str) -> str:
        is_last, count = abs(square) == self.sheet.laurel, self.sheet.stars_at(square)
        width = min(WIDEST, self._step + 5)
        scale, outline = f"scale({width / 100:.2f} {width / 114:.2f})", PEBBLES[square % len(PEBBLES)]
        body = "".join(
            f'<path d="{outline}" transform="translate(0 {drop}) {scale} scale({share})" fill="{ink}"/>'
            for drop, share, ink in (
                (6, 1, shade(fill, 0.36)),
                (0, 1, mix(fill, theme.WHITE, 0.5)),
                (1.5, 0.92, fill),
            )
        )
        if is_last:
            return (
                f'{body}<image href="kibble/laurel.svg" x="-23" y="-22" width="46" transform="scale(1 0.8)"/>'
                '<image href="prizes/cup.svg" x="-30" y="-52" width="60"/>'
            )
        size = width / (0.9 + count * 0.48)
        return body + "".join(
            f'<image href="icons/star.svg" x="{x - side / 2:.1f}" y="{-x * 0.6 - side / 2:.1f}" width="{side:.1f}" color="{ink}"/>'
            for x in spread(count, 0, size * 0.66)
            for side, ink in ((size, "#B9772F"), (size * 0.8, theme.GOLD))
        )

    def _whole(self) -> Look:
        squares = range(-self.sheet.laurel, self.sheet.laurel + 1)
        lane = [(-along, down) for along, down in WAY[::-6]] + WAY[6::6]
        way = "L".join(f"{TRACK.x + along} {TRACK.y + down:.1f}" for along, down in lane)
        body = (
            f'<path d="M{way}" transform="translate(0 3)" fill="none" stroke="{MOSS}" '
            'stroke-width="60" stroke-linecap="round" stroke-linejoin="round"/>'
        )
        for square in sorted(squares, key=lambda square: self.square(square)[1]):
            fill = mix(BRIGHT[square > 0], theme.WHITE, 0.42) if square else theme.CREAM
            x, y = self.square(square)
            body += f'<g transform="translate({x:.1f} {y:.1f})">{self._stone(square, fill)}</g>'
        width, height = TRACK.width + 2 * MARGIN, TRACK.height + 2 * MARGIN
        corner = f"{width / 2 - TRACK.x} {height / 2 - TRACK.y}"
        return Drawing(f'<g transform="translate({corner})">{body}</g>', width, height)
