"""Paints looks at one density and keeps them. Large pictures are painted beside the loop, on a thread."""

from collections import OrderedDict
from collections.abc import Hashable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from weakref import WeakValueDictionary

import pygame
from pygame import Surface

from kitty.ui import heap
from kitty.ui.layout import Sprite
from kitty.ui.looks import Art, Drawing, Group, Look, Panel, Shadow, Zoomed

LARGE, WORTH_GIVING_BACK = 150_000, 1_000_000
"""Pixels."""
_easel = ThreadPoolExecutor(max_workers=1)


class _Shelf:
    """Keeps the most recently used surfaces, up to an area, and finds any other that is still on the screen."""

    def __init__(self, room: float) -> None:
        self._room = room
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._lent: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()

    def get(self, key: Hashable) -> Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        elif (surface := self._lent.pop(key, None)) is not None:
            self.put(key, surface)
        return surface

    def put(self, key: Hashable, surface: Surface) -> Surface:
        self._surfaces[key] = surface
        self._room -= surface.width * surface.height
        return surface

    def trim(self) -> float:
        """The area that has gone."""
        before = self._room
        while self._room < 0:
            key, oldest = self._surfaces.popitem(last=False)
            self._lent[key] = oldest
            self._room += oldest.width * oldest.height
        return self._room - before


class Painter:
    def __init__(self, scale: float, screenful: int) -> None:
        self.scale = scale
        self._painted, self._posed = _Shelf(1.5 * screenful), _Shelf(0.75 * screenful)
        self._tumbling = _Shelf(0.15 * screenful)
        """A die is new in every frame of a throw, and would push everything else off the shelf."""
        self._forgotten = 0.0
        self._drying: dict[Look, Future[Surface]] = {}

    def tidy(self) -> None:
        """Forget what no longer fits. Only between pictures, since one picture may need more than there is room for."""
        self._forgotten += self._painted.trim() + self._posed.trim()
        self._tumbling.trim()
        if self._forgotten > WORTH_GIVING_BACK:
            self._forgotten = 0
            _easel.submit(heap.give_back)

    def order(self, pictures: Sequence[Look]) -> None:
        """Have these painted on the thread. They take no room from the others until they are used, or the next order."""
        for look in [look for look in self._drying.keys() - pictures if self._drying[look].done()]:
            self.paint(look)
        for look in pictures:
            if not self.has(look):
                self._begin(look)

    def _begin(self, look: Look) -> None:
        if look not in self._drying:
            # SDL lets other threads run while it reads an SVG. Its fonts could not be shared so.
            self._drying[look] = _easel.submit(look.paint, self.scale)

    def _shelf(self, look: Look) -> _Shelf:
        return self._tumbling if look.rattles else self._painted

    def _poses(self, look: Look) -> _Shelf:
        return self._tumbling if look.rattles else self._posed

    def has(self, look: Look) -> bool:
        return self._shelf(look).get(look) is not None

    def is_drying(self, look: Look) -> bool:
        """Whether it is, or stands on, a large picture that is not ready. Asking has it painted."""
        if isinstance(look, Group):
            return not self.has(look) and self.is_drying(look.parts[0][0])
        picture = look.look if isinstance(look, Zoomed) else look
        is_large = (
            isinstance(picture, Art | Drawing | Panel) and look.size[0] * look.size[1] * self.scale**2 > LARGE
        )
        return is_large and not self.has_soon(look)

    def has_soon(self, look: Look) -> bool:
        """Whether a look without words is ready. Asking has it painted."""
        if (drying := self._drying.get(look)) and drying.done():
            self.paint(look)
        if self.has(look):
            return True
        self._begin(look)
        return False

    def paint(self, look: Look) -> Surface:
        if (surface := self._shelf(look).get(look)) is not None:
            return surface
        drying = self._drying.pop(look, None)
        # One that still waits its turn on the thread is sooner painted here.
        surface = drying.result() if drying and not drying.cancel() else self._afresh(look)
        return self._shelf(look).put(look, surface)

    def _afresh(self, look: Look) -> Surface:
        return (
            look.put_together(self.scale, self._painted.get)
            if isinstance(look, Group)
            else look.paint(self.scale)
        )

    def has_pose(self, sprite: Sprite) -> bool:
        """Whether it can be had without turning or sizing anything."""
        if (surface := self._shelf(sprite.look).get(sprite.look)) is None:
            return False
        size = _size(sprite, surface)
        is_plain = size == surface.size and not sprite.angle % 360
        return is_plain or self._poses(sprite.look).get((sprite.look, size, sprite.angle)) is not None

    def pose(self, sprite: Sprite) -> Surface:
        """Sized, turned and faded. A pose that comes back, as those of a loop do, is made once."""
        surface = self.paint(sprite.look)
        size = _size(sprite, surface)
        if size != surface.size or sprite.angle % 360:
            key, poses = (sprite.look, size, sprite.angle), self._poses(sprite.look)
            if (posed := poses.get(key)) is None:
                posed = poses.put(key, _posed(surface, size, sprite.angle % 360, sprite.look))
            surface = posed
        if sprite.alpha < 1:
            surface = surface.subsurface(surface.get_rect())
            surface.set_alpha(round(255 * max(0, sprite.alpha)))
        return surface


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
