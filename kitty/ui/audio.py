"""All that the box makes heard. Nothing here waits for the sound card, and nothing is heard before `start`."""

from kitty.ui.mixer import Mixer
from kitty.ui.music import Music
from kitty.ui.sound import Sounds
from kitty.ui.speakers import Speakers
from kitty.ui.voice import Voice


class Audio:
    def __init__(self) -> None:
        self._speakers = speakers = Speakers()
        self.sounds, self.voice, self.music = Sounds(speakers), Voice(speakers), Music(speakers)

    @property
    def is_missing(self) -> bool:
        """Whether the last look for speakers found none.

        The answer comes some frames after `start`, and changes when speakers are plugged in or pulled out.
        """
        return self._speakers.is_missing

    def start(self) -> None:
        self._speakers.start(Mixer())

    def set_volumes(self, *, effects: float, voice: float, music: float = 0.0) -> None:
        """Each from 0 to 1."""
        self.sounds.volume, self.voice.volume, self.music.volume = effects, voice, music
        if not voice:
            self.voice.hush()

    def update(self, seconds: float, is_silent: bool = False) -> None:
        """Raises, once, whatever has gone wrong on the speakers' thread."""
        if failure := self._speakers.failure:
            self._speakers.failure = None
            raise failure
        self._speakers.set_silent(is_silent)
        self.sounds.update(seconds)
        self.voice.update(seconds)
        self.music.update(seconds, under_voice=self.voice.is_speaking)

    def close(self) -> None:
        self.voice.hush()
        self._speakers.close()
