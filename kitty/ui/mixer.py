"""The sound card, through the SDL_mixer that pygame brings. Any call here may block for ever.

`pygame.mixer` keeps the interpreter's lock while it opens a device, so that a sound server which does not
answer freezes every thread. `native` lets go of the lock.
"""

import io
import wave
from pathlib import Path
from typing import Any, NamedTuple

from kitty.ui.native import FRAME_BYTES, MissingCall, call, decode_opus, last_error

RATE, STEREO, SAMPLE_BYTES, BUFFER = 48_000, 2, 2, 1024
CHANNELS = 16
SDL_INIT_AUDIO, AUDIO_S16LSB, SDL_DEVICE_IDS = 0x10, 0x8010, range(1, 17)
MIX_INIT_OPUS, MIX_MAX_VOLUME = 0x40, 128
FOR_EVER = -1


class Sample(NamedTuple):
    path: Path
    pitch: float = 1.0
    """Times its own, as with a tape that is played faster."""


def _read(path: Path) -> bytes:
    """A file that is missing is as silent as one that is damaged."""
    try:
        return path.read_bytes()
    except OSError:
        return b""


def _stream(file: bytes) -> Any:
    return call("SDL_RWFromConstMem", file, len(file))


def _load(sample: Sample) -> Any:
    """SDL_mixer stops all playing while it decodes Opus, which clicks, but not while it reads plain samples."""
    if not (samples := decode_opus(_read(sample.path))):
        return None
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        # Told that the samples were recorded at another rate, SDL resamples them.
        writer.setparams((STEREO, SAMPLE_BYTES, round(RATE * sample.pitch), 0, "NONE", ""))
        writer.writeframes(samples)
    plain = file.getvalue()
    return call("Mix_LoadWAV_RW", _stream(plain), True)


class Mixer:
    def __init__(self) -> None:
        self._has_failed = False
        self._playing: dict[int, Any] = {}
        self._music: tuple[int, bytes] | None = None
        """With its file, from which SDL goes on reading."""

    def open(self) -> bool:
        """Whether there is something to play on."""
        if not call("Mix_Init", MIX_INIT_OPUS) & MIX_INIT_OPUS:
            raise MissingCall(last_error())
        if call("SDL_InitSubSystem", SDL_INIT_AUDIO):
            return False
        # ALSA fills the terminal at each failure, so a default device that no list shows is given up once it fails.
        is_hopeless = self._has_failed and call("SDL_GetNumAudioDevices", 0) == 0
        self._has_failed = (
            is_hopeless or call("Mix_OpenAudioDevice", RATE, AUDIO_S16LSB, STEREO, BUFFER, None, 0) != 0
        )
        if self._has_failed:
            call("SDL_QuitSubSystem", SDL_INIT_AUDIO)
            return False
        call("Mix_AllocateChannels", CHANNELS)
        return True

    def is_connected(self) -> bool:
        """SDL goes on playing into a device that has been pulled out, and only marks it as stopped."""
        return any(call("SDL_GetAudioDeviceStatus", id) for id in SDL_DEVICE_IDS)

    def play(self, channel: int, sample: Sample, volume: float) -> float:
        """In place of whatever the channel had. Its length in seconds."""
        chunk = _load(sample)
        self.stop(channel)
        if not chunk:
            return 0.0
        self._playing[channel] = chunk
        call("Mix_Volume", channel, round(volume * MIX_MAX_VOLUME))
        call("Mix_PlayChannelTimed", channel, chunk, 0, FOR_EVER)
        return float(chunk.contents.size) / (RATE * FRAME_BYTES)

    def stop(self, channel: int) -> None:
        if chunk := self._playing.pop(channel, None):
            call("Mix_FreeChunk", chunk)

    def loop_music(self, path: Path | None) -> None:
        if self._music:
            call("Mix_FreeMusic", self._music[0])
            self._music = None
        file = _read(path) if path else b""
        if file and (music := call("Mix_LoadMUS_RW", _stream(file), True)):
            self._music = music, file
            call("Mix_PlayMusic", music, FOR_EVER)

    def set_music_volume(self, volume: float) -> None:
        call("Mix_VolumeMusic", round(volume * MIX_MAX_VOLUME))

    def close(self) -> None:
        self.loop_music(None)
        for channel in list(self._playing):
            self.stop(channel)
        call("Mix_CloseAudio")
        call("SDL_QuitSubSystem", SDL_INIT_AUDIO)
