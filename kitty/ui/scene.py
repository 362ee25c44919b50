"""A screen: it lays itself out as data, and the shared hand and show do the rest."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from math import inf

import pygame

from kitty.core.game import Move
from kitty.core.text import Text
from kitty.ui.hand import Hand
from kitty.ui.highlights import highlighted
from kitty.ui.keys import Keys
from kitty.ui.layout import Action, Gesture, Layout, Point, Press, Sprite
from kitty.ui.lettering import wording_of
from kitty.ui.show import Cue, Show, Sound
from kitty.ui.stage import Stage

DWELL = 0.5


class Scene(ABC):
    see_through = False
    """Whether the scene below stays on the screen, frozen."""
    greeting: Text | None = None
    """Spoken as the scene opens."""
    aiming_line = False

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.hand = Hand(self)
        self.keys = Keys(self.hand)
        self.layout = Layout()
        self.show = Show((), {})
        self.clock = 0.0
        """Seconds that this scene has been on top."""
        self.show_time = 0.0
        self._pointed: tuple[str | None, float] = (None, 0.0)

    @abstractmethod
    def compose(self, layout: Layout) -> None: ...

    def refresh(self, script: Callable[[Show], None] | None = None, animate: bool = False) -> None:
        """Lay out again. With a script or `animate`, the old picture moves to the new."""
        shown = {sprite.id: sprite for sprite in self.show.frame(self.show_time)}
        self.layout = Layout(self.stage.canvas.window)
        self.compose(self.layout)
        let_go, self.hand.let_go = self.hand.let_go, None
        if let_go and let_go.id in shown:
            shown[let_go.id] = let_go
        if script or animate or let_go:
            self.show = Show(shown.values(), self.layout.sprites, let_go.id if let_go else None)
            if script:
                script(self.show)
            self.show.finish()
        else:
            self.show = Show((), self.layout.sprites)
        self.show_time = 0.0
        self.offer()

    def offer(self) -> None:
        self.hand.offer(self.layout, self.layout.gestures, may_pick_up=True)

    @property
    def speed(self) -> float:
        return self.stage.speed

    @property
    def is_moving(self) -> bool:
        return self.show_time < self.show.end

    @property
    def is_lively(self) -> bool:
        """Whether the next frame may differ from this one though nobody touches anything."""
        return self.is_moving

    def update(self, seconds: float) -> None:
        self.clock += seconds
        if self.hand.let_go:
            self.refresh()
        self.show_time += seconds * self.speed
        self.play_cues()
        self._read_out()

    def _read_out(self) -> None:
        """Say what a button is once the pointer or the focus has rested on it."""
        focus = self.keys.focus if self.keys.in_use else self.hand.hovered
        id = focus if isinstance(focus, str) else None
        if id != self._pointed[0]:
            self._pointed = id, self.clock + DWELL
        elif id and self.clock >= self._pointed[1]:
            self.announce(id)

    def announce(self, id: str) -> None:
        self._pointed = id, inf
        gesture = self.hand.gesture_of(id)
        if isinstance(gesture, Press) and (words := gesture.name or wording_of(self.layout.sprites[id].look)):
            self.stage.voice.say(words)

    def play_cues(self) -> None:
        cues = self.show.cues
        while cues and cues[0][0] <= self.show_time:
            self.cue(cues.pop(0)[1])

    def cue(self, cue: Cue) -> None:
        if isinstance(cue, Sound):
            self.stage.sounds.play(*cue)

    def picture(self) -> list[Sprite]:
        """Without anything that invites a touch."""
        return self.show.frame(self.show_time if not self.stage.still else self.show.end)

    def frame(self) -> list[Sprite]:
        focus = self.keys.focus if self.keys.in_use else None
        return highlighted(self.picture(), self.hand, focus, self.aiming_line)

    def act(self, action: Action, gesture: Gesture) -> None:
        if callable(action):
            self.sound("tap")
            action()
            if self.stage.scene is self:
                self.acted(gesture)
        else:
            self.play(action, gesture)

    def acted(self, gesture: Gesture) -> None:
        self.refresh()
        self.announce(gesture.id)

    def play(self, move: Move, gesture: Gesture) -> None:
        raise TypeError(f"{type(self).__name__} offered the move {move}, and has no game to play it in")

    def refuse(self, id: str, point: Point | None) -> None:
        self.sound("nope")

    def tell(self, words: Text) -> None:
        self.stage.notify(words)

    def sound(self, name: str) -> None:
        self.stage.sounds.play(name)

    def key_down(self, event: pygame.Event, repeated: bool) -> None:
        bound = [g for g in self.hand.gestures if isinstance(g, Press) and g.key == event.scancode]
        if bound:
            if not repeated:
                self.act(bound[0].action, bound[0])
        elif event.key == pygame.K_ESCAPE:
            if not repeated and not self.hand.cancel():
                self.back()
        else:
            self.keys.down(event.key, bool(event.mod & pygame.KMOD_SHIFT), repeated)

    def typed(self, letters: str) -> None:  # noqa: B027 (most scenes take no typing)
        pass

    def back(self) -> None:
        self.stage.pop()

    def lost_focus(self) -> None:
        self.hand.cancel()

    def came_back(self) -> None:
        """The scene is on top again."""
        self.refresh()
