"""How things look: small values that can be painted at any pixel density."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import cos, sin, tau
from typing import Any

import pygame
from pygame import Surface

from kitty.ui import native, svg, theme

SHARED_PIXELS = 40_000
MARGIN = 9
"""Room round a look for its shadow or glow."""


class Look(ABC):
    rattles = False
    """Whether it tumbles in the hand that carries it."""

    @property
    @abstractmethod
    def size(self) -> tuple[float, float]:
        """In stage units, without any shadow."""

    @abstractmethod
    def paint(self, scale: float) -> Surface:
        """At `scale` pixels to the unit, centred on the surface."""

    @property
    def is_alive(self) -> bool:
        """Whether it is, or holds, a puppet."""
        return False

    @property
    def footprint(self) -> "Look":
        """What casts its shadow."""
        return self

    def shaken(self, by: tuple[float, float]) -> "Look":
        """As it is in a hand that has carried it so far, on its way to being thrown."""
        return self

    def pixels(self, scale: float) -> tuple[int, int]:
        return max(1, round(self.size[0] * scale)), max(1, round(self.size[1] * scale))


def blank(size: tuple[float, float]) -> Surface:
    return Surface((max(1, round(size[0])), max(1, round(size[1]))), pygame.SRCALPHA, 32)


def rasterised(
    body: str, size: tuple[float, float], pixels: tuple[int, int], is_opaque: bool = False
) -> Surface:
    """An opaque one is copied to the screen rather than blended."""
    surface = blank(pixels)
    native.draw_svg(svg.document(body, *size, pixels), surface._pixels_address, *pixels, is_opaque)
    if is_opaque:
        surface.set_alpha(None)
    return surface


def _silhouette(surface: Surface, colour: pygame.Color) -> Surface:
    shape = surface.copy()
    shape.fill((0, 0, 0, colour.a), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill((colour.r, colour.g, colour.b, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return shape


def _padded(surface: Surface, scale: float, colour: tuple[int, ...]) -> tuple[Surface, int]:
    margin = round(MARGIN * scale)
    room = blank((surface.width + 2 * margin, surface.height + 2 * margin))
    room.fill((*colour[:3], 0))
    return room, margin


def _shadowed(surface: Surface, scale: float) -> Surface:
    room, margin = _padded(surface, scale, theme.SHADOW)
    room.blit(surface, (margin, margin + 3 * scale))
    shrink = max(1.0, 2 * scale)
    small = pygame.transform.smoothscale(room, (room.width / shrink + 1, room.height / shrink + 1))
    soft = pygame.transform.box_blur(_silhouette(small, pygame.Color(theme.SHADOW)), 1)
    room = pygame.transform.smoothscale(soft, room.size)
    # A blit mixes in the colour beneath however faint it is, which would give the upper edge a dark fringe.
    room.blit(surface, (margin, margin), (0, 0, surface.width, surface.height / 2), pygame.BLEND_RGB_MAX)
    room.blit(surface, (margin, margin))
    return room


@dataclass(frozen=True)
class Art(Look):
    """A picture from `assets/art`, this wide and in its own proportions."""

    name: str
    width: float
    tint: str | None = None
    shadow: bool = False
    mirror: bool = False
    radius: float = 0

    @property
    def size(self) -> tuple[float, float]:
        width, height, _ = svg.picture(self.name)
        return self.width, self.width * height / width

    def paint(self, scale: float) -> Surface:
        width, height, body = svg.picture(self.name)
        body = svg.coloured(self.name, self.tint) if self.tint else svg.tinted(body, theme.INK)
        surface = rasterised(body, (width, height), self.pixels(scale))
        if self.mirror:
            surface = pygame.transform.flip(surface, True, False)
        if self.radius:
            corners = Panel(*self.size, theme.WHITE, self.radius).paint(scale)
            surface.blit(corners, special_flags=pygame.BLEND_RGBA_MULT)
        return _shadowed(surface, scale) if self.shadow else surface


@dataclass(frozen=True)
class CardArt(Art):
    """A picture that fills a card, so that a whole pack shares one shadow and one glow."""

    @property
    def footprint(self) -> Look:
        return Panel(*self.size, theme.INK, self.width / 10)


@dataclass(frozen=True)
class Drawing(Look):
    """SVG elements made in code, with the origin at the top left. They may include pictures."""

    body: str
    width: float
    height: float
    shadow: bool = False

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    @staticmethod
    def around(middle: tuple[float, float], body: str, width: float, height: float) -> "Drawing":
        """Of elements that are placed on the stage. To lay at `middle`."""
        corner = f"{width / 2 - middle[0]:.1f} {height / 2 - middle[1]:.1f}"
        return Drawing(f'<g transform="translate({corner})">{body}</g>', width, height)

    def paint(self, scale: float) -> Surface:
        surface = rasterised(svg.expand(self.body), self.size, self.pixels(scale))
        return _shadowed(surface, scale) if self.shadow else surface


@dataclass(frozen=True)
class Panel(Look):
    """A rounded rectangle, or with a large radius a disc. `fill` may be "#RRGGBBAA" or None."""

    width: float
    height: float
    fill: str | None = theme.CREAM
    radius: float = 18
    edge: str | None = None
    edge_width: float = 4
    shadow: bool = False

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    def paint(self, scale: float) -> Surface:
        # Only the corners are worth rasterising; the rest is their middle row and column, stretched.
        across, down = self.pixels(scale)
        radius = min(self.radius * scale, across / 2, down / 2)
        corners = 2 * round(radius + (MARGIN + self.edge_width) * scale) + 1
        width, height = min(across, corners), min(down, corners)
        edge = self.edge_width * scale if self.edge else 0
        body = (
            f'<rect x="{edge / 2}" y="{edge / 2}" width="{width - edge}" height="{height - edge}" '
            f'rx="{max(0, radius - edge / 2)}" {_ink("fill", self.fill)} {_ink("stroke", self.edge)} '
            f'stroke-width="{edge}"/>'
        )
        small = rasterised(body, (width, height), (width, height))
        return _stretched(_shadowed(small, scale) if self.shadow else small, across - width, down - height)


def _ink(attribute: str, colour: str | None) -> str:
    if colour is None:
        return f'{attribute}="none"'
    return f'{attribute}="{colour[:7]}" {attribute}-opacity="{int(colour[7:] or "ff", 16) / 255:.3f}"'


def _stretched(small: Surface, wider: int, taller: int) -> Surface:
    def thirds(length: int, more: int) -> list[tuple[int, int, int, int]]:
        half = length // 2
        rest = length - half - 1
        return [(0, half, 0, half), (half, 1, half, more + 1), (half + 1, rest, half + 1 + more, rest)]

    large = blank((small.width + wider, small.height + taller))
    for x, width, to_x, to_width in thirds(small.width, wider):
        for y, height, to_y, to_height in thirds(small.height, taller):
            if width and height:
                place = large.subsurface(to_x, to_y, to_width, to_height)
                pygame.transform.scale(small.subsurface(x, y, width, height), place.size, place)
    return large


def disc(
    diameter: float, fill: str | None, edge: str | None = None, edge_width: float = 4, shadow: bool = False
) -> Panel:
    return Panel(diameter, diameter, fill, diameter, edge, edge_width, shadow)


Part = tuple[Look, float, float]
"""A look, and where its centre is from the centre of the group."""


@dataclass(frozen=True)
class Group(Look):
    """Looks that move as one. The first gives the size."""

    parts: tuple[Part, ...]

    @property
    def size(self) -> tuple[float, float]:
        return self.parts[0][0].size

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(self.parts)

    @cached_property
    def is_alive(self) -> bool:
        return any(look.is_alive for look, _, _ in self.parts)

    def paint(self, scale: float) -> Surface:
        return self.put_together(scale, lambda _: None)

    def put_together(self, scale: float, ready: Callable[[Look], Surface | None]) -> Surface:
        """`ready` gives the parts that have been painted beforehand."""
        layers = [(ready(look) or _painted(look, scale), x * scale, y * scale) for look, x, y in self.parts]
        width = max(layer.width + 2 * abs(x) for layer, x, _ in layers)
        height = max(layer.height + 2 * abs(y) for layer, _, y in layers)
        surface = blank((width, height))
        for layer, x, y in layers:
            surface.blit(
                layer, (round((width - layer.width) / 2 + x), round((height - layer.height) / 2 + y))
            )
        return surface


def _painted(part: Look, scale: float) -> Surface:
    """Groups share their small parts, such as a disc or an icon."""
    across, down = part.pixels(scale)
    return (
        _shared(part, scale)
        if across * down < SHARED_PIXELS and type(part) in (Art, CardArt, Panel, Drawing)
        else part.paint(scale)
    )


@lru_cache(maxsize=64)
def _shared(part: Look, scale: float) -> Surface:
    return part.paint(scale)


def group(*parts: Look | Part) -> Group:
    return Group(tuple((part, 0, 0) if isinstance(part, Look) else part for part in parts))


@dataclass(frozen=True)
class Zoomed(Look):
    look: Look
    factor: float

    @property
    def size(self) -> tuple[float, float]:
        return self.look.size[0] * self.factor, self.look.size[1] * self.factor

    @property
    def is_alive(self) -> bool:
        return self.look.is_alive

    def paint(self, scale: float) -> Surface:
        return self.look.paint(scale * self.factor)


@dataclass(frozen=True)
class Glow(Look):
    """An outline that goes behind a look to say that it can be touched."""

    look: Look
    colour: str = theme.GLOW
    width: float = 5.5

    @property
    def size(self) -> tuple[float, float]:
        return self.look.size

    def paint(self, scale: float) -> Surface:
        core = _core(self.look)
        core = core.footprint if isinstance(core, Art) else core
        if isinstance(core, Panel):
            grown = 2 * self.width
            ring = Panel(
                core.width + grown,
                core.height + grown,
                None,
                core.radius + self.width,
                self.colour,
                self.width + 1,
            )
            return ring.paint(scale)
        colour = pygame.Color(self.colour)
        shape = _silhouette(core.paint(scale), colour)
        room, margin = _padded(shape, scale, tuple(colour))
        for turn in (tau * step / 16 for step in range(16)):
            reach = self.width * scale
            room.blit(shape, (round(margin + reach * cos(turn)), round(margin + reach * sin(turn))))
        return room


@dataclass(frozen=True)
class Shadow(Look):
    """What a look that is off the table casts on it."""

    look: Look

    @property
    def size(self) -> tuple[float, float]:
        return self.look.size

    def paint(self, scale: float) -> Surface:
        coarse = scale / 4
        room, margin = _padded(shape := _core(self.look).paint(coarse), coarse, theme.SHADOW)
        room.blit(shape, (margin, margin))
        soft = pygame.transform.box_blur(_silhouette(room, pygame.Color(theme.INK)), 1)
        return pygame.transform.smoothscale_by(soft, 4)


def _core(look: Any) -> Look:
    """The part that gives a look its shape, without its shadow."""
    while isinstance(look, Group):
        look = look.parts[0][0]
    core: Look = replace(look, shadow=False) if hasattr(look, "shadow") else look
    return core
