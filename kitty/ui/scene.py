"""A screen: it lays itself out as data, and the shared hand and show do the rest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from math import dist, inf
from typing import Protocol

import pygame

from kitty.core.comfort import Comfort
from kitty.core.game import Move, Seat
from kitty.core.text import Text, text
from kitty.ui import theme, words
from kitty.ui.canvas import Canvas
from kitty.ui.captions import Captions
from kitty.ui.clockwork import Clockwork
from kitty.ui.hand import Hand
from kitty.ui.highlights import highlighted
from kitty.ui.intents import Bindings, Intent
from kitty.ui.keys import Keys
from kitty.ui.layout import Action, Gesture, Layer, Layout, Point, Press, Spot, Sprite
from kitty.ui.lettering import Label, leaves, wording_of
from kitty.ui.life import Life, Now, Stir, Twitch
from kitty.ui.particles import scatter
from kitty.ui.reflow import reflowed
from kitty.ui.scanning import Scanner
from kitty.ui.show import Cue, Show, Sound, Stray
from kitty.ui.sound import Sounds
from kitty.ui.steady import Steady
from kitty.ui.voice import Voice

DWELL, GLANCE = 0.5, 0.15


class Host(Protocol):
    """What a scene needs of the stage that it is on."""

    canvas: Canvas
    captions: Captions
    sounds: Sounds
    voice: Voice
    speed: float
    still: bool
    comfort: Comfort
    bindings: Bindings

    @property
    def scene(self) -> "Scene": ...

    @property
    def is_asleep(self) -> bool: ...

    def notify(self, words: Text) -> None: ...

    def pop(self) -> None: ...


class Scene(ABC):
    see_through = False
    """Whether the scene below stays on the screen, frozen."""
    greeting: Text | None = None
    """Spoken as the scene opens."""
    tune: str | None = None
    """Without one, the music of the scene below goes on."""
    is_game = aiming_line = False
    parts_wait = False
    """Whether a table's moving parts stand still between shots."""
    is_wary = False
    """Whether it ignores a late second press, since it is met before a shaky hand can have said that it is one."""
    reflows = True
    """Whether it is a menu, which can be set again with large words."""
    notice_y: float = theme.BAR / 2
    """Where a notice covers least."""

    def __init__(self, stage: Host) -> None:
        self.stage = stage
        self.hand = Hand(self)
        self.keys = Keys(self.hand)
        self.scanner, self.steady = Scanner(self.hand, self.keys), Steady(self.hand, self.keys)
        self._page_number: int | None = None
        """With large words, once a page has been turned to."""
        self.layout = Layout()
        self.show = Show((), self.layout)
        self.life, self.clockwork = Life(), Clockwork()
        self._fixed: list[Sprite] = []
        self._strays: dict[str, Stray] = {}
        self.clock = 0.0
        """Seconds that this scene has been on top."""
        self.show_time = 0.0
        self._asleep_since: float | None = None
        self._pointed: tuple[str | Spot | None, float] = (None, 0.0)

    @abstractmethod
    def compose(self, layout: Layout) -> None:
        """Describe the scene as it is. It changes nothing, and may be called at any time."""

    def laid_out(self) -> tuple[Layout, dict[str, Sprite]]:
        """The layout with what was thrown lying where it fell, and those things as they were composed."""
        canvas, comfort = self.stage.canvas, self.stage.comfort
        layout = Layout(canvas.window, is_plain=comfort.plain)
        self.compose(layout)
        if self.is_reflowed:
            layout = reflowed(layout, comfort.large * canvas.shrink, self._page_number, self.show_page)
        homes = {id: layout.sprites[id] for id in self._strays if id in layout.sprites}
        layout.sprites |= {id: self._strays[id](home, layout.sprites) for id, home in homes.items()}
        return layout, homes

    @property
    def is_reflowed(self) -> bool:
        return self.reflows and self.stage.comfort.is_large

    def show_page(self, number: int | None) -> None:
        self._page_number = number

    @property
    def comfort(self) -> Comfort:
        """Of whoever is at the controls just now."""
        return self.stage.comfort

    def refresh(self, script: Callable[[Show], None] | None = None, animate: bool = False) -> None:
        """Lay out again. With a script or `animate`, the old picture moves to the new; else its show goes on."""
        drives = self.layout.drives
        self.layout, homes = self.laid_out()
        self.life.meet(self.layout, self.clock)
        self._fixed = [sprite for sprite in self.layout.sprites.values() if sprite.layer != Layer.TABLE]
        let_go, self.hand.let_go = self.hand.let_go, None
        if (script or animate or let_go) and not self.is_reflowed:
            leaving = {id: drive for id, drive in drives.items() if id not in self.layout.drives}
            shown = {
                each.id: each for each in self.clockwork.driven(self.show.frame(self.show_time), leaving)
            }
            if let_go and let_go.id in shown:
                shown[let_go.id] = let_go
            self.show, self.show_time = Show(shown.values(), self.layout, let_go.id if let_go else None), 0.0
            self.show.homes, self.show.fling = homes, self.hand.fling if let_go else None
            self.show.moment = self.clockwork.moment
            if script:
                script(self.show)
            self._strays |= self.show.strays
            self.layout.sprites |= {id: self.show.final[id] for id in self.show.strays}
            self.show.finish()
        elif self.is_moving and not self.is_reflowed:
            self.show.retarget(self.layout)
        else:
            self.show, self.show_time = Show((), self.layout), 0.0
        self.hand.fling = None
        self.offer()

    def opened(self) -> None:
        """It has come onto the stage, and is laid out."""
        if self.greeting:
            self.stage.voice.say(self.greeting)

    def drop_show(self) -> None:
        self.show_time = self.show.end
        self.show.cues.clear()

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
        """Whether something moves that needs every frame, even with reduced motion."""
        is_scanning = bool(self.comfort.scan) and self.keys.in_use
        return self.is_moving or self.life.is_stirring or self.hand.long_share is not None or is_scanning

    def update(self, seconds: float) -> None:
        self.hand.linger(seconds)
        self.clock += seconds
        if scan := self.comfort.scan:
            self.scanner.update(seconds / scan)
        self.life.forget(self.clock)
        if not self.stage.is_asleep:
            self._asleep_since = None
        elif self._asleep_since is None:
            self._asleep_since = self.clock
        if self.hand.let_go:
            self.refresh()
        self.show_time += seconds * self.speed
        self._turn_the_parts(seconds)
        self.play_cues()
        self._read_out()

    @property
    def awaited_moment(self) -> float | None:
        """The moment at which the parts that move are to wait, such as that of a shot that is being shown."""
        return None

    @property
    def are_parts_still(self) -> bool:
        return self.parts_wait or self.comfort.takes_her_time or self.stage.still

    def _turn_the_parts(self, seconds: float) -> None:
        stage = self.stage
        runs = not (self.are_parts_still or stage.is_asleep)
        if self.layout.cycle and (seconds or self.show.windings):
            time, passed = (inf, 0.0) if stage.still else (self.show_time, seconds)
            self.clockwork.update(self.show, time, passed, runs, self.awaited_moment)
        self.hand.moment = self.clockwork.moment

    def _read_out(self) -> None:
        """Say what a button is once the pointer or the focus has rested on it."""
        focus = self.keys.focus if self.keys.in_use else self.hand.hovered
        place = focus if isinstance(focus, str) or self.comfort.spoken else None
        if place != self._pointed[0]:
            self._pointed = (
                place,
                self.clock + (GLANCE if self.comfort.spoken and self.keys.in_use else DWELL),
            )
        elif place and self.clock >= self._pointed[1]:
            self.announce(place)

    def announce(self, place: str | Spot, is_asked_for: bool = False) -> None:
        self._pointed = place, inf
        if said := self.name_of(place, is_asked_for):
            self.stage.voice.say(*said)

    def name_of(self, place: str | Spot, is_asked_for: bool) -> list[Text | int]:
        """For someone who has everything spoken, a choice also has what it is a choice of, and whether it is made."""
        gesture, sprites = (
            self.hand.gesture_of(place if isinstance(place, str) else None),
            self.layout.sprites,
        )
        if not isinstance(gesture, Press):
            return []
        look = sprites[gesture.id].look
        name = gesture.name or wording_of(look)
        if not (self.comfort.spoken or is_asked_for):
            return [name] if name else []
        row = sprites.get(gesture.id.rpartition("/")[0] + "/label")
        digits = (
            int(str(each.content))
            for each in leaves(look)
            if isinstance(each, Label) and str(each.content).isdigit()
        )
        tick = sprites.get(gesture.id.rpartition("/")[0] + "/tick")
        is_chosen = tick is not None and sprites[gesture.id].holds(tick.at)
        said = row and wording_of(row.look), name or next(digits, None), text("chosen") if is_chosen else None
        return [each for each in said if each is not None]

    @property
    def reading(self) -> str:
        """For the strip while nothing is being said: the words of what the pointer is on."""
        under = (each for each in reversed(self.layout.sprites.values()) if each.holds(self.hand.pointer))
        labels = ([leaf.content for leaf in leaves(each.look) if isinstance(leaf, Label)] for each in under)
        return "" if self.is_reflowed else " · ".join(map(words.say, next(filter(None, labels), ())))

    def play_cues(self) -> None:
        cues = self.show.cues
        due = sum(time <= self.show_time for time, _ in cues) if self.is_moving else len(cues)
        now, cues[:] = cues[:due], cues[due:]
        for _, cue in now:
            self.cue(cue)

    def cue(self, cue: Cue) -> None:
        if isinstance(cue, Sound):
            self.stage.sounds.play(*cue)
        elif isinstance(cue, Stir):
            self.life.begin(cue, self.clock)

    def scripted(self) -> list[Sprite]:
        """Where the layout and its show have things now."""
        shown = self.show.frame(self.show_time if not self.stage.still else self.show.end)
        return self.clockwork.driven(shown, self.layout.drives) + self._fixed

    def picture(self) -> list[Sprite]:
        """Without anything that invites a touch."""
        return self._dressed(self.scripted())

    def frame(self) -> list[Sprite]:
        marks = self.scanner.marks() if self.comfort.scan else []
        focus = self.keys.focus if self.keys.in_use and not marks else None
        return self._dressed(highlighted(self.scripted(), self.hand, focus, self.aiming_line)) + marks

    def _dressed(self, sprites: list[Sprite]) -> list[Sprite]:
        moving = self.show.moving(self.show_time, self.show_time) if self.is_moving else None
        hand = self.hand
        watched = moving.at if moving else hand.pointer if hand.held or hand.hovered else None
        return self.life.dress(
            sprites, self.layout, Now(self.clock, watched, self.stage.still, self._asleep_since)
        )

    @property
    def facing(self) -> Hashable:
        """What the scene is turned towards. A run of key presses stops when this changes."""
        return None

    def touched(self, point: Point) -> None:
        """A press has come down here, before the hand makes anything of it. A prop gets it if nothing else does."""
        sprites = self.layout.sprites
        under = [sprites[id] for id in self.layout.pokes if sprites[id].holds(point, theme.TARGET)]
        if not under or self.hand.sprite_at(point) or self.hand.selection:
            return
        prop = min(under, key=lambda sprite: dist(sprite.at, point))
        if any(sprite.layer > prop.layer and sprite.holds(point) for sprite in self._fixed):
            return
        poke = self.layout.pokes[prop.id]
        self.sound(poke.sound)
        self.life.restart(Twitch(prop.id, poke.bend, poke.seconds), self.clock)
        if poke.bits:
            self.life.begin(scatter(point, poke.bits), self.clock)

    def act(self, action: Action, gesture: Gesture) -> None:
        self.stage.captions.clear()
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
        elif (intent := self.stage.bindings.keys.get(event.key)) is Intent.SLAP:
            self.race(intent, self.seat_of_pad(0, 1))
        elif intent:
            self.intend(intent, bool(event.mod & pygame.KMOD_SHIFT), repeated)

    def intend(self, intent: Intent, shift: bool = False, repeated: bool = False) -> None:
        if intent is Intent.BACK:
            if not repeated and not self.hand.cancel():
                self.back()
        elif intent is Intent.ASK:
            if place := self.keys.focus if self.keys.in_use else self.hand.hovered:
                self.announce(place, is_asked_for=True)
        elif intent is Intent.CONFIRM and self.comfort.scan:
            if not repeated:
                self.scanner.press()
        else:
            self.keys.down(intent, shift, repeated)

    def race(self, intent: Intent, seat: Seat | None) -> bool:
        """In a real-time game, a seat's own pad makes its presses without any choosing. Whether it did."""
        own = [g for g in self.hand.gestures if isinstance(g, Press) and g.key and g.seat == seat is not None]
        if not own or intent not in (Intent.CONFIRM, Intent.SLAP) or self.comfort.scan:
            return False
        for press in [each for each in own if each.is_reflex == (intent is Intent.SLAP)][:1]:
            self.act(press.action, press)
        return True

    def seat_of_pad(self, nth: int, pads: int) -> Seat | None:
        """None if it is anybody's."""
        return None

    def listens_to(self, seat: Seat | None) -> bool:
        """Whether this seat's pad may move the focus just now."""
        return True

    def takes_button(self, button: int) -> bool:
        """Whether it wants a pad's button for itself, whatever that is bound to."""
        return False

    def typed(self, letters: str) -> None:  # noqa: B027 (most scenes take no typing)
        pass

    def composing(self, letters: str) -> None:  # noqa: B027
        """An input method shows these, and has yet to type them."""

    def back(self) -> None:
        self.stage.pop()

    def keep(self) -> None:  # noqa: B027 (most scenes hold nothing)
        """Store what would be lost."""

    def lost_focus(self) -> None:
        self.hand.cancel()

    def came_back(self) -> None:
        """The scene is on top again."""
        self.refresh()
