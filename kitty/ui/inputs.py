"""Hands the mouse's, the fingers', the keyboard's and the pads' events to the scene on top."""

from collections.abc import Callable
from math import dist, inf

import pygame

from kitty.core.game import ROLL, Seat
from kitty.ui.guard import Guard
from kitty.ui.intents import WAYS, Intent
from kitty.ui.layout import Point, Press
from kitty.ui.pads import EVENTS as PAD_EVENTS
from kitty.ui.pads import Pad, Pads
from kitty.ui.stage import Stage
from kitty.ui.steady import NEAR
from kitty.ui.strip import steady_buttons
from kitty.ui.theme import LATE_PRESS

WHEEL = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)
TRACKPAD = -1
"""SDL's id for fingers that are not on the screen."""
KEYPAD = {
    pygame.K_KP4: pygame.K_LEFT,
    pygame.K_KP6: pygame.K_RIGHT,
    pygame.K_KP8: pygame.K_UP,
    pygame.K_KP2: pygame.K_DOWN,
}


class Inputs:
    def __init__(self, window: pygame.Window, stage: Stage, toggle_full_screen: Callable[[], None]) -> None:
        self._window, self._stage, self._toggle_full_screen = window, stage, toggle_full_screen
        self.guard = Guard()
        self._keys_down: set[int] = set()
        self._holder: tuple[str, int] | None = None
        """The button or the finger that has the hand."""
        self._is_playing = False
        self.pads = Pads()
        self._last_press: tuple[Point, float] = ((inf, inf), -inf)
        """Of a hand that shakes."""

    def update(self, seconds: float) -> None:
        for pad in list(self.pads.in_use.values()):
            if self._stage.scene.listens_to(self._seat_of(pad)):
                pad.update(seconds, self._stage.scene, self._intend)

    def _seat_of(self, pad: Pad) -> Seat | None:
        return self._stage.scene.seat_of_pad(
            list(self.pads.in_use.values()).index(pad), len(self.pads.in_use)
        )

    def follow_the_scene(self) -> None:
        """In a game a letter is a button, which an input method would keep for itself."""
        if self._is_playing != self._stage.scene.is_game:
            self._is_playing = not self._is_playing
            (pygame.key.stop_text_input if self._is_playing else pygame.key.start_text_input)()

    def handle(self, event: pygame.Event) -> bool:
        """Whether it shows that someone is there."""
        scene = self._stage.scene
        match event.type:
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEMOTION:
                # SDL makes a mouse of the first finger only, which may be a resting thumb.
                if not getattr(event, "touch", False):
                    self._mouse(event)
            case pygame.FINGERDOWN | pygame.FINGERUP | pygame.FINGERMOTION:
                if getattr(event, "touch_id", 0) != TRACKPAD:
                    self._finger(event)
            case pygame.KEYDOWN:
                self._key(event)
            case pygame.KEYUP:
                self._keys_down.discard(event.scancode)
                if self._stage.bindings.keys.get(event.key) is Intent.CONFIRM:
                    scene.keys.let_go()
            case kind if kind in PAD_EVENTS:
                return self._pad(event)
            case pygame.TEXTINPUT:
                scene.typed(event.text)
            case pygame.TEXTEDITING:
                scene.composing(event.text)
                return bool(event.text)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._keys_down.clear()
                scene.lost_focus()
                return False
            case _:
                return False
        return True

    def _point(self, position: Point) -> Point:
        """On a dense display the pointer counts in points, and the surface in pixels."""
        canvas = self._stage.canvas
        density = canvas.screen.width / self._window.size[0]
        return canvas.to_stage((position[0] * density, position[1] * density))

    def _mouse(self, event: pygame.Event) -> None:
        scene, point = self._stage.scene, self._point(event.pos)
        hand = scene.hand
        if event.type == pygame.MOUSEMOTION:
            if hand.held and scene.comfort.steady:
                return
            if not (hand.held and scene.keys.in_use):
                is_plain = self._holder in [("button", button) for button in (1, 2, 3)]
                if hand.held and is_plain and not any(event.buttons):
                    hand.cancel()  # The release was lost somewhere outside the window.
                hand.move(point, scene.clock)
        elif event.button in WHEEL:
            return
        elif event.type == pygame.MOUSEBUTTONUP:
            self._release(("button", event.button), point)
        elif hand.held and not scene.keys.in_use and self._holder != ("button", event.button):
            hand.cancel()
        else:
            self._press(("button", event.button), point)

    def _finger(self, event: pygame.Event) -> None:
        scene, (width, height) = self._stage.scene, self._window.size
        hand, finger = scene.hand, ("finger", getattr(event, "finger_id", 0))
        point = self._point((event.x * width, event.y * height))
        if event.type == pygame.FINGERUP:
            self._release(finger, point)
            hand.hovered = None
        elif event.type == pygame.FINGERMOTION:
            if finger == self._holder and not scene.comfort.steady:
                hand.move(point, scene.clock)
        else:
            sprite = hand.sprite_at(point)
            gesture = hand.gesture_of(sprite.id if sprite else None)
            if isinstance(gesture, Press) and gesture.seat is not None:
                scene.act(gesture.action, gesture)  # A race needs every finger.
            elif not (hand.held and (hand.dragging or hand.aim or sprite is None)):
                self._press(finger, point)

    def _press(self, holder: tuple[str, int], point: Point) -> None:
        scene = self._stage.scene
        if scene.comfort.steady and self._steadied(point):
            self._holder = None
            return
        scene.keys.in_use = False
        scene.keys.forget()
        if scene.hand.held:
            scene.hand.cancel()
        self._holder = holder
        if roll := self.guard.chased(scene, point):
            scene.act(ROLL, roll)
        elif self.guard.lets_press(scene, point):
            self._stage.dismiss()
            scene.touched(point)
            scene.hand.down(point, scene.clock)

    def _steadied(self, point: Point) -> bool:
        """Whether the press is dealt with: as the echo of the last one, or as a choice that waits for the tick."""
        scene, (where, when) = self._stage.scene, self._last_press
        if dist(point, where) < NEAR and self.guard.clock - when < LATE_PRESS:
            return True
        self._last_press, buttons = (point, self.guard.clock), steady_buttons(self._stage.canvas)
        if buttons["confirm"].holds(point):
            scene.steady.confirm()
        elif buttons["cancel"].holds(point):
            scene.steady.cancel()
        else:
            return scene.is_game and scene.steady.touch(point)
        return True

    def _release(self, holder: tuple[str, int], point: Point) -> None:
        scene = self._stage.scene
        if holder == self._holder and not scene.keys.in_use:
            scene.hand.up(self._last_press[0] if scene.comfort.steady else point, scene.clock)

    def _key(self, event: pygame.Event) -> None:
        scene = self._stage.scene
        repeated = event.scancode in self._keys_down
        self._keys_down.add(event.scancode)
        if event.key in KEYPAD and not event.mod & pygame.KMOD_NUM:
            event = pygame.Event(event.type, event.dict | {"key": KEYPAD[event.key]})
        is_enter = event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
        if event.key == pygame.K_F11 or (is_enter and event.mod & pygame.KMOD_ALT):
            if not repeated:
                self._toggle_full_screen()
        elif self._lets(self._stage.bindings.keys.get(event.key)):
            scene.key_down(event, repeated)

    def _lets(self, intent: Intent | None) -> bool:
        scene = self._stage.scene
        if intent is Intent.BACK or (intent is Intent.CONFIRM and not scene.comfort.scan):
            return self.guard.lets_key(scene, list(Intent).index(intent))
        self.guard.interrupt()
        return True

    def _intend(self, intent: Intent, seat: Seat | None = None) -> None:
        scene = self._stage.scene
        if (
            not scene.race(intent, seat)
            and (intent is Intent.BACK or scene.listens_to(seat))
            and self._lets(intent)
        ):
            scene.intend(intent)

    def _pad(self, event: pygame.Event) -> bool:
        pad, scene = self.pads.handle(event), self._stage.scene
        if pad is None or event.type == pygame.CONTROLLERAXISMOTION:
            return pad is not None
        intent, is_down = (
            self._stage.bindings.buttons.get(event.button),
            event.type == pygame.CONTROLLERBUTTONDOWN,
        )
        if is_down and scene.takes_button(event.button):
            return True
        if intent in WAYS:
            pad.held = intent if is_down else None
            self.update(0.0)
        elif intent and is_down:
            self._intend(intent, self._seat_of(pad))
        elif intent is Intent.CONFIRM:
            scene.keys.let_go()
        return True
