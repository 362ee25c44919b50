"""A game's lesson: its tasks one after the other, and then the game itself."""

from collections.abc import Callable, Iterator

from kitty.core.setup import Player
from kitty.core.text import text
from kitty.family.activities import Activity
from kitty.scenes.box import Box
from kitty.scenes.lessons.practice import PracticeScene
from kitty.scenes.table.band import Tool
from kitty.scenes.table.guide import Guide
from kitty.scenes.table.phase import Phase
from kitty.teaching.lesson import Lesson
from kitty.teaching.lookup import practice_game
from kitty.ui import theme
from kitty.ui.layout import Layer, Layout, spread
from kitty.ui.looks import Art, Panel, group
from kitty.ui.particles import confetti
from kitty.ui.show import Show

HESITATION = 7.0
TRAIL = 1056, theme.BAR / 2
"""In the band, a paw print for each task."""


class LessonScene(PracticeScene):
    def __init__(
        self,
        box: Box,
        activity: Activity,
        lesson: Lesson,
        child: Player,
        then: Callable[[], object],
        is_shown: bool,
    ) -> None:
        super().__init__(box, activity, child)
        self.lesson, self._then, self.is_shown = lesson, then, is_shown
        self._turn_to(0)

    def _turn_to(self, index: int) -> None:
        """The first task comes with the paw, as do those in which a hand can miss, or has only to roll."""
        lesson, task, self.index = self.lesson, self.lesson.tasks[index], index
        game = practice_game(self.game_id, self.child, task.seat, lesson.options, lesson.layout)
        guided = index == 0 or task.shot is not None or bool(task.luck and not game.has_choices)
        self._take_up(game, task, Guide(self._advice, guided, HESITATION))

    @property
    def _is_last(self) -> bool:
        return self.index == len(self.lesson.tasks) - 1

    def _cheer(self, show: Show) -> None:
        super()._cheer(show)
        if self._is_last and not self.is_shown:
            self.album.teach(self.game_id, is_learnt=True)
            self.box.storage.keep_family()
            self.banner = self.banner._replace(words=text("Now you know how to play!"))
            self.box.voice.say(self.banner.words, interrupt=False)
            show.stir(confetti(self.layout.window))

    def _arrive(self) -> None:
        super()._arrive()
        self.refresh()

    def _succeeded(self) -> None:
        if self._is_last:
            self._then()
        else:
            self._turn_to(self.index + 1)
            self.refresh(animate=True)
            self.say_again()

    def _tools(self) -> Iterator[Tool]:
        yield Tool("skip", text("I know how to play"), self._then)
        yield Tool("eye", text("Show me"), self._toggle_showing, on=self.is_shown)

    def _toggle_showing(self) -> None:
        self.is_shown = not self.is_shown

    def compose(self, layout: Layout) -> None:
        super().compose(layout)
        self.for_grown_ups(layout, "button/skip")
        count, done = len(self.lesson.tasks), self.index + (self.phase is Phase.OVER)
        prints = [
            (
                Art("icons/star", 26, theme.GLOW)
                if place < done
                else Art("icons/paw", 22, theme.BERRY if place == self.index else theme.GREY),
                x,
                0,
            )
            for place, x in enumerate(spread(count, 0, 26))
        ]
        with layout.on(Layer.BAND):
            layout.add(
                "band/trail",
                group(Panel(26 * count + 14, 32, theme.CREAM, 16, shadow=True), *prints),
                *TRAIL,
                2,
            )
