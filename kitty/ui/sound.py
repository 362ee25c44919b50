"""Sound effects, by the names of the files in `assets/sounds`."""

from collections.abc import Callable
from math import inf
from random import Random

from kitty.core.assets import ASSETS
from kitty.ui.mixer import Sample
from kitty.ui.speakers import Speakers

SEMITONES = (-1.5, -0.75, 0, 0.75, 1.5)
REPEAT = 20.0
"""An effect that comes again within so many seconds has another pitch than last time."""
JINGLES = frozenset({"turn", "good", "bad", "win", "lose", "crown", "magic", "cheer", "aww"})
"""These are tunes, and keep their key."""


class Sounds:
    def __init__(self, speakers: Speakers) -> None:
        self.volume = 1.0
        self._speakers = speakers
        self.listener: Callable[[str], object] = lambda _: None
        self._clock = 0.0
        self._random = Random()
        self._last: dict[str, tuple[float, float]] = {}
        """When each was played, and how many semitones away."""

    @property
    def muted(self) -> bool:
        return not self.volume

    def play(self, name: str, volume: float = 1.0) -> None:
        self.listener(name)
        if self.muted or not self._speakers.is_started:
            return
        when, last = self._last.get(name, (-inf, 0))
        varies = name not in JINGLES and self._clock - when < REPEAT
        shift = self._random.choice([step for step in SEMITONES if step != last]) if varies else 0
        self._last[name] = self._clock, shift
        sample = Sample(ASSETS / "sounds" / f"{name}.opus", 2 ** (shift / 12))
        self._speakers.play(sample, volume * self.volume)

    def update(self, seconds: float) -> None:
        self._clock += seconds
