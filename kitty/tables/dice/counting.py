""" "Let me count": a sum is put to the child before the table shows what came of it."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, NamedTuple

from kitty.core.game import Event
from kitty.core.text import Text, text
from kitty.games.dice.rolling import MINUS, PLUS, SUM
from kitty.tables.asking import LastMove
from kitty.tables.dice.sheet import DESK
from kitty.ui import theme
from kitty.ui.layout import Layout
from kitty.ui.looks import Look
from kitty.ui.show import Show

ANSWERS = 4
NEAR = 4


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
        DESK.lay(layout, "question")
        DESK.put(layout, "question/terms", terms)
        DESK.lay(layout, "question/mark")
        for place, value in enumerate(self.answers):
            DESK.copy(layout, "answer", value, DESK.cell("answer", place).at, value=value)
        # The paw of a child who hesitates goes to the first gesture.
        for value in sorted(self.answers, key=lambda value: value != self.result):
            layout.press(f"answer/{value}", partial(give, value))

    def correct(self, show: Show, answer: int) -> None:
        for value in self.answers:
            if value != self.result:
                show.remove(f"answer/{value}", wait=False)
        x, y = DESK["question/mark"].at
        show.change(f"answer/{self.result}", 0.5, x=x, y=y, scale=0.75, z=theme.Z_HAND, wait=False)
        if answer == self.result:
            show.sound("good")
            show.say(text("Yes, {n}!", n=self.result))
        else:
            show.say(text("Good try! It makes {n}.", n=self.result), 2 * theme.CAPTION)
        show.settle(*show.ids("question"), *show.ids("answer/"))
