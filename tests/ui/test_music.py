"""The tunes and the effects that the box asks for are there, and the arrangements add up."""

from array import array

import pytest

from kitty.core.assets import ASSETS
from kitty.games.catalogue import GAMES
from kitty.ui.mixer import Mixer, Sample
from kitty.ui.voice import opus_seconds
from tools.make.music import folded
from tools.make.music_score import read_chords, read_line
from tools.make.music_tunes import TUNES
from tools.make.sounds import SOUNDS


def test_the_home_screen_and_each_family_have_a_tune():
    names = {"home"} | {entry.family for entry in GAMES.values()}
    assert {path.stem for path in (ASSETS / "music").iterdir()} == TUNES.keys() == names


@pytest.mark.parametrize("name", TUNES)
def test_a_loop_is_a_minute_or_more_and_ends_on_its_last_bar_line(name):
    seconds = opus_seconds((ASSETS / "music" / f"{name}.opus").read_bytes())
    assert seconds >= 60
    assert seconds == pytest.approx(TUNES[name].seconds, abs=0.001), "run python -m tools.make.music"


@pytest.mark.parametrize("name", TUNES)
def test_the_lines_fill_their_bars_and_agree_with_the_chords(name):
    tune = TUNES[name]
    for strain in {verse.strain for verse in tune.verses}:
        chords = read_chords(strain.chords, tune.bar)
        for line in (strain.melody, strain.descant):
            *notes, (end, _, _) = read_line(f"{line} C", tune.bar, strain.pickup)
            assert end + strain.pickup == len(chords), line
            for start, length, pitch in notes:
                # A long note a semitone above one of its chord's is the clash that anyone hears.
                if length >= 2 and start >= 0:
                    clashes = [tone for tone in chords[int(start)].tones if (pitch - tone) % 12 == 1]
                    assert clashes == [], f"quaver {start} of {line}"


def test_a_pickup_and_a_tail_go_round_the_loop():
    assert list(folded(array("f", [1, 10, 20, 30, 2, 3]), start=1, length=3)) == [12, 23, 31]


def test_every_effect_can_be_played():
    assert {path.stem for path in (ASSETS / "sounds").iterdir()} == SOUNDS.keys()
    mixer = Mixer()
    assert mixer.open()
    lengths = {name: mixer.play(1, Sample(ASSETS / "sounds" / f"{name}.opus"), 1) for name in SOUNDS}
    mixer.close()
    assert [name for name, seconds in lengths.items() if not 0.02 < seconds < 3] == []
