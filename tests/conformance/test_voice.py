"""The cat has a clip for everything that she may say, and for nothing else."""

from array import array
from itertools import pairwise
from statistics import median

import pytest

from kitty.core.assets import ASSETS
from kitty.core.setup import Player
from kitty.core.text import plural, text
from kitty.tables.pack import card_name
from kitty.tables.seats import name_of
from kitty.ui.mixer import RATE, STEREO, decode_opus
from kitty.ui.speakers import Speakers
from kitty.ui.voice import clip, phrases
from tests.playing import new_match
from tools.make.spoken import script
from tools.review.pace import pace


@pytest.mark.parametrize("language", ["fr", "en"])
def test_every_spoken_text_has_its_clip(language):
    clips = {clip(phrase, language): phrase for phrase in script(language)}
    assert [phrase for path, phrase in clips.items() if not path.exists()] == [], (
        "run python -m tools.make.voice"
    )
    assert set((ASSETS / "voice" / language).iterdir()) == clips.keys(), "run python -m tools.make.voice"


@pytest.mark.parametrize("language", ["fr", "en"])
def test_she_speaks_slowly_enough_for_a_child(language):
    assert pace(language) <= 190


def test_no_hum_comes_before_a_french_sentence():
    """A hiss jumps from one sample to the next, and a hum hardly moves."""

    def hiss(phrase):
        start = array("h", decode_opus(clip(phrase, "fr").read_bytes()))[: STEREO * RATE // 10 : 3 * STEREO]
        return sum((a - b) ** 2 for a, b in pairwise(start)) / sum(a * a for a in start)

    assert median(hiss(phrase) for phrase in script("fr") if phrase.startswith(("Choisis ", "C’est "))) > 0.15


def test_all_sound_fits_in_fifty_megabytes():
    files = [path for folder in ("voice", "music", "sounds") for path in (ASSETS / folder).rglob("*.*")]
    assert sum(path.stat().st_size for path in files) < 50_000_000


def test_a_player_is_called_by_their_animal():
    winner = text("{name} wins!", name=name_of(Player(animal="fox", name="Zazie")))
    assert (phrases(winner, "en"), phrases(winner, "fr")) == (["Fox", "wins!"], ["Renard", "a gagné\u202f!"])


def test_numbers_and_cards_are_said_in_pieces():
    assert phrases(card_name("TH"), "fr") == ["10", "de cœur"]
    assert phrases(plural("{n} point", "{n} points", -5), "en") == ["minus", "5", "points"]


def test_the_cat_calls_whoever_has_the_turn_until_she_is_silenced(driver, monkeypatch):
    heard = []
    monkeypatch.setattr(Speakers, "speak", lambda _, path, volume=0: path and heard.append(path))
    driver.box.audio.start()
    driver.app.play(new_match("goose", "human,human"))
    for _ in range(50):
        driver.tick(0.1)
    assert heard[-3:] == [clip(words, "en") for words in ("Your turn,", "Cat", "Roll the die!")]
    heard.clear()
    driver.box.audio.set_volumes(effects=0, voice=0)
    driver.click("die")
    driver.rest()
    assert heard == []
