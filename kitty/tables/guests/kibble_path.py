"""Kibble's garden path: a paving stone for each square, which points to the bowl on its side."""

from math import atan, cos, degrees, sin, tau

from kitty.games.guests.kibble_sheet import Sheet
from kitty.tables.guests.kibble_signs import DEEP, SOFT
from kitty.tables.scenery import place
from kitty.ui import theme
from kitty.ui.layout import Point, spread
from kitty.ui.looks import Drawing, Look
from kitty.ui.svg import mix

TRACK = place("kibble", "track")
"""From laurel to laurel, and as high as the path winds."""
BREADTH, ROUND, LONGEST = 56, 58, 70
"""Of a stone; of the middle one and the laurels; and the most that a stone measures along the path."""
MARGIN = 44


class Path:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._step = (TRACK.width / 2 - ROUND) / (sheet.laurel - 1)
        self.look = self._whole()

    def square(self, square: int) -> Point:
        along = min(TRACK.width / 2, ROUND / 2 + (abs(square) - 0.5) * self._step) if square else 0
        along = TRACK.width / 2 if abs(square) >= self.sheet.laurel else along
        return self._point(along if square > 0 else -along)

    @staticmethod
    def _point(along: float) -> Point:
        return TRACK.x + along, TRACK.y - TRACK.height / 2 * cos(2 * tau * along / TRACK.width)

    def trodden(self, square: int) -> Look:
        """A stone between the middle and Kitty."""
        return self._alone(square, DEEP[square > 0], SOFT[square > 0])

    def lit(self, square: int) -> Look:
        """The stone on which she would land."""
        return self._alone(square, theme.GOLD, theme.DARK_WOOD)

    def _alone(self, square: int, fill: str, ink: str) -> Look:
        size = LONGEST + 30
        stone = self._stone(square, fill, ink)
        return Drawing(f'<g transform="translate({size / 2} {size / 2})">{stone}</g>', size, size)

    def _stone(self, square: int, fill: str, ink: str) -> str:
        count, side = self.sheet.stars_at(square), 1 if square > 0 else -1
        size = min(17, self._step * 0.6)
        stars = "".join(
            f'<image href="icons/star.svg" x="{(4 - abs(y) / 3) * bool(square) * side - size / 2:.1f}" '
            f'y="{y - size / 2}" width="{size}" color="{ink}"/>'
            for y in spread(count, 0, 19, 32)
        )
        if not square:
            return f'<circle r="{ROUND / 2 - 2}" fill="{fill}"/>{stars}'
        if abs(square) == self.sheet.laurel:
            return (
                f'<circle r="{ROUND / 2}" fill="{fill}"/><circle r="{ROUND / 2 - 5}" fill="{theme.CREAM}"/>'
                '<image href="kibble/laurel.svg" x="-22" y="-23" width="44"/>'
            )
        turn = 2 * tau / TRACK.width
        slope = TRACK.height / 2 * turn * sin(turn * (self.square(square)[0] - TRACK.x))
        half, edge = min(LONGEST, self._step) / 2 - 5, BREADTH / 2 - 4
        outline = f"M{-half - 4} {-edge}H{half - 4}L{half + 5} 0L{half - 4} {edge}H{-half - 4}L{5 - half} 0Z"
        return (
            f'<g transform="rotate({degrees(atan(slope)):.1f})"><path d="{outline}" transform="scale({side} 1)" '
            f'fill="{fill}" stroke="{fill}" stroke-width="7" stroke-linejoin="round"/>{stars}</g>'
        )

    def _whole(self) -> Look:
        way = "L".join("{:.1f} {:.1f}".format(*self._point(x)) for x in spread(61, 0, TRACK.width / 60))
        body = "".join(
            f'<path d="M{way}" transform="translate(0 {drop})" fill="none" stroke="{ink}" '
            f'stroke-width="{BREADTH + 14}" stroke-linecap="round" stroke-linejoin="round"/>'
            for drop, ink in ((5, "#8CC47C"), (0, theme.CREAM))
        )
        for square in range(-self.sheet.laurel, self.sheet.laurel + 1):
            fill = mix(DEEP[square > 0], theme.WHITE, 0.56) if square else theme.SAND
            x, y = self.square(square)
            body += f'<g transform="translate({x:.1f} {y:.1f})">{self._stone(square, fill, theme.CREAM)}</g>'
        width, height = TRACK.width + 2 * MARGIN, TRACK.height + 2 * MARGIN
        corner = f"{width / 2 - TRACK.x} {height / 2 - TRACK.y}"
        return Drawing(f'<g transform="translate({corner})">{body}</g>', width, height)
