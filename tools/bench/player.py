"""Runs the real loop while a script presses things, and notes when each frame ends and each press is answered."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from math import cos, sin
from queue import SimpleQueue
from random import Random
from threading import Thread

import pygame

from kitty.family.activities import SetUp
from kitty.games.catalogue import GAMES
from kitty.scenes.app import App
from kitty.scenes.play.scene import PlayScene
from kitty.ui.layout import Drag, Flick, Layer, Point, is_lit
from kitty.ui.loop import FRAME

DRAG_FRAMES, LOOK_FRAMES = 20, 8
GIVE_UP = 20.0

Script = Iterator[None]
"""Does something, then yields to let one frame pass."""


@dataclass
class Timing:
    """In milliseconds."""

    gaps: list[float] = field(default_factory=list)
    answers: list[float] = field(default_factory=list)
    flips: int = 0
    busy: float = 0.0

    def __add__(self, other: "Timing") -> "Timing":
        return Timing(
            self.gaps + other.gaps,
            self.answers + other.answers,
            self.flips + other.flips,
            self.busy + other.busy,
        )

    @property
    def share_of_a_core(self) -> float:
        return self.busy / sum(self.gaps)


def wait(frames: int) -> Script:
    yield from [None] * frames


class Player:
    def __init__(self, app: App) -> None:
        self.app, self.box, self._rng = app, app.box, Random(1)
        self._outbox: SimpleQueue[pygame.Event] = SimpleQueue()
        self._unanswered: list[float] = []
        Thread(target=self._send, daemon=True).start()
        handle = app.loop.inputs.handle

        def noted(event: pygame.Event) -> bool:
            if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN) and hasattr(event, "due"):
                self._unanswered.append(event.due)
            return handle(event)

        app.loop.inputs.handle = noted  # type: ignore[method-assign]

    def _send(self) -> None:
        while True:
            event = self._outbox.get()
            time.sleep(max(0.0, event.due - time.perf_counter()))
            pygame.event.post(event)

    def _post(self, kind: int, **fields: object) -> None:
        """At any moment of the coming frame, as a real one comes."""
        self._outbox.put(pygame.Event(kind, fields, due=time.perf_counter() + self._rng.uniform(0, FRAME)))

    def run(self, script: Script) -> Timing:
        """Until the script ends."""
        app, timing, ends = self.app, Timing(), list[float]()

        def tick(seconds: float) -> None:
            app.loop.running = next(script, False) is None
            has_flipped = app.step(seconds)
            ends.append(time.perf_counter())
            if has_flipped:
                timing.flips += 1
                timing.answers += [1000 * (ends[-1] - due) for due in self._unanswered]
                self._unanswered.clear()

        self._unanswered.clear()
        app.step(0.0)
        ends.append(time.perf_counter())
        app.loop.running, began = True, time.process_time()
        app.loop.run(tick)
        timing.busy = 1000 * (time.process_time() - began)
        timing.gaps = [1000 * (after - before) for before, after in pairwise(ends)]
        return timing

    def lasting(self, seconds: float, script: Script | None = None) -> Script:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            yield next(script, None) if script else None

    def until(self, is_done: Callable[[], bool], script: Script | None = None) -> Script:
        for _ in self.lasting(GIVE_UP, script):
            if is_done():
                return
            yield
        raise TimeoutError(f"stuck on {type(self.box.scene).__name__}")

    def touch(self, start: Point, end: Point | None = None) -> Script:
        def post(kind: int, point: Point) -> None:
            self._post(kind, pos=self.box.canvas.to_pixel(point), button=1, buttons=(1, 0, 0))

        self.app.loop.inputs.guard.clock += 1
        post(pygame.MOUSEBUTTONDOWN, start)
        yield from wait(3)
        for share in (frame / DRAG_FRAMES for frame in range(1, DRAG_FRAMES + 1) if end):
            x, y = (a + (b - a) * share for a, b in zip(start, end or start, strict=True))
            post(pygame.MOUSEMOTION, (x, y))
            yield
        post(pygame.MOUSEBUTTONUP, end or start)
        yield from wait(3)

    def tabs(self, count: int) -> Script:
        for _ in range(count):
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self._post(kind, key=pygame.K_TAB, scancode=pygame.KSCAN_TAB, mod=0)
            yield from wait(5)

    def open_game(self, game_id: str) -> Script:
        """From its shelf, as a child does it."""
        box = self.box

        def towards_the_table() -> Script:
            if f"tile/{game_id}" not in box.scene.layout.sprites:
                box.open(SetUp(game_id))
            while True:
                yield from wait(LOOK_FRAMES)
                sprites = box.scene.layout.sprites
                places = [id for id in sprites if id.startswith("place/")]
                if id := next(
                    (id for id in (f"tile/{game_id}", "skip", "start", *places) if id in sprites), None
                ):
                    yield from self.touch(sprites[id].at)

        box.go_home()
        box.change(shelf=GAMES[game_id].family)
        box.scene.refresh()
        yield from self.until(lambda: isinstance(box.scene, PlayScene), towards_the_table())

    def play(self) -> Script:
        """Presses, drags or flicks whatever the table offers."""
        while True:
            yield
            scene = self.box.scene
            sprites = scene.layout.sprites
            gestures = [g for g in scene.hand.gestures if is_lit(g) and sprites[g.id].layer != Layer.BAND]
            if gestures and not scene.is_moving:
                gesture, turn = self._rng.choice(gestures), self._rng.uniform(-0.5, 0.5)
                x, y = sprites[gesture.id].at
                end = gesture.route[-1].at if isinstance(gesture, Drag) else None
                if isinstance(gesture, Flick):
                    end = x + (170 if x > 640 else -170) * cos(turn), y + 170 * sin(turn)
                yield from self.touch((x, y), end)
                scene.hand.cancel()
