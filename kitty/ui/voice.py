"""The cat's voice: recorded clips, found by their words and strung together.

A sentence with holes is said in pieces, with the clip of each number or name between them.
"""

import hashlib
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

import pygame

from kitty.core.assets import ASSETS
from kitty.core.text import Text
from kitty.ui import words

LARGEST_NUMBER = 130
MINUS = {"en": "minus", "fr": "moins"}
ALOUD = "aloud"
"""A text with a value of this name is spoken as that value, whatever it shows."""


def clip(phrase: str, language: str) -> Path:
    return ASSETS / "voice" / language / f"{hashlib.sha256(phrase.encode()).hexdigest()[:12]}.opus"


def pieces(wording: str) -> Iterator[tuple[str, str | None]]:
    """Each run of words, which may be empty, with the name of the hole after it."""
    for literal, hole, _, _ in Formatter().parse(wording):
        phrase = literal.strip().lstrip(".,:;!?…)\u00a0\u202f ")
        yield phrase if any(letter.isalnum() for letter in phrase) else "", hole


def phrases(said: Text | str | int, language: str) -> list[str]:
    if isinstance(said, str):
        return []
    if isinstance(said, int):
        return [MINUS[language]] * (said < 0) + [str(abs(said))]
    values = dict(said.values)
    if ALOUD in values:
        return phrases(values[ALOUD], language)
    wording = words.wording(said, language)
    if said.plural and values["n"] == 1:
        # In French the word for one agrees with what follows it, so they are recorded together.
        wording = wording.replace("{n}", "1")
    found = []
    for phrase, hole in pieces(wording):
        found += [phrase] * bool(phrase) + (phrases(values[hole], language) if hole else [])
    return found


class Voice:
    def __init__(self) -> None:
        self.volume = 0.0
        """Zero when muted, or without a sound card."""
        self._queue: deque[Path] = deque()
        self._is_speaking = False

    @property
    def is_speaking(self) -> bool:
        return self._is_speaking

    def say(self, *sentences: Text | str | int, interrupt: bool = True) -> None:
        if interrupt:
            self.hush()
        if self.volume:
            language = words.language()
            clips = [clip(phrase, language) for said in sentences for phrase in phrases(said, language)]
            self._queue += [path for path in clips if path.exists()]
            self.update()

    def hush(self) -> None:
        self._queue.clear()
        if self._is_speaking:
            pygame.mixer.music.stop()
            self._is_speaking = False

    def update(self) -> None:
        if self._is_speaking and pygame.mixer.music.get_busy():
            return
        self._is_speaking = bool(self._queue)
        if self._queue:
            pygame.mixer.music.load(self._queue.popleft())
            pygame.mixer.music.set_volume(self.volume)
            pygame.mixer.music.play()
