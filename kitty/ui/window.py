"""The window and the one event loop."""

import ctypes
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress

import pygame

from kitty.ui.layout import Point, Press
from kitty.ui.looks import Art
from kitty.ui.stage import Stage

SMALLEST = (640, 375)
DESKTOP_SHARE = 0.85
FRAME = 1 / 60
IDLE_FRAME = 1 / 20
"""Sleeping between polls costs far less than SDL's own wait for an event."""
LONGEST_FRAME = 0.1
"""A stall, or a lid closed and opened, must not run the clock on."""
WAKEFUL = 0.5
M_MMAP_THRESHOLD, LARGE_PICTURE = -3, 2**20


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "kitty-games")
    pygame.display.init()


def _free_pictures_at_once() -> None:
    """Left to itself, glibc moves large blocks into its heap and holds on to some 40 MB of dropped ones."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE_PICTURE)


def has_display() -> bool:
    """Without one, SDL would fall back to a window that nobody can see, or close."""
    _start_video()
    return "SDL_VIDEODRIVER" in os.environ or pygame.display.get_driver() not in ("offscreen", "dummy")


def open_window(size: tuple[int, int] | None = None) -> pygame.Window:
    _free_pictures_at_once()
    _start_video()
    pygame.font.init()
    if pygame.display.get_driver() in ("x11", "windows"):
        # These can show a plain surface; going through OpenGL would double the memory.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    if size is None:
        across, down = pygame.display.get_desktop_sizes()[0]
        height = round(min(down, across * 9 / 16) * DESKTOP_SHARE)
        size = height * 16 // 9, height
    window = pygame.Window("Kitty Games", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1])
    window.set_icon(Art("app-icon", 64).paint(1))
    pygame.key.set_repeat(350, 50)
    return window


class Loop:
    def __init__(self, window: pygame.Window, stage: Stage, toggle_full_screen: Callable[[], None]) -> None:
        self.window, self.stage = window, stage
        self.running = True
        self._toggle_full_screen = toggle_full_screen
        self._size = stage.canvas.screen.size
        self._keys_down: set[int] = set()
        self._since_input = 0.0
        self._exposed = self._stale = True

    def run(self, tick: Callable[[float], None]) -> None:
        last = time.perf_counter()
        while self.running:
            began = time.perf_counter()
            tick(min(began - last, LONGEST_FRAME))
            last = began
            is_awake = self._since_input < WAKEFUL or self.stage.scene.is_lively
            time.sleep(max(0.0, began + (FRAME if is_awake else IDLE_FRAME) - time.perf_counter()))

    def advance(self, seconds: float) -> None:
        """Take in what has happened, and move time on."""
        stage = self.stage
        self._since_input += seconds
        events = pygame.event.get()
        screen = self.window.get_surface()
        if screen.size != self._size or screen is not stage.canvas.screen:
            self._size = screen.size
            stage.use_screen(screen)
        before = (stage.scene.show, stage.notices[:1] and stage.notices[0][0], stage.scene.is_lively)
        for event in events:
            self._handle(event)
        stage.update(seconds)
        after = (stage.scene.show, stage.notices[:1] and stage.notices[0][0], False)
        self._stale |= bool(events) or before != after or stage.scene.is_lively

    def draw(self) -> bool:
        """Whether there is something new to show."""
        changed = self._stale and self.stage.draw()
        changed, self._stale, self._exposed = changed or self._exposed, False, False
        return changed

    def _point(self, position: Point) -> Point:
        """On a dense display the pointer counts in points, and the surface in pixels."""
        density = self._size[0] / self.window.size[0]
        return self.stage.canvas.to_stage((position[0] * density, position[1] * density))

    def _handle(self, event: pygame.Event) -> None:
        scene = self.stage.scene
        hand = scene.hand
        self._since_input = 0.0
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.running = False
            case pygame.WINDOWEXPOSED:
                self._exposed = True
            case pygame.WINDOWSIZECHANGED:
                self.stage.use_screen(self.window.get_surface())
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._keys_down.clear()
                scene.lost_focus()
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                scene.keys.in_use = False
                scene.keys.forget()
                self.stage.dismiss()
                if hand.held:
                    hand.cancel()
                if not (getattr(event, "touch", False) and self._race_press(self._point(event.pos))):
                    scene.hand.down(self._point(event.pos), scene.clock)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                hand.cancel()
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                hand.up(self._point(event.pos), scene.clock)
            case pygame.MOUSEMOTION if not (hand.held and scene.keys.in_use):
                if hand.held and not event.buttons[0]:
                    hand.cancel()  # The release was lost somewhere outside the window.
                hand.move(self._point(event.pos), scene.clock)
            case pygame.FINGERDOWN:
                # Only the first finger is also a mouse, and a race needs them all.
                width, height = self.window.size
                if press := self._race_press(self._point((event.x * width, event.y * height))):
                    scene.act(press.action, press)
            case pygame.KEYDOWN:
                repeated = event.scancode in self._keys_down
                self._keys_down.add(event.scancode)
                if event.key != pygame.K_F11:
                    scene.key_down(event, repeated)
                elif not repeated:
                    self._toggle_full_screen()
            case pygame.KEYUP:
                self._keys_down.discard(event.scancode)
                scene.keys.up(event.key)
            case pygame.TEXTINPUT:
                scene.typed(event.text)

    def _race_press(self, point: Point) -> Press | None:
        hand = self.stage.scene.hand
        sprite = hand.sprite_at(point)
        gesture = hand.gesture_of(sprite.id if sprite else None)
        return gesture if isinstance(gesture, Press) and gesture.seat is not None else None
