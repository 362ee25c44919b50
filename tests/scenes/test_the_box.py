"""The menus, and what is still there after the window has been closed."""

import re
import time

import pygame
import pytest

from kitty.core.setup import TAKE_BACKS
from kitty.core.text import text
from kitty.family.party import Party, room_for
from kitty.family.settings import Settings
from kitty.games.catalogue import GAMES, find
from kitty.scenes.common.tiles import minutes
from kitty.scenes.evening.podium import PodiumScene
from kitty.scenes.evening.scoreboard import ScoreboardScene
from kitty.scenes.home.chooser import Wish
from kitty.scenes.home.game_tiles import game_tile
from kitty.scenes.home.settings import SettingsScene
from kitty.scenes.home.shelves import HomeScene
from kitty.ui.words import say
from tests.driver import Driver, clicks, pass_the_gate, plan_an_evening, play_for_me, play_my_move, welcome
from tests.playing import new_match


def add_member(driver, name, animal="cat", age=5):
    clicks(driver, "button/family", "add", f"animal/{animal}", f"age/{age}", "name")
    driver.post(pygame.TEXTINPUT, text=name)
    driver.tick()
    told = driver.words()
    clicks(driver, "done", "done")
    return told


def test_two_taps_make_a_first_move_and_the_tile_offers_to_resume(home):
    with Driver(home) as driver:
        clicks(driver, "tile/goose", "die")
        state = driver.scene.match.state
        assert state.squares[0] > 0
    with Driver(home) as driver:
        assert "Under way" in driver.words()
        driver.click("tile/goose")
        assert driver.scene.match.state == state


def test_the_set_up_is_remembered(home):
    with Driver(home) as driver:
        clicks(
            driver,
            "corner/draughts",
            "preset/0",
            "seat/1",
            "level/medium",
            "done",
            "seat/0",
            "animal/owl",
            "done",
            "start",
        )
        setup = driver.scene.game.setup
    assert setup.options == {"board": "8", "capture": "majority", "men_take_kings": "true", "length": "full"}
    assert [(player.kind, player.animal) for player in setup.players] == [
        ("human", "owl"),
        ("medium", "rabbit"),
    ]
    with Driver(home) as driver:
        clicks(driver, "corner/draughts", "start")
        again = driver.scene.game.setup
    assert (again.options, again.players[0], again.players[1].kind) == (
        setup.options,
        setup.players[0],
        "medium",
    )


def test_the_language_and_lasting_silence_are_behind_a_gate_in_both_languages(home):
    with Driver(home, language="en") as driver:
        driver.click("button/language")
        assert {"For grown-ups", say(text("For grown-ups"), "fr")} <= set(driver.words())
        pass_the_gate(driver)
        driver.click("button/settings")
        pass_the_gate(driver)
        driver.click("muted/True")
    with Driver(home, language=None) as driver:
        assert "Jeu de l’oie" in driver.words()
        assert driver.box.sounds.volume == 0


def test_muting_takes_a_long_press_and_lasts_until_the_box_is_closed(home):
    with Driver(home) as driver:
        driver.click("door")
        driver.tap("button/mute")
        assert driver.box.voice.volume > 0
        driver.click("button/mute")
        assert driver.box.sounds.volume == driver.box.voice.volume == driver.box.audio.music.volume == 0
    with Driver(home) as driver:
        assert driver.box.sounds.volume > 0


@pytest.mark.parametrize(
    ("typed", "kept", "told"),
    [
        ("Zoé", "Zoé", None),
        ("Zoe\u0301", "Zoé", None),
        ("Maël-Éloi", "Maël-Éloi", None),
        ("100% {chat}", "100% {chat}", None),
        ("Léa🐱", "Léa", "can’t write that sign"),
        ("a\0b\nc", "ab c", "can’t write that sign"),
        ("❤️", "", "can’t write that sign"),
        ("\u0301\u200d", "", "can’t write that sign"),
        ("", "", None),
        ("x" * 500, "x" * 16, "room for 16 letters"),
    ],
)
def test_a_name_works_or_gets_a_clear_limit_and_comes_back(home, typed, kept, told):
    with Driver(home) as driver:
        words = add_member(driver, typed)
        assert told is None or any(told in line for line in words)
    with Driver(home) as driver:
        assert [member.name for member in driver.box.family.members] == [kept]
        clicks(driver, "shelf/board", "corner/goose", "start")
        assert (kept or "Cat") in driver.words()
        driver.draw()


