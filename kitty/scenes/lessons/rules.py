"""A game's rules as the box's booklet, in pictures and then in writing, and as a few steps where there is no lesson."""

from collections.abc import Sequence
from functools import partial

from kitty.core.setup import Player, people_in
from kitty.core.text import Text, text
from kitty.family.activities import Lesson
from kitty.family.party import Party
from kitty.games.catalogue import find
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.lessons.glimpse import in_miniature
from kitty.scenes.lessons.plates import plates
from kitty.tables.cast.puppets import kitty
from kitty.tables.description import description_of
from kitty.tables.table import AREA
from kitty.ui import theme
from kitty.ui.layout import Layout, Press, Spot, Sprite, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Panel, disc, group
from kitty.ui.widgets import button, lay_pager, round_button

COLUMN, COLUMN_HEIGHT, READ_X = 570, 570, 150
PLATE, CAPTION = (392, 392 * AREA.height / AREA.width), 92


def lay_full_rules_button(layout: Layout, box: Box, lesson: Lesson) -> None:
    def open_them() -> None:
        box.push(FullRulesScene(box, lesson))

    button(layout, "full", text("Full rules"), 1130, 46, open_them, icon="rules", width=270, height=56)


class StepsScene(BoxScene):
    def __init__(self, box: Box, activity: Lesson) -> None:
        super().__init__(box)
        self.activity = self._lesson = activity
        self._entry = find(activity.game)
        self._steps = [step.words for step in description_of(activity.game).page.steps]

    def opened(self) -> None:
        self.box.voice.say(*self._steps)

    def back(self) -> None:
        self.box.leave()

    def compose(self, layout: Layout) -> None:
        self.heading(layout, self._entry.name, width=600)
        lay_full_rules_button(layout, self.box, self._lesson)
        layout.add("cat", kitty(170, waves=True), 120, 580)
        for index, (words, y) in enumerate(zip(self._steps, spread(len(self._steps), 400, 100), strict=True)):
            look = group(
                Panel(980, 88, theme.WHITE, 44, shadow=True),
                (group(disc(60, theme.BERRY), number(index + 1, 32, theme.WHITE)), -444, 0),
                (Label(words, 28, width=850, height=82, align="left"), 30, 0),
            )
            layout.add(f"step/{index}", look, 740, y)
            layout.offer(Press(f"step/{index}", partial(self.box.voice.say, words), glow=False))


def _frames() -> list[Spot]:
    rows = spread(2, 398 - CAPTION / 2, PLATE[1] + CAPTION + 16)
    return [Spot(x, y, *PLATE) for y in rows for x in spread(3, 640, PLATE[0] + 18)]


def _columns(sections: Sequence[tuple[Text, Sequence[Text]]]) -> list[list[Label]]:
    columns: list[list[Label]] = []
    for title, paragraphs in sections:
        for index, words in enumerate(paragraphs):
            block = [Label.paragraph(title, 25, COLUMN, theme.BERRY)] * (index == 0)
            block.append(Label.paragraph(words, 21, COLUMN))
            if not columns or sum(label.size[1] for label in columns[-1] + block) > COLUMN_HEIGHT:
                columns.append([])
            columns[-1] += block
    return columns


class FullRulesScene(BoxScene):
    def __init__(self, box: Box, lesson: Lesson) -> None:
        super().__init__(box)
        self._entry, self._page = find(lesson.game), description_of(lesson.game).page
        self._options = {option.name: option.default for option in self._entry.rules.options} | dict(
            lesson.options
        )
        pupils = people_in(lesson.pupils)
        reads_sums = Party.of(box.family, (pupil.person for pupil in pupils)).reads_sums
        drawn = list(plates(lesson.game, lesson.options, next(iter(pupils), Player()), reads_sums))
        room = len(_frames())
        self._drawn_sheets = [
            list(zip(drawn[first:], _frames(), strict=False)) for first in range(0, len(drawn), room)
        ]
        self._pictures = [
            [
                sprite
                for index, (plate, frame) in enumerate(sheet)
                for sprite in in_miniature(plate.sprites, frame, f"plate/{index}")
            ]
            for sheet in self._drawn_sheets
        ]
        self._sheet = 0

    @property
    def _shows_plates(self) -> bool:
        return self._sheet < len(self._drawn_sheets)

    def _written_sheets(self) -> list[list[list[Label]]]:
        """Our rulings and the credits are on sheets of their own, after the rules."""
        page = self._page
        small_print = [
            (text("What we decided where the booklet is silent"), page.rulings),
            (text("What we changed from the booklet"), page.changes),
            (text("Credits"), (page.credit,) if page.credit else ()),
        ]
        parts = _columns([(text("Rules"), page.rules_under(self._options))]), _columns(small_print)
        return [columns[first : first + 2] for columns in parts for first in range(0, len(columns), 2)]

    def compose(self, layout: Layout) -> None:
        written = self._written_sheets()
        sheets = len(self._drawn_sheets) + len(written)
        self._sheet = max(0, min(self._sheet, sheets - 1))
        self.heading(layout, self._entry.name)
        layout.add("paper", Panel(1250, 612, radius=26, shadow=True), 640, 398)
        if self._shows_plates:
            self._lay_captions(layout)
        elif written:
            for column, x in zip(written[self._sheet - len(self._drawn_sheets)], (335, 950), strict=False):
                y = 112.0
                for label in column:
                    layout.add(f"words/{x}/{y}", label, x, y + label.size[1] / 2, 1)
                    y += label.size[1]
        lay_pager(layout, self._sheet, sheets, 1150, 46, self._turn_to)

    def _lay_captions(self, layout: Layout) -> None:
        """A touch on a picture has it read aloud."""
        sheet = self._drawn_sheets[self._sheet]
        read = partial(self.box.voice.say, *(words for plate, _ in sheet for words in plate.words))
        round_button(layout, "read", "speak", text("Read it to me"), READ_X, 46, read)
        for index, (plate, frame) in enumerate(sheet):
            words = Label(plate.words[0], 22, width=frame.width - 16, height=CAPTION - 12)
            card = group(
                Panel(frame.width + 10, frame.height + CAPTION + 10, theme.WHITE, 10),
                (words, 0, frame.height / 2 + 2),
            )
            id = layout.add(f"caption/{index}", card, frame.x, frame.y + CAPTION / 2, 1)
            layout.offer(Press(id, partial(self.box.voice.say, *plate.words), glow=False))

    def _dressed(self, sprites: list[Sprite]) -> list[Sprite]:
        return super()._dressed(sprites) + (
            self._pictures[self._sheet] if self._shows_plates and not self.is_reflowed else []
        )

    def _turn_to(self, sheet: int) -> None:
        self._sheet = sheet
