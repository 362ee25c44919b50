"""Several people at one table: teams, coming and going, taking back, and evenings."""

import pytest

from kitty.core.setup import Player, Setup
from kitty.family.chairs import as_now
from kitty.games.catalogue import find
from kitty.scenes.evening.scoreboard import ScoreboardScene
from kitty.scenes.table.phase import Phase
from kitty.tables.seats import portrait
from tests.driver import AGES, Driver, clicks, plan_an_evening, play_for_me, play_my_move, welcome
from tests.playing import new_match as match_of
from tests.playing import set_up, team


def test_a_team_takes_turns_and_each_is_called(driver, heard):
    pair = team(Player(animal="cat"), Player(animal="owl"))
    driver.app.play(set_up(Setup("draughts", (pair, Player("random", "fox"))), 1))
    goers = []
    for _ in range(3):
        while driver.scene.phase is not Phase.WAITING:
            driver.tick(AGES)
        goers.append(driver.scene.banner.person.animal)
        play_my_move(driver)
    assert goers == ["cat", "owl", "cat"]
    assert [line for line in heard if line.startswith("Your turn")] == ["Your turn, Cat!", "Your turn, Owl!"]
    assert "Cat, it’s you!" in heard


@pytest.mark.parametrize("game_id", ["draughts", "koreno"])
def test_the_youngest_plays_with_the_eldest_and_both_get_the_result(driver, game_id):
    welcome(driver, owl=8, cat=4, bear=18)
    clicks(driver, "shelf/board", f"corner/{game_id}", "start")
    assert [[person.animal for person in player.people] for player in driver.scene.players] == [
        ["cat", "bear"],
        ["owl"],
    ]
    match = driver.scene.match
    while not match.result:
        play_my_move(driver)
    owl, cat, bear = (member.album.records[game_id] for member in driver.box.family.members)
    assert cat == bear and owl.played == cat.played == 1


def test_the_computer_keeps_her_seat_until_she_is_back(home):
    with Driver(home) as driver:
        driver.app.play(match := match_of("draughts", "human,human"))
        play_my_move(driver)
        clicks(driver, "button/pause", "seat/1", "resume")
        driver.rest(6)
        assert len(match.log) == 2
    with Driver(home) as driver:
        clicks(driver, "corner/draughts", "resume")
        assert not driver.scene.players[1].is_human
        clicks(driver, "button/pause", "seat/1", "resume")
        play_my_move(driver)
        driver.rest(6)
        assert driver.scene.director.person == 1


def test_a_newcomer_takes_a_computers_seat(driver):
    welcome(driver, owl=8)
    driver.app.play(match := match_of("goose", "human,easy"))
    clicks(driver, "button/pause", "seat/1", "member/1", "resume")
    assert (match.players[1].is_human, match.players[1].person) == (True, 1)


def test_play_for_me_plays_for_one_person(driver):
    driver.app.play(match := match_of("goose", "human,human"))
    driver.click("button/computer")
    driver.rest(8)
    assert ({step.seat for step in match.log}, driver.scene.director.person) == ({0}, 1)


def test_play_for_me_stops_where_she_has_a_choice(driver):
    driver.app.play(match := match_of("riders", "human,easy"))
    driver.click("button/computer")
    for _ in range(400):
        driver.tick(AGES)
        if driver.scene.phase is Phase.WAITING:
            break
    assert len(match.moves(0)) > 1 and any(step.seat == 0 for step in match.log)


@pytest.mark.parametrize(("answer", "moves"), [("keep", 1), ("lose", 0)])
def test_going_back_past_someones_move_needs_their_yes(driver, answer, moves):
    driver.app.play(match := match_of("draughts", "human,human"))
    play_my_move(driver)
    driver.rest()
    driver.click("button/undo")
    assert "Cat, shall we take your move back?" in driver.words()
    driver.click(answer)
    assert len(match.log) == moves


def test_an_evening_proposes_games_that_suit_everyone(driver):
    welcome(driver, cat=4, owl=8, bear=18)
    clicks(driver, "button/evening", "next")
    assert len(driver.scene.chosen) == 3 and all(entry.age <= 4 for entry in driver.scene.chosen)
    assert find("draughts") in driver.scene.games


def test_games_are_added_swapped_and_skipped_on_the_way(home):
    with Driver(home) as driver:
        welcome(driver, cat=4, owl=8, bear=18)
        plan_an_evening(driver, "goose", "riders")
        clicks(driver, "add", "tile/flea", "swap", "tile/golf")
        assert [round.game for round in driver.box.storage.evening.rounds] == ["golf", "riders", "flea"]
        driver.click("skip")
    with Driver(home) as driver:
        driver.click("evening")
        assert isinstance(driver.scene, ScoreboardScene)
        assert [round.game for round in driver.box.storage.evening.rounds] == ["riders", "flea"]


def test_the_start_goes_round_a_tie_is_settled_and_the_book_keeps_the_evening(driver):
    welcome(driver, cat=4, owl=8, bear=18)
    plan_an_evening(driver, "goose", "riders")
    storage = driver.box.storage
    evening = storage.evening
    for round, starter, winner in zip(evening.rounds, ("cat", "owl"), (1, 3), strict=True):
        driver.click("next")
        assert driver.scene.form.setup.players[0].animal == starter
        round.winners = (winner,)
        driver.click("button/back")
    clicks(driver, "playoff", "next", "start")
    match = driver.scene.match
    assert [player.animal for player in match.players] == ["cat", "bear"]
    play_for_me(driver)
    clicks(driver, "onward", "next")
    driver.rest(10)
    clicks(driver, "done", "button/family", "book")
    (night,) = driver.box.storage.evenings
    assert sorted(night.cups) == [0, 1, 2]
    players = {player.animal: player for player in as_now(driver.box.family, night.players)}
    for number, animal in enumerate(("cat", "bear")):
        faces = [part.look for part in driver.scene.layout.parts[f"night/0/game/{number}"]]
        assert faces == [portrait(players[animal], 0, 40)]
    cat, _, bear = driver.box.family.members
    assert driver.box.family.wins(cat.id, bear.id) == (match.result.winners == (0,))
