"""Where on a table a thrown thing may come to rest: clear of all that must be read or touched."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import compress
from math import dist

from pygame import FRect

from kitty.tables.table import AREA
from kitty.ui.layout import Ground, Point, Spot, Sprite

RIM = AREA.inset(12)
GRID = 16
ASKEW = 1.3
"""How much farther a die's corners reach than its sides."""


def _box(x: float, y: float, width: float, height: float) -> FRect:
    return FRect(x - width / 2, y - height / 2, width, height)


class Room:
    def __init__(
        self, ground: Ground, sprites: Iterable[Sprite], thrown: Sequence[Sprite], rim: Spot = RIM
    ) -> None:
        """`thrown` are at the places that their table gives them, which are always clear. They rebound from `rim`."""
        self.rim, self.homes, self.size = rim, [sprite.at for sprite in thrown], thrown[0].look.size[0]
        self._apart = self.size * (ASKEW if thrown[0].look.rattles else 1)
        ignored = {*ground.floors, *(sprite.id for sprite in thrown)}
        self._inside = _box(*rim).clip(_box(*ground.area))
        self._taken = [_box(*sprite.at, *sprite.look.size) for sprite in sprites if sprite.id not in ignored]
        self._taken += [_box(*spot) for spot in ground.kept_clear]

    def is_clear(self, places: Sequence[Point]) -> bool:
        boxes = [_box(*place, self.size, self.size) for place in places]
        return all(
            (place in self.homes or (self._inside.contains(box) and box.collidelist(self._taken) < 0))
            and all(dist(place, other) >= self._apart for other in places[:index])
            for index, (place, box) in enumerate(zip(places, boxes, strict=True))
        )

    def nearest(self, places: Sequence[Point]) -> list[Point]:
        """Clear places for them all, each as near as can be."""
        if self.is_clear(places):
            return list(places)
        grid = self._free_places()
        found: list[Point] = []
        for place in places:
            by_distance = sorted([place, *grid, *self.homes], key=lambda other: dist(other, place))
            if (clear := next((p for p in by_distance if self.is_clear([*found, p])), None)) is None:
                return self.homes
            found.append(clear)
        return found

    def _free_places(self) -> list[Point]:
        inside, half = self._inside, self.size / 2
        columns = range(round(inside.left + half) + 1, round(inside.right - half), GRID)
        places: list[Point] = []
        for y in range(round(inside.top + half) + 1, round(inside.bottom - half), GRID):
            free = bytearray([True]) * len(columns)
            for index in _box(inside.centerx, y, inside.width, self.size).collidelistall(self._taken):
                box = self._taken[index]
                first, last = bisect_right(columns, box.left - half), bisect_left(columns, box.right + half)
                free[first:last] = bytes(max(0, last - first))
            places += [(x, y) for x in compress(columns, free)]
        return places
