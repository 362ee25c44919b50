"""The window, and its place on the desktop."""

import os
import sys
from collections.abc import Callable
from math import inf
from typing import NamedTuple

import pygame

from kitty.ui import heap, native
from kitty.ui.looks import Art

SMALLEST = (640, 375)
DESKTOP_SHARE = 0.85
ICON = 512 if sys.platform == "darwin" else 64
"""Pixels. On a Mac the window's icon is the Dock's."""
GRIP = 80
"""A window comes back to its place if this much of its top edge is on a display, to move it by."""
SETTLING = 0.4
"""Seconds. A desktop takes a window through several shapes on its way to the next."""
RESHAPED = (pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)
HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_X11_WMCLASS": "kitty-games",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    # On X11, `set_allow_screensaver` comes too late.
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    # An input method's list of candidates.
    "SDL_IME_SHOW_UI": "1",
}

Pair = tuple[int, int]


class Shape(NamedTuple):
    full_screen: bool = False
    maximised: bool = False
    """What it is, or goes back to after full screen."""
    size: Pair | None = None
    position: Pair | None = None
    """These two are for when it is neither."""


def _start_video() -> None:
    for name, value in HINTS.items():
        os.environ.setdefault(name, value)
    pygame.display.init()


def has_display() -> bool:
    """Without one, SDL would fall back to a window that nobody can see, or close."""
    _start_video()
    return "SDL_VIDEODRIVER" in os.environ or pygame.display.get_driver() not in ("offscreen", "dummy")


def _displays() -> list[pygame.Rect]:
    return [pygame.Rect(native.display_bounds(index)) for index in range(pygame.display.get_num_displays())]


def _fitted(last: Shape) -> tuple[Pair, Pair | None]:
    """Its last size and place, as far as they suit today's displays."""
    displays, position = _displays(), None
    display = displays[0]
    if last.size and last.position:
        top = pygame.Rect(last.position, (last.size[0], 1))
        for each in displays:
            if each.clip(top).width >= GRIP and top.y + GRIP <= each.bottom:
                display, position = each, last.position
    if last.size and all(a <= b <= c for a, b, c in zip(SMALLEST, last.size, display.size, strict=True)):
        return last.size, position
    height = round(min(display.height, display.width * 9 / 16) * DESKTOP_SHARE)
    return (height * 16 // 9, height), None


def open_window(size: Pair | None, last: Shape) -> pygame.Window:
    """Without a `size`, as it was last left."""
    heap.limit_growth()
    _start_video()
    pygame.font.init()
    if pygame.display.get_driver() in ("x11", "windows"):
        # These can show a plain surface; going through OpenGL would double the memory.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    size, position = (size, None) if size else _fitted(last)
    window = pygame.Window(
        "Kitty Games", size, position or pygame.WINDOWPOS_CENTERED, resizable=True, allow_high_dpi=True
    )
    if position:
        window.position = position  # X11 puts a new window's frame there, and not its inside.
    window.minimum_size = min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1])
    window.set_icon(Art("app-icon", ICON).paint(1))
    pygame.key.set_repeat(350, 50)
    return window


class Placement:
    """The window's shape, read from the window itself, since the desktop can change it too."""

    def __init__(self, window: pygame.Window, shape: Shape, changed: Callable[[Shape], object]) -> None:
        self.window, self._changed = window, changed
        self.shape = shape._replace(full_screen=False)
        self._settling = inf
        self._way_back: Pair | None = None
        """Where to put the window once the desktop has given it its frame again."""
        if shape.maximised:
            window.maximize()
        self.set_full_screen(shape.full_screen)

    def set_full_screen(self, wanted: bool) -> None:
        if wanted == self.shape.full_screen:
            return
        window = self.window
        if wanted:
            window.set_fullscreen(desktop=True)
        elif native.window_flags(window.id) & native.FULL_SCREEN:
            window.set_windowed()
        else:
            # The desktop filled the screen, and on X11 SDL takes that for a new size. It leaves only what it entered.
            window.set_fullscreen(desktop=True)
            window.set_windowed()
            window.size, self._way_back = _fitted(self.shape)
        if not wanted and self.shape.maximised:
            window.maximize()
        self.shape, self._settling = self.shape._replace(full_screen=wanted), SETTLING
        self._changed(self.shape)

    def toggle_full_screen(self) -> None:
        self.settle()
        self.set_full_screen(not self.shape.full_screen)

    def handle(self, event: pygame.Event) -> None:
        if event.type in RESHAPED:
            self._settling = SETTLING

    def update(self, seconds: float) -> None:
        self._settling -= seconds
        if self._settling <= 0:
            self.settle()

    def settle(self) -> None:
        if self._settling == inf:
            return
        window, shape = self.window, self.shape
        self._settling, flags = inf, native.window_flags(window.id)
        if flags & native.MINIMISED:
            return
        if way_back := self._way_back:
            self._way_back = None
            if not (shape.full_screen or shape.maximised):
                window.position = way_back
        covers_a_display = window.size in pygame.display.get_desktop_sizes()
        if covers_a_display or (flags & native.FULL_SCREEN and pygame.display.get_driver() != "x11"):
            shape = shape._replace(full_screen=True)
        elif flags & native.FULL_SCREEN:
            # The desktop has left full screen, and SDL has yet to hear of it.
            self.set_full_screen(False)
            return
        elif flags & native.MAXIMISED:
            shape = shape._replace(full_screen=False, maximised=True)
        else:
            shape = Shape(False, False, window.size, window.position)
        if shape != self.shape:
            self.shape = shape
            self._changed(shape)