def test_a_name_can_be_typed_by_touch(driver):
    clicks(driver, "button/family", "add", "animal/owl", "age/4", "name")
    clicks(driver, "key/z", "key/o", "key/x", "erase", "key/é", "done")
    assert driver.box.family.members[0].name == "Zoé"


def test_the_youngest_starts_and_the_loser_gets_a_sticker_too(driver):
    add_member(driver, "Léo")
    add_member(driver, "Zoé", "owl", 3)
    clicks(driver, "shelf/board", "corner/goose", "start")
    assert [player.name for player in driver.scene.players] == ["Zoé", "Léo"]
    play_for_me(driver)
    assert "sticker" in driver.offered()
    assert sorted(
        (m.album.records["goose"].played, m.album.records["goose"].won) for m in driver.box.family.members
    ) == [
        (1, 0),
        (1, 1),
    ]


@pytest.mark.parametrize("asks", [False, True])
def test_the_result_says_that_she_was_helped_only_if_she_was(home, asks):
    with Driver(home) as driver:
        clicks(
            driver,
            "corner/draughts",
            "seat/0",
            f"help/{TAKE_BACKS}",
            "done",
            "start",
            *["button/hint"] * asks,
        )
        driver.play(driver.scene.match.moves(0)[0])
    with Driver(home) as driver:
        clicks(driver, "tile/draughts", "button/pause", "flag", "lose")
        driver.rest()
        assert driver.has_ended and ("With help" in driver.words()) == asks


def test_settings_and_deleting_are_behind_the_gate(driver):
    clicks(driver, "button/settings", *["digit/1", "digit/2"] * 2)
    assert isinstance(driver.scene, HomeScene)
    driver.click("button/settings")
    pass_the_gate(driver)
    assert isinstance(driver.scene, SettingsScene)
    clicks(driver, "voice/0.5", "button/back", "button/family", "add", "animal/owl", "age/4", "done")
    clicks(driver, "button/family", "edit/1", "delete")
    assert (driver.box.settings.voice, len(driver.box.family.members)) == (0.5, 1)
    (member,) = driver.box.family.members
    pass_the_gate(driver)
    assert driver.box.family.members == [member]
    driver.click("lose")
    assert driver.box.family.members == []
    driver.click("undo/1")
    assert driver.box.family.members == [member]


def test_an_evening_survives_closing_the_window(home):
    with Driver(home) as driver:
        plan_an_evening(driver, "goose", "riders")
        clicks(driver, "next", "start")
        play_for_me(driver)
        clicks(driver, "onward", "next", "start")
        play_my_move(driver)
        state = driver.scene.match.state
    with Driver(home) as driver:
        driver.click("evening")
        assert isinstance(driver.scene, ScoreboardScene)
        driver.click("next")
        assert driver.scene.match.state == state
        clicks(driver, "button/pause", "flag", "lose")
        driver.rest()
        clicks(driver, "onward", "next")
        assert isinstance(driver.scene, PodiumScene)
        assert sum(map(driver.box.storage.evening.cups, driver.box.storage.evening.who)) >= 1
        driver.rest(8)
        driver.click("done")
        assert driver.box.storage.evening is None


