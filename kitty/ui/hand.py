"""The one input layer: turns a pointer into gestures, for every menu and every game."""

from dataclasses import dataclass
from math import dist
from typing import Protocol

from kitty.core.text import Text, text
from kitty.ui import theme
from kitty.ui.aim import Aim, Habit, Sling
from kitty.ui.fling import Fling
from kitty.ui.layout import Action, Drag, Flick, Gesture, Layer, Layout, Point, Press, Spot, Sprite
from kitty.ui.selection import Selection

RATTLE = 70.0
CLICK_SLIP = 10.0
"""A pointer that moves less than this between down and up has clicked."""
REPEAT = 0.4
"""Seconds."""
RAISED = 26
"""How far a card that has been picked stands out of its fan."""


@dataclass(frozen=True)
class Touch(Press):
    """A press that counts as it goes down, so that a swipe makes it too."""

    repeats: bool = False
    """It goes on while it is held, for as long as it is offered."""


class Listener(Protocol):
    def act(self, action: Action, gesture: Gesture) -> None: ...
    def refuse(self, id: str, point: Point | None) -> None: ...
    def tell(self, words: Text) -> None: ...
    def sound(self, name: str) -> None: ...


class Hand:
    def __init__(self, listener: Listener) -> None:
        self.listener = listener
        self.layout = Layout()
        self.gestures: list[Gesture] = []
        self.may_pick_up = False
        self.paw: tuple[Sprite, str] | None = None
        """While it points at something to press: a touch on it is a touch on that."""
        self.habit = Habit()
        self.moment = 0.0
        """Of the parts that move."""
        self.pointer: Point = (-1000.0, -1000.0)
        self.hovered: str | None = None
        self.held: str | None = None
        self.selection: Selection | None = None
        self.aim: Aim | None = None
        self.dragging = False
        self.let_go: Sprite | None = None
        """Where the hand left a piece, for the next show to start from."""
        self.fling: Point | None = None
        """Its speed, if it was thrown."""
        self._fling, self._rattled = Fling(), (0.0, 0.0)
        self._grip = self._offset = (0.0, 0.0)
        self._was_selected, self._picked_at = False, 0.0
        self._holding: Press | None = None
        self._held_for = 0.0
        self.sling: Sling | None = None
        """The drag of a flick. The keyboard aims without one."""

    def offer(self, layout: Layout, gestures: list[Gesture], may_pick_up: bool) -> None:
        self.layout, self.gestures, self.may_pick_up = layout, gestures, may_pick_up
        if self.selection and self.selection.drags and not self.selection.hops:
            # In a live game the table changes under the hand, which keeps its piece while that has a move.
            drags = tuple(g for g in gestures if isinstance(g, Drag) and g.id == self.selection.id)
            self.selection = Selection(self.selection.id, drags) if drags else self.selection
        if self.selection and not (may_pick_up and all(drag in gestures for drag in self.selection.drags)):
            self.selection, self.held, self.dragging = None, None, False
        if self.held and not self._holding and not self.selection and not self.gesture_of(self.held):
            self.held, self.aim, self.sling, self.dragging = None, None, None, False

    def gesture_of(self, id: str | None) -> Gesture | None:
        return next((gesture for gesture in self.gestures if gesture.id == id), None)

    def sprite_at(self, point: Point) -> Sprite | None:
        offered = {gesture.id for gesture in self.gestures}
        if self.paw and self.paw[1] in offered and self.paw[0].holds(point):
            return self.layout.sprites[self.paw[1]]
        touchable = [
            self.placed(sprite)
            for sprite in self.layout.sprites.values()
            if sprite.id in offered or (sprite.loose and self.may_pick_up)
        ]
        if self.selection and not self.selection.hops and self.selection.id in self.layout.sprites:
            touchable.append(self.layout.sprites[self.selection.id])
        under = [sprite for sprite in reversed(touchable) if sprite.holds(point)]
        near = [
            sprite for sprite in touchable if sprite.id in offered and sprite.holds(point, theme.TARGET + 12)
        ]
        if under:
            return max(under, key=lambda sprite: sprite.z)
        dishes = self.layout.dishes
        near = near or [
            s for s in touchable if s.id in offered and s.id in dishes and dishes[s.id].holds(point)
        ]
        return min(near, key=lambda sprite: dist(sprite.at, point), default=None)

    def placed(self, sprite: Sprite) -> Sprite:
        """A sprite where the hand has it."""
        if sprite.id == self.held and self.dragging:
            sprite = sprite._replace(
                look=sprite.look.shaken((self.pointer[0] - self._grip[0], self.pointer[1] - self._grip[1]))
            )
            return sprite._replace(
                x=self.pointer[0] + self._offset[0], y=self.pointer[1] + self._offset[1], z=theme.Z_HELD
            )
        if self.selection and self.selection.id == sprite.id and self.selection.hops:
            return sprite._replace(x=self.selection.hops[-1].x, y=self.selection.hops[-1].y, z=theme.Z_HELD)
        if self.selection and self.selection.id == sprite.id and self.selection.drags and sprite.flips:
            return sprite if self.held else sprite._replace(y=sprite.y - RAISED)
        return sprite

    def down(self, point: Point, time: float) -> None:
        self.pointer = self._grip = self._rattled = point
        self._fling = Fling()
        self._fling.note(time, point)
        sprite, selection = self.sprite_at(point), self.selection
        self._was_selected = bool(selection and sprite and sprite.id == selection.id)
        gesture = self.gesture_of(sprite.id if sprite else None)
        if selection and not self._was_selected:
            spot = selection.target_at(point)
            # A piece that can move is picked up, unless it stands right on the target.
            if spot and not (gesture and sprite and dist(sprite.at, spot.at) > theme.TARGET / 2):
                self.go_to(spot)
                return
            self.cancel()
            if gesture is None:
                self.listener.refuse(selection.id, point)
                return
        if sprite:
            self._offset = sprite.x - point[0], sprite.y - point[1]
            self.take(sprite.id)
            if isinstance(gesture, Flick):
                # A counter is dragged from its centre, but a whole handful from where it was taken hold of.
                origin = sprite.at if dist(sprite.at, point) < theme.TARGET else point
                self.sling = Sling(gesture, sprite.at, origin, self.layout.window, self.habit)
                self.sling.move(point, time)

    def take(self, id: str) -> None:
        gesture = self.gesture_of(id)
        self.held, self._held_for = id, 0.0
        if isinstance(gesture, Press):
            if gesture.release is not None or (isinstance(gesture, Touch) and gesture.repeats):
                self._holding = gesture
            elif gesture.seat is not None or isinstance(gesture, Touch):
                self.held = None
            else:
                return
            self.listener.act(gesture.action, gesture)
            return
        self.listener.sound("pick")
        if not isinstance(gesture, Flick) and not (self.selection and self.selection.id == id):
            self.selection = Selection(
                id, tuple(g for g in self.gestures if isinstance(g, Drag) and g.id == id)
            )

    def move(self, point: Point, time: float) -> None:
        self.pointer = point
        if self.long_share is not None and not self.layout.sprites[self.held or ""].holds(
            point, 2 * theme.TARGET
        ):
            self.cancel()
        under = None if self.held else self.sprite_at(point)
        self.hovered = under.id if under else None
        gesture = self.gesture_of(self.held)
        if isinstance(gesture, Flick):
            if self.sling:
                self.sling.move(point, time)
                self.aim = self.sling.aim() if self.aim or dist(point, self._grip) > CLICK_SLIP else None
        elif self.held and not isinstance(self._holding, Touch) and dist(point, self._grip) > CLICK_SLIP:
            self.dragging = not isinstance(gesture, Press) or gesture.throw
            self._fling.note(time, point)
            look = self.layout.sprites[self.held].look
            if self.dragging and look.rattles and dist(point, self._rattled) > RATTLE:
                self._rattled = point
                self.listener.sound("click")

    @property
    def long_share(self) -> float | None:
        """How far a long press has got, while one is held."""
        gesture = self.gesture_of(self.held)
        return (
            min(1.0, self._held_for / theme.LONG_PRESS)
            if isinstance(gesture, Press) and gesture.long
            else None
        )

    def linger(self, seconds: float) -> None:
        """Time passes, in which a drag that is held against the window's edge goes on, and so does a touch."""
        self._held_for += seconds
        if self.long_share == 1 and isinstance(press := self.gesture_of(self.held), Press) and press.long:
            self.cancel()
            self.listener.act(press.long, press)
        again = self.gesture_of(self.held) if self._holding else None
        if isinstance(again, Touch) and self._held_for >= REPEAT:
            self._held_for = 0.0
            self.listener.act(again.action, again)
        if self.sling and self.aim:
            self.sling.linger(seconds)
            self.aim = self.sling.aim()

    def up(self, point: Point, time: float) -> None:
        if self.held is None:
            return
        self.move(point, time)
        gesture, selection = self.gesture_of(self.held), self.selection
        if self._holding:
            self.cancel()
        elif isinstance(gesture, Flick):
            self.shoot(self.sling.release() if self.sling and self.aim else None)
        elif isinstance(gesture, Press):
            under = self.sprite_at(point)
            counts = self.layout.window.holds(point) if self.dragging else under and under.id == gesture.id
            self.fling = self._fling.speed() if self.dragging and counts else None
            self.cancel()
            if counts:
                self.listener.act(gesture.action, gesture)
        elif selection and self.dragging:
            self._drop(selection)
        elif selection:
            self.click(self._was_selected, is_an_echo=time - self._picked_at < theme.LATE_PRESS)
            self._picked_at = self._picked_at if self._was_selected else time

    def shoot(self, aim: Aim | None) -> None:
        gesture = self.gesture_of(self.held)
        self.cancel()
        if aim and isinstance(gesture, Flick):
            timing = (round(self.moment % cycle, 3),) if (cycle := self.layout.cycle) else ()
            move = *gesture.move, round(aim.direction, 4), round(aim.strength, 4), *timing
            self.listener.act(move, gesture)
        elif self.habit.pushes:
            self.listener.tell(text("Push it, then let go."))
        else:
            self.listener.tell(text("Pull back, then let go."))

    def click(self, again: bool, is_an_echo: bool = False) -> None:
        """A click on the selected piece: the first picks it up, and a second puts it down, unless it is an echo."""
        selection, self.held = self.selection, None
        if selection is None:
            return
        if not selection.drags:
            self.cancel()
            self.listener.refuse(selection.id, None)
        elif again and selection.stop:
            self.go_to(selection.hops[-1])
        elif again and len(selection.drags) == 1 and not selection.hops:
            self._finish(selection.drags[0])
        elif again and not is_an_echo:
            self.cancel()

    def _drop(self, selection: Selection) -> None:
        resting = self.layout.sprites[selection.id]
        piece = self.placed(resting)
        home = selection.hops[-1].at if selection.hops else resting.at
        spot = selection.target_at(piece.at) or selection.target_at(self.pointer)
        if not self.layout.window.holds(self.pointer):
            self.cancel()
        elif dist(piece.at, home) < theme.TARGET * 0.7 and spot not in selection.next_hops:
            self.dragging = False
            self.click(again=False)
        elif spot:
            self.go_to(spot)
        elif not selection.drags and (answer := self._answer_under(self.pointer)):
            self.cancel()
            self.listener.act(answer.action, answer)
        else:
            self.cancel()
            self.listener.refuse(selection.id, piece.at)

    def _answer_under(self, point: Point) -> Press | None:
        """To carry a thing to one of the table's answers is to touch that answer. It is never a move."""
        for gesture in self.gestures:
            sprite = self.layout.sprites[gesture.id]
            is_under = sprite.layer == Layer.TABLE and sprite.holds(point) and not sprite.loose
            if is_under and isinstance(gesture, Press) and callable(gesture.action):
                return gesture
        return None

    def go_to(self, spot: Spot) -> None:
        assert self.selection is not None
        outcome = self.selection.go_to(spot)
        if isinstance(outcome, Drag):
            self._finish(outcome)
            return
        self.held, self.dragging = None, False
        if outcome is None:
            self.listener.tell(text("Two ways lead there. Show me, hop by hop."))
            return
        self.selection = outcome
        self.listener.sound("hop")
        if outcome.stop:
            self.listener.tell(text("Go on, or touch the tick to stop here."))

    def _finish(self, drag: Drag) -> None:
        self.cancel()
        self.listener.act(drag.action, drag)

    def cancel(self) -> bool:
        """Let go of everything without playing anything. Whether there was something to let go of."""
        id = self.held or (self.selection.id if self.selection else None)
        if id in self.layout.sprites and id is not None:
            resting = self.layout.sprites[id]
            placed = self.placed(resting)
            self.let_go = placed._replace(z=resting.z, lift=theme.HELD) if placed is not resting else None
        holding, self._holding = self._holding, None
        self.held, self.selection, self.aim, self.dragging = None, None, None, False
        self.sling = None
        if holding and holding.release is not None:
            self.listener.act(holding.release, holding)
        return id is not None
