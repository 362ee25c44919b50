"""The one event loop. It runs at 60 frames a second while anyone is awake, and shows only what has changed."""

import time
from collections.abc import Callable

import pygame

from kitty.ui import heap, native
from kitty.ui.inputs import Inputs
from kitty.ui.stage import Stage
from kitty.ui.window import Placement

FRAME = 1 / 60
ASLEEP_FRAME = 1 / 15
"""Sleeping between polls costs far less than SDL's own wait for an event."""
STILL_POLL, STILL_GLANCE = 1 / 32, 0.25
"""With reduced motion and nothing going on: seconds between looks for a touch, and at the picture."""
LONGEST_FRAME = 0.1
"""A stall, or a lid closed and opened, must not run the clock on."""
WAKEFUL = 0.5


class Loop:
    def __init__(self, placement: Placement, stage: Stage) -> None:
        self.window, self.stage, self._placement = placement.window, stage, placement
        self.inputs = Inputs(self.window, stage, placement.toggle_full_screen)
        self.running = True
        self._size = stage.canvas.screen.size
        self._since_input = self._since_drawn = 0.0
        self._exposed = self._stale = True

    def run(self, tick: Callable[[float], None]) -> None:
        last = due = time.perf_counter()
        with heap.collected_between_frames() as sweep:
            while self.running:
                began = time.perf_counter()
                tick(min(began - last, LONGEST_FRAME))
                sweep(not self._is_busy)
                # Counted from when the frame was due, so that oversleeping does not add up.
                now = time.perf_counter()
                last, due = began, max(due + self._pace(), now)
                time.sleep(due - now)

    @property
    def _is_busy(self) -> bool:
        return self._since_input < WAKEFUL or self.stage.scene.is_lively or self.stage.captions.is_showing

    def _pace(self) -> float:
        stage = self.stage
        if stage.is_hidden or (stage.is_asleep and not self._is_busy):
            return ASLEEP_FRAME
        return STILL_POLL if stage.still and not self._is_busy else FRAME

    def advance(self, seconds: float) -> None:
        """Take in what has happened, and move time on."""
        stage, guard = self.stage, self.inputs.guard
        self._since_drawn += seconds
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
        self.inputs.update(seconds)
        stage.update(seconds)
        self._placement.update(seconds)
        guard.watch(stage.scene)
        self.inputs.follow_the_scene()
        self._stale |= bool(events) or before != self._signs_of_change() or self._may_have_moved()

    def _may_have_moved(self) -> bool:
        stage = self.stage
        if stage.is_asleep:
            return False
        return not stage.still or self._is_busy or self._since_drawn >= STILL_GLANCE

    def _signs_of_change(self) -> object:
        stage = self.stage
        return stage.scene.show, [words for words, _ in stage.notices[:1]], stage.is_asleep

    def draw(self) -> bool:
        """Whether anything was shown."""
        if self.stage.is_hidden:
            return False
        patches = []
        if self._stale:
            patches, self._since_drawn = self.stage.draw(), 0.0
        if self._exposed:
            patches = [self.stage.canvas.screen.get_rect()]
        self._stale = self._exposed = False
        if patches:
            native.flip(self.window.id, patches)
        return bool(patches)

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
