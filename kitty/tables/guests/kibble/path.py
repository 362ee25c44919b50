"""Kibble's garden path: a ribbon of squares that winds from the middle to each bowl."""

from bisect import bisect
from itertools import accumulate, pairwise
from math import atan, cos, dist, pi, sin

from kitty.games.guests.kibble import TOWARDS
from kitty.games.guests.kibble_sheet import Sheet
from kitty.tables.guests.kibble.signs import shade
from kitty.tables.scenery import place
from kitty.ui import theme
from kitty.ui.layout import Point, spread
from kitty.ui.looks import Drawing, Look
from kitty.ui.svg import mix

TRACK = place("kibble", "track")
"""From laurel to laurel, and as high as the path winds."""
BROAD, MARGIN = 76, 52
WAVE = 2 * pi / (TRACK.width / 2)
LENGTHS = [
    0.0,
    *accumulate(
        dist(*pair)
        for pair in pairwise((x, TRACK.height / 2 * cos(WAVE * x)) for x in range(int(TRACK.width)))
    ),
]
"""Along the path, by the distance across from the middle."""


def _point(along: float, aside: float = 0) -> Point:
    """This far from the middle towards the right, and this far towards the near edge."""
    x = (bisect(LENGTHS, abs(along)) - 1) * (1 if along > 0 else -1)
    slope = atan(-TRACK.height / 2 * WAVE * sin(WAVE * x))
    return TRACK.x + x - aside * sin(slope), TRACK.y + TRACK.height / 2 * cos(WAVE * x) + aside * cos(slope)


def _line(points: list[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


class Path:
    def __init__(self, sheet: Sheet, inks: tuple[str, str]) -> None:
        self.sheet, self._inks = sheet, inks
        self._step = LENGTHS[int(TRACK.width / 2)] / sheet.laurel
        self.look = self._whole()

    def square(self, square: int) -> Point:
        return _point(self._step * max(-self.sheet.laurel, min(self.sheet.laurel, square)))

    def trodden(self, square: int) -> Look:
        """A square between the middle and Kitty."""
        return self._alone(square, self._inks[square > 0])

    def lit(self, square: int) -> Look:
        """The square on which she would land."""
        return self._alone(square, theme.GOLD)

    def _alone(self, square: int, fill: str) -> Look:
        return Drawing.around(
            self.square(square), self._tile(square, fill), self._step + BROAD, 2 * MARGIN + 20
        )

    def _tile(self, square: int, fill: str) -> str:
        middle, (x, y) = square * self._step, self.square(square)
        if abs(square) == self.sheet.laurel:
            side = TOWARDS[square > 0]
            return (
                f'<path d="M-12-48L40 0L-12 48Z" transform="translate({x:.1f} {y:.1f}) scale({side} 1)" '
                f'fill="{fill}" stroke="{theme.CREAM}" stroke-width="5" stroke-linejoin="round"/>'
            )
        along, half = spread(5, middle, (self._step - 10) / 4), BROAD / 2 - 4
        outline = _line([*(_point(at, -half) for at in along), *(_point(at, half) for at in along[::-1])])
        count = self.sheet.stars_at(square)
        size, ink = (
            min(self._step * 0.7, BROAD * 0.8 / max(1, count)),
            mix(fill, theme.WHITE, 0.4 if fill in self._inks else 0.95),
        )
        stars = "".join(
            f'<image href="icons/star.svg" x="{x - size / 2:.1f}" y="{y - size / 2:.1f}" width="{size:.1f}" color="{ink}"/>'
            for x, y in (_point(middle, aside) for aside in spread(count, 0, size * 1.1))
        )
        return f'<path d="{outline}Z" fill="{fill}" stroke="{fill}" stroke-width="7" stroke-linejoin="round"/>{stars}'

    def _whole(self) -> Look:
        laurel = self.sheet.laurel
        way = _line([_point(along) for along in spread(121, 0, (self._step * laurel - 10) / 60)])
        body = "".join(
            f'<path d="{way}" transform="translate(0 {drop})" fill="none" stroke="{ink}" '
            f'stroke-width="{BROAD + 10}" stroke-linejoin="round"/>'
            for drop, ink in ((6, shade(theme.SAND, 0.2)), (0, theme.CREAM))
        )
        for square in sorted(range(-laurel, laurel + 1), key=abs):
            paler = 0.1 if abs(square) == laurel else 0.42 + square % 2 * 0.14
            body += self._tile(
                square, mix(self._inks[square > 0], theme.WHITE, paler) if square else theme.SAND
            )
        return Drawing.around(TRACK.at, body, TRACK.width + 2 * MARGIN, TRACK.height + 2 * MARGIN)
