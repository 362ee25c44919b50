"""A counter that has weight: its edge and its shadow stay below it, and only its face spins."""

from dataclasses import dataclass
from functools import lru_cache
from math import degrees

import pygame
from pygame import Surface

from kitty.core.setup import Player
from kitty.tables.seats import colour_of, still_face
from kitty.ui import theme
from kitty.ui.bends import stepped
from kitty.ui.looks import Art, Glow, Group, Look, Part, group

NOTCH = 15
"""Degrees between two poses of a face, which the canvas then keeps."""
FACE, RISE = 0.72, 0.07


@dataclass(frozen=True)
class Spun(Look):
    face: Look
    angle: float = 0

    @property
    def size(self) -> tuple[float, float]:
        return self.face.size

    def paint(self, scale: float) -> Surface:
        return pygame.transform.rotozoom(_upright(self.face, scale), -self.angle, 1)


@lru_cache(maxsize=16)
def _upright(face: Look, scale: float) -> Surface:
    return face.paint(scale)


def chip(ink: str, width: float, face: Look, *signs: Part) -> Look:
    return group(Art("counters/chip", width, ink, shadow=True), (Spun(face), 0, -RISE * width), *signs)


def animal_chip(player: Player, width: float, *signs: Part) -> Look:
    face = still_face(player, width * FACE)
    return chip(colour_of(player), width, group(face, Glow(face, theme.WHITE, width / 36), face), *signs)


def spun(look: Look, radians: float) -> Look:
    """A chip with its face turned so far. Any other look is as it was."""
    if isinstance(look, Group) and look.parts[1:] and isinstance(face := look.parts[1][0], Spun):
        turned = Spun(face.face, stepped(degrees(radians), NOTCH) % 360)
        return Group((look.parts[0], (turned, *look.parts[1][1:]), *look.parts[2:]))
    return look
