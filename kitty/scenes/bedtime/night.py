"""The animals are asleep until a parent wakes them, and the card on which a parent calls bedtime."""

from functools import partial

from kitty.core.setup import ANIMALS, HUMAN, seated
from kitty.core.text import plural, text
from kitty.scenes.box import BoxScene
from kitty.scenes.common.dialog import Dialog
from kitty.scenes.common.gate import GateScene, NewCodeScene
from kitty.tables.cast.puppets import Head
from kitty.tables.seats import colour_of
from kitty.ui import theme
from kitty.ui.bends import breathe, sway
from kitty.ui.layout import STAGE, Layout, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Panel
from kitty.ui.moods import Mood
from kitty.ui.puppet import Expression
from kitty.ui.widgets import button, lay_stepper, round_button

NIGHT = "#2E2A5A"
EARLIEST, USUAL, LATEST, QUARTER = 18 * 60, 20 * 60, 23 * 60, 15
MINUTES = (10, 20, 30, 60)
STARS = ((120, 200), (300, 70), (420, 250), (860, 60), (940, 240), (1130, 190), (60, 400), (1220, 380))


class NightScene(BoxScene):
    greeting = text("Good night! We'll play again tomorrow.")
    tune = "patiences"

    def compose(self, layout: Layout) -> None:
        box, window = self.box, layout.window
        layout.add("sky", Panel(window.width + 2, window.height + 2, NIGHT, 0), *STAGE.at)
        for index, at in enumerate(STARS):
            layout.add(f"star/{index}", Art("icons/star", 34, theme.GOLD), *at, 1, loop=sway(12, 6, 0))
        layout.add("moon", Art("props/crescent-moon", 130), 150, 96, 1)
        layout.add("words", Label(self.greeting, 38, theme.CREAM, 760), 640, 140, 1)
        layout.add("cat", Art("mascot/sleep", 250), 640, 330, 1, loop=breathe())
        sleepers = [member.player() for member in box.family.members] or seated(*[HUMAN] * len(ANIMALS))
        for index, x in enumerate(spread(len(sleepers), 640, 146, 1080)):
            layout.add(f"pillow/{index}", Panel(130, 76, theme.CREAM, 30), x, 574, 1)
            layout.add(
                f"animal/{index}",
                Head(110, sleepers[index], expression=Expression(Mood.ASLEEP)),
                x,
                560,
                2,
            )
            layout.add(
                f"blanket/{index}",
                Panel(140, 90, colour_of(sleepers[index]), 24, theme.CREAM, 4),
                x,
                648,
                3,
                loop=breathe(),
            )
        wake = partial(box.bedtime.call, None)
        round_button(
            layout, "wake", "lock", text("For grown-ups"), 1226, 54, lambda: box.push(GateScene(box, wake))
        )

    def back(self) -> None:
        """Only a parent can."""


class BedtimeScene(Dialog):
    def compose(self, layout: Layout) -> None:
        self.lay_card(layout, 860, 660, text("Bedtime"))
        self.back_button(layout)
        settings = self.box.settings
        off = settings.bed_at is None and settings.bed_daily is None
        button(
            layout,
            "off",
            text("No bedtime tonight"),
            440,
            190,
            partial(self._call, None),
            width=360,
            height=80,
            fill=theme.GOLD if off else theme.WHITE,
        )
        button(
            layout,
            "last",
            text("One last game"),
            840,
            190,
            partial(self._call, 0),
            width=360,
            height=80,
            fill=theme.WHITE,
        )
        for index, minutes in enumerate(MINUTES):
            words = plural("In {n} minute", "In {n} minutes", minutes)
            x, y = (440, 840)[index % 2], 290 + index // 2 * 100
            button(
                layout,
                f"in/{minutes}",
                words,
                x,
                y,
                partial(self._call, minutes),
                icon="clock",
                width=360,
                height=80,
                fill=theme.WHITE,
            )
        daily = settings.bed_daily
        layout.add("daily/label", Label(text("The same time every day"), 30, theme.BERRY, 700), 640, 478, 2)
        hour = (
            text("No")
            if daily is None
            else text("At {hour}:{minutes}", hour=daily // 60, minutes=f"{daily % 60:02}")
        )
        lay_stepper(layout, "daily", hour, 640, 540, self._step, daily is not None, daily != LATEST)
        if not settings.code:
            choose = partial(self.box.push, NewCodeScene(self.box))
            button(layout, "code", text("Choose our code"), 640, 630, choose, icon="lock", width=420)

    def _step(self, by: int) -> None:
        """From the usual hour. Before the earliest there is none."""
        daily = self.box.settings.bed_daily
        daily = USUAL if daily is None else min(LATEST, daily + by * QUARTER)
        self.box.bedtime.call_daily(daily if daily >= EARLIEST else None)

    def _call(self, minutes: int | None) -> None:
        self.box.bedtime.call(minutes)
        self.back()
