"""What a key, a pad's button or a switch asks for. All three feed these, and a family can change which does what."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple

import pygame

from kitty.core.text import text


class Intent(StrEnum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    CONFIRM = auto()
    BACK = auto()
    ASK = auto()
    """To have what is chosen named aloud."""
    SLAP = auto()


NAMES = {
    Intent.CONFIRM: text("Do it"),
    Intent.BACK: text("Back"),
    Intent.NEXT: text("Next"),
    Intent.LEFT: text("Left"),
    Intent.RIGHT: text("Right"),
    Intent.UP: text("Up"),
    Intent.DOWN: text("Down"),
    Intent.ASK: text("Say what it is"),
    Intent.SLAP: text("Slap"),
}
WAYS = {Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0), Intent.UP: (0, -1), Intent.DOWN: (0, 1)}
KEYS = {
    pygame.K_LEFT: Intent.LEFT,
    pygame.K_RIGHT: Intent.RIGHT,
    pygame.K_UP: Intent.UP,
    pygame.K_DOWN: Intent.DOWN,
    pygame.K_TAB: Intent.NEXT,
    pygame.K_RETURN: Intent.CONFIRM,
    pygame.K_KP_ENTER: Intent.CONFIRM,
    pygame.K_SPACE: Intent.CONFIRM,
    pygame.K_ESCAPE: Intent.BACK,
    pygame.K_F1: Intent.ASK,
    pygame.K_BACKSPACE: Intent.SLAP,
}
BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Intent.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Intent.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Intent.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Intent.DOWN,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Intent.NEXT,
    pygame.CONTROLLER_BUTTON_A: Intent.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Intent.BACK,
    pygame.CONTROLLER_BUTTON_START: Intent.BACK,
    pygame.CONTROLLER_BUTTON_Y: Intent.ASK,
    pygame.CONTROLLER_BUTTON_X: Intent.SLAP,
}


class Bindings(NamedTuple):
    keys: Mapping[int, Intent] = KEYS
    buttons: Mapping[int, Intent] = BUTTONS

    @classmethod
    def of(cls, keys: Mapping[str, int], buttons: Mapping[str, int]) -> "Bindings":
        """A family's own, by intent, come first. The usual ones that they have not taken go on working."""

        def merged(own: Mapping[str, int], usual: Mapping[int, Intent]) -> dict[int, Intent]:
            chosen = {own[intent]: intent for intent in Intent if intent in own}
            return chosen | {code: intent for code, intent in usual.items() if code not in chosen}

        return cls(merged(keys, KEYS), merged(buttons, BUTTONS))
