"""An editor's screen. The work is kept as it is made, finished or not, and each change can be undone."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from kitty.core.setup import ANIMALS, Player, Setup, seated
from kitty.core.text import Problem, Text, text
from kitty.family.activities import Editing, Trial
from kitty.family.bests import bests
from kitty.family.storage import Work
from kitty.games.catalogue import find, open_game
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.common.new_games import new_match
from kitty.scenes.common.typing_in import TypingScene
from kitty.scenes.table.band import Banner, Tool, lay_band, lay_tools
from kitty.tables.editor import WORKSHOP, verbatim
from kitty.tables.table import table_for
from kitty.ui.intents import NAMES, WAYS, Intent
from kitty.ui.layout import Action, Gesture, Layout, Point, Press
from kitty.ui.widgets import round_button

NUDGE, ARROWS_AT, LOOKED_BACK = 21, 66, 3
NAME = text("Give it a name")


class EditorScene(BoxScene):
    reflows = False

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
        self.editor.hear_of(bests(box.family, editing.game))
        self.greeting = self.editor.prompt
        self._playable = work.playable
        self._in_hand: str | None = None
        """The piece that was last pressed by someone who can't carry it. It has four arrows round it."""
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
        if self.editor.to_try() is not None:
            tools.append(Tool("play", text("Try it"), self._try))
        if (title := self.editor.title) is not None:
            WORKSHOP.lay(layout, "name", words=verbatim(title) if title else NAME)
            layout.offer(Press("name", self._ask_the_name, glow=False))
        lay_tools(layout, [Tool("left", text("Back"), self.back)], tools)
        if piece := layout.sprites.get(self._in_hand or ""):
            for way, (across, down) in WAYS.items():
                at = piece.x + ARROWS_AT * across, piece.y + ARROWS_AT * down
                nudge = partial(self._nudge, piece.id, way)
                round_button(layout, f"nudge/{way}", way, NAMES[way], *at, nudge, once=False)

    def _ask_the_name(self) -> None:
        def named(title: str) -> None:
            self.editor.rename(title)
            self.keep()

        self.box.push(TypingScene(self.box, NAME, self.editor.title or "", named))

    def _try(self) -> None:
        if reason := self._fault(layout := self.editor.to_try()):
            self.sound("nope")
            self.tell(reason)
            return
        builder = self.box.storage.gather().people[0].player()
        rivals = [Player("easy", animal) for animal in ANIMALS if animal != builder.animal]
        players = (builder, *rivals)[: len(self._setup.players)]
        setup = Setup(self._game_id, players, dict(self.editor.options), layout)
        self.box.open(Trial(new_match(open_game(setup))))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.editor.is_checking and not self.hand.held:
            self.editor.check()
            if not self.editor.is_checking:
                self._amend()
                self.refresh()

    @property
    def is_lively(self) -> bool:
        return super().is_lively or self.editor.is_checking

    def _finish_checking(self) -> None:
        if self.editor.is_checking:
            while self.editor.is_checking:
                self.editor.check()
            self._amend()

    def _look_back(self) -> None:
        """As the editor closes on work that can't be played: a draft that was changed before it was checked may."""
        for draft in reversed(self._drafts[-LOOKED_BACK:]):
            if draft is None or not self._fault(draft):
                return
            with suppress(Problem):
                self.editor.restore(draft)
                while self.editor.is_checking:
                    self.editor.check()
                if not self._fault(value := self.editor.value()):
                    self._playable = value
                    self.box.storage.keep_work(self._game_id, Work(value, self._drafts))
                    return

    def _amend(self) -> None:
        """What the editor has worked out by itself completes the last draft, and is no change to undo."""
        self._held = self.editor.value()
        if self._fault(self._drafts[-1]):
            self._drafts[-1] = self._held
            self._store(self._held)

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
        self._amend()

    def act(self, action: Action, gesture: Gesture) -> None:
        if isinstance(gesture, Press) and gesture.throw and (carried := self.hand.let_go):
            self.sound("drop")
            self.editor.put(gesture.id, carried.at)
            self.acted(gesture)
        else:
            super().act(action, gesture)

    def _nudge(self, id: str, way: Intent) -> None:
        (x, y), (across, down) = self.layout.sprites[id].at, WAYS[way]
        self.editor.put(id, (x + NUDGE * across, y + NUDGE * down))

    def intend(self, intent: Intent, shift: bool = False, repeated: bool = False) -> None:
        """Shift and an arrow carry the chosen piece."""
        gesture = next((g for g in self.hand.gestures if g.id == self.keys.focus), None)
        if shift and intent in WAYS and isinstance(gesture, Press) and gesture.throw:
            self._nudge(gesture.id, intent)
            self.keep()
            self.refresh()
        else:
            super().intend(intent, shift, repeated)

    def acted(self, gesture: Gesture) -> None:
        if isinstance(gesture, Press) and gesture.throw and not gesture.id.startswith("kit/"):
            self._in_hand = gesture.id if self.keys.in_use else None
        self.keep()
        self.refresh(animate=True)

    def refuse(self, id: str, point: Point | None) -> None:
        super().refuse(id, point)
        self.tell(text("Put it on a place that shines."))

    def _finish(self) -> None:
        self._finish_checking()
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
        self._finish_checking()
        self._look_back()
        self._restore()
        self.box.leave()
        if reason := self._fault(self._drafts[-1]):
            self.tell(reason)
