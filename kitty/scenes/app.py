"""The running box: a window, its loop, and a net under everything."""

import sys
from contextlib import suppress

from kitty.core.match import AnyMatch
from kitty.core.setup import people_in
from kitty.core.store import Store
from kitty.core.text import text
from kitty.family.activities import Lesson, Menu, Night, Play, SetUp, party_slot
from kitty.family.bedtime import Hour
from kitty.family.party import Party
from kitty.family.storage import Storage
from kitty.games.catalogue import Entry
from kitty.players.thinker import Thinker
from kitty.scenes import router
from kitty.scenes.box import Box
from kitty.scenes.common.tiles import OURS
from kitty.scenes.home.shelves import HomeScene
from kitty.ui import native
from kitty.ui.loop import Loop
from kitty.ui.window import Placement, Shape, open_window

MISHAPS_IN_A_ROW = 3
LISTEN_EVERY = 0.2
"""Seconds between looks for a second copy of the box."""


class App:
    def __init__(
        self, store: Store, thinker: Thinker, language: str | None = None, size: tuple[int, int] | None = None
    ) -> None:
        """Raises `AlreadyOpen`, before any window, if another copy has the family's folder."""
        native.share_the_foreground()
        store.claim()
        storage = Storage(store)
        settings = storage.settings
        shape = Shape(settings.full_screen, settings.maximised, settings.window, settings.position)
        self.window = open_window(size, shape)
        self.box = box = Box(self.window.get_surface(), storage, thinker, router.open_place, language)
        self._placement = Placement(self.window, shape, self._moved)
        self.loop = Loop(self._placement, box)
        self._mishaps = 0
        self._had_speakers = True
        self._since_listening = 0.0
        if box.party.has_a_member:
            box.settings.shelf = OURS
        box.push(HomeScene(box))

    def _moved(self, shape: Shape) -> None:
        self.box.change(
            full_screen=shape.full_screen,
            maximised=shape.maximised,
            window=shape.size,
            position=shape.position,
        )
        if self.box.scenes:
            self.box.scene.refresh()

    def play(self, match: AnyMatch, slot: str | None = None) -> None:
        from kitty.scenes.common.new_games import free_play

        players = Party.of(self.box.family, (person.person for person in people_in(match.players)))
        self.box.open(free_play(match, slot or party_slot(match.game.setup.game, players)))

    def resume(self, game_id: str) -> bool:
        """The party's kept game, or else anyone's. Whether there was one."""
        games = self.box.storage.games
        for slot in (party_slot(game_id, self.box.audience), *games.slots_of(game_id)):
            if match := games.load(slot):
                self.play(match, slot)
                return True
        return False

    def learn(self, entry: Entry) -> None:
        """The lesson of whoever is at the table, and after it the game's set-up."""
        from kitty.scenes.common.setup_form import SetupForm

        pupils = tuple(person.player() for person in self.box.party.people)
        options = SetupForm(self.box.storage, entry.id).setup.options
        self.box.open(Lesson(entry.id, pupils, SetUp(entry.id), options))

    def run(self) -> None:
        try:
            self.begin()
            self.loop.run(self.tick)
        finally:
            self.close()

    def begin(self) -> None:
        """The first picture waits for nothing that it does not need."""
        if self.box.storage.is_new and len(self.box.scenes) == 1:
            self.box.open(Menu.FIRST_WELCOME)
        self.box.is_live = True
        self.tick(0.0)
        self.start_sound()
        self.loop.inputs.pads.start()
        # A frame takes the interpreter's lock back many times from a thread that is preparing something.
        sys.setswitchinterval(0.0005)
        self.box.prepare(router.import_ahead)

    def start_sound(self) -> None:
        self.box.audio.start()
        if not isinstance(self.box.in_hand, Play):
            self.box.scene.opened()

    def step(self, seconds: float) -> bool:
        """One frame. Whether it changed the picture."""
        box = self.box
        self._placement.set_full_screen(box.settings.full_screen)
        if box.audio.is_missing and self._had_speakers:
            self._had_speakers = False
            box.notify(text("Kitty can't find any speakers, so she will play in silence."), queue=True)
        self._listen(seconds)
        self.loop.advance(seconds)
        return self.loop.draw()

    def _listen(self, seconds: float) -> None:
        self._since_listening += seconds
        if self._since_listening >= LISTEN_EVERY:
            self._since_listening = 0.0
            if self.box.storage.store.is_called_forward():
                if self.box.is_hidden:
                    self.window.restore()
                self.window.focus()
                self.box.wake()

    def tick(self, seconds: float) -> None:
        try:
            self.step(seconds)
            self._mishaps = 0
        except Exception:
            self._recover()
            if self._mishaps >= MISHAPS_IN_A_ROW:
                raise

    def _recover(self) -> None:
        box = self.box
        box.storage.store.log_error()
        for scene in box.scenes:
            with suppress(Exception):
                scene.keep()
        self._mishaps += 1
        box.thinker.forget()
        box.scenes.clear()
        with suppress(Exception):
            box.push(HomeScene(box))
            if box.bedtime.hour is Hour.NIGHT:
                box.open(Night())
        box.notify(text("Sorry! Kitty tripped over something. Your game has been kept."), queue=True)

    def close(self) -> None:
        self._placement.settle()
        self.window.destroy()
        self.box.thinker.close()
        self.box.storage.store.close()
        self.box.audio.close()
