"""The one event loop. It runs as fast as what is on the screen needs, and draws nothing while nothing changes."""

import time
from collections.abc import Callable

import pygame

from kitty.ui import heap
from kitty.ui.inputs import Inputs
from kitty.ui.stage import Stage
from kitty.ui.window import Placement

FRAME = 1 / 60
GENTLE_FRAME = 1 / 30
CALM_FRAME = 1 / 15
"""Enough for breathing and swaying. Sleeping between polls costs far less than SDL's own wait for an event."""
LONGEST_FRAME = 0.1
"""A stall, or a lid closed and opened, must not run the clock on."""
WAKEFUL = 0.5


class Loop:
    def __init__(self, placement: Placement, stage: Stage) -> None:
        self.window, self.stage, self._placement = placement.window, stage, placement
        self.inputs = Inputs(self.window, stage, placement.toggle_full_screen)
        self.running = True
        self._size = stage.canvas.screen.size
        self._since_input = self._began = 0.0
        self._exposed = self._stale = True

    def run(self, tick: Callable[[float], None]) -> None:
        last = time.perf_counter()
        with heap.collected_between_frames() as sweep:
            while self.running:
                began = time.perf_counter()
                tick(min(began - last, LONGEST_FRAME))
                last, frame = began, self._pace()
                sweep(frame != FRAME)
                self.stage.canvas.paint_ahead(began + frame / 2)
                time.sleep(max(0.0, began + frame - time.perf_counter()))

    def _pace(self) -> float:
        stage = self.stage
        if stage.is_hidden:
            return CALM_FRAME
        if self._since_input < WAKEFUL or stage.scene.is_lively or stage.canvas.is_behind:
            return FRAME
        return GENTLE_FRAME if stage.scene.is_pointing else CALM_FRAME

    def advance(self, seconds: float) -> None:
        """Take in what has happened, and move time on."""
        stage, guard = self.stage, self.inputs.guard
        self._began = time.perf_counter()
        self._since_input += seconds
        guard.clock += seconds
        events = pygame.event.get()
        screen = self.window.get_surface()
        if screen.size != self._size or screen is not stage.canvas.screen:
            self._size = screen.size
            stage.use_screen(screen)
        before = self._signs_of_change()
        for event in events:
            self._handle(event)
        stage.update(seconds)
        self._placement.update(seconds)
        guard.watch(stage.scene)
        self.inputs.follow_the_scene()
        self._stale |= bool(events) or before != self._signs_of_change() or not stage.is_asleep

    def _signs_of_change(self) -> object:
        stage = self.stage
        return stage.scene.show, [words for words, _ in stage.notices[:1]], stage.is_asleep

    def draw(self) -> bool:
        """Whether there is something new to show."""
        if self.stage.is_hidden:
            return False
        changed = self._stale and self.stage.draw(self._began)
        changed, self._stale, self._exposed = changed or self._exposed, self.stage.canvas.is_behind, False
        return changed

    def _handle(self, event: pygame.Event) -> None:
        stage = self.stage
        self._placement.handle(event)
        if self.inputs.handle(event):
            self._since_input = 0.0
            stage.wake()
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.running = False
            case pygame.WINDOWEXPOSED:
                self._exposed = True
            case pygame.WINDOWSIZECHANGED:
                stage.use_screen(self.window.get_surface())
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                stage.is_hidden = True
            case (
                pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN | pygame.WINDOWFOCUSGAINED
            ):
                stage.is_hidden, self._exposed = False, True
                stage.wake()
