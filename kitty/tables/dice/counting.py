""" "Let me count": a sum is put to the child before the table shows what came of it."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, NamedTuple

from kitty.core.game import Event
from kitty.core.text import Text, text
from kitty.games.dice.rolling import MINUS, PLUS, SUM
from kitty.tables.asking import LastMove
from kitty.ui import theme
from kitty.ui.layout import Layout, Spot
from kitty.ui.lettering import number
from kitty.ui.looks import Look, Panel, disc, group
from kitty.ui.show import Show

ANSWERS = 4
NEAR = 4
SLATE = Spot(1140, 256, 252, 314)
"""Where the question is put, over the score sheet."""
MARK = (SLATE.x + 86, SLATE.y - 108)


class Sum(NamedTuple):
    event: Event
    told: int
    """How many of the game's events come before it."""

    @classmethod
    def of(cls, last: LastMove[Any]) -> "Sum | None":
        sums = (cls(e, len(last.before.events) + nth) for nth, e in enumerate(last.news) if e.name == SUM)
        return next(sums, None)

    @property
    def result(self) -> int:
        return int(self.event.args[1])

    @property
    def words(self) -> Text:
        if not (terms := self.event.args[0]):
            return text("How many cats do you see?")
        left, sign, right = terms
        if sign == PLUS:
            return text("What is {left} plus {right}?", left=left, right=right)
        if sign == MINUS:
            return text("What is {left} minus {right}?", left=left, right=right)
        return text("What is {left} times {right}?", left=left, right=right)

    @property
    def answers(self) -> list[int]:
        """Neighbours of the result, among which it may come anywhere."""
        lowest = self.result - NEAR if self.result < 0 else max(0, self.result - NEAR)
        others = [value for value in range(lowest, self.result + NEAR + 1) if value != self.result]
        return sorted([self.result, *Random(f"{self.told}/{self.result}").sample(others, ANSWERS - 1)])

    def lay(self, layout: Layout, terms: Look, give: Callable[[int], object]) -> None:
        layout.add(
            "question", Panel(SLATE.width, SLATE.height, theme.WHITE, 18, theme.GLOW, 6, True), *SLATE.at, 10
        )
        layout.add("question/terms", terms, SLATE.x - 26, SLATE.y - 108, 11)
        layout.add("question/mark", number("?", 46, theme.BERRY), *MARK, 11)
        for place, value in enumerate(self.answers):
            x, y = SLATE.x + (place % 2 - 0.5) * 112, SLATE.y - 16 + place // 2 * 108
            layout.add(
                f"answer/{value}", group(disc(90, theme.SKY, shadow=True), number(value, 42)), x, y, 11
            )
        # The paw of a child who hesitates goes to the first gesture.
        for value in sorted(self.answers, key=lambda value: value != self.result):
            layout.press(f"answer/{value}", partial(give, value))

    def correct(self, show: Show, answer: int) -> None:
        for value in self.answers:
            if value != self.result:
                show.remove(f"answer/{value}", wait=False)
        show.change(f"answer/{self.result}", 0.5, x=MARK[0], y=MARK[1], scale=0.75, z=12, wait=False)
        if answer == self.result:
            show.sound("good")
            show.say(text("Yes, {n}!", n=self.result))
        else:
            show.say(text("Good try! It makes {n}.", n=self.result), 2 * theme.CAPTION)
        show.settle(*show.ids("question"), *show.ids("answer/"))
