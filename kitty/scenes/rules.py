"""A game's rules."""

from kitty.games.catalogue import find
from kitty.scenes.box import Box, BoxScene
from kitty.tables.table import table_class
from kitty.ui import theme
from kitty.ui.layout import Layout, spread
from kitty.ui.lettering import Label


class RulesScene(BoxScene):
    def __init__(self, box: Box, game_id: str) -> None:
        super().__init__(box)
        self._entry, self._page = find(game_id), table_class(game_id).page

    def compose(self, layout: Layout) -> None:
        self.back_button(layout)
        layout.add("title", Label(self._entry.name, 44, theme.BERRY, 900, title=True), 640, 46)
        for index, y in enumerate(spread(len(self._page.steps), 400, 90)):
            layout.add(
                f"step/{index}", Label(self._page.steps[index].words, 28, width=1000, height=84), 640, y
            )
