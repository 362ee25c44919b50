"""The cat's voice: recorded clips, found by their words and strung together.

A sentence with holes is said in pieces, with the clip of each number or name between them.
"""

import hashlib
import struct
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from string import Formatter

from kitty.core.assets import ASSETS
from kitty.core.text import Text
from kitty.ui import words
from kitty.ui.names import usual_spelling
from kitty.ui.speakers import LATE, Speakers

OPUS_RATE = 48_000
LARGEST_NUMBER = 130
MINUS = {"en": "minus", "fr": "moins"}
ALOUD = "aloud"
"""A text with a value of this name is spoken as that value, unless it shows a first name that has a clip."""


def clip(phrase: str, language: str) -> Path:
    return ASSETS / "voice" / language / f"{hashlib.sha256(phrase.encode()).hexdigest()[:12]}.opus"


def opus_seconds(opus: bytes) -> float:
    """An Ogg file's last page says how many samples came before; its header, how many are only padding."""
    (samples,) = struct.unpack_from("<q", opus, opus.rindex(b"OggS\0\4") + 6)
    (padding,) = struct.unpack_from("<H", opus, opus.index(b"OpusHead") + 10)
    return float(samples - padding) / OPUS_RATE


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
        name = values.get("name")
        known = usual_spelling(name, language) if isinstance(name, str) else None
        return [known] if known else phrases(values[ALOUD], language)
    wording = words.wording(said, language)
    if said.plural and values["n"] == 1:
        # In French the word for one agrees with what follows it, so they are recorded together.
        wording = wording.replace("{n}", "1")
    found = []
    for phrase, hole in pieces(wording):
        found += [phrase] * bool(phrase) + (phrases(values[hole], language) if hole else [])
    return found


class Voice:
    """It keeps its own time, from the length of each clip, so that no sound card can keep play waiting."""

    def __init__(self, speakers: Speakers) -> None:
        self.volume = 0.0
        self._speakers = speakers
        self.listener: Callable[[Sequence[Text | str | int]], object] = lambda _: None
        """Is told all that is said, even in silence."""
        self._queue: deque[Path] = deque()
        self._left = 0.0
        """Seconds, of the clip that is being said."""
        self._timeout = 0.0
        """How much longer it will wait for a device that is still opening."""

    @property
    def is_speaking(self) -> bool:
        return self._left > 0 and not self._speakers.is_missing

    def say(self, *sentences: Text | str | int, interrupt: bool = True) -> None:
        self.listener(sentences)
        if interrupt:
            self.hush()
        if self.volume and self._speakers.is_started:
            language = words.language()
            self._queue += [
                clip(phrase, language) for said in sentences for phrase in phrases(said, language)
            ]
            if self._left <= 0:
                self._timeout = LATE
                self.update(0.0)

    def hush(self) -> None:
        self._queue.clear()
        if self._left > 0:
            self._left = 0.0
            self._speakers.speak(None)

    def update(self, seconds: float) -> None:
        if self._speakers.is_missing and self._left > 0:
            # Play has not waited for these words, so they would be stale if speakers turned up.
            self._queue.clear()
        waited = 0.0 if self._speakers.is_open else min(seconds, self._timeout)
        self._timeout -= waited
        self._left = max(0.0, self._left - (seconds - waited))
        while self._queue and self._left <= 0:
            path = self._queue.popleft()
            # A clip that is missing or damaged is left out.
            with suppress(OSError, ValueError, struct.error):
                self._left = opus_seconds(path.read_bytes())
                self._speakers.speak(path, self.volume)
