"""Bedtime, the pause card and the album ask the activity. Editors keep their work, and hands stay hidden."""

import pygame
import pytest

from kitty.core.store import Store
from kitty.core.validation import Unreadable
from kitty.family.storage import Storage
from kitty.scenes.bedtime.night import NightScene
from kitty.scenes.lessons.challenges import ChallengesScene
from kitty.scenes.lessons.practice import PracticeScene
from kitty.scenes.play.scene import PlayScene
from kitty.scenes.table.phase import Phase
from tests.driver import AGES, Driver, clicks, pass_the_gate, play_my_move
from tests.playing import let_deal, new_match


def allow_one_last_game(driver):
    driver.click("button/settings")
    pass_the_gate(driver)
    clicks(driver, "bedtime", "last", "button/back")


def cards_shown(driver, hand):
    return {sprite.id.rpartition("/")[2] for sprite in driver.box.frame()} & set(hand)


def test_neither_a_lesson_nor_a_change_of_seat_uses_up_the_last_game(driver, now):
    allow_one_last_game(driver)
    driver.skips_lessons = False
    clicks(driver, "corner/goose", "start", "show")
    while isinstance(driver.scene, PracticeScene):
        now.seconds += 60
        driver.tick(AGES)
    clicks(driver, "die", "button/pause")
    assert not {"again", "undo"} & driver.offered()
    clicks(driver, "seat/0", "resume")
    assert isinstance(driver.scene, PlayScene)
    clicks(driver, "button/pause", "home")
    assert isinstance(driver.scene, NightScene)


def test_a_trick_shot_resumes_and_its_pause_card_leads_back_to_the_list(home):
    way = "shelf/counters", "corner/pousse-pousse", "challenges", "challenge/1"
    with Driver(home) as driver:
        clicks(driver, *way)
        driver.pull("disc/0", 3.0, 0.1)
        driver.rest()
        driver.click("button/pause")
        assert not {"flag", "seat/0", "seat/1"} & driver.offered()
        driver.click("onward")
        assert isinstance(driver.scene, ChallengesScene)
    with Driver(home) as driver:
        clicks(driver, *way)
        assert driver.scene.match.state.misses == 1


def test_a_magic_trick_has_no_leader_to_stop_for(driver):
    driver.app.play(new_match("found-card", "hard,human", mode="watch"))
    play_my_move(driver)
    driver.click("button/pause")
    assert "flag" not in driver.offered()


def test_a_puzzle_earns_stars_and_no_sticker(driver):
    clicks(driver, "corner/draughts", "challenges", "puzzle/challenge-1")
    driver.play(driver.scene.good_move)
    driver.rest()
    album = driver.box.family.guest_album
    assert (album.stars_of("draughts"), album.total("draughts").played) == (3, 0)


def test_leaving_a_seat_shows_nobodys_hand(driver):
    let_deal(match := new_match("polignac", "human,human,easy"))
    driver.app.play(match)
    clicks(driver, "curtain/lift", "button/pause", "seat/0", "resume")
    for _ in range(12):
        assert not cards_shown(driver, match.state.hands[1])
        driver.tick(0.5)
    assert driver.scene.phase is Phase.COVERED
    driver.click("curtain/lift")
    assert cards_shown(driver, match.state.hands[1]) == set(match.state.hands[1])


@pytest.mark.parametrize("gap", [0.3, 0.75, 1.3])
def test_a_second_press_on_the_curtain_plays_no_card(driver, gap):
    let_deal(match := new_match("polignac", "human,human,human"))
    driver.app.play(match)
    driver.click("curtain/lift")
    card = driver.point_on(driver.table_gestures()[0].id)
    clicks(driver, "button/pause", "resume", card)
    driver.is_deliberate, dealt = False, len(match.log)
    driver.tick(gap)
    driver.click(card)
    assert (driver.scene.viewer, len(match.log)) == (0, dealt)
    driver.tick(1.3)
    driver.click(card)
    assert len(match.log) == dealt + 1


def test_holes_are_kept_unfinished_and_a_wipe_can_be_undone_another_day(home):
    def pieces():
        return {id: driver.scene.layout.sprites[id].at for id in driver.offered() if id.startswith("piece/")}

    with Driver(home) as driver:
        clicks(driver, "shelf/counters", "corner/golf", "course/ours", "hole/1", "hole/2", "kit/sand")
        driver.rest()
        driver.drag("kit/water", driver.scene.layout.sprites["piece/0"].at)
        unplayable = pieces()
        driver.key(pygame.K_ESCAPE)
        assert "Make room where there is a red ring." in driver.words()
    with Driver(home) as driver:
        clicks(driver, "shelf/counters", "corner/golf", "editor", "hole/2")
        assert pieces() == unplayable
        driver.click("button/again")
    with Driver(home) as driver:
        clicks(driver, "shelf/counters", "corner/golf", "editor", "button/undo")
        assert pieces() == unplayable
        clicks(driver, "button/undo", "button/check", "start")
        assert len(driver.scene.game.holes) == 3


def test_a_circuit_is_kept_without_the_tick(home):
    with Driver(home) as driver:
        clicks(driver, "corner/formula-one", "editor")
        driver.make(driver.table_gestures()[0])
        made = driver.scene.editor.value()
    with Driver(home) as driver:
        clicks(driver, "corner/formula-one", "editor")
        assert driver.scene.editor.value() == made
        driver.click("button/undo")
        assert driver.scene.editor.value() != made


def test_each_of_the_last_games_that_were_replaced_can_be_had_back(driver):
    seeds = []
    clicks(driver, "corner/goose", "start")
    for _ in range(3):
        seeds.append(driver.scene.match.seed)
        clicks(driver, "die", "button/pause", "again", "lose")
    for seed in [*seeds[::-1], seeds[-1]]:
        clicks(driver, "button/pause", "undo")
        assert driver.scene.match.seed == seed


def test_a_family_of_more_than_eight_megabytes_opens(home):
    storage = Storage(Store(home))
    storage.family.tallies = {f"{n}>1/{'x' * 150}": 1 for n in range(60_000)}
    storage.keep_family()
    storage.store.close()
    assert (home / "family.json").stat().st_size > 8_000_000
    assert Storage(Store(home)).family == storage.family


@pytest.mark.parametrize("spoil", ["too big", "out of bounds"])
def test_what_could_not_be_read_is_never_written(home, monkeypatch, spoil):
    storage = Storage(Store(home))
    storage.family.join("owl", 5)
    storage.keep_family()
    if spoil == "too big":
        monkeypatch.setattr("kitty.core.store.SIZE_LIMIT", 2000)
        storage.family.tallies = {f"{n}>1/goose": 1 for n in range(200)}
    else:
        storage.family.tallies = {"2>1/goose": -1}
    with pytest.raises(Unreadable):
        storage.keep_family()
    storage.store.close()
    assert len(Storage(Store(home)).family.members) == 1


def test_a_fault_of_ours_leaves_a_sound_save_in_place(home, monkeypatch):
    with Driver(home) as driver:
        clicks(driver, "corner/goose", "start", "die")
    with monkeypatch.context() as patch, Driver(home) as driver:
        patch.setattr("kitty.games.board.goose.Goose.apply", lambda *_: {}["oops"])
        clicks(driver, "corner/goose", "resume")
        assert any("could not be opened" in line for line in driver.words())
    assert "oops" in (home / "errors.log").read_text()
    with Driver(home) as driver:
        clicks(driver, "corner/goose", "resume")
        assert len(driver.scene.match.log) == 1
