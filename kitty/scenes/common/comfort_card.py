"""Where a person says what she needs of the screen and the controls."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import Any

from kitty.core.comfort import SCANS, SIZES
from kitty.core.text import Text, text
from kitty.family.people import Person
from kitty.scenes.box import Box
from kitty.scenes.common.person_card import PersonCard
from kitty.ui import theme
from kitty.ui.layout import Layout, Point, Spot, spread
from kitty.ui.widgets import NO_OR_YES, button, lay_choice

TITLE = text("Eyes, ears and hands")
ROWS: dict[str, tuple[Text, dict[Any, Text | str]]] = {
    "large": (
        text("Size of words"),
        dict(zip(SIZES, (text("Normal"), text("Large"), text("Largest")), strict=True)),
    ),
    "plain": (text("A plain table"), NO_OR_YES),
    "steady": (text("Choose, then confirm"), NO_OR_YES),
    "captions": (text("Captions"), NO_OR_YES),
    "spoken": (text("Everything spoken"), NO_OR_YES),
    "scan": (
        text("One switch"),
        dict(zip(SCANS, (text("No"), text("Brisk"), text("Normal"), text("Gentle")), strict=True)),
    ),
}


def lay_comfort_button(layout: Layout, box: Box, person: Person, at: Point, width: float) -> None:
    button(
        layout,
        "comfort",
        TITLE,
        *at,
        lambda: box.push(ComfortScene(box, person)),
        icon="glasses",
        width=width,
        fill=theme.SKY,
    )


class ComfortScene(PersonCard):
    greeting, is_wary = TITLE, True

    def __init__(self, box: Box, person: Person) -> None:
        super().__init__(box)
        self.about = self._person = person

    @property
    def facing(self) -> Hashable:
        return self._person.comfort.large

    def compose(self, layout: Layout) -> None:
        self.lay_card(layout, 1120, 690, TITLE)
        for (name, (label, choices)), y in zip(ROWS.items(), spread(len(ROWS), 358, 78), strict=True):
            chosen = getattr(self._person.comfort, name)
            lay_choice(layout, name, label, choices, chosen, Spot(640, y, 1040, 62), partial(self._set, name))
        self.lay_done(layout, self.back)

    def _set(self, name: str, value: Any) -> None:
        self.change(self._person, comfort=replace(self._person.comfort, **{name: value}))
