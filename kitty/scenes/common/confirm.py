"""A question before something is lost, asked in pictures and aloud."""

from collections.abc import Callable
from typing import NamedTuple

from kitty.core.text import Text, text
from kitty.scenes.box import Box
from kitty.scenes.common.dialog import Dialog
from kitty.scenes.common.tiles import cover_name
from kitty.tables.cast.puppets import kitty
from kitty.ui import theme
from kitty.ui.layout import Layout, Press
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Panel, disc, group
from kitty.ui.moods import Mood
from kitty.ui.widgets import ink_on

PICTURE = 250, 168


class Answer(NamedTuple):
    words: Text
    picture: str
    icon: str


class ConfirmScene(Dialog):
    def __init__(
        self,
        box: Box,
        question: Text,
        keep: Answer,
        lose: Answer,
        then: Callable[[], object],
        how: Text | None = None,
    ) -> None:
        super().__init__(box)
        self._how = how or text("To keep it, touch the green picture.")
        self._question, self._keep, self._lose, self._then = question, keep, lose, then

    def opened(self) -> None:
        self.box.voice.say(self._question, self._how)

    def compose(self, layout: Layout) -> None:
        self.lay_card(layout, 1000, 540)
        layout.add("question", Label(self._question, 38, theme.BERRY, 880, 100), 640, 164, 2)
        layout.add("cat", kitty(170, Mood.THINKING), 250, 440, 2)
        for id, choice, x, fill, action in (
            ("keep", self._keep, 530, theme.GREEN, self.back),
            ("lose", self._lose, 910, theme.WHITE, self._go_ahead),
        ):
            width, height = Art(choice.picture, PICTURE[0]).size
            picture = Art(choice.picture, width * min(1.0, PICTURE[1] / height), theme.SOFT_INK, radius=16)
            sign = group(
                disc(84, theme.CREAM, shadow=True),
                Art(f"icons/{choice.icon}", 52, fill if id == "keep" else theme.BERRY),
            )
            look = group(
                Panel(330, 330, fill, 34, shadow=True),
                (picture, 0, -50),
                (sign, 104, 22),
                (Label(choice.words, 28, ink_on(fill), 296, 76), 0, 112),
            )
            layout.offer(Press(layout.add(id, look, x, 412, 2), action, glow=id == "keep"))

    def _go_ahead(self) -> None:
        self.back()
        self._then()


def ask_to_replace(box: Box, game_id: str, then: Callable[[], object]) -> None:
    keep = Answer(text("No, keep our game"), cover_name(game_id), "play")
    anew = Answer(text("Yes, a new game"), "icons/trash", "again")
    box.push(ConfirmScene(box, text("Shall we put this game away and start a new one?"), keep, anew, then))
