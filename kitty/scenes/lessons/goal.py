"""A lesson's first page: how the game is won, shown and said."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kitty.core.game import Seat
from kitty.core.match import AnyMatch
from kitty.core.setup import Player
from kitty.core.text import Text, text
from kitty.family.activities import Lesson, Play
from kitty.family.party import Party
from kitty.games.catalogue import find
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.lessons.glimpse import Glimpse
from kitty.scenes.lessons.rules import lay_full_rules_button
from kitty.tables.cast.puppets import kitty
from kitty.tables.seats import figure
from kitty.tables.table import AREA
from kitty.ui import theme
from kitty.ui.bends import jump, now_and_then, sway
from kitty.ui.layout import Layout, Press, Spot, Sprite
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Panel, group
from kitty.ui.moods import Mood
from kitty.ui.widgets import round_button

LEAST = 3.5
"""Seconds for which the goal is shown."""
SCREEN = Spot(620, 330, 880, 880 * AREA.height / AREA.width)
WINNER, BUTTONS = 92, 1176
"""Across, on each side of the screen."""


class Promise(NamedTuple):
    """What a lesson leads to."""

    goal: Text
    won: AnyMatch
    seat: Seat
    """The child's, in the match that was won."""


class GoalScene(BoxScene):
    is_hers = True

    def __init__(
        self,
        box: Box,
        activity: Lesson,
        promise: Promise,
        child: Player,
        begin: Callable[[bool], object],
        skip: Callable[[], object] | None,
    ) -> None:
        """`begin` is told whether the lesson is to play by itself. `skip` starts the game that is waiting."""
        super().__init__(box)
        self.activity = self._lesson = activity
        self._entry, self._goal, self._seat = find(promise.won.game.setup.game), promise.goal, promise.seat
        self._child, self._begin, self._skip = child, begin, skip
        self.tune = self._entry.family
        reads_sums = Party.of(box.family, [child.person]).reads_sums
        self._glimpse, self._time = Glimpse(promise.won, promise.seat, reads_sums), 0.0

    def opened(self) -> None:
        self._time = 0.0
        self.box.voice.say(self._goal, *[text("Touch the paw, and I'll teach you!")] * (not self._runs_on))

    @property
    def _runs_on(self) -> bool:
        """On a little one's way to a game, the lesson goes on by itself. Others have a choice to read."""
        return isinstance(self._lesson.then, Play) and self.box.is_guarded

    def compose(self, layout: Layout) -> None:
        learn, show = partial(self._begin, False), partial(self._begin, True)
        round_button(
            layout,
            "learn",
            "paw",
            text("Teach me!"),
            BUTTONS,
            236,
            learn,
            size=150,
            fill=theme.GREEN,
            glow=True,
        )
        self.heading(layout, self._entry.name, width=600)
        if not self._runs_on:
            round_button(layout, "show", "eye", text("Show me"), BUTTONS, 392, show, size=84)
            lay_full_rules_button(layout, self.box, self._lesson)
        if self._skip:
            round_button(
                layout, "skip", "skip", text("I know how to play"), BUTTONS, 504, self._skip, size=84
            )
            self.for_grown_ups(layout, "skip")
        frame = Panel(SCREEN.width + 24, SCREEN.height + 22, theme.CLOTH, 26, theme.WHITE, 8, shadow=True)
        if not self.is_reflowed:
            layout.offer(Press(layout.add("screen", frame, *SCREEN.at), self.opened, glow=False))
        layout.add(
            "winner", figure(self._child, self._seat, 116), WINNER, 400, 2, loop=now_and_then(jump(18, 2), 4)
        )
        layout.add("crown", Art("icons/crown", 90, theme.GLOW), WINNER, 290, 2, loop=sway(4, 3))
        layout.moods[self._seat] = Mood.CHEERING
        layout.add("cat", kitty(130, waves=True), 100, 636)
        bubble = group(
            Panel(1060, 104, theme.WHITE, 40, shadow=True),
            Label(self._goal, 34, width=1000, height=98),
        )
        layout.offer(Press(layout.add("words", bubble, 710, 640), self.opened, glow=False))

    @property
    def is_lively(self) -> bool:
        return self._time < self._glimpse.seconds

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._time += seconds * self.speed
        is_seen = self._time > max(self._glimpse.seconds, LEAST) and not self.box.voice.is_speaking
        if self._runs_on and is_seen and self.hand.held is None and not self.comfort.takes_her_time:
            self._begin(False)

    def _dressed(self, sprites: list[Sprite]) -> list[Sprite]:
        glimpse = [] if self.is_reflowed else self._glimpse.frame(self._time, SCREEN, self.box.still)
        return super()._dressed(sprites) + glimpse