def test_the_filters():
    def ids(**wishes):
        return {entry.id for entry in Wish(**wishes).games(Settings(), Party(()))}

    assert ids(search="KORÉNO") == ids(search="koreno") == {"koreno"}
    assert ids(search="Pouilleux") == {"old-bachelor"}
    assert ids(search="8 coeurs") == {"eight-hearts"}
    assert "polignac" in ids(players=8) and "goose" in ids(players=8) and "draughts" not in ids(players=5)
    assert "goose" in ids(age=4, thinking=False) and "draughts" not in ids(age=4) | ids(thinking=False)
    assert ids(minutes=3) and all(minutes(find(id), 0) <= 3 for id in ids(minutes=3))
    assert [entry.id for entry in Wish(favourites=True).games(Settings(favourites=["war"]), Party(()))] == [
        "war"
    ]


@pytest.mark.parametrize("ages", [{"fox": 9}, {"fox": 9, "owl": 18, "cat": 18}])
def test_a_tile_and_its_set_up_give_the_same_minutes(driver, ages):
    welcome(driver, **ages)
    for entry in GAMES.values():
        # A tile asks where to play golf, and the course decides.
        if entry.id != "golf" and room_for(entry) >= len(ages):
            driver.click(f"shelf/{entry.family}")
            note = say(game_tile(driver.scene, entry).note)
            driver.click(f"corner/{entry.id}")
            facts = say(driver.scene.layout.sprites["facts"].look.content)
            assert re.findall(r"\d+", note) == re.findall(r"\d+", facts), entry.id
            driver.box.go_home()


def test_an_evening_with_a_little_one_is_timed_by_its_short_games(driver):
    welcome(driver, cat=4, owl=18)
    clicks(driver, "button/evening", "next")
    driver.scene.chosen = [war := find("war")]
    driver.scene.refresh()
    assert minutes(war, 2, is_short=True) < minutes(war, 2)
    assert re.findall(r"\d+", say(driver.scene.layout.sprites["time"].look.content)) == [
        str(minutes(war, 2, True))
    ]


def test_a_stopped_game_earns_no_sticker_and_no_hat_until_it_is_finished(driver):
    welcome(driver, fox=9)
    clicks(driver, "shelf/dice", "tile/flea")
    play_my_move(driver)
    driver.rest()
    clicks(driver, "button/pause", "flag", "lose")
    driver.rest()
    album = driver.box.family.members[0].album
    assert driver.has_ended and "sticker" not in driver.offered() and not album.hats
    driver.click("undo")
    play_for_me(driver)
    assert "sticker" in driver.offered() and album.hats and album.total("flea").played == 1


def test_the_word_of_a_head_start_leaves_the_band_at_a_touch(driver):
    welcome(driver, fox=7, owl=18)
    clicks(driver, "shelf/board", "tile/koreno")
    driver.box.go_home()
    driver.rest()
    driver.click("tile/koreno")
    assert any("head start" in words for words in driver.words())
    driver.tap((640, 400))
    assert not any("you have a head start" in words for words in driver.words())


def test_without_a_sound_card_a_whole_game_plays_in_silence(driver, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    driver.app.start_sound()
    while not driver.box.audio.is_missing:
        time.sleep(0.01)
    driver.draw()
    assert any("in silence" in line for line in driver.words())
    clicks(driver, "corner/goose", "start")
    play_for_me(driver)
    assert driver.has_ended


def test_a_folder_that_cannot_be_written_still_lets_you_play(tmp_path):
    (tmp_path / "a file").write_text("")
    with Driver(tmp_path / "a file" / "kitty") as driver:
        clicks(driver, "corner/goose", "start", "die", "button/pause", "home")
        assert any("can’t save" in line for line in driver.words())
        assert "Under way" in driver.words()


def test_an_unforeseen_error_keeps_the_game_and_goes_home_with_an_apology(driver, home, monkeypatch):
    driver.app.play(new_match("goose", "human,easy"))
    monkeypatch.setattr(driver.scene.table, "perform", lambda *_: 1 / 0)
    driver.down(driver.point_on("die"))
    driver.up(driver.point_on("die"))
    driver.app.tick(0.0)
    driver.box.storage.store.flush()
    assert isinstance(driver.scene, HomeScene)
    assert any("Sorry!" in line for line in driver.words())
    assert len(driver.box.storage.games.load("goose").log) == 1
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
