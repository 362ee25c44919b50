"""What the booklet's golf and the courses share: counters, and figurines that flinch, rock and fall."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import pi, sin
from typing import ClassVar

from kitty.core.game import Move, Seat, Sight, V
from kitty.core.setup import ANIMALS
from kitty.games.counters.course import BASE, TOPPLING_IMPULSE
from kitty.physics.table import RADIUS, Pose
from kitty.tables.cast.puppets import Figurine
from kitty.tables.counters.chip import animal_chip, spun
from kitty.tables.counters.flicking import F, FlickingTable
from kitty.tables.lead import rosette
from kitty.tables.plan import Plan
from kitty.ui import theme
from kitty.ui.bends import stepped
from kitty.ui.layout import Foresight, Layout, Point, Sprite
from kitty.ui.looks import Look, disc
from kitty.ui.moods import Mood
from kitty.ui.puppet import Expression
from kitty.ui.show import Show

BLINK = 16.0
"""The haste of a computer that nobody is watching."""
SLIMNESS = 1.62
"""A figurine's width to its base's radius. It then hardly overhangs, so what looks like a touch is one."""
LEAN, LYING, WOBBLE = 16, 90, (6, 22)
"""Degrees: of a figurine that flinches, of one that is down, and of one that is touched, at least and more for a hard touch."""
ROCKING, TOPPLING, FALLS_BY = 0.55, 0.4, (40, 16)
Z_FIGURINE = 12


class Green(FlickingTable[F, V]):
    centre = (548, 404)
    base: ClassVar[float] = BASE

    def figurine(self, nth: int) -> Figurine:
        """Never the animal of a player."""
        free = [animal for animal in reversed(ANIMALS) if all(p.animal != animal for p in self.players)]
        return Figurine(self.base * self.zoom * SLIMNESS, free[nth % len(free)], theme.GINGER)

    def plinth(self) -> Look:
        return disc(2 * self.base * self.zoom, theme.CREAM, theme.DARK_WOOD, 4, shadow=True)

    def lay_figurine(self, layout: Layout, index: int, place: tuple[float, ...], nth: int) -> None:
        x, y = self.point(place)
        layout.add(f"base/{index}", self.plinth(), x, y, 4)
        layout.add(f"figurine/{index}", self.figurine(nth), x, y - 5, Z_FIGURINE)

    def counter(self, seat: Seat) -> Look:
        return animal_chip(self.players[seat], 2 * RADIUS * self.zoom)

    def lay_counter(self, layout: Layout, seat: Seat, pose: Pose, is_up: bool = True) -> None:
        """One that waits, and that nothing can hit, is pale."""
        look, z, alpha = (
            spun(self.counter(seat), pose[2]),
            theme.Z_PIECE - 2 * (not is_up),
            1 if is_up else 0.55,
        )
        layout.add(self.disc_id(seat), look, *self.point(pose), z, alpha=alpha, loose=True)

    def pin_rosette(self, layout: Layout, sight: Sight[V], seat: Seat, station: Plan) -> None:
        """Beside the leader's badge: the usual place, under it, has the score."""
        if sight.standing.leader == seat and not self.game.has_one_side:
            station.put(layout, "rosette", partial(rosette, self.colour(seat)), "rosette")

    def attempt(self, sight: Sight[V], id: str, point: Point | None) -> Move:
        return "flick", int(id.split("/")[1]), 0.0, 0.5

    def _figurine_id(self, disc: int) -> str:
        return f"figurine/{disc - len(self.players)}"

    def foresee(self, layout: Layout, view: V, move: Move) -> Foresight:
        run, piece = self.game.shot(view, move).run(), layout.sprites[self.disc_id(move[1])]
        doomed = (
            self._figurine_id(hit.second) for hit in run.contacts if round(hit.impulse) > TOPPLING_IMPULSE
        )
        flinching = tuple(_flinching(layout.sprites[id], piece) for id in doomed if id in layout.sprites)
        return Foresight(self.path(piece.at, run, move[1]), flinching)

    def roll_out(self, show: Show, view: V, move: Move, is_replayed: bool) -> None:
        for id in show.ids("way/"):
            show.remove(id, seconds=0.1, wait=False)
        shot, began, piece = self.game.shot(view, move), show.time, show.sprite(self.disc_id(move[1]))
        run = shot.run()
        playback = self.playback(show, shot, is_wet=not shot.parts)
        playback.play()
        end, fallen, touches = show.time, set(), []
        for hit in run.contacts:
            id = self._figurine_id(hit.second)
            if piece and (figurine := show.sprite(id)) and id not in fallen:
                show.time = began + hit.time / playback.pace
                touches.append(hit.time)
                if round(hit.impulse) > TOPPLING_IMPULSE:
                    fallen.add(id)
                    show.animate(id, _rocking(flinching := _flinching(figurine, piece)), ROCKING)
                    show.sound("topple", delay=0.25)
                    show.animate(id, _toppling(flinching), TOPPLING)
                else:
                    show.wobble(
                        id, 0.8, WOBBLE[0] + WOBBLE[1] * hit.impulse / TOPPLING_IMPULSE, not self.little
                    )
                end = max(end, show.time)
        show.time = end
        if is_replayed and touches and not self.little:
            playback.replay(touches[-1])


def _flinching(figurine: Sprite, danger: Sprite) -> Sprite:
    assert isinstance(figurine.look, Figurine)
    away = 1 if danger.x < figurine.x else -1
    look = replace(figurine.look, expression=Expression(Mood.SURPRISED))
    return figurine._replace(
        look=look, x=figurine.x + away * 9, y=figurine.y - 6, angle=away * LEAN, scale=1.25
    )


def _rocking(figurine: Sprite) -> Callable[[float], Sprite]:
    """Away, back, and away again, as if it might yet stay up."""
    return lambda share: figurine._replace(
        angle=stepped(figurine.angle * sin(2.5 * pi * share) * (1.5 - share / 2), 2)
    )


def _toppling(figurine: Sprite) -> Callable[[float], Sprite]:
    def motion(share: float) -> Sprite:
        away, down = figurine.angle / LEAN, share**2
        return figurine._replace(
            x=figurine.x + away * FALLS_BY[0] * down,
            y=figurine.y + FALLS_BY[1] * down,
            angle=away * (LEAN + (LYING - LEAN) * down),
        )

    return motion
