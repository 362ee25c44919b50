"""What else there is to do with a game: learn it, work in its editor, or take up a kept one."""

from collections.abc import Iterator
from functools import partial

from kitty.core.text import text
from kitty.family.activities import Editing, Lesson
from kitty.scenes.box import Box
from kitty.scenes.common.dialog import Dialog
from kitty.scenes.common.menu import ROW, Item, lay_items
from kitty.scenes.common.setup_form import SetupForm
from kitty.scenes.setup.kept import TITLE, KeptScene
from kitty.tables.editor import Editor
from kitty.ui.layout import Layout, Spot


class MoreScene(Dialog):
    def __init__(self, box: Box, form: SetupForm) -> None:
        super().__init__(box)
        self._form = form
        self._editing: type[Editor] | None = None

    def compose(self, layout: Layout) -> None:
        items = list(self._items())
        height = 150 + ROW * len(items)
        self.lay_card(layout, 760, height, self._form.entry.name)
        self.back_button(layout)
        lay_items(layout, items, Spot(640, 400, 560, ROW * len(items)))

    def _items(self) -> Iterator[Item]:
        box, form = self.box, self._form
        game_id, players = form.entry.id, form.setup.players
        yield Item(
            "rules",
            "rules",
            text("How to play"),
            partial(box.open, Lesson(game_id, players, options=form.setup.options), True),
        )
        if editor := form.editor({}):
            yield Item("editor", "pencil", editor.name, partial(self._edit, editor))
        if not form.round and box.storage.games.slots_of(game_id):
            yield Item("kept", "undo", TITLE, lambda: box.push(KeptScene(box, game_id), instead=True))
        favourites = box.settings.favourites
        toggled = [id for id in favourites if id != game_id] + [game_id] * (game_id not in favourites)
        yield Item(
            "favourite",
            "heart",
            text("A favourite"),
            partial(box.change, favourites=toggled),
            game_id in favourites,
        )

    def _edit(self, editor: type[Editor]) -> None:
        self._editing = editor
        self.box.open(Editing(self._form.entry.id, self._form.setup.options))

    def came_back(self) -> None:
        if self._editing:
            self._form.take_up_work(self._editing)
            self.back()
