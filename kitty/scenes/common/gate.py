"""The grown-ups' gate. It asks for their code, or else for numbers that are written in words, in both languages."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from random import SystemRandom

from kitty.core.text import Text, text
from kitty.scenes.box import Box
from kitty.scenes.common.dialog import Dialog
from kitty.ui import theme, words
from kitty.ui.layout import Layout, Press, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, disc, group

WORDS = (
    text("one"),
    text("two"),
    text("three"),
    text("four"),
    text("five"),
    text("six"),
    text("seven"),
    text("eight"),
    text("nine"),
)
DIGITS = 4
RESET = "reset-code*"
"""Anything of this name in the family's folder takes the code off."""


class GateScene(Dialog):
    def __init__(self, box: Box, opened: Callable[[], object]) -> None:
        super().__init__(box)
        self._opened = opened
        self._forget_a_lost_code()
        own = [int(digit) for digit in box.settings.code]
        self._code, self._is_written = own or SystemRandom().sample(range(1, 10), DIGITS), not own
        self._pressed: list[int] = []

    def _forget_a_lost_code(self) -> None:
        folder = self.box.storage.store.folder
        for sign in folder.glob(RESET) if folder else ():
            self.box.change(code="")
            with suppress(OSError):
                (sign.rmdir if sign.is_dir() else sign.unlink)()

    @property
    def _ask(self) -> Text:
        return text("Touch these numbers, in order:") if self._is_written else text("Enter your code.")

    def compose(self, layout: Layout) -> None:
        own = words.language()
        other = next(code for code in words.LANGUAGES if code != own)
        title, ask = text("For grown-ups"), self._ask
        self.lay_card(layout, 900, 540)
        for name, y, points, width, fill, said in (
            ("title", 142, 42, 640, theme.BERRY, title),
            ("ask", 250, 27, 800, theme.INK, ask),
        ):
            layout.add(name, Label(said, points, fill, width), 640, y, 2)
            layout.add(
                f"{name}/other",
                Label(words.say(said, other), 23, theme.SOFT_INK, width),
                640,
                y + points + 6,
                2,
            )
        layout.add("lock", Art("icons/lock", 56, theme.BERRY), 1020, 146, 2)
        for place, x in enumerate(spread(DIGITS, 640, 180)):
            if self._is_written:
                word = WORDS[self._code[place] - 1]
                layout.add(f"word/{place}", Label(word, 40, width=170), x, 356, 2)
                layout.add(
                    f"other/{place}", Label(words.say(word, other), 28, theme.SOFT_INK, 170), x, 402, 2
                )
            layout.add(
                f"dot/{place}", disc(20, theme.BERRY if place < len(self._pressed) else theme.GREY), x, 448, 2
            )
        for digit, x in enumerate(spread(9, 640, 90), start=1):
            key = group(disc(78, theme.WHITE, shadow=True), number(digit, 40))
            layout.offer(
                Press(
                    layout.add(f"digit/{digit}", key, x, 540, 2),
                    partial(self._press, digit),
                    glow=False,
                    once=True,
                )
            )
        self.back_button(layout)
        if self.is_reflowed:
            # The numbers to touch must be on one page with the keys.
            layout.sprites = {id: sprite for id, sprite in layout.sprites.items() if "other" not in id}

    def _press(self, digit: int) -> None:
        if self._is_written and self._pressed[-1:] == [digit]:
            return  # No number is asked for twice, so this is a hand that shakes.
        self._pressed.append(digit)
        if len(self._pressed) == DIGITS:
            self.back()
            self._entered()

    def _entered(self) -> None:
        if self._pressed == self._code:
            self._opened()
        else:
            self.tell(text("That wasn't it. Ask a grown-up!"))

    def typed(self, letters: str) -> None:
        if len(letters) == 1 and letters in "123456789":
            self._press(int(letters))
            self.refresh()


class NewCodeScene(GateScene):
    """The code is entered twice, so that a slip does not lock the parents out."""

    def __init__(self, box: Box, first: Sequence[int] = ()) -> None:
        super().__init__(box, lambda: box.change(code="".join(map(str, first))))
        self._code, self._is_written = list(first), False

    @property
    def _ask(self) -> Text:
        return text("Enter it once more.") if self._code else text("Choose a code of four numbers.")

    def _entered(self) -> None:
        if not self._code:
            self.box.push(NewCodeScene(self.box, self._pressed))
        elif self._pressed == self._code:
            self._opened()
            self.box.scene.refresh()
        else:
            self.tell(text("The two were not the same, so nothing has changed."))
