"""The paw that shows a gesture: it taps, carries a piece, or flicks one."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, pi, radians, sin

from kitty.core.game import Move
from kitty.ui import aim_marks, theme
from kitty.ui.aim import Aim, ahead, drag_length
from kitty.ui.easing import smooth
from kitty.ui.layout import Drag, Flick, Gesture, Layer, Layout, Point, Press, Spot, Sprite, makes
from kitty.ui.looks import Art, disc

PAW = Art("paw", 74, shadow=True)
PAW_LAP = 1.6
"""Seconds for the paw to show a gesture once."""
LEANS = (-16, 16, -90, 90, -130, 130, -164, 164)
"""Degrees from pointing straight up, the most natural first."""
BOUNCE = 16
FROM_THE_MIDDLE = 14, 46
"""The least and the most by which its tip keeps off the middle of what it points at."""


def paw(
    layout: Layout, gesture: Gesture, move: Move | None, seconds: float, pushes: bool = True
) -> list[Sprite]:
    """This long into showing the gesture."""
    touched, window = layout.sprites[gesture.id], layout.window
    width, height = touched.look.size
    # It points near the right end of whatever is pressed, which keeps it clear of a button's words.
    points = [(touched.x + max(0.0, width / 2 - height * 0.7) * isinstance(gesture, Press), touched.y)]
    sprites: list[Sprite] = []
    if isinstance(gesture, Drag):
        points += [spot.at for spot in gesture.route]
        ring = disc(46, theme.GOLD + "88", theme.GLOW, 5)
        sprites = [
            Sprite(f"paw/{index}", ring, *point, theme.Z_TARGETS) for index, point in enumerate(points[1:])
        ]
    elif isinstance(gesture, Flick) and move and makes(gesture, move):
        aim = Aim(*gesture.rest_of(move)[:2])
        sprites = aim_marks.arrow(points[0], aim)
        length = drag_length(gesture, aim.strength, pushes) * (1 if pushes else -1)
        points.append(_inside(ahead(points[0], aim.direction, length), window, 30, 30))
    lap = seconds % PAW_LAP / PAW_LAP
    place = smooth(min(1.0, max(0.0, lap * 1.6 - 0.3))) * (len(points) - 1)
    start, end = points[int(place)], points[min(int(place) + 1, len(points) - 1)]
    x, y = (a + (b - a) * (place % 1) for a, b in zip(start, end, strict=True))
    least, most = FROM_THE_MIDDLE
    away = PAW.size[1] / 2 + max(least, min(most, 0.34 * min(width, height)))
    beside = (each.id for each in layout.gestures if each.id != gesture.id and not _is_ground(each, gesture))
    others = tuple(layout.sprites[id] for id in dict.fromkeys(beside))
    lean, is_hemmed_in = _lean(tuple(points), isinstance(gesture, Press), away, others, window)
    tap = BOUNCE * abs(sin(2 * pi * lap)) if len(points) == 1 else 0
    if isinstance(gesture, Press) and is_hemmed_in:
        # With no room beside the thing, it shrinks and stands on it.
        scale = min(1.0, 0.6 * min(width, height) / PAW.size[1])
        spot = x + min(width, height) / 10, y + (height - scale * PAW.size[1]) / 3 - tap / 3
        return [Sprite("paw", PAW, *spot, 1, LEANS[0], scale=scale, layer=Layer.TOP)]
    at = _inside(_behind((x, y), lean, away + tap), window, *_reach(lean))
    return [*sprites, Sprite("paw", PAW, *at, 1, lean, layer=Layer.TOP)]


def _is_ground(other: Gesture, shown: Gesture) -> bool:
    """Whether it only widens the target of what is shown, so that the paw may lie on it."""
    return (
        isinstance(other, Press)
        and isinstance(shown, Press)
        and not other.glow
        and other.action is shown.action
    )


@lru_cache(maxsize=2)
def _lean(
    points: tuple[Point, ...], is_a_press: bool, away: float, others: tuple[Sprite, ...], window: Spot
) -> tuple[float, bool]:
    """And whether the paw covers something else even so."""
    # From the side it would seem to point at the next card or button.
    leans = [lean for lean in LEANS if not is_a_press or abs(sin(radians(lean))) < 0.5]

    def fault(lean: float) -> tuple[float, bool]:
        return _overhang(points, lean, away + BOUNCE, window), _covers(points[0], lean, away, others)

    lean = next((lean for lean in leans if not any(fault(lean))), None) or min(leans, key=fault)
    return lean, fault(lean)[1]


def _behind(tip: Point, lean: float, away: float) -> Point:
    return tip[0] - away * sin(radians(lean)), tip[1] + away * cos(radians(lean))


def _covers(tip: Point, lean: float, away: float, others: Sequence[Sprite]) -> bool:
    places = [_behind(tip, lean, away + reach) for reach in (0, PAW.size[1] / 2 + BOUNCE)]
    return any(other.holds(place) for other in others for place in places)


def _reach(lean: float) -> Point:
    """Half the width and the height that the paw takes up."""
    (width, height), along, across = PAW.size, abs(cos(radians(lean))), abs(sin(radians(lean)))
    return (width * along + height * across) / 2, (height * along + width * across) / 2


def _inside(point: Point, window: Spot, across: float, down: float) -> Point:
    wide, high = window.width / 2 - across, window.height / 2 - down
    return min(max(point[0], window.x - wide), window.x + wide), min(
        max(point[1], window.y - high), window.y + high
    )


def _overhang(points: Sequence[Point], lean: float, away: float, window: Spot) -> float:
    places = [_behind(point, lean, away) for point in points]
    return sum(
        abs(a - b) for at in places for a, b in zip(at, _inside(at, window, *_reach(lean)), strict=True)
    )
