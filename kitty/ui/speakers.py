"""The one thread that talks to the sound card. The window leaves it requests, and never waits for an answer."""

import atexit
import time
from collections import deque
from collections.abc import Callable
from math import inf
from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple

import pygame

from kitty.ui.mixer import CHANNELS, Mixer, Sample

VOICE, EFFECTS = 0, range(1, CHANNELS)
LATE = 1.0
"""Seconds after which a sound is better not heard at all."""
RETRY = 3.0
REST = 5.0
"""Seconds of silence after which the device is let go: mixing silence is most of the cost of an idle box."""
CLOSE_TIMEOUT = 0.5
BACKLOG = 64


class Request(NamedTuple):
    made: float
    is_voice: bool
    sample: Sample | None
    """None is silence."""
    volume: float = 0.0


class Speakers:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.is_missing = False
        self.is_open = False
        self.failure: Exception | None = None
        """What ended the thread, for the window to report."""
        self._is_silent = False
        self._clock = clock
        self._thread: Thread | None = None
        self._wake = Event()
        self._is_closing = False
        self._requests: deque[Request] = deque(maxlen=BACKLOG)
        self._wanted_music: tuple[Path | None, float] = None, 0.0
        # The rest belongs to the thread.
        self._music: Path | None = None
        self._ends: dict[int, float] = {}
        self._next_try = self._last_heard = -inf

    @property
    def is_started(self) -> bool:
        return self._thread is not None and not self._is_closing

    def start(self, mixer: Mixer) -> None:
        if self._thread is None:
            self._thread = Thread(target=self._run, args=(mixer,), name="speakers", daemon=True)
            self._thread.start()
            # On its way out pygame would close the device too, and wait for one that has stalled.
            atexit.unregister(pygame.quit)
            atexit.register(self._leave)

    def play(self, sample: Sample, volume: float) -> None:
        self._ask(Request(self._clock(), False, sample, volume))

    def speak(self, clip: Path | None, volume: float = 0.0) -> None:
        self._ask(Request(self._clock(), True, Sample(clip) if clip else None, volume))

    def set_music(self, path: Path | None, volume: float) -> None:
        if (path, volume) != self._wanted_music:
            self._wanted_music = path, volume
            self._wake.set()

    def set_silent(self, is_silent: bool) -> None:
        """What is playing stops, and what is asked for meanwhile is never heard."""
        if is_silent != self._is_silent:
            self._is_silent = is_silent
            self._wake.set()

    def close(self) -> None:
        """A device that doesn't let go in time is left to the end of the process."""
        self._is_closing = True
        self._wake.set()
        if self._thread:
            self._thread.join(CLOSE_TIMEOUT)

    def _leave(self) -> None:
        if not self._is_closing:
            self.close()
        if self._thread and not self._thread.is_alive():
            pygame.quit()

    def _ask(self, request: Request) -> None:
        if self.is_started and not self._is_silent:
            self._requests.append(request)
            self._wake.set()

    def _run(self, mixer: Mixer) -> None:
        try:
            self._attend_until_closed(mixer)
        except Exception as error:
            self._is_closing, self.failure = True, error

    def _attend_until_closed(self, mixer: Mixer) -> None:
        self._open(mixer)
        while not self._is_closing:
            self.attend(mixer)
            # With nothing open and nothing wanted, not even a missing device is looked for.
            self._wake.wait(LATE if self.is_open or self._wanted_music[0] else None)
            self._wake.clear()
        self._let_go(mixer)

    def attend(self, mixer: Mixer) -> None:
        """One round of the thread."""
        if self._is_silent:
            self._requests.clear()
            self._let_go(mixer)
            return
        if self.is_open and not mixer.is_connected():
            self._let_go(mixer)
        if not self.is_open and (self._requests or self._wanted_music[0]) and self._clock() >= self._next_try:
            self._open(mixer)
        while self._requests and not self._is_closing:
            request = self._requests.popleft()
            if self.is_open:
                self._serve(mixer, request)
        if self.is_open:
            self._follow_music(mixer)
            self._tidy(mixer)

    def _open(self, mixer: Mixer) -> None:
        self.is_open = mixer.open()
        self.is_missing = not self.is_open
        self._last_heard = self._clock()
        self._next_try = self._last_heard + RETRY * self.is_missing

    def _let_go(self, mixer: Mixer) -> None:
        if self.is_open:
            self.is_open, self._music, self._ends = False, None, {}
            mixer.close()

    def _serve(self, mixer: Mixer, request: Request) -> None:
        channel = VOICE if request.is_voice else min(EFFECTS, key=lambda one: self._ends.get(one, -inf))
        if request.sample and self._clock() - request.made < LATE:
            self._ends[channel] = mixer.play(channel, request.sample, request.volume) + self._clock()
        elif request.is_voice:
            mixer.stop(VOICE)

    def _follow_music(self, mixer: Mixer) -> None:
        path, volume = self._wanted_music
        mixer.set_music_volume(volume)
        if path != self._music:
            self._music = path
            mixer.loop_music(path)

    def _tidy(self, mixer: Mixer) -> None:
        now = self._clock()
        if self._music or self._ends:
            self._last_heard = now
        # A device that has stalled must not pour out all that it missed when it comes back.
        for channel in [channel for channel, end in self._ends.items() if now > end + LATE]:
            del self._ends[channel]
            mixer.stop(channel)
        if now > self._last_heard + REST:
            self._let_go(mixer)
