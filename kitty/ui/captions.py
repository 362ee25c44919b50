"""What has just been said, and the sounds that matter, in writing."""

from collections.abc import Sequence

from kitty.core.text import Text, text
from kitty.ui import words

LEAST, LETTERS_A_SECOND = 3.5, 11
ENDS = tuple(".!?…)")
"""Of a sentence or a sound. The name of a button gives way to whatever comes next."""
SOUNDS = {
    "turn": text("(a chime: it's your turn)"),
    "nope": text("(a buzz: not that)"),
    "good": text("(a happy sound)"),
    "bad": text("(a sad sound)"),
    "win": text("(a fanfare)"),
    "aww": text("(a sigh)"),
    "slap": text("(a slap)"),
}


class Captions:
    def __init__(self) -> None:
        self.is_on = self.has_sounds = False
        self._lines: list[tuple[str, float]] = []
        """Each with the seconds that it has left. One that the voice cuts short can still be read."""

    def hear(self, sentences: Sequence[Text | str | int]) -> None:
        if self.is_on and (line := " ".join(map(words.say, sentences))):
            self._lines = [
                *(each for each in self._lines if each[0] != line and each[0].endswith(ENDS)),
                (line, LEAST + len(line) / LETTERS_A_SECOND),
            ]

    def hear_sound(self, name: str) -> None:
        if self.has_sounds and name in SOUNDS:
            self.hear([SOUNDS[name]])

    def update(self, seconds: float) -> None:
        if self._lines:
            self._lines = [(line, left - seconds) for line, left in self._lines if left > seconds]

    def clear(self) -> None:
        self._lines = []

    @property
    def lines(self) -> list[str]:
        """The latest last."""
        return [line for line, _ in self._lines]

    @property
    def is_showing(self) -> bool:
        return bool(self._lines)
