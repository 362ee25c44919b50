"""Draws sprites at the window's true density, and only where something has changed."""

from collections.abc import Iterable
from math import inf
from operator import attrgetter
from time import perf_counter
from typing import NamedTuple

from pygame import SRCALPHA, Rect, Surface

from kitty.ui import theme
from kitty.ui.layout import STAGE, Point, Spot, Sprite
from kitty.ui.looks import Art, Look
from kitty.ui.painter import Painter
from kitty.ui.puppet import Puppet, is_same_puppet, taken_apart

LONGEST_WAIT = 90
"""Frames."""
PAINTING = 0.004
"""Seconds of a frame that an incremental draw spends on new looks."""
POSING = 0.0025
"""What these leave of this goes on turning and sizing the others."""
ENTERING = 0.008
"""What a frame may spend beyond these on sprites that come on at an angle."""
BUSY = 0.006
"""A frame that has already taken this long, as one that plans a move does, leaves both to the next."""

_height = attrgetter("layer", "z")
_pose = attrgetter("angle", "scale", "alpha", "squash", "stretch", "look")
_CLOTH = Art("scenery/parts/cloth", 64)


class _Drawn(NamedTuple):
    sprite: Sprite
    surface: Surface
    rect: Rect
    lag: int = 0
    """Frames for which it has kept an earlier angle or size."""

    def has_look(self, look: Look) -> bool:
        return self.sprite.look is look or self.sprite.look == look

    def has_pose(self, sprite: Sprite) -> bool:
        """Whether its surface will do for that sprite, wherever that is."""
        return not self.lag and _pose(self.sprite) == _pose(sprite)

    def could_stand_for(self, look: Look) -> bool:
        """Whether that is the same thing, perhaps with another face or another side up."""
        mine = self.sprite.look
        return self.has_look(look) or (mine.rattles and look.rattles) or is_same_puppet(mine, look)

    def looks_like(self, other: "_Drawn") -> bool:
        mine, theirs = self.sprite, other.sprite
        return (self.surface, self.rect, mine.z, mine.layer) == (
            other.surface,
            other.rect,
            theirs.z,
            theirs.layer,
        )


