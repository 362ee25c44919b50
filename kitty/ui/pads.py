"""Gamepads, which may be plugged in at any time. The left stick chooses or aims, and the right one throws the die."""

from collections.abc import Callable
from math import atan2, hypot

import pygame
from pygame import Vector2
from pygame._sdl2 import controller

from kitty.ui.aim import Aim
from kitty.ui.intents import WAYS, Intent
from kitty.ui.layout import Press, is_lit
from kitty.ui.scene import Scene

FULL, DEAD, PUSHED = 32_767, 0.25, 0.6
FIRST_REPEAT, REPEAT = 0.4, 0.16
CALM = 2.5
"""For a hand that shakes, arrows repeat so many times more slowly, and the aim follows the stick at this rate."""
THROW = 1100
"""The speed of a die that the stick throws."""
EVENTS = (
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
)


class Pad:
    def __init__(self) -> None:
        self.axes = [0.0] * pygame.CONTROLLER_AXIS_MAX
        self.held: Intent | None = None
        """The arrow that is held on its cross."""
        self._way: Intent | None = None
        self._due = 0.0
        self._has_thrown = False
        self._leaning = Vector2()

    def update(self, seconds: float, scene: Scene, send: Callable[[Intent], None]) -> None:
        (x, y, *throw), hand = self.axes[:4], scene.hand
        is_aiming = hand.aim is not None and scene.keys.in_use
        is_calm = scene.comfort.steady
        self._leaning = lean = self._leaning.lerp((x, y), min(1.0, CALM * seconds) if is_calm else 1.0)
        if is_aiming and hypot(x, y) > DEAD:
            hand.aim = Aim(atan2(lean.y, lean.x), min(1.0, max(0.02, (lean.length() - DEAD) / (1 - DEAD))))
        pushed = max(WAYS, key=lambda way: WAYS[way][0] * x + WAYS[way][1] * y)
        way = self.held or (pushed if hypot(x, y) > PUSHED and not is_aiming else None)
        self._due -= seconds / CALM if is_calm else seconds
        if way and (way is not self._way or self._due <= 0):
            self._due = REPEAT if way is self._way else FIRST_REPEAT
            send(way)
        self._way = way
        had_thrown, self._has_thrown = self._has_thrown, hypot(*throw) > PUSHED
        dice = [
            each
            for each in hand.gestures
            if isinstance(each, Press) and is_lit(each) and hand.layout.sprites[each.id].look.rattles
        ]
        if self._has_thrown and not had_thrown and dice:
            hand.let_go, hand.fling = hand.layout.sprites[dice[0].id], (THROW * throw[0], THROW * throw[1])
            scene.act(dice[0].release or dice[0].action, dice[0])


class Pads:
    def __init__(self) -> None:
        self._devices: dict[int, controller.Controller] = {}
        self.in_use: dict[int, Pad] = {}
        """By SDL's id, in the order in which each was first touched."""

    def start(self) -> None:
        """SDL then reports those that are already plugged in."""
        controller.init()

    def handle(self, event: pygame.Event) -> Pad | None:
        """The pad that someone has touched."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            try:
                device = controller.Controller(event.device_index)
                self._devices[device.as_joystick().get_instance_id()] = device
            except pygame.error:  # It has been pulled out again.
                pass
            return None
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._devices.pop(event.instance_id, None)
            self.in_use.pop(event.instance_id, None)
            return None
        if event.type != pygame.CONTROLLERAXISMOTION:
            return self.in_use.setdefault(event.instance_id, Pad())
        is_pushed = abs(event.value) > DEAD * FULL
        pad = (
            self.in_use.setdefault(event.instance_id, Pad())
            if is_pushed
            else self.in_use.get(event.instance_id)
        )
        if pad:
            pad.axes[event.axis] = event.value / FULL
        return pad if is_pushed else None
