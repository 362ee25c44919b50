"""The scene manager: a stack of scenes on one canvas, with the notices that float over them."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

import pygame
from pygame import Rect, Surface

from kitty.core.comfort import USUAL, Comfort
from kitty.core.text import Text
from kitty.ui import lettering, strip, theme, words
from kitty.ui.audio import Audio
from kitty.ui.canvas import Canvas
from kitty.ui.captions import Captions
from kitty.ui.intents import Bindings
from kitty.ui.layout import Layer, Layout, Sprite
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Panel, group
from kitty.ui.scene import Scene

SLEEP = 52.0
"""Seconds without a touch or a move, after which all go to sleep and the music fades."""
NOTICE_WIDTH, NOTICE_X, POINTER = 798, 621, 64

T = TypeVar("T")


def _big_pointer() -> pygame.Cursor:
    return pygame.Cursor((POINTER // 16, POINTER // 16), Art("pointer", POINTER).paint(1))


class Stage:
    def __init__(self, screen: Surface) -> None:
        self.canvas = Canvas(screen)
        self.audio = Audio()
        self.sounds, self.voice = self.audio.sounds, self.audio.voice
        self.captions, self.comfort, self.bindings = Captions(), USUAL, Bindings()
        self.voice.listener, self.sounds.listener = self.captions.hear, self.captions.hear_sound
        self.scenes: list[Scene] = []
        self.speed = 1.0
        self.still = False
        """Reduced motion: things change place without travelling."""
        self.notices: list[tuple[Text, float]] = []
        """Each with the seconds that it has left; the first is showing."""
        self.is_live = False
        """In a running window, loading and searching are done beside the loop. Drawing is the same everywhere."""
        self._job: tuple[Future[Any], Scene, Callable[[Any], object]] | None = None
        self._runner = ThreadPoolExecutor(max_workers=1)
        self.is_hidden = False
        self._alone = 0.0
        self._home: list[Surface] = []
        """The first scene's paintings, since everything comes back to it."""
        self._home_layout: Layout | None = None

    @property
    def is_asleep(self) -> bool:
        return self.is_hidden or self._alone > SLEEP

    def wake(self) -> None:
        self._alone = 0.0

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene, instead: bool = False) -> None:
        self.dismiss()
        if self.scenes:
            self.scene.hand.cancel()
            self.scene.hand.hovered, scene.keys.in_use = None, self.scene.keys.in_use
        self.scenes[len(self.scenes) - instead :] = [scene]
        scene.refresh()
        scene.opened()

    def pop(self) -> None:
        if len(self.scenes) > 1:
            gone = self.scenes.pop()
            self.voice.hush()
            self.captions.clear()
            self.dismiss()
            self.scene.keys.in_use = gone.keys.in_use
            self.scene.came_back()

    def go_home(self, then: Scene | None = None) -> None:
        """Leave everything but the first scene, and open another over it."""
        del self.scenes[1:-1]
        if then is None:
            self.pop()
        else:
            self.push(then, instead=len(self.scenes) > 1)

    def in_background(self, work: Callable[[], T]) -> Future[T]:
        """Slow work, for which no frame waits."""
        if self.is_live:
            return self._runner.submit(work)
        done: Future[T] = Future()
        done.set_result(work())
        return done

    def prepare(self, work: Callable[[], T], then: Callable[[T], object] = lambda _: None) -> None:
        """`then` is given what the work made, unless the player has gone elsewhere or asked for something else."""
        if self.is_live:
            self._job = self.in_background(work), self.scene, then
        else:
            then(work())

    def use_screen(self, screen: Surface) -> None:
        """After the size, the language or the comfort has changed."""
        lettering.use_text_size(self.comfort.large)
        self.canvas = Canvas(screen, strip.height_for(self.comfort), self.comfort)
        for scene in self.scenes:
            scene.hand.cancel()
            scene.hand.let_go = None
            scene.refresh()

    def use_comfort(self, comfort: Comfort) -> None:
        if comfort == self.comfort:
            return
        self.comfort = comfort
        self.captions.is_on, self.captions.has_sounds = comfort.captions or comfort.is_large, comfort.captions
        self.captions.clear()
        if pygame.display.get_init() and pygame.display.get_driver() != "dummy":
            pygame.mouse.set_cursor(_big_pointer() if comfort.is_large else pygame.Cursor())
        self.use_screen(self.canvas.screen)

    def notify(self, words: Text, queue: bool = False, is_brief: bool = False) -> None:
        """A reason replaces the last one. A notice queues, and unless it `is_brief` it outstays a first touch."""
        self.voice.say(words, interrupt=not queue)
        if queue:
            self.notices.append((words, theme.NOTICE if is_brief else 2 * theme.NOTICE))
        else:
            self.notices = [(words, theme.NOTICE), *(n for n in self.notices if n[1] > theme.NOTICE)]

    def dismiss(self) -> None:
        self.notices = [notice for notice in self.notices if notice[1] > theme.NOTICE]

    def update(self, seconds: float) -> None:
        if self._job and self._job[0].done():
            (work, scene, then), self._job = self._job, None
            made = work.result()
            if scene is self.scene:
                then(made)
        if self.notices:
            words, left = self.notices[0]
            self.notices[:1] = [(words, left - seconds)] if left > seconds else []
        self.captions.update(seconds)
        self._alone = 0.0 if self.scene.is_moving else self._alone + seconds
        tune = next((scene.tune for scene in reversed(self.scenes) if scene.tune), None)
        self.audio.music.play(None if self.is_asleep else tune)
        self.audio.update(seconds, is_silent=self.is_hidden)
        # Out of sight the table waits, so that nobody misses a move.
        self.scene.update(0.0 if self.is_hidden else seconds)

    def frame(self) -> list[Sprite]:
        sprites = self.scene.frame()
        if self.scene.see_through and not self.scene.is_reflowed:
            below = next(scene for scene in reversed(self.scenes) if not scene.see_through)
            sprites = [
                s._replace(id=f"under/{s.id}", layer=s.layer - len(Layer)) for s in below.picture()
            ] + sprites
        if self.canvas.strip.height:
            sprites += self._strip()
        if self.comfort.is_large:
            return [sprite for sprite in sprites if sprite.id != "name-tag"]
        if self.notices:
            look = group(
                Panel(NOTICE_WIDTH, 76, theme.WHITE, 38, theme.GINGER, shadow=True),
                (Art("mascot/face", 62), 44 - NOTICE_WIDTH / 2, 0),
                (Label(self.notices[0][0], 25, width=NOTICE_WIDTH - 120, height=68), 30, 0),
            )
            sprites.append(Sprite("notice", look, NOTICE_X, self.scene.notice_y, 2, layer=Layer.TOP))
        return sprites

    def _strip(self) -> list[Sprite]:
        scene, comfort = self.scene, self.comfort
        notice = [words.say(said) for said, _ in self.notices[: comfort.is_large]]
        said = notice or self.captions.lines or [scene.reading if comfort.is_large else ""]
        steady = scene.steady if scene.is_game and scene.comfort.steady else None
        if steady and steady.next_step:
            said = [words.say(steady.next_step)]
        return strip.strip(self.canvas, comfort, said, steady, scene.clock)

    def draw(self) -> list[Rect]:
        patches = self.canvas.draw(self.frame())
        if len(self.scenes) == 1 and self._home_layout is not self.scene.layout:
            self._home, self._home_layout = self.canvas.paintings(), self.scene.layout
        return patches
