"""The box knows who is playing: the welcome, their shelf, their options, their rival and their stickers."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitty.core.setup import HINT_BUTTON, Player, Setup
from kitty.core.skill import GENTLE, HARD
from kitty.family.chairs import Chair
from kitty.family.party import Party
from kitty.family.people import Family
from kitty.family.proposal import steps_behind
from kitty.family.records import Record
from kitty.games.catalogue import GAMES
from kitty.scenes.common.tiles import sticker
from kitty.scenes.family.welcome import WelcomeScene
from kitty.scenes.home.shelves import HomeScene
from kitty.scenes.play.scene import PlayScene
from kitty.tables.description import description_of
from tests.driver import Driver, clicks, play_for_me, play_my_move, welcome
from tests.playing import new_match as match_of
from tests.playing import set_up

RELEASED = Path(__file__).parents[1] / "released" / "format-1"


def tiles(driver):
    return [
        id.partition("/")[2]
        for id in driver.scene.layout.sprites
        if id.startswith("tile/") and id.count("/") == 1
    ]


def test_the_first_start_asks_aloud_and_one_tap_skips_it_for_good(home, heard):
    with Driver(home) as driver:
        driver.app.begin()
        assert isinstance(driver.scene, WelcomeScene)
        assert "Who is playing? Pick your animal!" in heard
        driver.click("skip")
        assert isinstance(driver.scene, HomeScene)
    with Driver(home) as driver:
        driver.app.begin()
        assert isinstance(driver.scene, HomeScene)


def test_a_released_family_is_not_asked_again_and_keeps_its_stickers(home):
    shutil.copytree(next(RELEASED.rglob("family.json")).parent, home)
    with Driver(home) as driver:
        driver.app.begin()
        assert isinstance(driver.scene, HomeScene)
        member = next(member for member in driver.box.family.members if member.album.records)
        clicks(driver, "button/family", f"member/{member.id}")
        earned = {
            id
            for id, sprite in driver.scene.layout.sprites.items()
            if id.startswith("sticker/") and sprite.alpha == 1
        }
        assert earned == {f"sticker/{name.partition('/')[0]}" for name in member.album.records}


def test_play_game_opens_at_once_on_a_first_start(driver):
    driver.app.play(match_of("goose", "human,easy"))
    driver.app.begin()
    assert isinstance(driver.scene, PlayScene)


def test_touching_faces_says_who_is_seated(driver):
    welcome(driver, owl=9, fox=4, bear=18)
    clicks(driver, "face/3", "shelf/board", "corner/goose", "start")
    assert [(player.animal, player.is_human) for player in driver.scene.players] == [
        ("fox", True),
        ("owl", True),
    ]


@pytest.mark.parametrize(("age", "length"), [(4, "short"), (12, "full")])
def test_the_options_suit_the_youngest(driver, age, length):
    welcome(driver, owl=age)
    clicks(driver, "shelf/board", "corner/draughts", "start")
    assert driver.scene.game.setup.options["length"] == length


def test_the_rival_follows_her_results_and_the_fixed_levels_stay(driver):
    welcome(driver, owl=6)
    clicks(driver, "shelf/board", "corner/goose", "start")
    first = driver.scene.players[1].skill
    match = driver.scene.match
    play_for_me(driver)
    driver.click("again")
    assert (driver.scene.players[1].skill > first) == (0 in match.result.winners)
    assert driver.scene.players[1].skill != first
    clicks(
        driver,
        "button/pause",
        "home",
        "shelf/board",
        "corner/koreno",
        "seat/1",
        "level/gentle",
        "done",
        "start",
    )
    assert (driver.scene.players[1].kind, driver.scene.players[1].skill) == ("gentle", None)


@given(st.lists(st.sampled_from([True, False, None]), max_size=60))
def test_the_rival_stays_on_the_dial_and_moves_the_right_way(results):
    record = Record()
    for won in results:
        before = record.rival_for(5)
        record = record.grown(before, won).after(bool(won), None)
        assert GENTLE <= record.rival <= HARD
        assert record.rival >= before if won else record.rival <= before


def test_a_game_that_nobody_has_begun_cannot_be_stopped_for_a_sticker(driver):
    clicks(driver, "corner/draughts", "start", "button/pause")
    assert "flag" not in driver.offered()
    driver.click("resume")
    play_my_move(driver)
    driver.click("button/pause")
    assert "flag" in driver.offered()


def test_a_sticker_gains_two_rims():
    records = (Record(1), Record(1, 1), Record(1, 1, feat=True))
    assert len({sticker("goose", 100, record) for record in records}) == 3


@pytest.mark.parametrize("game_id", GAMES)
def test_every_game_has_a_sticker_of_its_own_and_a_feat(game_id):
    assert (Path(__file__).parents[2] / "assets" / "art" / "stickers" / f"{game_id}.svg").exists()
    assert description_of(game_id).feat


def test_a_feat_is_written_in_the_album(driver):
    welcome(driver, owl=6)
    (member,) = driver.box.family.members
    feat, seen = description_of("goose").feat, set()
    for seed in range(40):
        member.album.records.clear()
        driver.app.play(match := set_up(Setup("goose", (member.player(), Player("easy", "fox"))), seed))
        while not match.result:
            match.play(match.turn[0], match.moves(match.turn[0])[0])
        driver.scene.keep()
        assert member.album.records["goose"].feat == feat.is_done(match.game, match.sight(0), 0)
        if len(seen := seen | {member.album.records["goose"].feat}) == 2:
            return
    raise AssertionError(f"only {seen}")


def test_three_with_a_child_of_four_are_offered_every_game_of_her_age_and_board_games_of_skill():
    family = Family()
    party = Party(tuple(family.join("cat", age) for age in (4, 9, 18)))
    offered = {entry.id for entry in GAMES.values() if party.suits(entry)}
    hers = {entry.id for entry in GAMES.values() if entry.age <= 4 and entry.max_players > 1}
    assert len(hers) == 14
    assert hers | {"draughts", "koreno", "halma"} <= offered


def test_a_head_start_is_proposed_from_the_ages_and_the_results():
    family = Family()
    chairs = [Chair((family.join("cat", age).id,)) for age in (4, 8)]
    assert steps_behind(family, "draughts", chairs) == [2, 0]
    family.tallies["1>2/draughts"] = 2
    assert steps_behind(family, "draughts", chairs) == [1, 0]


def test_anyone_can_take_a_head_start_off(driver):
    welcome(driver, cat=4, owl=8)
    clicks(driver, "shelf/board", "corner/draughts")
    assert [player.head_start for player in driver.scene.form.setup.players] == [2, 0]
    clicks(driver, "seat/0", "steps/0", "done", "seat/1", "first", "done", "seat/1", "first", "done", "start")
    assert [player.head_start for player in driver.scene.players] == [0, 0]


def test_the_hint_button_is_one_persons_help(driver):
    players = (Player(helps=(HINT_BUTTON,)), Player(animal="fox"))
    driver.app.play(set_up(Setup("draughts", players), 1))
    assert "button/hint" in driver.offered()
    play_my_move(driver)
    driver.rest()
    assert "button/hint" not in driver.offered()
