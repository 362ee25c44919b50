"""Hands the mouse's, the fingers' and the keyboard's events to the scene on top."""

from collections.abc import Callable

import pygame

from kitty.core.game import ROLL
from kitty.ui.guard import Guard
from kitty.ui.keys import CONFIRM
from kitty.ui.layout import Point, Press
from kitty.ui.stage import Stage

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
                scene.keys.up(event.key)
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
            if finger == self._holder:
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

    def _release(self, holder: tuple[str, int], point: Point) -> None:
        scene = self._stage.scene
        if holder == self._holder and not scene.keys.in_use:
            scene.hand.up(point, scene.clock)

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
        elif event.key not in (*CONFIRM, pygame.K_ESCAPE):
            self.guard.interrupt()
            scene.key_down(event, repeated)
        elif self.guard.lets_key(scene, pygame.K_RETURN if event.key in CONFIRM else event.key):
            scene.key_down(event, repeated)
