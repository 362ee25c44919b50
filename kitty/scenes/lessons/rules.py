"""A game's rules in writing: in full for a parent, and as a few steps where there is no lesson."""

from functools import partial

from kitty.core.text import Text, text
from kitty.family.activities import Activity
from kitty.games.catalogue import find
from kitty.scenes.box import Box, BoxScene
from kitty.tables.cast.puppets import kitty
from kitty.tables.description import description_of
from kitty.ui import theme
from kitty.ui.layout import Layout, Press, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Panel, disc, group
from kitty.ui.widgets import button, lay_pager

COLUMN, COLUMN_HEIGHT = 570, 570


def lay_full_rules_button(layout: Layout, box: Box, game_id: str) -> None:
    def open_them() -> None:
        box.push(FullRulesScene(box, game_id))

    button(layout, "full", text("Full rules"), 1130, 46, open_them, icon="rules", width=270, height=56)


class StepsScene(BoxScene):
    def __init__(self, box: Box, activity: Activity) -> None:
        super().__init__(box)
        self.activity, self._entry = activity, find(activity.game)
        self._steps = [step.words for step in description_of(activity.game).page.steps]

    def opened(self) -> None:
        self.box.voice.say(*self._steps)

    def back(self) -> None:
        self.box.leave()

    def compose(self, layout: Layout) -> None:
        self.heading(layout, self._entry.name, width=600)
        lay_full_rules_button(layout, self.box, self._entry.id)
        layout.add("cat", kitty(170, waves=True), 120, 580)
        for index, (words, y) in enumerate(zip(self._steps, spread(len(self._steps), 400, 100), strict=True)):
            look = group(
                Panel(980, 88, theme.WHITE, 44, shadow=True),
                (group(disc(60, theme.BERRY), number(index + 1, 32, theme.WHITE)), -444, 0),
                (Label(words, 28, width=850, height=82, align="left"), 30, 0),
            )
            layout.add(f"step/{index}", look, 740, y)
            layout.offer(Press(f"step/{index}", partial(self.box.voice.say, words), glow=False))


class FullRulesScene(BoxScene):
    def __init__(self, box: Box, game_id: str) -> None:
        super().__init__(box)
        self._entry, self._page = find(game_id), description_of(game_id).page
        self._sheet = 0

    def _columns(self) -> list[list[Label]]:
        page = self._page
        sections: list[tuple[Text, tuple[Text, ...]]] = [
            (text("Rules"), page.rules),
            (text("What we decided where the booklet is silent"), page.rulings),
            (text("What we changed from the booklet"), page.changes),
            (text("Credits"), (page.credit,) if page.credit else ()),
        ]
        columns: list[list[Label]] = [[]]
        for title, paragraphs in sections:
            for index, words in enumerate(paragraphs):
                block = [Label.paragraph(title, 25, COLUMN, theme.BERRY)] * (index == 0) + [
                    Label.paragraph(words, 21, COLUMN)
                ]
                if columns[-1] and sum(label.size[1] for label in columns[-1] + block) > COLUMN_HEIGHT:
                    columns.append([])
                columns[-1] += block
        return columns

    def compose(self, layout: Layout) -> None:
        columns = self._columns()
        sheets = -(-len(columns) // 2)
        self._sheet = min(self._sheet, sheets - 1)
        self.heading(layout, self._entry.name)
        layout.add("paper", Panel(1250, 612, radius=26, shadow=True), 640, 398)
        for column, x in zip(columns[2 * self._sheet :], (335, 950), strict=False):
            y = 112.0
            for label in column:
                layout.add(f"words/{x}/{y}", label, x, y + label.size[1] / 2, 1)
                y += label.size[1]
        lay_pager(layout, self._sheet, sheets, 1150, 46, self._turn_to)

    def _turn_to(self, sheet: int) -> None:
        self._sheet = sheet
