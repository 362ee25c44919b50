"""One function makes every set-up, for a tile, for "again" and for an evening."""

from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitty.core.setup import ANIMALS
from kitty.family.party import Party, room_for
from kitty.family.people import Family
from kitty.family.proposal import Request, propose
from kitty.games.catalogue import GAMES, new_game
from kitty.tables.description import description_of
from tests.driver import clicks, plan_an_evening, play_for_me, play_my_move, welcome


@pytest.mark.parametrize("game_id", GAMES)
def test_any_party_gets_a_game_in_which_each_has_one_seat_or_is_said_to_watch(game_id):
    @settings(max_examples=6)
    @given(
        st.lists(
            st.tuples(st.sampled_from(ANIMALS), st.sampled_from([3, 4, 6, 9, 12, 40])),
            min_size=1,
            max_size=12,
        )
    )
    def check(people):
        family, entry = Family(), GAMES[game_id]
        party = Party.of(family, [family.join(*person).id for person in people])
        before = deepcopy(family)
        game, _, watching, _ = propose(family, Request(entry, description_of(game_id), party))
        seated = [person for player in game.setup.players if player.is_human for person in player.people]
        assert sorted([*(p.person for p in seated), *(p.id for p in watching)]) == sorted(party.ids)
        assert not watching or len(people) > room_for(entry) or entry.family == "magic"
        assert len(seated) > len(ANIMALS) or len({person.animal for person in seated}) == len(seated)
        assert all(player.head_start <= game.fair_steps for player in game.setup.players)
        assert new_game(game.setup).setup == game.setup and family == before

    check()


def test_an_evening_shows_each_set_up_with_the_familys_options_and_lets_it_be_changed(driver):
    welcome(driver, cat=6, owl=10)
    clicks(driver, "shelf/board", "corner/draughts", "preset/0", "start")
    options = driver.scene.game.setup.options
    driver.box.go_home()
    clicks(driver, "button/evening", "next")
    driver.scene.chosen = [GAMES["draughts"]]
    clicks(driver, "start", "next")
    assert driver.scene.form.setup.options == options
    assert [player.head_start for player in driver.scene.form.setup.players] == [2, 0]
    clicks(driver, "seat/0", "steps/0", "done", "seat/1", "first", "done", "start")
    assert [(player.animal, player.head_start) for player in driver.scene.players] == [("owl", 0), ("cat", 0)]


def test_house_rules_hold_for_every_party_and_a_length_only_for_those_who_chose_it(driver):
    welcome(driver, cat=4, owl=10)
    clicks(driver, "shelf/board", "corner/draughts", "preset/0", "length/full", "start")
    chosen = driver.scene.game.setup.options
    driver.box.go_home()
    clicks(driver, "face/2", "shelf/board", "corner/draughts")
    assert driver.scene.form.setup.options == chosen | {"length": "short"}
    clicks(driver, "button/back", "face/2", "shelf/board", "corner/draughts")
    assert driver.scene.form.setup.options == chosen


def test_mini_memo_is_not_decided_before_its_first_move(driver):
    welcome(driver, cat=4, owl=8, bear=18)
    clicks(driver, "shelf/counters", "corner/mini-memo", "together/false", "start")
    scores = driver.scene.match.standing.scores
    assert scores[0] == max(scores) < 6 - sum(scores)


def test_someone_who_takes_a_computers_seat_takes_its_cup(driver, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 1)
    welcome(driver, cat=4, owl=8)
    driver.click("face/2")
    plan_an_evening(driver, "flea")
    clicks(driver, "next", "start", "button/pause", "seat/1", "member/2", "resume")
    match = driver.scene.match
    play_for_me(driver)
    evening = driver.box.storage.evening
    assert match.result.winners == (1,)
    assert [evening.cups(who) for who in evening.who] == [0, 0, 1] and evening.who[-1] == 2


def test_a_stop_gives_its_leader_the_cup_and_nobody_a_win(driver, heard, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 2)
    welcome(driver, cat=9, owl=9)
    plan_an_evening(driver, "flea")
    clicks(driver, "next", "start")
    match = driver.scene.match
    while match.standing.leader is None:
        play_my_move(driver)
    clicks(driver, "button/pause", "flag", "lose")
    family, leader = driver.box.family, match.players[match.result.leader]
    assert driver.box.storage.evening.rounds[0].winners == (leader.person,)
    assert [(m.album.total("flea").played, m.album.total("flea").won) for m in family.members] == [(0, 0)] * 2
    assert not family.tallies and not {"Cat wins!", "Owl wins!"} & set(heard)


def test_going_back_to_an_evenings_stopped_game_spares_the_next_one(driver):
    welcome(driver, cat=9, owl=9)
    plan_an_evening(driver, "goose", "flea")
    clicks(driver, "next", "start", "die", "button/pause", "flag", "lose")
    driver.rest()
    clicks(driver, "onward", "next", "start", "die")
    second = list(driver.scene.match.log)
    clicks(driver, "button/pause", "onward", "undo/0")
    play_for_me(driver)
    clicks(driver, "onward", "next")
    assert driver.scene.match.log == second
