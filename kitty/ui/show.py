"""The one animator: a timeline that takes the stage from what it shows to a new layout.

The game has already moved on; a show only catches the picture up. A table scripts what matters (a hop,
a tumble, a sound), and everything it leaves out glides, flips, pops in or fades by itself at the end.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import cos, dist, pi, sin
from typing import Any, NamedTuple

from kitty.core.text import Text
from kitty.ui import theme
from kitty.ui.bends import land, stepped
from kitty.ui.easing import Easing, smooth
from kitty.ui.layout import Bend, Layer, Layout, Point, Sprite
from kitty.ui.life import Stir, Twitch
from kitty.ui.looks import Art

Motion = Callable[[float], Sprite | None]
"""A sprite at a share of its journey, from 0 to 1."""

Stray = Callable[[Sprite, Mapping[str, Sprite]], Sprite]
"""Where a thing that was thrown lies, given where its layout puts it and all that is round it."""
FAR = 70
CARRIED = 16
"""How far a piece rises on its way."""
LANDING = 0.2


class Sound(NamedTuple):
    name: str
    volume: float = 1.0


class Spoken(NamedTuple):
    """Words for the voice alone, when the table already shows them."""

    words: Text | int


Cue = Sound | Spoken | Text | Stir


class _Stretch(NamedTuple):
    start: float
    seconds: float
    motion: Motion
    last: Sprite | None


class Winding(NamedTuple):
    start: float
    seconds: float
    first: float
    last: float

    def at(self, time: float) -> float:
        share = min(1.0, (time - self.start) / self.seconds) if self.seconds else 1.0
        return self.first + (self.last - self.first) * share


def between(start: Sprite, end: Sprite, share: float, arc: float = 0, easing: Easing = smooth) -> Sprite:
    eased = easing(share)
    x, y = start.x + (end.x - start.x) * eased, start.y + (end.y - start.y) * eased
    angle, alpha = (
        start.angle + (end.angle - start.angle) * eased,
        start.alpha + (end.alpha - start.alpha) * eased,
    )
    scale = start.scale + (end.scale - start.scale) * eased
    look, squash = end.look, 1.0
    if start.look != end.look and isinstance(start.look, Art) and isinstance(end.look, Art):
        if (start.flips or end.flips) and start.look.name != end.look.name:
            look, squash = (start.look if share < 0.5 else end.look), abs(cos(pi * share))
        scale *= (start.look.width + (end.look.width - start.look.width) * eased) / look.size[0]
    if end.flips:
        # The cards of a deal then go through the same few poses, which the canvas keeps.
        angle, scale = stepped(angle, 2), stepped(scale, 0.04)
    flies = _flies(start, end, arc)
    z = end.z + theme.Z_FLYING * (end.z < theme.Z_FLYING and flies)
    height = (arc or CARRIED * flies) * sin(pi * share)
    y -= height if arc else height / 2
    lift = height + start.lift * (1 - eased)
    return end._replace(
        look=look, x=x, y=y, z=z, angle=angle, scale=scale, alpha=alpha, squash=squash, lift=lift
    )


def _flies(start: Sprite, end: Sprite, arc: float) -> bool:
    return arc > 0 or dist(start.at, end.at) > FAR


def _absent(sprite: Sprite) -> Sprite:
    return sprite._replace(alpha=0, scale=sprite.scale * (0.5 if max(sprite.look.size) < theme.SMALL else 1))


def _on_the_table(layout: Layout) -> dict[str, Sprite]:
    return {id: sprite for id, sprite in layout.sprites.items() if sprite.layer == Layer.TABLE}


class Show:
    def __init__(self, shown: Iterable[Sprite], layout: Layout, carried: str | None = None) -> None:
        self.layout = layout
        self.final = _on_the_table(layout)
        """Where everything will come to rest."""
        self.time = 0.0
        """When the next thing scripted begins. Steps move it on unless they are told not to `wait`."""
        self.end = 0.0
        self.cues: list[tuple[float, Cue]] = []
        self._first = {sprite.id: sprite for sprite in shown}
        self._tracks: dict[str, list[_Stretch]] = {}
        self._carried = self._handled = carried
        self.actor = -1
        """The seat whose move this is."""
        self.fling: Point | None = None
        """The speed of the hand that threw something."""
        self.moment = 0.0
        """Of the parts that move, once all that is scripted so far has happened."""
        self.windings: list[Winding] = []
        self.strays: dict[str, Stray] = {}
        self.homes: dict[str, Sprite] = {}
        """The strays as their layout has them."""

    def sprite(self, id: str) -> Sprite | None:
        """As it will be once all that is scripted for it so far has happened."""
        return self._tracks[id][-1].last if id in self._tracks else self._first.get(id)

    def ids(self, prefix: str = "") -> list[str]:
        """What is on the stage at this point of the script."""
        return [id for id in {**self._first, **self._tracks} if id.startswith(prefix) and self.sprite(id)]

    @property
    def track_count(self) -> int:
        """How many sprites have been scripted, from which an extra can take a name of its own."""
        return len(self._tracks)

    def visitors(self) -> list[Sprite]:
        """Each sprite as each step of the script leaves it."""
        return [step.last for track in self._tracks.values() for step in track if step.last]

    def wait(self, seconds: float) -> None:
        self.time += seconds
        self.end = max(self.end, self.time)

    def sound(self, name: str, volume: float = 1.0, delay: float = 0.0) -> None:
        self.cues.append((self.time + delay, Sound(name, volume)))

    def say(self, words: Text, seconds: float = theme.CAPTION) -> None:
        """Put a sentence in the band at the top until the show ends, and give it time to be read."""
        self.cues.append((self.time, words))
        self.wait(seconds)

    def speak(self, words: Text | int) -> None:
        self.cues.append((self.time, Spoken(words)))

    def stir(self, stir: Stir, delay: float = 0.0) -> None:
        """Start particles, a feeling or a reaction. The show does not wait for it, and it outlives the show."""
        self.cues.append((self.time + delay, stir))

    def react(self, id: str, bend: Bend, seconds: float = 0.6, delay: float = 0.0) -> None:
        self.stir(Twitch(id, bend, seconds), delay)

    def animate(self, id: str, motion: Motion, seconds: float, wait: bool = True) -> None:
        self._tracks.setdefault(id, []).append(_Stretch(self.time, seconds, motion, motion(1.0)))
        self.end = max(self.end, self.time + seconds)
        self.wait(seconds if wait else 0)

    def wind(self, first: float, last: float, seconds: float) -> None:
        """Take the parts that move from one moment to another. The script does not wait."""
        self.windings.append(Winding(self.time, seconds, first, last))
        self.moment = last

    def put(self, sprite: Sprite) -> None:
        """At once. A sprite that is not in the final layout fades at the end."""
        self.animate(sprite.id, lambda _: sprite, 0)

    def leave(self, id: str, stray: Stray) -> None:
        """Let a thing stay away from its place, in this layout and the next ones."""
        if id in self.final:
            self.strays[id] = stray
            self.final[id] = stray(self.homes.setdefault(id, self.final[id]), self.final)

    def become(self, old: str, new: str) -> None:
        """One sprite goes on as another: a card whose place was its only name, once it is turned."""
        if old != new and (sprite := self.sprite(old)):
            self.animate(old, lambda _: None, 0)
            self.put(sprite._replace(id=new))
            self._carried = new if self._carried == old else self._carried

    def change(
        self,
        id: str,
        seconds: float = theme.GLIDE,
        *,
        arc: float = 0,
        easing: Easing = smooth,
        wait: bool = True,
        **fields: Any,
    ) -> None:
        """Glide to other values of a sprite's fields, such as `x`, `y`, `angle` or `look`."""
        if start := self.sprite(id):
            end = start._replace(lift=0)._replace(**fields)
            if start.lift or _flies(start, end, arc):
                self.react(id, land, LANDING, seconds)
            self.animate(
                id, lambda share: between(start, end, share, arc, easing) if share < 1 else end, seconds, wait
            )

    def hop(
        self,
        id: str,
        points: Sequence[Point],
        seconds: float = theme.HOP,
        arc: float = 30,
        sound: str = "hop",
    ) -> None:
        """From point to point, leaving out those that the player's own hand took it through."""
        sprite = self.sprite(id)
        if sprite and id == self._carried:
            self._carried = None
            passed = [index for index, point in enumerate(points) if dist(point, sprite.at) < FAR * 0.7]
            if passed:
                self.change(id, 0.08, x=points[passed[-1]][0], y=points[passed[-1]][1])
                self.sound(sound)
                points = points[passed[-1] + 1 :]
        for x, y in points:
            self.change(id, seconds, arc=arc, x=x, y=y)
            self.sound(sound)

    def pulse(self, id: str, seconds: float = 0.4, wait: bool = True) -> None:
        if sprite := self.sprite(id):
            self.animate(
                id,
                lambda t: sprite._replace(scale=1 + 0.25 * sin(pi * t)) if t < 1 else sprite,
                seconds,
                wait,
            )

    def wobble(self, id: str, seconds: float = 0.5, degrees: float = 12, wait: bool = True) -> None:
        if sprite := self.sprite(id):
            rest = sprite.angle
            self.animate(
                id, lambda t: sprite._replace(angle=rest + degrees * (1 - t) * sin(6 * pi * t)), seconds, wait
            )

    def remove(
        self, id: str, to: Point | None = None, seconds: float = theme.GLIDE, wait: bool = True
    ) -> None:
        """Fade where it is, or fly to a point and be gone."""
        if start := self.sprite(id):
            end = start._replace(x=to[0], y=to[1], scale=0.7) if to else _absent(start)
            self.animate(id, lambda share: between(start, end, share) if share < 1 else None, seconds, wait)

    def settle(
        self,
        *ids: str,
        seconds: float = theme.GLIDE,
        origin: Point | None = None,
        gap: float = 0,
        sound: str | None = None,
        wait: bool = True,
    ) -> None:
        """Take these to their final state now, `gap` seconds apart. New ones come from `origin`, or pop in."""
        began = self.time
        for id in ids:
            start, end = self.sprite(id), self.final.get(id)
            if start == end:
                continue
            if sound and (gap or self.time == began):
                self.sound(sound)
                sound = sound if gap else None
            if end is None:
                self.remove(id, None, min(seconds, theme.POP), wait=False)
            elif start and not end.flips and start._replace(look=end.look, loose=end.loose) == end:
                self.put(end)
            else:
                self.put(start or (end._replace(x=origin[0], y=origin[1]) if origin else _absent(end)))
                self.change(id, seconds, wait=False, **{k: v for k, v in end._asdict().items() if k != "id"})
            self.time += gap
        self.time = max(began, self.end) if wait else began

    def finish(self) -> None:
        self.time = self.end
        self.settle(*{**self.final, **self._first, **self._tracks}, seconds=theme.POP * 1.25)
        self.cues.sort(key=lambda cue: cue[0])

    def retarget(self, layout: Layout) -> None:
        """Go on towards another layout. Only what differs in it changes at once."""
        final = _on_the_table(layout)
        for id in {**self.final, **final}:
            if final.get(id) != self.final.get(id):
                self._tracks.pop(id, None)
                self._first.pop(id, None)
                self._first.update({id: final[id]} if id in final else {})
        self.layout, self.final = layout, final

    def moving(self, after: float, until: float) -> Sprite | None:
        """The small thing that was last set going between these times, as it is at the later."""
        latest, found = after, None
        for track in self._tracks.values():
            for start, seconds, motion, _ in track:
                if seconds and latest <= start + seconds and start <= until:
                    sprite = motion(min(0.999, (until - start) / seconds))
                    if sprite and max(sprite.look.size) < theme.SMALL:
                        latest, found = min(start + seconds, until), sprite
        return found

    def first_mover(self) -> tuple[Sprite, Sprite] | None:
        """Where it stood, and where it rests: the first small thing, other than a die, that the script takes elsewhere."""
        for id in self._tracks:
            start, end = self._first.get(id), self.final.get(id)
            start = start or next((step.last for step in self._tracks[id] if step.last), None)
            if (
                start
                and end
                and not end.look.rattles
                and max(end.look.size) < theme.SMALL
                and (id == self._handled or dist(start.at, end.at) > CARRIED)
            ):
                return start, end
        return None

    def frame(self, time: float) -> list[Sprite]:
        if time >= self.end:
            return list(self.final.values())
        sprites = []
        for id in {**self.final, **self._first, **self._tracks}:
            sprite = self._first.get(id)
            for start, seconds, motion, last in reversed(self._tracks.get(id, ())):
                if start <= time:
                    sprite = motion((time - start) / seconds) if time < start + seconds else last
                    break
            if sprite:
                sprites.append(sprite)
        return sprites
