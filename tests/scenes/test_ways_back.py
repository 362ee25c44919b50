"""Whatever would cost a game asks first, and can be taken back."""

import pytest

from kitty.core.setup import COUNTING, TAKE_BACKS, Player, Setup
from kitty.family.records import Record
from kitty.scenes.common.confirm import ConfirmScene
from kitty.scenes.table.phase import Phase
from tests.driver import Driver, clicks, plant_an_evening, play_for_me
from tests.playing import new_match
from tests.playing import set_up as match_of


def begin_goose(driver):
    clicks(driver, "corner/goose", "start", "die")
    return list(driver.scene.match.log)


@pytest.mark.parametrize(
    "way", ["button/pause flag", "button/pause again", "button/pause home corner/goose start"]
)
def test_it_asks_aloud_and_the_game_can_be_had_back_after_a_restart(home, heard, way):
    with Driver(home) as driver:
        log = begin_goose(driver)
        clicks(driver, *way.split())
        assert isinstance(driver.scene, ConfirmScene)
        assert heard[-2].endswith("?")
        clicks(driver, "keep")
        assert driver.box.storage.games.load("goose").log == log
        clicks(driver, way.split()[-1], "lose")
        assert not driver.box.storage.games.has("goose")
    with Driver(home) as driver:
        clicks(driver, "corner/goose", "kept", "kept/0")
        assert driver.scene.match.log == log
        play_for_me(driver)
        assert driver.box.family.guest_album.records["goose"].played == 1


def test_a_game_from_the_command_line_sets_the_kept_one_aside(driver):
    log = begin_goose(driver)
    driver.app.play(new_match("goose", "human,human"))
    clicks(driver, "die", "button/pause", "undo")
    assert driver.scene.match.log == log


def test_taking_back_a_stop_takes_back_the_evenings_cup(driver):
    storage = driver.box.storage
    plant_an_evening(storage, "goose", "flea")
    clicks(driver, "button/evening", "next", "start", "die", "button/pause", "flag", "lose")
    driver.rest()
    assert storage.evening.rounds[0].winners == (), "nobody is ahead before each has had a turn"
    driver.click("undo")
    assert (storage.evening.rounds[0].winners, storage.family.guest_album.records["goose"]) == (
        None,
        Record(lesson="offered"),
    )
    assert len(storage.games.load("evening-1").log) == 1


def test_undoing_the_only_move_of_a_resumed_game_is_kept(home):
    with Driver(home) as driver:
        driver.app.play(match := new_match("draughts", "human,human"))
        driver.play(match.moves(0)[0])
    with Driver(home) as driver:
        clicks(driver, "corner/draughts", "resume", "button/undo", "lose")
    with Driver(home) as driver:
        assert driver.box.storage.games.load("draughts").log == []


def test_undo_while_a_sum_is_asked_takes_the_roll_back(driver):
    players = (Player(helps=(TAKE_BACKS, COUNTING)), Player("easy", "fox"))
    driver.app.play(match := match_of(Setup("royal-family", players), 1))
    driver.click("die")
    driver.rest()
    assert driver.scene.phase is Phase.ASKING
    driver.click("button/undo")
    assert (match.log, driver.scene.phase) == ([], Phase.WAITING)


def test_the_speaker_says_the_instruction_again(driver, heard):
    clicks(driver, "corner/goose", "start")
    heard.clear()
    driver.click("button/speak")
    assert heard == ["Cat", "Roll the die!"]
    assert driver.box.voice.volume > 0
