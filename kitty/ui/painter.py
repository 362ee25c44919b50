"""Paints looks at one density and keeps them."""

from collections.abc import Hashable
from concurrent.futures import ThreadPoolExecutor
from math import prod
from weakref import WeakValueDictionary

import pygame
from cachetools import LRUCache
from pygame import Surface

from kitty.core.comfort import USUAL, Comfort
from kitty.ui import heap
from kitty.ui.boldness import outlined, with_a_big_index
from kitty.ui.layout import Sprite
from kitty.ui.looks import Group, Look, Panel, Shadow

WORTH_TRIMMING = 1_000_000
"""Pixels."""
TILE = 340 * 300
"""The area of the largest, on the stage."""
_thread = ThreadPoolExecutor(max_workers=1)


def _area(surface: Surface) -> int:
    return surface.width * surface.height


class _SurfaceCache:
    """Keeps the most recently used surfaces, up to an area, and finds any other that is still on the screen."""

    def __init__(self, area: float) -> None:
        self._recent: LRUCache[Hashable, Surface] = LRUCache(area, _area)
        self._alive: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self._pinned: set[Surface] = set()
        """Those of the picture that is being made, which may need more than there is room for."""

    def get(self, key: Hashable) -> Surface | None:
        try:
            surface = self._recent[key]
        except KeyError:
            return None if (alive := self._alive.get(key)) is None else self.put(key, alive)
        self._pinned.add(surface)
        return surface

    def put(self, key: Hashable, surface: Surface) -> Surface:
        self._alive[key] = surface
        self._pinned.add(surface)
        if _area(surface) <= self._recent.maxsize:
            self._recent[key] = surface
        return surface

    def unpin(self) -> None:
        self._pinned.clear()


class Painter:
    def __init__(self, scale: float, screenful: int, comfort: Comfort = USUAL) -> None:
        self.scale, self._comfort = scale, comfort
        self._painted, self._posed = _SurfaceCache(1.5 * screenful), _SurfaceCache(0.75 * screenful)
        self._dice = _SurfaceCache(0.15 * screenful)
        """A die is new in every frame of a throw, and would push everything else out of the cache."""
        self._allocated = 0
        """Pixels, since the heap was last trimmed."""

    def trim(self) -> None:
        """A picture is done: forget what no longer fits."""
        for cache in (self._painted, self._posed, self._dice):
            cache.unpin()
        if self._allocated > WORTH_TRIMMING:
            self._allocated = 0
            _thread.submit(heap.trim)

    def _paintings(self, look: Look) -> _SurfaceCache:
        return self._dice if look.rattles else self._painted

    def _poses(self, look: Look) -> _SurfaceCache:
        return self._dice if look.rattles else self._posed

    def has(self, look: Look) -> bool:
        return self._paintings(look).get(look) is not None

    def paint(self, look: Look) -> Surface:
        if (surface := self._paintings(look).get(look)) is not None:
            return surface
        surface = self._afresh(with_a_big_index(look) if self._comfort.is_large else look)
        surface = outlined(look, surface, self.scale) if self._comfort.plain else surface
        self._allocated += _area(surface)
        return self._paintings(look).put(look, surface)

    def _afresh(self, look: Look) -> Surface:
        return (
            look.put_together(self.scale, self._part) if isinstance(look, Group) else look.paint(self.scale)
        )

    def _part(self, look: Look) -> Surface | None:
        """A shelf's tiles all stand on the same panel."""
        is_shared = isinstance(look, Panel) and prod(look.size) < TILE
        return self.paint(look) if is_shared else self._painted.get(look)

    def pose(self, sprite: Sprite) -> tuple[Surface, int]:
        """Sized, turned and faded, with the flags for its blit. A pose that comes back, as a loop's do, is made once."""
        surface, flags = self.paint(sprite.look), 0
        size = _size(sprite, surface)
        if size != surface.size or sprite.angle % 360:
            # Premultiplied, a smoothed edge gets no dark fringe. SDL cannot fade such a surface.
            is_solid = sprite.alpha >= 1 and surface.get_flags() & pygame.SRCALPHA
            flags = pygame.BLEND_PREMULTIPLIED if is_solid else 0
            key, poses = (sprite.look, size, sprite.angle, flags), self._poses(sprite.look)
            if (posed := poses.get(key)) is None:
                source = surface.premul_alpha() if flags else surface
                posed = poses.put(key, _posed(source, size, sprite.angle % 360, sprite.look))
                self._allocated += _area(posed)
            surface = posed
        if sprite.alpha < 1:
            surface = surface.subsurface(surface.get_rect())
            surface.set_alpha(round(255 * max(0, sprite.alpha)))
        return surface, flags


def _size(sprite: Sprite, surface: Surface) -> tuple[int, int]:
    return (
        max(1, round(surface.width * sprite.squash * sprite.scale)),
        max(1, round(surface.height * sprite.stretch * sprite.scale)),
    )


def _posed(surface: Surface, size: tuple[int, int], angle: float, look: Look) -> Surface:
    if isinstance(look, Shadow):
        # It is blurred already, and smoothing would take six times as long.
        return pygame.transform.rotate(pygame.transform.scale(surface, size), -angle)
    sized = surface if size == surface.size else pygame.transform.smoothscale(surface, size)
    return pygame.transform.rotozoom(sized, -angle, 1) if angle else sized
