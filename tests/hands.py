"""People who have only a gamepad, only one switch, or a hand that shakes."""

from math import cos, sin, tau
from random import Random

import pygame

from kitty.core.comfort import Comfort
from kitty.ui.strip import steady_buttons
from kitty.ui.theme import LONG_PRESS
from tests.driver import Driver

A, B, X, Y = range(4)
TREMOR, LATEST = 15, 1.2


class PadDriver(Driver):
    def button(self, button, pad=7, held=0.0):
        self.take_a_breath()
        self.post(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=pad)
        self.tick()
        self.tick(held)
        self.post(pygame.CONTROLLERBUTTONUP, button=button, instance_id=pad)
        self.tick()

    def stick(self, x, y, first_axis=0, pad=7):
        for axis, value in enumerate((x, y), first_axis):
            self.post(pygame.CONTROLLERAXISMOTION, axis=axis, value=round(32_767 * value), instance_id=pad)
        self.tick()

    def choose(self, place):
        scene, gesture = self.scene, self.scene.hand.gesture_of(place)
        if getattr(gesture, "key", None):
            return self.button(X if gesture.is_reflex else A)
        for _ in range(len(scene.keys.places) + 2):
            if scene.keys.in_use and scene.keys.focus == place:
                return self.button(A, held=LONG_PRESS * bool(getattr(gesture, "long", None)))
            self.button(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
        raise AssertionError(f"the pad cannot reach {place}")

    def steer(self, rng):
        turn, push = rng.uniform(0, tau), rng.uniform(0.4, 1)
        self.stick(push * cos(turn), push * sin(turn))
        self.button(A)
        self.stick(0, 0)

    def back(self):
        self.button(B)


class SwitchDriver(Driver):
    SCAN = 1.0

    def __init__(self, *arguments, **named):
        super().__init__(*arguments, **named)
        self.box.least_comfort = Comfort(scan=self.SCAN)
        self.tick()

    def switch(self, held=0.0):
        self.post(pygame.KEYDOWN, key=pygame.K_SPACE, scancode=pygame.KSCAN_SPACE, mod=0)
        self.tick()
        self.tick(held)
        self.post(pygame.KEYUP, key=pygame.K_SPACE, scancode=pygame.KSCAN_SPACE, mod=0)
        self.tick()

    def choose(self, place):
        scene = self.scene
        self.tick()
        if not scene.keys.in_use:
            self.switch()
        for _ in range(60):
            if place not in scene.keys.places and scene.is_game:
                return None  # A race has gone on meanwhile.
            if scene.scanner.on_offer == [place]:
                return self.switch(LONG_PRESS * bool(getattr(scene.hand.gesture_of(place), "long", None)))
            if place in scene.scanner.on_offer:
                self.switch()
            else:
                self.tick(self.SCAN)
        raise AssertionError(f"the switch cannot reach {place}")

    def steer(self, rng):
        for most in (10, 5):
            self.tick(rng.uniform(0.5, most))
            self.switch()


class ShakyDriver(Driver):
    """Each press lands and slips within the tremor, and half of them come a second time."""

    def __init__(self, *arguments, **named):
        super().__init__(*arguments, **named)
        self.box.least_comfort, self.is_deliberate = Comfort(steady=True), False
        self._rng = Random(3)
        self.tick()

    def _near(self, point):
        turn, far = self._rng.uniform(0, tau), self._rng.uniform(0, TREMOR) / self.box.canvas.scale
        return point[0] + far * cos(turn), point[1] + far * sin(turn)

    def shake_at(self, point):
        for pause in [self._rng.uniform(0.1, LATEST)] * (self._rng.random() < 0.5) + [2.0]:
            self.down(self._near(point))
            self.move(self._near(point))
            self.up(self._near(point))
            self.tick()
            self.tick(pause)

    def confirm(self):
        self.shake_at(steady_buttons(self.box.canvas)["confirm"].at)
