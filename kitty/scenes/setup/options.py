"""A game's options: one line that sums them up, and the card on which they are changed."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from kitty.core.text import Text, text
from kitty.family.activities import Editing
from kitty.games.length import LENGTH
from kitty.scenes.box import Box
from kitty.scenes.common.dialog import Dialog
from kitty.scenes.common.setup_form import SetupForm
from kitty.tables.editor import Editor
from kitty.ui import theme
from kitty.ui.layout import Layout, Spot, spread
from kitty.ui.lettering import Label
from kitty.ui.widgets import button, lay_choice

TITLE = text("Options")
PRESET, HANDS, BOOKLET = "preset", "open_hands", -1
ROW = 76


class Row(NamedTuple):
    name: str
    label: Text
    choices: dict[Any, Text | str]
    value: Any


def _makes(form: SetupForm, name: str, value: str) -> bool:
    """Whether this value plays what an editor makes. It is offered even before anything has been made."""
    editor = form.editor({name: value})
    return editor is not None and editor.options.get(name) == value


def rows(form: SetupForm) -> Iterator[Row]:
    game, options = form.game, form.setup.options
    if game.presets:
        matching = (
            index for index, each in enumerate(game.presets) if each.options.items() <= options.items()
        )
        is_plain = all(options[o.name] == o.default for o in game.options if o is not LENGTH)
        choices: dict[Any, Text | str] = {BOOKLET: text("As in the box")}
        choices |= {index: preset.label for index, preset in enumerate(game.presets)}
        yield Row(PRESET, text("Rules"), choices, BOOKLET if is_plain else next(matching, None))
    for option in game.options:
        usable = form.values(option)
        choices = {
            v: label for v, label in option.values.items() if v in usable or _makes(form, option.name, v)
        }
        if len(choices) > 1:
            yield Row(option.name, option.label, choices, options[option.name])
    if form.description.shows_hands:
        yield Row(
            HANDS,
            text("Hands"),
            {False: text("Secret"), True: text("Open, for all to see")},
            form.setup.open_hands,
        )


def summary(form: SetupForm) -> Text | None:
    """What departs from the booklet's game. None if there is nothing to choose."""
    every = list(rows(form))
    named = next((row.value for row in every if row.name == PRESET), None)
    inside = form.game.presets[named].options if named not in (None, BOOKLET) else {}
    words = TITLE
    for row in every:
        if row.value not in (None, next(iter(row.choices))) and row.name not in inside:
            words = text(
                "{before} · {label}: {value}", before=words, label=row.label, value=row.choices[row.value]
            )
    return words if every else None


class OptionsScene(Dialog):
    greeting = TITLE

    def __init__(self, box: Box, form: SetupForm) -> None:
        super().__init__(box)
        self._form = form
        self._editing: type[Editor] | None = None

    def compose(self, layout: Layout) -> None:
        form, every = self._form, list(rows(self._form))
        reasons = [each.why for each in form.proposal.suggested.values() if each.why]
        height = 240 + ROW * len(every) + 40 * len(reasons)
        self.lay_card(layout, 1180, height, TITLE)
        bottom = 360 + height / 2
        button(
            layout,
            "done",
            text("Done"),
            640,
            bottom - 60,
            self.back,
            icon="check",
            fill=theme.GREEN,
            height=72,
            glow=True,
        )
        for row, y in zip(every, spread(len(every), 352 - 20 * len(reasons), ROW), strict=True):
            signs = {value: form.description.signs.get(f"{row.name}/{value}") for value in row.choices}
            choose = partial(self._choose, row.name)
            lay_choice(
                layout, row.name, row.label, row.choices, row.value, Spot(640, y, 1100, 60), choose, signs
            )
        for line, why in enumerate(reasons):
            layout.add(f"why/{line}", Label(why, 22, theme.SOFT_INK, 1000), 640, bottom - 132 - 40 * line, 2)

    def _choose(self, name: str, value: Any) -> None:
        form = self._form
        if name == HANDS:
            form.show_hands(value)
        elif name == PRESET:
            plain = {option.name: option.default for option in form.game.options if option is not LENGTH}
            form.choose(plain | dict({} if value == BOOKLET else form.game.presets[value].options))
        else:
            form.choose({name: value})
            if form.setup.options[name] != value and _makes(form, name, value):
                self._editing = form.editor({name: value})
                self.box.open(Editing(form.entry.id, {**form.setup.options, name: value}))

    def came_back(self) -> None:
        if editor := self._editing:
            self._editing = None
            self._form.take_up_work(editor)
        super().came_back()
