"""A member's own card."""

from collections.abc import Callable
from functools import partial

from kitty.core.setup import COLOURS, HELPS
from kitty.core.text import plural, text
from kitty.family.people import LITTLE, Birth, Person
from kitty.scenes.box import Box
from kitty.scenes.common.comfort_card import lay_comfort_button
from kitty.scenes.common.confirm import Answer, ConfirmScene
from kitty.scenes.common.dialog import Dialog
from kitty.scenes.common.gate import GateScene
from kitty.scenes.common.person_card import PersonCard, ask_name
from kitty.tables.seats import name_of
from kitty.ui import theme
from kitty.ui.layout import Layout, Press, Spot, spread
from kitty.ui.looks import Art, disc, group
from kitty.ui.widgets import button, lay_stepper, round_button

YOUNGEST, GROWN_UP = 3, 18
MONTHS = (
    text("January"),
    text("February"),
    text("March"),
    text("April"),
    text("May"),
    text("June"),
    text("July"),
    text("August"),
    text("September"),
    text("October"),
    text("November"),
    text("December"),
)
BIRTHDAY = text("Birthday")


class MemberScene(PersonCard):
    greeting = text("Who are you?")

    def __init__(self, box: Box, member: Person) -> None:
        super().__init__(box)
        self._member = member

    @property
    def _age(self) -> int:
        return self._member.age or 0

    @property
    def _month(self) -> int | None:
        birth = self._member.birth
        return birth.month if birth and birth.is_given else None

    def compose(self, layout: Layout) -> None:
        box, member, age = self.box, self._member, self._age
        self.lay_card(layout, 1120, 690, self.greeting)
        self.lay_done(layout, self.back)
        self.lay_animals(
            layout, member.animal, lambda animal: self.change(member, animal=animal), Spot(640, 190, 992, 112)
        )
        self._lay_colours(layout)
        self.lay_name(layout, member, (352, 370))
        label = text("A grown-up") if age >= GROWN_UP else plural("{n} year old", "{n} years old", age)
        lay_stepper(layout, "age", label, 900, 290, self._grow, age > YOUNGEST, age < GROWN_UP)
        birthday = MONTHS[self._month - 1] if self._month else BIRTHDAY
        choose = partial(box.push, MonthScene(box, self._month, self._give_month))
        button(
            layout, "birthday", birthday, 740, 370, choose, icon="prizes/present", width=250, fill=theme.WHITE
        )
        stage = text("Join the big players") if member.is_little else text("Join the little ones")
        gate = partial(box.push, GateScene(box, self._toggle_little))
        button(layout, "little", stage, 1004, 370, gate, icon="lock", width=250, fill=theme.WHITE)
        self.lay_helps(layout, member, HELPS, 500)
        lay_comfort_button(layout, box, member, (290, 652), 380)
        remove = partial(box.push, GateScene(box, self._ask_to_remove))
        round_button(
            layout, "delete", "trash", text("Remove from the family"), 1130, 634, remove, fill=theme.WHITE
        )

    def typed(self, letters: str) -> None:
        if letters.strip():
            ask_name(self.box, self._member, letters)

    def _lay_colours(self, layout: Layout) -> None:
        member = self._member
        for colour, x in zip(COLOURS, spread(len(COLOURS), 372, 62), strict=True):
            tick = [Art("icons/check", 32, theme.WHITE)] * (colour == member.colour)
            look = group(disc(54, theme.SEAT_COLOURS[colour], theme.WHITE, 3, shadow=True), *tick)
            id = layout.add(f"colour/{colour}", look, x, 290, 2)
            layout.offer(
                Press(id, partial(self.change, member, colour=colour), glow=False, name=text("My colour"))
            )

    def _grow(self, years: int) -> None:
        self.change(self._member, birth=Birth.of(min(self._age, GROWN_UP) + years, self._month))

    def _give_month(self, month: int | None) -> None:
        self.change(self._member, birth=Birth.of(self._age, month))

    def _toggle_little(self) -> None:
        """A choice that agrees with her age is none, so that she goes on growing."""
        is_little = not self._member.is_little
        self.change(self._member, little=None if is_little == (self._age <= LITTLE) else is_little)
        self.refresh()

    def _ask_to_remove(self) -> None:
        keep = Answer(text("No, stay!"), f"animals/{self._member.animal}", "heart")
        lose = Answer(text("Yes, remove"), "icons/trash", "minus")
        question = text(
            "Remove {name} from the family, with all the stickers?", name=name_of(self._member.player())
        )
        self.box.push(ConfirmScene(self.box, question, keep, lose, self._remove))

    def _remove(self) -> None:
        self.box.family.remove(self._member)
        self.box.storage.keep_family()
        self.back()


class MonthScene(Dialog):
    greeting = text("Which month is your birthday in?")

    def __init__(self, box: Box, month: int | None, done: Callable[[int | None], object]) -> None:
        super().__init__(box)
        self._month, self._done = month, done

    def compose(self, layout: Layout) -> None:
        self.lay_card(layout, 1080, 520, self.greeting)
        self.back_button(layout)
        for month, name in enumerate(MONTHS, start=1):
            row, column = divmod(month - 1, 4)
            fill = theme.GOLD if month == self._month else theme.WHITE
            at = spread(4, 640, 250)[column], spread(3, 400, 110)[row]
            button(
                layout,
                f"month/{month}",
                name,
                *at,
                partial(self._pick, month),
                width=230,
                height=80,
                fill=fill,
            )

    def _pick(self, month: int) -> None:
        """The chosen month again takes it off."""
        self._done(None if month == self._month else month)
        self.back()
