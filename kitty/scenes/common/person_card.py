"""The parts of a card about one person: her animal, her name and her helps."""

from collections.abc import Callable, Sequence
from functools import partial

from kitty.core.setup import ANIMALS, HELPS
from kitty.core.text import text
from kitty.family.people import Person
from kitty.scenes.box import Box
from kitty.scenes.common.dialog import Dialog
from kitty.scenes.common.typing_in import TypingScene
from kitty.tables.cast.puppets import Head
from kitty.tables.seats import ANIMAL_NAMES, HELP_SIGNS, name_of
from kitty.ui import theme
from kitty.ui.layout import Layout, Point, Press, Spot, spread
from kitty.ui.looks import Art, disc, group
from kitty.ui.widgets import button


def ask_name(box: Box, person: Person, typed: str = "") -> None:
    """`typed` is what someone has begun to type at the name, as at any field."""

    def rename(name: str) -> None:
        person.name = name
        box.storage.keep_family()

    box.push(typing := TypingScene(box, text("What is your name?"), person.name, rename))
    if typed:
        typing.typed(typed)


class PersonCard(Dialog):
    """A change is made to the person herself, so it reaches every seat, team and evening that she is in."""

    def change(self, person: Person, **changes: object) -> None:
        for name, value in changes.items():
            assert hasattr(person, name), name
            setattr(person, name, value)
        self.box.storage.keep_family()

    def lay_done(self, layout: Layout, action: Callable[[], object]) -> None:
        button(
            layout,
            "done",
            text("Done"),
            640,
            652,
            action,
            icon="check",
            fill=theme.GREEN,
            height=72,
            glow=True,
        )

    def lay_animals(self, layout: Layout, chosen: str, pick: Callable[[str], object], row: Spot) -> None:
        for animal, x in zip(ANIMALS, spread(len(ANIMALS), row.x, row.width / len(ANIMALS)), strict=True):
            fill, edge = (theme.GOLD, theme.INK) if animal == chosen else (theme.WHITE, None)
            look = group(disc(row.height, fill, edge, shadow=True), Head(row.height * 0.82, animal))
            id = layout.add(f"animal/{animal}", look, x, row.y, 2)
            layout.offer(Press(id, partial(pick, animal), glow=False, name=ANIMAL_NAMES[animal]))

    def lay_name(self, layout: Layout, person: Person, at: Point, width: float = 400) -> None:
        rename = partial(ask_name, self.box, person)
        button(
            layout,
            "name",
            name_of(person.player()),
            *at,
            rename,
            icon="pencil",
            width=width,
            fill=theme.WHITE,
        )

    def lay_helps(self, layout: Layout, person: Person, helps: Sequence[str], y: float) -> None:
        across, width = (3, 316) if len(helps) <= 6 else (4, 240)
        rows = [row for row in (helps[:across], helps[across:]) if row]
        places = [
            (x, down)
            for row, down in zip(rows, spread(len(rows), y, 62), strict=True)
            for x in spread(len(row), 640, width + 14)
        ]
        for help, (x, down) in zip(helps, places, strict=True):
            (icon, label), is_on = HELP_SIGNS[help], help in person.helps
            toggled = tuple(each for each in HELPS if (each in person.helps) != (each == help))
            toggle, fill = partial(self.change, person, helps=toggled), theme.GOLD if is_on else theme.WHITE
            button(
                layout, f"help/{help}", label, x, down, toggle, icon=icon, width=width, height=54, fill=fill
            )
            tick = group(disc(30, theme.GREEN), Art("icons/check", 20, theme.WHITE))
            id, mark = (
                (f"on/{help}", tick) if is_on else (f"off/{help}", disc(24, theme.WHITE, theme.GREY, 3))
            )
            layout.add(id, mark, x + width / 2 - 14, down - 18, 151)
