"""Draws sprites at the window's true density, and only where something has changed."""

from collections import OrderedDict
from collections.abc import Iterable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from kitty.ui import theme
from kitty.ui.layout import STAGE, Point, Spot, Sprite
from kitty.ui.looks import Drawing, Look

CACHED_SCREENFULS = 3

_CLOTH = Drawing(
    f'<rect width="64" height="64" fill="{theme.CLOTH}"/><g fill="#FFFFFF" fill-opacity=".45">'
    '<circle cx="16" cy="16" r="4.5"/><circle cx="48" cy="48" r="4.5"/></g>',
    64,
    64,
)


class _Drawn(NamedTuple):
    sprite: Sprite
    surface: Surface
    rect: Rect


class Canvas:
    def __init__(self, screen: Surface) -> None:
        self.screen = screen
        self.scale = min(screen.width / STAGE.width, screen.height / STAGE.height)
        self.window = Spot(*STAGE.at, screen.width / self.scale, screen.height / self.scale)
        self._painted: OrderedDict[Look, Surface] = OrderedDict()
        self._painted_area = 0
        self._drawn: dict[str, _Drawn] | None = None
        tile = _CLOTH.paint(self.scale)
        self._cloth = Surface((screen.width, tile.height), 0, screen)
        self._cloth.fill(theme.CLOTH)
        for x in range(0, screen.width, tile.width):
            self._cloth.blit(tile, (x, 0))

    def to_stage(self, pixel: Point) -> Point:
        x, y = pixel[0] - self.screen.width / 2, pixel[1] - self.screen.height / 2
        return STAGE.x + x / self.scale, STAGE.y + y / self.scale

    def to_pixel(self, point: Point) -> Point:
        x, y = point[0] - STAGE.x, point[1] - STAGE.y
        return self.screen.width / 2 + x * self.scale, self.screen.height / 2 + y * self.scale

    def draw(self, sprites: Iterable[Sprite]) -> bool:
        """Whether anything on the screen changed."""
        before, now = self._drawn or {}, {}
        changed = [self.screen.get_rect()] if self._drawn is None else []
        for sprite in sorted(sprites, key=lambda sprite: sprite.z):
            drawn = before.get(sprite.id)
            if drawn is None or (drawn.sprite is not sprite and drawn.sprite != sprite):
                changed += [drawn.rect] if drawn else []
                drawn = self._prepare(sprite, drawn)
                changed.append(drawn.rect)
            now[sprite.id] = drawn
        changed += [drawn.rect for id, drawn in before.items() if id not in now]
        self._drawn = now
        layers = list(now.values())
        rects = [layer.rect for layer in layers]
        for patch in _merged(changed):
            self.screen.set_clip(patch)
            step = self._cloth.height
            for y in range(max(0, patch.top) // step * step, min(patch.bottom, self.screen.height), step):
                self.screen.blit(self._cloth, (0, y))
            for index in patch.collidelistall(rects):
                self.screen.blit(layers[index].surface, rects[index])
        self.screen.set_clip(None)
        return bool(changed)

    def paint(self, look: Look) -> Surface:
        if surface := self._painted.get(look):
            self._painted.move_to_end(look)
            return surface
        surface = self._painted[look] = look.paint(self.scale)
        self._painted_area += surface.width * surface.height
        while self._painted_area > CACHED_SCREENFULS * self.screen.width * self.screen.height:
            _, oldest = self._painted.popitem(last=False)
            self._painted_area -= oldest.width * oldest.height
        return surface

    def _prepare(self, sprite: Sprite, last: _Drawn | None) -> _Drawn:
        only_moved = last and last.sprite.look == sprite.look and last.sprite[5:] == sprite[5:]
        surface = last.surface if last and only_moved else self._posed(sprite)
        x, y = self.to_pixel(sprite.at)
        corner = round(x - surface.width / 2), round(y - surface.height / 2)
        return _Drawn(sprite, surface, Rect(corner, surface.size))

    def _posed(self, sprite: Sprite) -> Surface:
        surface = painted = self.paint(sprite.look)
        if sprite.squash != 1 or sprite.scale != 1:
            size = surface.width * sprite.squash * sprite.scale, surface.height * sprite.scale
            surface = pygame.transform.smoothscale(surface, (max(1, size[0]), max(1, size[1])))
        if sprite.angle % 360:
            surface = pygame.transform.rotozoom(surface, -sprite.angle, 1)
        if sprite.alpha < 1:
            surface = surface.subsurface(surface.get_rect()) if surface is painted else surface
            surface.set_alpha(round(255 * max(0, sprite.alpha)))
        return surface


def _merged(rects: list[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches
