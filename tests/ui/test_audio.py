"""No sound card, however it behaves, holds up the window; and what is heard is what was meant."""

import ctypes
import shutil
import subprocess
import sys
from itertools import pairwise
from threading import Event, current_thread, main_thread

import pytest

from kitty.core.assets import ASSETS
from kitty.core.text import text
from kitty.ui import audio as audio_module
from kitty.ui import mixer as mixer_module
from kitty.ui import music, native, speakers
from kitty.ui.audio import Audio
from kitty.ui.mixer import Mixer, Sample
from kitty.ui.speakers import Speakers
from kitty.ui.voice import clip, opus_seconds

HANG = 60
"""Only so that a test which fails comes to an end."""
ROLL = text("Roll the die!")
TAP, TUNE = Sample(ASSETS / "sounds" / "tap.opus"), ASSETS / "music" / "home.opus"


class FakeMixer:
    def __init__(self, stalls_in=None):
        self.is_plugged = True
        self.opened = self.tries = 0
        self.playing, self.music, self.threads = {}, None, set()
        self.stalls_in, self.has_stalled, self.released = stalls_in, Event(), Event()
        self.has_come_back = False

    def _call(self, name):
        self.threads.add(current_thread())
        if name == self.stalls_in:
            self.has_stalled.set()
            self.released.wait(HANG)
            self.has_come_back = True

    def open(self):
        self._call("open")
        self.tries += 1
        self.opened += self.is_plugged
        return self.is_plugged

    def is_connected(self):
        return self.is_plugged

    def play(self, channel, sample, volume):
        self._call("play")
        self.playing[channel] = sample
        return 2.0

    def stop(self, channel):
        self.playing.pop(channel, None)

    def loop_music(self, path):
        self.music = path

    def set_music_volume(self, volume):
        self._call("volume")

    def close(self):
        self._call("close")
        self.opened -= 1
        self.playing, self.music = {}, None


class Bench:
    """The thread's rounds, made by hand on a clock of our own."""

    def __init__(self, monkeypatch):
        monkeypatch.setattr(Speakers, "is_started", True)
        self.now, self.mixer = 0.0, FakeMixer()
        self.speakers = Speakers(lambda: self.now)

    def after(self, seconds):
        self.now += seconds
        self.speakers.attend(self.mixer)


@pytest.fixture
def bench(monkeypatch):
    return Bench(monkeypatch)


@pytest.fixture
def start(monkeypatch):
    started = []

    def start(mixer):
        monkeypatch.setattr(audio_module, "Mixer", lambda: mixer)
        audio = Audio()
        audio.set_volumes(effects=1, voice=1, music=1)
        audio.start()
        started.append((audio, mixer))
        return audio

    yield start
    for audio, mixer in started:
        mixer.released.set()
        audio.close()


@pytest.fixture
def levels(monkeypatch):
    """The tune and its volume, at each frame."""
    asked = []
    monkeypatch.setattr(
        Speakers, "set_music", lambda _, path, level: asked.append((path and path.stem, level))
    )
    return asked


def run(audio, seconds):
    for _ in range(round(seconds * 50)):
        audio.update(0.02)


@pytest.mark.parametrize("call", ["open", "play", "volume"])
def test_a_stalled_device_holds_up_neither_the_voice_nor_quitting(start, call):
    mixer = FakeMixer(stalls_in=call)
    audio = start(mixer)
    audio.voice.say(ROLL)
    assert mixer.has_stalled.wait(HANG)
    audio.music.play("home")
    audio.sounds.play("tap")
    length = opus_seconds(clip("Roll the die!", "en").read_bytes())
    run(audio, length - 0.1)
    assert audio.voice.is_speaking
    run(audio, speakers.LATE + 0.2)
    assert not audio.voice.is_speaking
    audio.close()
    assert not mixer.has_come_back
    assert main_thread() not in mixer.threads


def test_a_device_that_will_not_close_is_left_behind(start):
    mixer = FakeMixer(stalls_in="close")
    start(mixer).close()
    assert mixer.has_stalled.wait(HANG)
    assert not mixer.has_come_back
    assert all(thread.daemon for thread in mixer.threads)


@pytest.mark.parametrize(("stalls_in", "output"), [("close", ""), (None, "pygame closes the device")])
def test_the_process_does_not_go_back_to_a_stalled_device_as_it_ends(monkeypatch, stalls_in, output):
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    program = f"""
import pygame
from kitty.ui import speakers
from tests.ui.test_audio import HANG, FakeMixer
pygame.register_quit(lambda: print("pygame closes the device"))
speakers.CLOSE_TIMEOUT = {0.1 if stalls_in else HANG}
speakers.Speakers().start(FakeMixer({stalls_in!r}))
"""
    command = [sys.executable, "-c", program]
    ended = subprocess.run(command, cwd=ASSETS.parent, capture_output=True, text=True, check=True)
    assert ended.stdout.strip() == output


def test_play_does_not_wait_for_words_that_nobody_can_hear(start, monkeypatch):
    audio = start(FakeMixer())
    monkeypatch.setattr(Speakers, "is_missing", property(lambda _: True, lambda *_: None), raising=False)
    audio.voice.say(ROLL)
    assert audio.is_missing
    assert not audio.voice.is_speaking


def test_nothing_happens_before_the_start(levels):
    audio = Audio()
    audio.set_volumes(effects=1, voice=1, music=1)
    audio.voice.say(ROLL)
    audio.music.play("home")
    run(audio, 0.1)
    assert (audio.voice.is_speaking, audio.is_missing, set(levels)) == (False, False, {(None, 0)})
    audio.close()


def test_speakers_that_are_plugged_in_later_or_again_are_found(bench):
    bench.speakers.set_music(TUNE, 1)
    for _ in range(2):
        bench.mixer.is_plugged = False
        bench.after(1)
        assert (bench.speakers.is_missing, bench.mixer.opened) == (True, 0)
        bench.mixer.is_plugged = True
        bench.after(speakers.RETRY)
        assert (bench.speakers.is_missing, bench.mixer.opened, bench.mixer.music) == (False, 1, TUNE)


def test_missing_speakers_are_looked_for_seldom_and_only_for_something_to_play(bench):
    bench.mixer.is_plugged = False
    for _ in range(10):
        bench.speakers.play(TAP, 1)
        bench.after(speakers.RETRY / 20)
    bench.after(100)
    assert bench.mixer.tries == 1


def test_what_a_stall_has_held_back_is_never_heard(bench):
    bench.speakers.play(TAP, 1)
    bench.after(0)
    assert list(bench.mixer.playing.values()) == [TAP]
    bench.speakers.play(TAP, 1)
    bench.after(5)
    assert bench.mixer.playing == {}


def test_effects_overlap_and_never_cut_the_voice(bench):
    bench.speakers.speak(TUNE, 1)
    for _ in range(40):
        bench.speakers.play(TAP, 1)
    bench.after(0)
    assert bench.mixer.playing == dict.fromkeys(speakers.EFFECTS, TAP) | {speakers.VOICE: Sample(TUNE)}
    bench.speakers.speak(None)
    bench.after(0)
    assert speakers.VOICE not in bench.mixer.playing


def test_a_silent_box_lets_the_device_go_and_takes_it_back(bench):
    bench.speakers.set_music(TUNE, 1)
    bench.after(0)
    bench.after(100)
    assert bench.mixer.opened == 1
    bench.speakers.set_music(None, 0)
    bench.after(speakers.REST + 1)
    assert (bench.mixer.opened, bench.speakers.is_missing) == (0, False)
    bench.speakers.play(TAP, 1)
    bench.after(0)
    assert list(bench.mixer.playing.values()) == [TAP]


