"""All that moves beside a move's own show, and outlives it: loops, reactions, particles and puppets.

Play never waits for any of it. Everything here is a function of the time, so any moment can be drawn.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import cos, radians, sin
from typing import NamedTuple

from kitty.ui import theme
from kitty.ui.bends import stepped
from kitty.ui.layout import Bend, Layout, Point, Sprite
from kitty.ui.looks import Glow, Shadow, Zoomed
from kitty.ui.moods import Feeling, Mood
from kitty.ui.particles import Particles
from kitty.ui.puppet import Puppet, expression, in_the_mood, taken_apart, wearing

SHADOW_ALPHA = 0.3
CALM_STEP = 1 / 12
"""Seconds. A puppet at rest changes pose only two or three times a second, so it is not worked out in every frame."""


class Twitch(NamedTuple):
    id: str
    bend: Bend
    seconds: float


Stir = Twitch | Particles | Feeling


class Now(NamedTuple):
    time: float
    watched: Point | None = None
    """What the puppets look at."""
    is_still: bool = False
    """Reduced motion. Faces still change, since they say who is glad."""
    asleep_since: float | None = None


class Life:
    def __init__(self) -> None:
        self._stirs: list[tuple[float, int, Stir]] = []
        self._count = 0
        self._first_seen: dict[str, float] = {}

    def begin(self, stir: Stir, time: float) -> None:
        self._count += 1
        self._stirs.append((time, self._count, stir))

    def restart(self, twitch: Twitch, time: float) -> None:
        """Instead of what the sprite was doing, so that a drumming finger doesn't add one jump to another."""
        self._stirs = [e for e in self._stirs if not (isinstance(e[2], Twitch) and e[2].id == twitch.id)]
        self.begin(twitch, time)

    def forget(self, time: float) -> None:
        """Drop what was over by this time."""
        self._stirs = [entry for entry in self._stirs if time < entry[0] + entry[2].seconds]

    def meet(self, layout: Layout, time: float) -> None:
        self._first_seen = {id: self._first_seen.get(id, time) for id in layout.lifetimes}

    @property
    def is_stirring(self) -> bool:
        return bool(self._stirs)

    def dress(self, sprites: Iterable[Sprite], layout: Layout, now: Now) -> list[Sprite]:
        """The sprites as they are at this moment, with their parts, shadows and particles."""
        running = [
            (now.time - start, number, stir)
            for start, number, stir in self._stirs
            if 0 <= now.time - start < stir.seconds
        ]
        moods = {role: (mood, now.time) for role, mood in layout.moods.items()}
        moods |= {stir.role: (stir.mood, age) for age, _, stir in running if isinstance(stir, Feeling)}
        moving = [] if now.is_still else running
        reactions = [(stir, age / stir.seconds) for age, _, stir in moving if isinstance(stir, Twitch)]
        loop_time = now.time if now.asleep_since is None else now.asleep_since
        busy = {*layout.loops, *layout.parts, *layout.lifetimes, *(stir.id for stir, _ in reactions)}
        is_calm = not any(isinstance(stir, Feeling) for _, _, stir in running)
        calmly = tuple(layout.moods.items()), now._replace(time=stepped(now.time, CALM_STEP))
        dressed: list[Sprite] = []

        def add(sprite: Sprite) -> None:
            id = sprite.id
            if id in layout.lifetimes and now.time - self._first_seen.get(id, 0) > layout.lifetimes[id]:
                return
            if id in layout.loops and not now.is_still:
                sprite = layout.loops[id](sprite, loop_time)
            for reaction, share in reactions:
                sprite = reaction.bend(sprite, share) if reaction.id == id else sprite
            if sprite.lift >= 1 and max(sprite.look.size) < theme.SMALL:
                dressed.extend(() if isinstance(sprite.look, Glow) else (_shadow(sprite),))
                nearer = stepped(min(sprite.lift, 40) / 300, 0.06 if sprite.flips else 0.02)
                sprite = sprite._replace(scale=sprite.scale * (1 + nearer))
            if sprite.look.is_alive:
                dressed.extend((is_calm and _at_rest(sprite, *calmly)) or _acted(sprite, moods, now))
            else:
                dressed.append(sprite)
            for part in layout.parts.get(id, ()):
                add(hung(part, sprite))

        for sprite in sprites:
            if sprite.lift or sprite.id in busy or sprite.look.is_alive:
                add(sprite)
            else:
                dressed.append(sprite)
        for age, number, stir in moving:
            if isinstance(stir, Particles):
                dressed += [speck._replace(id=f"particle/{number}/{speck.id}") for speck in stir.at(age)]
        return dressed