class Canvas:
    def __init__(self, screen: Surface) -> None:
        self.screen = screen
        self.scale = min(screen.width / STAGE.width, screen.height / STAGE.height)
        self.window = Spot(*STAGE.at, screen.width / self.scale, screen.height / self.scale)
        self.painter = Painter(self.scale, screen.width * screen.height)
        self.is_behind = False
        """Whether the screen still shows an earlier picture, because the last one asked for was not ready."""
        self.is_starting = False
        self._expected: list[Look] = []
        self._pictures: list[Art] = []
        """Those expected that the painter's thread can take, as they have no words."""
        self._awaited: dict[str, Look] = {}
        self._waits, self._is_partial = 0, False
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

    def expect(self, sprites: Iterable[Sprite]) -> None:
        """These will be drawn soon, so they are worth painting in the time that frames leave over."""
        looks = list(dict.fromkeys(sprite.look for sprite in sprites))
        self._pictures = [look for look in looks if isinstance(look, Art)]
        self._expected = [look for look in reversed(looks) if not isinstance(look, Art)]

    def paint_ahead(self, until: float) -> None:
        if self._pictures:
            self.painter.prefetch(self._pictures)
            self._pictures = []
        while self._expected and perf_counter() < until:
            look = self._expected.pop()
            for piece in taken_apart(look):
                if not self.painter.is_pending(piece.look):
                    self.painter.paint(piece.look)

    def _is_ready(self, fresh: dict[str, Sprite], until: float) -> bool:
        """Paint what is new, for as long as a frame allows. A puppet keeps its last face until the next is painted."""
        before, is_ready = self._drawn or {}, True
        awaited, self._awaited = self._awaited, {}
        for id, sprite in fresh.items():
            look, last = sprite.look, before.get(id)
            if last and last.could_stand_for(look):
                if look.is_alive and not last.has_look(look) and not self.painter.request(look):
                    fresh[id], self._is_partial = sprite._replace(look=last.sprite.look), True
            elif awaited.get(id, look) == look and self.painter.is_pending(look):
                # One that changes while it is waited for would never be ready, and is painted below.
                self._awaited[id], is_ready = look, False
            elif not self.painter.has(look):
                if perf_counter() > until:
                    return False
                self.painter.paint(look)
        return is_ready and self._are_posed(
            (s for id, s in fresh.items() if id not in before), until + ENTERING
        )

    def _are_posed(self, sprites: Iterable[Sprite], until: float) -> bool:
        """Turn those that come on at an angle, as they have no last pose to move on in."""
        for sprite in sprites:
            if sprite.angle and sprite.scale == 1 and not self.painter.has_pose(sprite):
                self.painter.pose(sprite)
                if perf_counter() > until:
                    return False
        return True

    def draw(self, sprites: Iterable[Sprite], incremental: bool = False, frame_began: float = inf) -> bool:
        """Whether anything on the screen changed.

        An `incremental` draw paints a new screen over several frames, and shows it when it is whole.
        """
        ordered = _in_sight(sorted(sprites, key=_height))
        self._is_partial, began = False, perf_counter()
        busy = inf if self._waits else frame_began + BUSY
        if incremental and self.is_starting:
            # The first screen takes a click before its pictures are painted, and they come in one by one.
            ready = [
                s for s in ordered if not isinstance(s.look, Art | Puppet) or self.painter.request(s.look)
            ]
            self._is_partial = self.is_starting = len(ready) < len(ordered)
            ordered, incremental = ready, False
        before = self._drawn or {}
        fresh = {
            sprite.id: sprite
            for sprite in ordered
            if (last := before.get(sprite.id)) is None
            or last.lag
            or (last.sprite is not sprite and last.sprite != sprite)
        }
        may_wait = incremental and self._waits < LONGEST_WAIT
        self._waits = (
            self._waits + 1 if may_wait and not self._is_ready(fresh, min(began + PAINTING, busy)) else 0
        )
        self.is_behind = bool(self._waits) or self._is_partial
        if self._waits:
            return False
        changed = [self.screen.get_rect()] if self._drawn is None else []
        late = self._late(fresh.values(), before, min(began + POSING, busy)) if incremental else set()
        self.is_behind |= bool(late)
        redrawn = {id: self._prepare(sprite, before.get(id), id in late) for id, sprite in fresh.items()}
        for id, drawn in redrawn.items():
            if (last := before.get(id)) is None or not drawn.looks_like(last):
                changed += [drawn.rect, last.rect] if last else [drawn.rect]
        now = {sprite.id: redrawn.get(sprite.id) or before[sprite.id] for sprite in ordered}
        if list(before) != list(now):
            changed += _reordered(before, now)
        changed += [drawn.rect for id, drawn in before.items() if id not in now]
        self._drawn = now
        self.painter.trim()
        layers = list(now.values())
        rects = [layer.rect for layer in layers]
        solid = [layer.rect for layer in layers[:1] if not layer.surface.get_flags() & SRCALPHA]
        for patch in _merged(changed):
            self.screen.set_clip(patch)
            step = self._cloth.height
            for y in range(max(0, patch.top) // step * step, min(patch.bottom, self.screen.height), step):
                if not any(rect.contains(patch.clip(0, y, self.screen.width, step)) for rect in solid):
                    self.screen.blit(self._cloth, (0, y))
            for index in patch.collidelistall(rects):
                self.screen.blit(layers[index].surface, rects[index])
        self.screen.set_clip(None)
        return bool(changed)

    def _late(self, sprites: Iterable[Sprite], before: dict[str, _Drawn], until: float) -> set[str]:
        """Those that there is no time to turn or size. They move on in their last pose, and come first next time."""
        turning = [
            (last.lag, sprite)
            for sprite in sprites
            if (last := before.get(sprite.id))
            and not last.has_pose(sprite)
            and last.could_stand_for(sprite.look)
            and not self.painter.has_pose(sprite)
        ]
        turning.sort(key=lambda entry: entry[0])
        is_owed = bool(turning and turning[-1][0])
        while turning and (is_owed or perf_counter() < until):
            self.painter.pose(turning.pop()[1])
            is_owed = False
        return {sprite.id for _, sprite in turning}

    def _prepare(self, sprite: Sprite, last: _Drawn | None, is_late: bool) -> _Drawn:
        surface = last.surface if last and (is_late or last.has_pose(sprite)) else self.painter.pose(sprite)
        x, y = self.to_pixel(sprite.at)
        corner = round(x - surface.width / 2), round(y - surface.height / 2)
        return _Drawn(sprite, surface, Rect(corner, surface.size), last.lag + 1 if last and is_late else 0)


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


def _merged(rects: list[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches
