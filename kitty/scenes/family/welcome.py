"""Who is playing? An animal, an age, and a name if someone can type."""

from collections.abc import Hashable
from functools import partial

from kitty.core.setup import AIMING_LINE, ANIMALS, HEAD_START, HINT_BUTTON, TAKE_BACKS
from kitty.core.text import Text, plural, text
from kitty.family.people import FAMILY_LIMIT, Person
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.common.comfort_card import lay_comfort_button
from kitty.scenes.common.person_card import ask_name
from kitty.scenes.common.tiles import OURS
from kitty.tables.cast.puppets import Head, kitty
from kitty.tables.seats import ANIMAL_NAMES, name_of
from kitty.ui import theme
from kitty.ui.layout import Gesture, Layout, Press, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Panel, disc, group
from kitty.ui.moods import Feeling, Mood
from kitty.ui.widgets import button, round_button

AGES, GROWN_UP = range(3, 14), 18
HELPS_BY_AGE = {5: (TAKE_BACKS, HINT_BUTTON, AIMING_LINE, HEAD_START), 8: (HINT_BUTTON, AIMING_LINE)}
ROWS = (300, 520)


class WelcomeScene(BoxScene):
    """Nobody joins the family until they have an animal and an age."""

    is_wary = True

    def __init__(self, box: Box, is_first_start: bool = False) -> None:
        super().__init__(box)
        self._is_first_start = is_first_start
        self._animal: str | None = None
        self._member: Person | None = None

    @property
    def _question(self) -> Text:
        if self._member:
            return text("Hello, {name}! Is someone else playing?", name=name_of(self._member.player()))
        return text("How old are you?") if self._animal else text("Who is playing? Pick your animal!")

    @property
    def facing(self) -> Hashable:
        """A late second press must not answer the next question."""
        return self._question

    def opened(self) -> None:
        self.box.voice.say(self._question)

    def acted(self, gesture: Gesture) -> None:
        self.refresh(animate=True)
        self.opened()

    def compose(self, layout: Layout) -> None:
        layout.add("cat", kitty(130, waves=True), 1184, 92)
        layout.add(
            "question",
            group(
                Panel(880, 100, theme.WHITE, 50, shadow=True), Label(self._question, 38, theme.BERRY, 820, 92)
            ),
            640,
            84,
        )
        if self._member:
            self._lay_greeting(layout, self._member)
            return
        if self._is_first_start and not self._animal:
            round_button(
                layout, "skip", "skip", text("Later"), 1204, 644, self.back, size=88, fill=theme.WHITE
            )
        else:
            self.back_button(layout)
        if self._animal:
            self._lay_ages(layout, self._animal)
            return
        taken = [member.animal for member in self.box.family.members]
        free = [animal for animal in ANIMALS if animal not in taken] or list(ANIMALS)
        for row, y in zip((free[:4], free[4:]), ROWS, strict=True):
            for animal, x in zip(row, spread(len(row), 640, 250), strict=True):
                layout.add(
                    f"animal/{animal}", group(disc(200, theme.CREAM, shadow=True), Head(170, animal)), x, y
                )
                choose = partial(self._choose, animal)
                layout.offer(Press(f"animal/{animal}", choose, glow=False, name=ANIMAL_NAMES[animal]))

    def _choose(self, animal: str) -> None:
        self._animal = animal

    def _lay_ages(self, layout: Layout, animal: str) -> None:
        """A cake for each age, with its candles to count."""
        layout.add(f"animal/{animal}", group(disc(120, theme.CREAM, shadow=True), Head(104, animal)), 96, 250)
        for index, age in enumerate((*AGES, GROWN_UP)):
            card, x, y = (
                Panel(162, 196, theme.CREAM, 28, shadow=True),
                270 + index % 6 * 178,
                ROWS[index // 6],
            )
            if age == GROWN_UP:
                name = text("A grown-up")
                words = Label(name, 26, width=150, height=56)
                look = group(card, (Art("icons/person", 116, theme.BERRY), 0, -28), (words, 0, 62))
            else:
                candles = ((Art("prizes/candle", 15), across, -44) for across in spread(age, 0, 22, 124))
                cake = Panel(142, 84, theme.BLUSH, 22, theme.PINK, 5)
                look = group(card, *candles, (cake, 0, 32), (number(age, 58), 0, 32))
                name = plural("{n} year old", "{n} years old", age)
            layout.offer(
                Press(
                    layout.add(f"age/{age}", look, x, y),
                    partial(self._join, animal, age),
                    glow=False,
                    name=name,
                )
            )

    def _join(self, animal: str, age: int) -> None:
        box, family = self.box, self.box.family
        helps = next((helps for oldest, helps in HELPS_BY_AGE.items() if age <= oldest), ())
        # Until there is a family, everyone plays as a guest; the first member is one of them.
        others = box.settings.at_table if family.members else []
        self._member = family.join(animal, age, helps)
        box.storage.keep_family()
        box.change(at_table=[*others, self._member.id], shelf=OURS)
        self.sound("good")
        self.life.begin(Feeling(0, Mood.CHEERING), self.clock)

    def _lay_greeting(self, layout: Layout, member: Person) -> None:
        box = self.box
        layout.add(
            f"animal/{member.animal}",
            group(disc(250, theme.CREAM, shadow=True), Head(220, member.animal, role=0)),
            640,
            290,
        )
        words = name_of(member.player()) if member.name else text("What is your name?")
        button(
            layout,
            "name",
            words,
            640,
            470,
            partial(ask_name, box, member),
            icon="pencil",
            width=460,
            fill=theme.WHITE,
        )
        lay_comfort_button(layout, box, member, (1050, 290), 380)
        if member.is_little:
            self.for_grown_ups(layout, "comfort")
        if len(box.family.members) < FAMILY_LIMIT:
            button(
                layout,
                "add",
                text("Someone else"),
                400,
                610,
                self._next,
                icon="plus",
                width=400,
                height=96,
                fill=theme.GOLD,
            )
        button(
            layout,
            "done",
            text("Play!"),
            880,
            610,
            box.go_home,
            icon="play",
            width=400,
            height=96,
            fill=theme.GREEN,
            glow=True,
        )

    def typed(self, letters: str) -> None:
        if self._member and letters.strip():
            ask_name(self.box, self._member, letters)

    def _next(self) -> None:
        self._animal = self._member = None

    def back(self) -> None:
        if self._animal and not self._member:
            self._next()
            self.refresh(animate=True)
            self.opened()
            return
        # The file that this writes is how the next start knows that it has asked.
        self.box.storage.keep_settings()
        super().back()
