"""An editor's screen. The work is kept as it is made, finished or not, and each change can be undone."""

from dataclasses import replace
from typing import Any

import pygame

from kitty.core.setup import Setup, seated
from kitty.core.text import Problem, Text, text
from kitty.family.activities import Editing
from kitty.family.storage import Work
from kitty.games.catalogue import find, open_game
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.table.band import Banner, Tool, lay_band, lay_tools
from kitty.tables.table import table_for
from kitty.ui.keys import ARROWS
from kitty.ui.layout import Action, Gesture, Layout, Point, Press

NUDGE = 21


class EditorScene(BoxScene):
    def __init__(self, box: Box, editing: Editing) -> None:
        super().__init__(box)
        self.activity, self._game_id = editing, editing.game
        self._setup = Setup(
            editing.game, seated(*["easy"] * find(editing.game).min_players), dict(editing.options)
        )
        work = box.storage.work(editing.game)
        game = open_game(self._setup)
        editor = table_for(game).editor
        assert editor is not None
        self.editor = editor(game)
        self.greeting = self.editor.prompt
        self._playable = work.playable
        self._drafts = work.drafts or [work.playable]
        self._restore()
        self._held = self.editor.value()
        """As it was when it was last kept. It may spell out what the last draft leaves to the editor."""

    def _restore(self) -> None:
        """The latest draft that the editor can read."""
        while self._drafts:
            try:
                return self.editor.restore(self._drafts[-1])
            except Problem:
                self._drafts.pop()
        self._drafts = [None]

    def compose(self, layout: Layout) -> None:
        self.editor.lay(layout)
        lay_band(layout, Banner(None, self.editor.prompt))
        tools = [
            Tool("check", text("Done"), self._finish, lit=True),
            Tool("again", text("Start again"), self.editor.clear),
            Tool("undo", text("Undo"), self._undo, dim=len(self._drafts) < 2),
        ]
        lay_tools(layout, [Tool("left", text("Back"), self.back)], tools)

    def _fault(self, value: Any) -> Text | None:
        try:
            open_game(replace(self._setup, layout=value))
        except Problem as problem:
            return problem.reason
        return None

    def keep(self) -> None:
        if (value := self.editor.value()) != self._held:
            self._drafts.append(value)
            self._store(value)

    def _store(self, value: Any) -> None:
        self._held = value
        if self._fault(self._drafts[-1]) is None:
            self._playable = self._drafts[-1]
        self.box.storage.keep_work(self._game_id, Work(self._playable, self._drafts))

    def _undo(self) -> None:
        if len(self._drafts) < 2:
            self.tell(text("There is nothing to undo yet."))
            return
        self._drafts.pop()
        self._restore()
        self._store(self.editor.value())

    def act(self, action: Action, gesture: Gesture) -> None:
        if isinstance(gesture, Press) and gesture.throw and (carried := self.hand.let_go):
            self.sound("drop")
            self.editor.put(gesture.id, carried.at)
            self.acted(gesture)
        else:
            super().act(action, gesture)

    def key_down(self, event: pygame.Event, repeated: bool) -> None:
        """Shift and an arrow carry the chosen piece."""
        gesture = next((g for g in self.hand.gestures if g.id == self.keys.focus), None)
        if (
            event.key in ARROWS
            and event.mod & pygame.KMOD_SHIFT
            and isinstance(gesture, Press)
            and gesture.throw
        ):
            (x, y), (across, down) = self.layout.sprites[gesture.id].at, ARROWS[event.key]
            self.editor.put(gesture.id, (x + NUDGE * across, y + NUDGE * down))
            self.keep()
            self.refresh()
        else:
            super().key_down(event, repeated)

    def acted(self, gesture: Gesture) -> None:
        self.keep()
        self.refresh(animate=True)

    def refuse(self, id: str, point: Point | None) -> None:
        super().refuse(id, point)
        self.tell(text("Put it on a place that shines."))

    def _finish(self) -> None:
        value = self.editor.value()
        if reason := self._fault(value):
            self.sound("nope")
            self.tell(reason)
            return
        self._drafts[-1] = value
        self._store(value)
        self.box.leave()

    def back(self) -> None:
        """Work that can't be played yet is kept too, and Kitty says why it won't be on the table."""
        self.box.leave()
        if reason := self._fault(self._drafts[-1]):
            self.tell(reason)
