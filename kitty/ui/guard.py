"""Keeps a press that was meant for what was there before off what is there now.

Children double-click everything, and keep drumming. A run of presses in one place therefore belongs to
the thing that its first press met, and what has only just appeared takes no press at all.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from math import dist, inf

from kitty.core.game import ROLL
from kitty.ui import theme
from kitty.ui.layout import Layout, Point, Press
from kitty.ui.lettering import wording_of
from kitty.ui.scene import Scene

RUN = 0.62
"""Seconds. A longer gap, or a press somewhere else, is a new intention."""
SAME_PLACE = 30.0
LOOK = 1.5
"""Seconds. A press that has turned the screen to someone, as by lifting a curtain, keeps its run for so long."""
JUST_COME = 0.25
"""Seconds. Nobody can see a thing and press it sooner."""


@dataclass
class _Run:
    place: Point | int
    """A point, or a key."""
    last: float
    visit: int
    things: set[Hashable]
    """What it may act on."""
    facing: Hashable
    began: float


class Guard:
    def __init__(self) -> None:
        self.clock = 0.0
        self._run: _Run | None = None
        self._scene: Scene | None = None
        self._layout: Layout | None = None
        self._visit = 0
        self._since: dict[str, tuple[Point, float]] = {}

    def watch(self, scene: Scene) -> None:
        """Note when each thing came to be where it is."""
        if scene is not self._scene:
            self._scene, self._layout, self._since = scene, None, {}
            self._visit += 1
        if scene.layout is not self._layout:
            self._layout, before = scene.layout, self._since
            self._since = {
                id: before[id]
                if id in before and dist(before[id][0], sprite.at) < SAME_PLACE
                else (sprite.at, self.clock)
                for id, sprite in scene.layout.sprites.items()
            }

    def lets_press(self, scene: Scene, point: Point) -> bool:
        self.watch(scene)
        sprite, run = scene.hand.sprite_at(point), self._going_on(scene, point)
        if sprite is None:
            # The die that is not yet offered is there to be seen, so a run may wait on it.
            near = (s.id for s in scene.layout.sprites.values() if s.holds(point, theme.TARGET + 12))
            if run is None:
                self._begin(scene, point, {_thing(scene, id) for id in near})
            return run is None or (run.visit == self._visit and not scene.hand.selection)
        thing, gesture = _thing(scene, sprite.id), scene.hand.gesture_of(sprite.id)
        if run is None:
            is_new = self.clock - self._since[sprite.id][1] < JUST_COME
            is_race = isinstance(gesture, Press) and gesture.seat is not None
            run = self._begin(scene, point, {thing} if is_race or not is_new else set())
        if run.visit != self._visit or thing not in run.things:
            return False
        run.things = set() if isinstance(gesture, Press) and gesture.once else {thing}
        return True

    def chased(self, scene: Scene, point: Point) -> Press | None:
        """The roll that a run is drumming for, though the die has tumbled away from under it."""
        self.watch(scene)
        run = self._going_on(scene, point)
        rolls = (g for g in scene.hand.gestures if isinstance(g, Press) and ROLL in (g.action, g.release))
        is_chasing = run and run.visit == self._visit and not scene.hand.sprite_at(point)
        return next(
            (roll for roll in rolls if run and is_chasing and _thing(scene, roll.id) in run.things), None
        )

    def lets_key(self, scene: Scene, key: int) -> bool:
        """For Enter, Space and Escape. A run of them may pick up and put down, but not leave its screen."""
        self.watch(scene)
        run = self._going_on(scene, key)
        if run is None:
            is_new = self.clock - min((since for _, since in self._since.values()), default=-inf) < JUST_COME
            run = self._begin(scene, key, set() if is_new else {scene.facing})
        return run.visit == self._visit and scene.facing in run.things

    def interrupt(self) -> None:
        """Some other key was pressed, which shows that whoever presses is looking."""
        self._run = None

    def _begin(self, scene: Scene, place: Point | int, things: set[Hashable]) -> _Run:
        self._run = _Run(place, self.clock, self._visit, things, scene.facing, self.clock)
        return self._run

    def _going_on(self, scene: Scene, place: Point | int) -> _Run | None:
        if (run := self._run) is None:
            return None
        has_turned = scene.facing != run.facing if run.visit == self._visit else scene.is_wary
        if self.clock - run.last > RUN and not (has_turned and self.clock - run.began < LOOK):
            return None
        if isinstance(place, int) or isinstance(run.place, int):
            if place != run.place:
                return None
        elif dist(place, run.place) > SAME_PLACE:
            return None
        run.place, run.last = place, self.clock
        return run


def _thing(scene: Scene, id: str) -> Hashable:
    """A button that has changed its words is another button."""
    return id, wording_of(scene.layout.sprites[id].look)
