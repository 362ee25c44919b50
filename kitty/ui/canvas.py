"""Draws sprites at the window's true density, and only where something has changed."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from pygame import SRCALPHA, Rect, Surface

from kitty.core.comfort import USUAL, Comfort
from kitty.ui import theme
from kitty.ui.layout import STAGE, Point, Spot, Sprite
from kitty.ui.looks import Art
from kitty.ui.painter import Painter

_height = attrgetter("layer", "z")
_pose = attrgetter("angle", "scale", "alpha", "squash", "stretch", "look")
_CLOTH = Art("scenery/parts/cloth", 64)


class _Drawn(NamedTuple):
    sprite: Sprite
    surface: Surface
    rect: Rect
    flags: int

    def looks_like(self, other: "_Drawn") -> bool:
        mine, theirs = self.sprite, other.sprite
        return (self.surface, self.rect, mine.z, mine.layer) == (
            other.surface,
            other.rect,
            theirs.z,
            theirs.layer,
        )


class Canvas:
    def __init__(self, screen: Surface, foot: float = 0, comfort: Comfort = USUAL) -> None:
        """`foot` is the height of a strip under the stage, in its units."""
        self.screen = screen
        self.scale = min(screen.width / STAGE.width, screen.height / (STAGE.height + foot))
        self.shrink = min(screen.width / STAGE.width, screen.height / STAGE.height) / self.scale
        """How many times smaller the strip makes the stage."""
        self.window = window = Spot(*STAGE.at, screen.width / self.scale, screen.height / self.scale - foot)
        self.strip = Spot(STAGE.x, window.y + (window.height + foot) / 2, window.width, foot)
        self._middle = screen.width / 2, (screen.height - foot * self.scale) / 2
        self.painter = Painter(self.scale, screen.width * screen.height, comfort)
        self._drawn: dict[str, _Drawn] | None = None
        tile = _CLOTH.paint(self.scale)
        self._cloth = Surface((screen.width, tile.height), 0, screen)
        self._cloth.fill(theme.CLOTH)
        for x in range(0, screen.width, tile.width):
            self._cloth.blit(tile, (x, 0))

    def to_stage(self, pixel: Point) -> Point:
        x, y = pixel[0] - self._middle[0], pixel[1] - self._middle[1]
        return STAGE.x + x / self.scale, STAGE.y + y / self.scale

    def to_pixel(self, point: Point) -> Point:
        x, y = point[0] - STAGE.x, point[1] - STAGE.y
        return self._middle[0] + x * self.scale, self._middle[1] + y * self.scale

    def paintings(self) -> list[Surface]:
        """Those of what is on the screen. Whoever holds them spares the painter painting them again."""
        return [self.painter.paint(drawn.sprite.look) for drawn in (self._drawn or {}).values()]

    def draw(self, sprites: Iterable[Sprite]) -> list[Rect]:
        """Make the screen show exactly these. The patches of it that changed."""
        before = self._drawn or {}
        changed = [self.screen.get_rect()] if self._drawn is None else []
        now = dict[str, _Drawn]()
        for sprite in _in_sight(sorted(sprites, key=_height)):
            last = before.get(sprite.id)
            if last is not None and (last.sprite is sprite or last.sprite == sprite):
                now[sprite.id] = last
                continue
            now[sprite.id] = drawn = self._placed(sprite, last)
            if last is None or not drawn.looks_like(last):
                changed += [drawn.rect, last.rect] if last else [drawn.rect]
        if list(before) != list(now):
            changed += _reordered(before, now)
            changed += [drawn.rect for id, drawn in before.items() if id not in now]
        self._drawn = now
        self.painter.trim()
        patches = _merged(filter(None, map(self.screen.get_rect().clip, changed)))
        if patches:
            self._redraw(patches, list(now.values()))
        return patches

    def _placed(self, sprite: Sprite, last: _Drawn | None) -> _Drawn:
        is_as_before = last and _pose(last.sprite) == _pose(sprite)
        surface, flags = (last.surface, last.flags) if last and is_as_before else self.painter.pose(sprite)
        x, y = self.to_pixel(sprite.at)
        corner = round(x - surface.width / 2), round(y - surface.height / 2)
        return _Drawn(sprite, surface, Rect(corner, surface.size), flags)

    def _redraw(self, patches: list[Rect], layers: list[_Drawn]) -> None:
        screen, step = self.screen, self._cloth.height
        rects = [layer.rect for layer in layers]
        solid = [layer.rect for layer in layers[:1] if not layer.surface.get_flags() & SRCALPHA]
        for patch in patches:
            screen.set_clip(patch)
            for y in range(patch.top // step * step, patch.bottom, step):
                if not any(rect.contains(patch.clip(0, y, screen.width, step)) for rect in solid):
                    screen.blit(self._cloth, (0, y))
            for index in patch.collidelistall(rects):
                _, surface, rect, flags = layers[index]
                screen.blit(surface, rect, None, flags)
        screen.set_clip(None)


def _in_sight(ordered: list[Sprite]) -> list[Sprite]:
    """Without those that lie exactly under their like: a pack on the move is one card, with one shadow."""
    above: dict[Point, Sprite] = {}
    seen = []
    for sprite in reversed(ordered):
        over = above.get(place := (sprite.x, sprite.y))
        if over is None or _pose(over) != _pose(sprite):
            above[place] = sprite
            seen.append(sprite)
    return seen[::-1]


def _reordered(before: dict[str, _Drawn], now: dict[str, _Drawn]) -> list[Rect]:
    """The places of enough sprites to account for every pair that has changed which is on top."""
    ranks = {id: rank for rank, id in enumerate(before)}
    rects, highest = [], -1
    for id, drawn in now.items():
        if id in ranks and before[id].sprite.z == drawn.sprite.z:
            if ranks[id] < highest:
                rects.append(drawn.rect)
            highest = max(highest, ranks[id])
    return rects


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches
