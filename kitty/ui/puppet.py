"""A look with a face, and how it behaves: it blinks, breathes, watches, and shows its mood."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import atan2, cos, dist, pi, sin, tau
from typing import NamedTuple

from kitty.ui.bends import breathe, jump, offset_of, squeezed, tilted
from kitty.ui.layout import Point, Sprite
from kitty.ui.looks import Group, Look, Part, Zoomed
from kitty.ui.moods import Mood

BLINK, BLINK_EVERY = 0.14, 4.3
TOO_NEAR = 50


class Expression(NamedTuple):
    mood: Mood = Mood.CALM
    gaze: tuple[int, int] = (0, 0)
    blinks: bool = False


@dataclass(frozen=True)
class Puppet(Look):
    """Wherever one is laid out, even inside a group, the stage brings it to life."""

    role: int | None = field(default=None, kw_only=True)
    expression: Expression = field(default=Expression(), kw_only=True)

    @property
    def is_alive(self) -> bool:
        return True


class Piece(NamedTuple):
    """Part of a look that holds a puppet, and where its centre is from the whole's."""

    look: Look
    x: float = 0
    y: float = 0
    zoom: float = 1


@lru_cache(maxsize=256)
def taken_apart(look: Look) -> tuple[Piece, ...]:
    """Each puppet by itself, with what lies under it and over it, in order."""
    if isinstance(look, Zoomed) and look.is_alive:
        by = look.factor
        return tuple(Piece(p.look, p.x * by, p.y * by, p.zoom * by) for p in taken_apart(look.look))
    if not isinstance(look, Group) or not look.is_alive:
        return (Piece(look),)
    pieces: list[Piece] = []
    still: list[Part] = []
    for part, x, y in look.parts:
        if part.is_alive:
            pieces += [Piece(Group(tuple(still)))] if still else []
            pieces += [piece._replace(x=piece.x + x, y=piece.y + y) for piece in taken_apart(part)]
            still = []
        else:
            still.append((part, x, y))
    return (*pieces, *([Piece(Group(tuple(still)))] if still else []))


def expression(name: str, mood: Mood, time: float, at: Point, watched: Point | None) -> Expression:
    if mood not in (Mood.CALM, Mood.GLAD):
        return Expression(mood)
    if (time + BLINK_EVERY * offset_of(name)) % (BLINK_EVERY + offset_of(name)) < BLINK:
        return Expression(mood, blinks=True)
    if watched is None or dist(at, watched) < TOO_NEAR:
        return Expression(mood)
    turn = round(atan2(watched[1] - at[1], watched[0] - at[0]) / tau * 8) * tau / 8
    return Expression(mood, (round(cos(turn)), round(sin(turn))))


@lru_cache(maxsize=256)
def wearing(puppet: Puppet, expression: Expression) -> Puppet:
    return replace(puppet, expression=expression)


def in_the_mood(sprite: Sprite, mood: Mood, age: float, time: float) -> Sprite:
    """The body's part in a mood that began this long ago."""
    height = min(sprite.look.size[1] * sprite.scale, 130)
    if mood is Mood.CHEERING:
        return jump(height * 0.16)(sprite, age / 0.55 % 1) if age % 3.3 < 2.2 else sprite
    if mood is Mood.GLAD and age < 0.7:
        return jump(height * 0.13, 2)(sprite, age / 0.7)
    if mood is Mood.SURPRISED and age < 0.4:
        return squeezed(sprite, -0.12 * sin(pi * age / 0.4))
    if mood is Mood.SORRY:
        return squeezed(tilted(sprite, -6 * min(1.0, age * 4)), 0.04 * min(1.0, age * 4))
    if mood in (Mood.GIGGLING, Mood.CLAPPING):
        return jump(height * 0.05)(sprite, age / (0.18 if mood is Mood.GIGGLING else 0.3) % 1)
    if mood is Mood.HIDING:
        return squeezed(tilted(sprite, 2 * sin(age * 30)), 0.06)
    if mood in (Mood.PROUD, Mood.BLOWING):
        return squeezed(tilted(sprite, (-7 if mood is Mood.PROUD else 7) * min(1.0, age * 5)), -0.04)
    if mood is Mood.THINKING:
        return tilted(sprite, 4 * sin(age * 2))
    return breathe()(sprite, time)