def hung(part: Sprite, parent: Sprite) -> Sprite:
    """A part whose place, height and angle are counted from its parent's, put on the stage."""
    turn = radians(parent.angle)
    x, y = part.x * parent.scale * parent.squash, part.y * parent.scale * parent.stretch
    # `_replace` takes twice as long, and this is done for every part in every frame.
    return Sprite(
        part.id,
        part.look,
        parent.x + x * cos(turn) - y * sin(turn),
        parent.y + x * sin(turn) + y * cos(turn),
        parent.z + part.z,
        parent.angle + part.angle,
        parent.scale * part.scale,
        parent.alpha * part.alpha,
        parent.squash,
        parent.flips,
        parent.loose,
        parent.layer,
        parent.stretch,
    )


def _shadow(sprite: Sprite) -> Sprite:
    return sprite._replace(
        id=f"shadow/{sprite.id}",
        look=Shadow(sprite.look.footprint),
        x=sprite.x + sprite.lift * 0.25,
        y=sprite.y + sprite.lift,
        alpha=sprite.alpha * SHADOW_ALPHA * stepped(min(1.0, sprite.lift / 8), 0.25),
    )


@lru_cache(maxsize=64)
def _at_rest(whole: Sprite, moods: tuple[tuple[int, Mood], ...], now: Now) -> tuple[Sprite, ...]:
    """Nothing, if one of its puppets is jumping or swaying."""
    sprites = tuple(_acted(whole, {role: (mood, now.time) for role, mood in moods}, now))
    looks = (sprite.look.look if isinstance(sprite.look, Zoomed) else sprite.look for sprite in sprites)
    shown = {look.expression.mood for look in looks if isinstance(look, Puppet)}
    return sprites if shown <= {Mood.CALM, Mood.ASLEEP} else ()


def _acted(whole: Sprite, moods: dict[int, tuple[Mood, float]], now: Now) -> Iterator[Sprite]:
    wearer = whole
    for index, (look, x, y, zoom) in enumerate(taken_apart(whole.look)):
        sprite = hung(Sprite(f"{whole.id}#{index}" if index else whole.id, look, x, y), wearer)
        is_puppet = isinstance(look, Puppet)
        if isinstance(look, Puppet):
            mood, age = (look.expression.mood, now.time)
            mood, age = (mood, age) if look.role is None else moods.get(look.role, (mood, age))
            name = f"{look.role}/{whole.id}" if look.role is None else str(look.role)
            if now.asleep_since is not None:
                face = expression(name, Mood.ASLEEP, 0, sprite.at, None)
            elif now.is_still:
                face = look.expression._replace(mood=mood)
            else:
                face = expression(name, mood, now.time, sprite.at, now.watched)
            look = wearing(look, face)
        if zoom != 1 or look is not sprite.look:
            sprite = sprite._replace(look=look if zoom == 1 else Zoomed(look, zoom))
        if is_puppet and now.asleep_since is None and not now.is_still:
            sprite = in_the_mood(sprite, mood, age, now.time)
            # A hat, or a number in the hand, goes where its wearer goes.
            wearer = wearer if index else sprite
        yield sprite