@pytest.mark.parametrize(("name", "varies"), [("hop", True), ("win", False)])
def test_a_repeated_effect_changes_pitch_and_a_jingle_keeps_its_key(start, monkeypatch, name, varies):
    pitches = []
    monkeypatch.setattr(Speakers, "play", lambda _, sample, volume: pitches.append(sample.pitch))
    audio = start(FakeMixer())
    for _ in range(30):
        audio.sounds.play(name)
    assert pitches[0] == 1
    assert {one != other for one, other in pairwise(pitches)} == {varies}


def test_one_tune_fades_out_before_the_next_fades_in(start, levels):
    audio = start(FakeMixer())
    for name in ("home", "dice", None):
        audio.music.play(name)
        run(audio, 3)
        assert levels[-1] == (name, 1 if name else 0)
    assert max(abs(one[1] - other[1]) for one, other in pairwise([(None, 0), *levels])) < 0.06


def test_the_music_ducks_under_the_voice_and_has_its_own_volume(start, levels):
    audio = start(FakeMixer())
    audio.set_volumes(effects=0, voice=1, music=0.5)
    audio.music.play("home")
    run(audio, 2)
    audio.voice.say(ROLL)
    run(audio, 0.3)
    assert levels[-1] == ("home", 0.5 * music.DUCKED)
    run(audio, 5)
    assert levels[-1] == ("home", 0.5)
    audio.set_volumes(effects=1, voice=1, music=0)
    run(audio, 0.02)
    assert levels[-1] == (None, 0)


def test_the_real_mixer_decodes_changes_pitch_and_passes_over_bad_files(home):
    home.mkdir()
    words = clip("Roll the die!", "en")
    copy, damaged = home / "é.opus", home / "damaged.opus"
    shutil.copy(words, copy)
    damaged.write_bytes(words.read_bytes()[:50])
    length = opus_seconds(words.read_bytes())
    mixer = Mixer()
    assert mixer.open()
    try:
        assert mixer.is_connected()
        assert mixer.play(0, Sample(copy), 1) == pytest.approx(length, abs=0.01)
        assert mixer.play(0, Sample(copy, 2), 1) == pytest.approx(length / 2, abs=0.01)
        for path in (damaged, home / "absent.opus"):
            assert mixer.play(1, Sample(path, 2), 1) == 0
            mixer.loop_music(path)
    finally:
        mixer.close()
    assert not mixer.is_connected()


def test_a_minimised_box_falls_silent_and_does_not_catch_up(bench):
    bench.speakers.set_music(TUNE, 1)
    bench.speakers.speak(TUNE, 1)
    bench.after(0)
    bench.speakers.set_silent(True)
    bench.speakers.play(TAP, 1)
    bench.after(0)
    assert (bench.mixer.playing, bench.mixer.music) == ({}, None)
    bench.speakers.set_silent(False)
    bench.after(0)
    assert (bench.mixer.playing, bench.mixer.music) == ({}, TUNE)


def test_a_missing_call_is_an_error_and_not_missing_speakers(monkeypatch):
    monkeypatch.setattr(native, "_library", lambda prefix: ctypes.pythonapi)
    monkeypatch.setattr(native, "function", native.function.__wrapped__)
    audio = Audio()
    audio.start()
    audio.close()
    with pytest.raises(native.MissingCall, match="Mix_Init"):
        audio.update(0)
    assert not audio.is_missing


def test_every_native_call_is_found():
    mixer = Mixer()
    assert mixer.open()
    mixer.close()
    assert all(map(native.function, native.SIGNATURES))


def test_the_mixer_is_never_given_a_clip_to_decode(monkeypatch):
    """It would hold its lock meanwhile, and the music would click."""
    loaded, stream = [], mixer_module._stream
    monkeypatch.setattr(mixer_module, "_stream", lambda file: loaded.append(file[:4]) or stream(file))
    mixer = Mixer()
    assert mixer.open()
    for sample in (TAP, Sample(clip("Roll the die!", "en"))):
        assert mixer.play(0, sample, 1) > 0
    mixer.close()
    assert loaded == [b"RIFF"] * 2
