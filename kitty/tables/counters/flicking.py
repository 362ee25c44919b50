"""The simulated table on the screen: millimetres to stage units, aiming, and the playing of a shot."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import dist
from typing import Any, ClassVar, TypeVar

from kitty.core.game import Move, V
from kitty.games.counters.flicking import FlickingGame
from kitty.physics.parts import Parts
from kitty.physics.table import FRAME, TOP_SPEED, Run, glimpse, stopping_distance
from kitty.tables.counters.playback import Playback
from kitty.tables.table import Table
from kitty.ui.aim import Aim
from kitty.ui.aim_marks import arrow, strained
from kitty.ui.easing import smooth
from kitty.ui.layout import Flick, Foresight, Layout, Point, Sprite
from kitty.ui.show import Show

F = TypeVar("F", bound=FlickingGame[Any])

ZOOM = 2.1
AIMING = 0.9
NEAR_ENOUGH = 50
"""How far past a delicate target a push may be let go."""


class FlickingTable(Table[F, V]):
    centre: ClassVar[Point] = (640, 404)
    zoom: ClassVar[float] = ZOOM
    """Stage units to the millimetre."""

    @classmethod
    def point(cls, place: tuple[float, ...]) -> Point:
        return cls.centre[0] + place[0] * cls.zoom, cls.centre[1] + place[1] * cls.zoom

    @classmethod
    def place(cls, point: Point) -> tuple[int, int]:
        return round((point[0] - cls.centre[0]) / cls.zoom), round((point[1] - cls.centre[1]) / cls.zoom)

    def disc_id(self, index: int) -> str:
        return f"disc/{index}"

    def grip_id(self, index: int) -> str:
        """What the player takes hold of."""
        return self.disc_id(index)

    def offer_flick(
        self,
        layout: Layout,
        index: int,
        view: V | None = None,
        goal: Point | None = None,
        delicate: Point | None = None,
    ) -> None:
        """With the view, the aim shows what it would meet. A push let go on the `delicate` point stops there."""
        id = self.grip_id(index)
        carry = dist(layout.sprites[id].at, delicate) + NEAR_ENOUGH if delicate else 0
        # It is asked for at every frame, and the hand is mostly still.
        foresee = None if view is None else lru_cache(maxsize=1)(partial(self.foresee, layout, view, index))
        layout.offer(Flick(id, ("flick", index), self._reach, goal, carry, foresee))

    def _reach(self, strength: float) -> float:
        return stopping_distance(strength * TOP_SPEED) * self.zoom

    def foresee(self, layout: Layout, view: V, index: int, direction: float, strength: float) -> Foresight:
        shot = self.game.shot(view, ("flick", index, direction, strength))
        return Foresight(
            self.path(
                layout.sprites[self.grip_id(index)].at, glimpse(shot.discs, shot.size, shot.parts), index
            )
        )

    def path(self, start: Point, run: Run, index: int) -> tuple[Point, ...]:
        """Of a disc, up to the first thing that it meets."""
        met = min([run.seconds, *(hit.time for hit in run.contacts), *(knock.time for knock in run.knocks)])
        places = [frame[index][:2] for frame in run.frames[: round(met / FRAME)] if index in frame]
        places += [(knock.x, knock.y) for knock in run.knocks[:1] if knock.time == met]
        return start, *map(self.point, places)

    def announce(self, show: Show, view: V, move: Move) -> None:
        """The computer is seen to swing its aim round and draw back."""
        if move[0] != "flick" or not (piece := show.sprite(self.grip_id(move[1]))):
            return
        direction, strength = move[-2:]

        def aim(share: float) -> Aim:
            ready = smooth(min(1.0, share * 1.4))
            return Aim(direction + 0.5 * (1 - ready), strength * ready)

        def part(index: int) -> Callable[[float], Sprite | None]:
            return lambda share: arrow(piece.at, aim(share))[index] if share < 1 else None

        for index, sprite in enumerate(arrow(piece.at, Aim(direction, strength))):
            show.animate(sprite.id, part(index), AIMING, wait=False)
        show.animate(
            piece.id, lambda share: strained(piece, aim(share), False) if share < 1 else piece, AIMING
        )

    def playback(self, show: Show, run: Run, parts: Parts = (), is_wet: bool = True) -> Playback:
        """`is_wet` says whether there is water beyond the table's edge."""
        return Playback(show, run, parts, self.point, self.disc_id, is_wet)
