"""The simulated table on the screen: millimetres to stage units, aiming, and the playing of a shot."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import dist, inf
from typing import Any, ClassVar, TypeVar

from kitty.core.game import Move, V
from kitty.core.text import Text
from kitty.games.counters.flicking import FlickingGame, Slide, moment_of
from kitty.physics.machines import CYCLE
from kitty.physics.table import FRAME, TOP_SPEED, Run, glimpse, stopping_distance
from kitty.tables.counters.playback import Playback
from kitty.tables.table import Table
from kitty.ui import theme
from kitty.ui.aim import Aim
from kitty.ui.aim_marks import arrow, strained
from kitty.ui.bends import stepped
from kitty.ui.easing import smooth
from kitty.ui.layout import Flick, Foresight, Layout, Point, Sprite
from kitty.ui.show import Show

F = TypeVar("F", bound=FlickingGame[Any])

ZOOM = 2.1
AIMING, LONGEST_WAIT = 0.9, 2.4
"""Seconds for a computer to take aim, and at most to wait for its moment: the parts hurry if it is further off."""
GLANCE = 0.1
"""Seconds between two looks at what a shot would meet among parts that move."""
LONGEST_WATCHED = 2.2
"""Seconds within which a little one's own shot is shown."""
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
        seen = lru_cache(maxsize=1)(partial(self.foresee, layout, view)) if view is not None else None

        def foresee(direction: float, strength: float, moment: float) -> Foresight:
            assert seen is not None
            return seen(("flick", index, direction, strength, stepped(moment, GLANCE) % CYCLE))

        layout.offer(Flick(id, ("flick", index), self._reach, goal, carry, seen and foresee))

    def _reach(self, strength: float) -> float:
        return stopping_distance(strength * TOP_SPEED) * self.zoom

    def foresee(self, layout: Layout, view: V, move: Move) -> Foresight:
        shot, start = self.game.shot(view, move), layout.sprites[self.grip_id(move[1])].at
        return Foresight(self.path(start, glimpse(shot.discs, shot.size, shot.parts, shot.moment), move[1]))

    def path(self, start: Point, run: Run, index: int) -> tuple[Point, ...]:
        """Of a disc, up to the first thing that it meets."""
        met = min([run.seconds, *(hit.time for hit in run.contacts), *(knock.time for knock in run.knocks)])
        places = [frame[index][:2] for frame in run.frames[: round(met / FRAME)] if index in frame]
        places += [(knock.x, knock.y) for knock in run.knocks[:1] if knock.time == met]
        return start, *map(self.point, places)

    def announce(self, show: Show, view: V, move: Move) -> None:
        """The computer is seen to swing its aim round, draw back, and wait for its moment."""
        if move[0] != "flick" or not (piece := show.sprite(self.grip_id(move[1]))):
            return
        direction, strength = move[2:4]
        ahead = AIMING + (moment_of(move) - show.moment - AIMING) % CYCLE if move[4:] else AIMING
        seconds = min(ahead, AIMING if self.little else LONGEST_WAIT)
        show.wind(show.moment, show.moment + ahead, seconds)

        def aim(share: float) -> Aim:
            ready = smooth(min(1.0, share * 1.4 * seconds / AIMING))
            return Aim(direction + 0.5 * (1 - ready), strength * ready)

        def part(index: int) -> Callable[[float], Sprite | None]:
            return lambda share: arrow(piece.at, aim(share))[index] if share < 1 else None

        for index, sprite in enumerate(arrow(piece.at, Aim(direction, strength))):
            show.animate(sprite.id, part(index), seconds, wait=False)
        show.animate(
            piece.id, lambda share: strained(piece, aim(share), False) if share < 1 else piece, seconds
        )

    def caption(self, show: Show, words: Text, seconds: float = theme.CAPTION) -> None:
        """A little one can't read it, so play goes on while she hears it."""
        show.say(words, theme.POP if self.little else seconds)

    def playback(self, show: Show, shot: Slide, is_wet: bool = True) -> Playback:
        """`is_wet` says whether there is water beyond the table's edge."""
        longest = LONGEST_WATCHED if self.little else inf
        return Playback(show, shot, self.point, self.disc_id, is_wet, longest)
