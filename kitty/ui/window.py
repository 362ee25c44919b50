"""The window, and its place on the desktop."""

import os
from collections.abc import Callable
from math import inf
from typing import NamedTuple

import pygame

from kitty.ui import heap, sdl
from kitty.ui.looks import Art

SMALLEST = (640, 375)
DESKTOP_SHARE = 0.85
SETTLING = 0.4
"""Seconds. A desktop takes a window through several shapes on its way to the next."""


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "kitty-games")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    pygame.display.init()
    pygame.display.set_allow_screensaver(True)


def has_display() -> bool:
    """Without one, SDL would fall back to a window that nobody can see, or close."""
    _start_video()
    return "SDL_VIDEODRIVER" in os.environ or pygame.display.get_driver() not in ("offscreen", "dummy")


def open_window(
    size: tuple[int, int] | None = None, last_size: tuple[int, int] | None = None
) -> pygame.Window:
    """Without a `size`, as it was last left if that fits on the desktop."""
    heap.limit_growth()
    _start_video()
    pygame.font.init()
    if pygame.display.get_driver() in ("x11", "windows"):
        # These can show a plain surface; going through OpenGL would double the memory.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    if size is None:
        across, down = pygame.display.get_desktop_sizes()[0]
        height = round(min(down, across * 9 / 16) * DESKTOP_SHARE)
        fits = last_size and SMALLEST[0] <= last_size[0] <= across and SMALLEST[1] <= last_size[1] <= down
        size = last_size if last_size and fits else (height * 16 // 9, height)
    window = pygame.Window("Kitty Games", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1])
    window.set_icon(Art("app-icon", 64).paint(1))
    pygame.key.set_repeat(350, 50)
    return window


class Shape(NamedTuple):
    full_screen: bool
    maximised: bool
    """What it is, or goes back to after full screen."""
    size: tuple[int, int] | None
    """When it is neither."""


class Placement:
    """The window's shape, read from the window itself, since the desktop can change it too."""

    def __init__(self, window: pygame.Window, shape: Shape, changed: Callable[[Shape], object]) -> None:
        self.window, self.shape, self._changed = window, shape._replace(full_screen=False), changed
        self._settling = inf
        if shape.maximised:
            window.maximize()
        self.set_full_screen(shape.full_screen)

    def set_full_screen(self, wanted: bool) -> None:
        if wanted == self.shape.full_screen:
            return
        if wanted:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            if self.shape.maximised:
                self.window.maximize()
        self.shape, self._settling = self.shape._replace(full_screen=wanted), SETTLING
        self._changed(self.shape)

    def toggle_full_screen(self) -> None:
        self.set_full_screen(not self.shape.full_screen)

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._settling = SETTLING

    def update(self, seconds: float) -> None:
        self._settling -= seconds
        if self._settling <= 0:
            self.settle()

    def settle(self) -> None:
        if self._settling == inf:
            return
        self._settling, flags, shape = inf, sdl.window_flags(self.window), self.shape
        if flags & sdl.MINIMISED:
            return
        if flags & sdl.FULL_SCREEN:
            shape = shape._replace(full_screen=True)
        elif flags & sdl.MAXIMISED:
            shape = Shape(False, True, shape.size)
        else:
            shape = Shape(False, False, self.window.size)
        if shape != self.shape:
            self.shape = shape
            self._changed(shape)
