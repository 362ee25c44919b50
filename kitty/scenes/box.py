"""The stage, with everything that the box's screens share."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce
from operator import or_
from typing import Any

from pygame import Surface

from kitty.core.comfort import USUAL
from kitty.core.setup import people_in
from kitty.core.text import Text, text
from kitty.family.activities import Activity, Night, Place
from kitty.family.bedtime import Bedtime, Hour
from kitty.family.party import Party
from kitty.family.people import Person
from kitty.family.storage import Storage
from kitty.players.thinker import Thinker
from kitty.ui import theme, words
from kitty.ui.intents import Bindings
from kitty.ui.layout import Layout, Press
from kitty.ui.lettering import Label
from kitty.ui.scene import Scene
from kitty.ui.stage import Stage
from kitty.ui.widgets import round_button

Router = Callable[["Box", Place, bool], None]


KEEP_PRESSING = text("Grown-ups: press and hold.")


class Box(Stage):
    def __init__(
        self, screen: Surface, storage: Storage, thinker: Thinker, router: Router, language: str | None = None
    ) -> None:
        """`language` holds until the box is closed, or the family chooses another."""
        super().__init__(screen)
        self.storage, self.settings, self.family = storage, storage.settings, storage.family
        self.thinker, self._router = thinker, router
        self.bedtime = Bedtime(storage)
        self.least_comfort = USUAL
        """What applies whoever plays."""
        self._was_guarded = False
        self._hour = Hour.DAY
        """As the screen last heard of it."""
        self.is_muted = self.settings.muted
        """Until the box is closed."""
        words.use_language(language or self.settings.language or words.system_language())
        self.obey()

    def obey(self) -> None:
        settings = self.settings
        heard = not self.is_muted
        self.audio.set_volumes(
            effects=settings.effects * heard, voice=settings.voice * heard, music=settings.music * heard
        )
        self.speed, self.still = settings.speed, settings.reduced_motion
        self.bindings = Bindings.of(settings.keys, settings.buttons)

    @property
    def party(self) -> Party:
        return self.storage.party

    @property
    def audience(self) -> Party:
        """For whom a screen is laid out. If nobody has said who is at the table, it is the youngest member."""
        return self.storage.audience

    @property
    def is_guarded(self) -> bool:
        """Whether what is for grown-ups takes a long press.

        It lasts until a grown-up has shown that she has really left.
        """
        playing = Party.of(
            self.family, (p.person for p in people_in(self.in_hand.players if self.in_hand else ()))
        )
        self._was_guarded |= self.audience.has_a_little_one or playing.has_a_little_one
        return self._was_guarded

    def let_a_grown_up_in(self, action: Callable[[], object]) -> None:
        self._was_guarded = False
        action()

    def _heed_comfort(self) -> None:
        """That of whoever plays; between games, that of everyone at the table, and of whoever a screen is about."""
        players = people_in(self.in_hand.players if self.in_hand else ())
        people = self.family.present([each.person for each in players] or self.audience.ids)
        about = [scene.about for scene in self.scenes[-1:] if isinstance(scene, BoxScene) and scene.about]
        needs = [person.comfort for person in (*people, *about) if person.comfort is not USUAL]
        self.use_comfort(reduce(or_, needs, self.least_comfort))

    def push(self, scene: Scene, instead: bool = False) -> None:
        super().push(scene, instead)
        self._heed_comfort()

    # Going places.

    def open(self, place: Place, instead: bool = False) -> None:
        """Over the top screen, or `instead` of it."""
        self._router(self, place, instead)

    def _activities(self) -> list[tuple[int, Activity]]:
        return [
            (depth, scene.activity)
            for depth, scene in enumerate(self.scenes)
            if isinstance(scene, BoxScene) and scene.activity
        ]

    @property
    def in_hand(self) -> Activity | None:
        """A lesson that is opened over a game leaves the game in hand."""
        return next((activity for _, activity in self._activities()), None)

    def leave(self, to: Place | None = None) -> None:
        """Close the topmost activity, and go where it leads or to another place."""
        depth, activity = self._activities()[-1]
        del self.scenes[depth + 1 :]
        if place := to or activity.then:
            self.open(place, instead=True)
        else:
            self.pop()

    @property
    def is_bedtime(self) -> bool:
        """Whether what is in hand is the last thing before the night."""
        return self.bedtime.hour is Hour.LAST

    def _heed_bedtime(self) -> None:
        in_hand = self.in_hand
        self.bedtime.update(in_hand)
        was, self._hour = self._hour, self.bedtime.hour
        if self._hour is was:
            return
        if self._hour is Hour.NIGHT:
            self.open(Night())
        elif was is Hour.NIGHT:
            self.go_home()
        elif self._hour is Hour.LAST and in_hand and in_hand.can_be_the_last_game and not in_hand.is_over:
            self.notify(text("This is the last game. Then we go to sleep."), queue=True)
        elif self._hour in (Hour.NEARLY, Hour.LAST):
            self.notify(text("It's nearly bedtime."), queue=True)
        self.scene.refresh()

    # Settings.

    def toggle_mute(self) -> None:
        self.is_muted = not self.is_muted
        self.obey()

    def change(self, **settings: Any) -> None:
        for name, value in settings.items():
            assert hasattr(self.settings, name), name
            setattr(self.settings, name, value)
        self.storage.keep_settings()
        self.is_muted = settings.get("muted", self.is_muted)
        self.obey()
        if "language" in settings:
            words.use_language(settings["language"])
            self.use_screen(self.canvas.screen)

    def update(self, seconds: float) -> None:
        while self.storage.store.notices:
            self.notify(self.storage.store.notices.pop(0), queue=True)
        self._heed_bedtime()
        self._heed_comfort()
        super().update(seconds)


class BoxScene(Scene):
    activity: Activity | None = None
    """What the screen is for, unless it is only a menu."""
    about: Person | None = None
    """Someone who sees the screen with her own comfort, though she may not be at the table."""
    is_hers = False
    """Whether a little one needs its pictures. While she is there, large words go to the strip and leave it as it is."""

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        self.box = box

    @property
    def is_reflowed(self) -> bool:
        return super().is_reflowed and not (self.is_hers and self.box.audience.has_a_little_one)

    def grown_ups_press(self, press: Press, tap: Callable[[], object] | None = None) -> Press:
        """While the box is guarded it must be held. A mere `tap` then does something harmless."""
        if not self.box.is_guarded or not callable(press.action):
            return press
        return replace(
            press, action=tap or self.say_to_hold, long=partial(self.box.let_a_grown_up_in, press.action)
        )

    def for_grown_ups(self, layout: Layout, *ids: str) -> None:
        layout.gestures[:] = [
            self.grown_ups_press(g) if g.id in ids and isinstance(g, Press) else g for g in layout.gestures
        ]

    def say_to_hold(self) -> None:
        """In writing only: she would do as the voice said."""
        self.box.notices = [(KEEP_PRESSING, theme.NOTICE), *self.box.notices[1:]]

    def heading(self, layout: Layout, title: Text, width: float = 780) -> None:
        self.back_button(layout)
        layout.add("title", Label(title, 42, theme.BERRY, width, title=True), 640, 46)

    def back_button(self, layout: Layout) -> None:
        """In the same corner on a screen and over a card."""
        round_button(layout, "button/back", "left", text("Back"), 48, 46, self.back, z=150)
