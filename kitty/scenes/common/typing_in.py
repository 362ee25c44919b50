"""Typing a few letters, on the keyboard or on the screen."""

import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame

from kitty.core.setup import NAME_LIMIT, plain_name
from kitty.core.text import Text, plural, text
from kitty.scenes.box import Box
from kitty.scenes.common.dialog import Dialog
from kitty.ui import theme
from kitty.ui.fonts import can_write
from kitty.ui.layout import Layout, Press, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Panel, group
from kitty.ui.widgets import button, round_button

ROWS = ("abcdefghijkl", "mnopqrstuvwx", "yzéèëêïîçô- ")


class TypingScene(Dialog):
    is_wary = True

    def __init__(self, box: Box, title: Text, letters: str, done: Callable[[str], object]) -> None:
        super().__init__(box)
        self.greeting, self.letters, self._done = title, letters, done
        self._composed = ""
        """What an input method has made of the last keys, and may yet change."""

    def opened(self) -> None:
        super().opened()
        # This drops an accent key that was pressed before there was anything to type in.
        pygame.key.stop_text_input()
        pygame.key.start_text_input()
        # An input method lists its candidates beside this.
        canvas = self.box.canvas
        pygame.key.set_text_input_rect((*canvas.to_pixel((300, 190)), 600 * canvas.scale, 76 * canvas.scale))

    def compose(self, layout: Layout) -> None:
        self.lay_card(layout, 1020, 560, self.greeting)
        button(layout, "done", text("Done"), 640, 580, self.back, icon="check", fill=theme.GREEN, height=72)
        shown = Label(f"{self.letters}{self._composed}|", 40, width=600)
        field = group(Panel(640, 80, theme.WHITE, 24, theme.BERRY), shown)
        layout.add("field", field, 600, 226, 2)
        round_button(
            layout,
            "erase",
            "undo",
            text("Rub out"),
            980,
            226,
            self._erase,
            size=72,
            fill=theme.GOLD,
            once=False,
        )
        is_capital = self.letters[-1:] in ("", " ", "-")
        for row, y in zip(ROWS, spread(len(ROWS), 406, 80), strict=True):
            for key, x in zip(row, spread(len(row), 640, 78), strict=True):
                letter = key.upper() if is_capital else key
                cap = group(Panel(70, 70, theme.WHITE, 16, shadow=True), Label(letter.replace(" ", "_"), 36))
                layout.offer(
                    Press(layout.add(f"key/{key}", cap, x, y, 2), partial(self._press, letter), glow=False)
                )

    def _add(self, typed: str) -> None:
        whole = unicodedata.normalize(
            "NFC", self.letters + "".join(" " if c.isspace() else c for c in typed[:1000])
        )
        kept = plain_name("".join(filter(can_write, whole)), len(whole))
        if kept != whole.lstrip():
            self.tell(text("Kitty can't write that sign. Letters and numbers are fine."))
        if len(kept) > NAME_LIMIT:
            self.tell(plural("There is room for {n} letter.", "There is room for {n} letters.", NAME_LIMIT))
        self.letters = kept[:NAME_LIMIT]

    def _accept(self) -> None:
        """Take what is being composed as it stands, and have the input method forget it."""
        if self._composed:
            self.typed(self._composed)
            pygame.key.stop_text_input()
            pygame.key.start_text_input()

    def _press(self, letter: str) -> None:
        self._accept()
        self._add(letter)

    def _erase(self) -> None:
        self._accept()
        self.letters = self.letters[:-1]

    def typed(self, letters: str) -> None:
        self.keys.in_use, self._composed = False, ""
        self._add(letters)
        self.refresh()

    def composing(self, letters: str) -> None:
        self.keys.in_use &= not letters
        self._composed = letters
        self.refresh()

    def key_down(self, event: pygame.Event, repeated: bool) -> None:
        if event.key == pygame.K_BACKSPACE:
            self._erase()
            self.refresh()
        elif event.key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            with suppress(pygame.error):
                self.typed(pygame.scrap.get_text())
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and not self.keys.in_use and not repeated:
            self.back()
        elif event.key != pygame.K_SPACE:
            super().key_down(event, repeated)

    def back(self) -> None:
        self._accept()
        self._done(self.letters.strip())
        super().back()
