"""Every game with teams, head starts and a change of player, closed and resumed at each."""

from dataclasses import replace
from itertools import product

import pytest

from kitty.core.game import DEALER
from kitty.core.setup import ANIMALS, STEPS, Player, Setup
from kitty.core.text import Problem
from kitty.games.catalogue import GAMES, open_game
from kitty.games.length import LENGTH
from kitty.players import computer
from kitty.scenes.common.tiles import minutes
from kitty.scenes.table.phase import Phase
from kitty.tables.description import description_of
from tests.driver import AGES, Driver, clicks
from tests.playing import finish, set_up, team
from tools.make.durations import her_place

CONTESTS = [id for id, entry in GAMES.items() if entry.max_players > 1 and description_of(id).is_contest]
HEAD_STARTS = [id for id, entry in GAMES.items() if entry.rules.has_head_starts]


def people(entry):
    return [Player(animal=animal) for animal in ANIMALS[: max(entry.min_players, min(3, entry.max_players))]]


def play_a_little(driver, moves):
    """Meanwhile, the table is laid out only for a person, and a secret only for the one whose turn it is."""
    match = driver.scene.match
    goal = len(match.log) + moves
    for _ in range(200):
        scene = driver.scene
        if len(match.log) >= goal or match.result:
            return
        assert scene.viewer is None or match.players[scene.viewer].is_human
        if scene.phase is Phase.COVERED:
            assert scene.viewer is None or "curtain" in scene.layout.sprites
            driver.click("curtain/lift")
        elif scene.phase is Phase.WAITING and match.game.real_time:
            if gestures := driver.table_gestures():
                driver.make(next((g for g in gestures if g.glow), gestures[0]))
        elif scene.phase is Phase.WAITING:
            seat = scene.director.person
            assert not scene.eyes.has_curtain or scene.viewer in (seat, None)
            match.play(seat, computer.choose(match, seat, "easy", 0.01))
            scene.show_move()
        driver.tick(0.5 if match.game.real_time else AGES)
    raise AssertionError("the game is stuck")


@pytest.mark.parametrize("game_id", CONTESTS)
def test_a_team_a_head_start_and_a_change_of_player_survive_closing(home, game_id):
    entry = GAMES[game_id]
    players = people(entry)
    if entry.takes_teams:
        players[0] = team(players[0], Player(animal=ANIMALS[-1]))
    players[0] = replace(players[0], head_start=2 * entry.rules.has_head_starts)
    match = set_up(Setup(game_id, tuple(players)), 3)
    for is_away in (True, False, None):
        with Driver(home) as driver:
            if match.log:
                kept = driver.box.storage.games.load(game_id)
                assert (kept.state, kept.players, kept.log) == (match.state, match.players, match.log)
                match = kept
            driver.app.play(match)
            play_a_little(driver, 2)
            while not match.result and all(step.seat == DEALER for step in match.log):
                play_a_little(driver, 1)
            if match.result:
                return
            if is_away is not None:
                clicks(driver, "button/pause", "seat/1")
                assert match.players[1].is_human != is_away
    assert [(p.kind, p.head_start, [each.animal for each in p.people]) for p in match.players] == [
        (p.kind, p.head_start, [each.animal for each in p.people]) for p in players
    ]


@pytest.mark.parametrize("game_id", HEAD_STARTS)
def test_each_step_of_a_head_start_changes_the_start_and_the_game_still_ends(game_id):
    def setup(steps):
        return Setup(game_id, (Player("random"), Player("random", "fox", head_start=steps)))

    matches = [set_up(setup(steps), 1) for steps in range(STEPS + 1)]
    assert len({(match.state, match.game.standing(match.state)) for match in matches}) == STEPS + 1
    assert all(match.game.could_reach(match.state) for match in matches)
    assert finish(matches[-1], 0.01)


def test_every_size_of_table_has_a_length():
    for entry, seats in product(GAMES.values(), range(1, 9)):
        short = minutes(entry, seats, LENGTH in entry.rules.options)
        assert short > 0 and (minutes(entry, seats) >= short or her_place(entry.id))


def test_the_head_starts_are_where_they_were_asked_for():
    assert {"pousse-pousse", "vise-juste", "golf", "mini-memo", "draughts", "koreno"} <= set(HEAD_STARTS)
    assert sum(GAMES[id].family == "board" for id in HEAD_STARTS) >= 10
    with pytest.raises(Problem):
        open_game(Setup("goose", (Player(head_start=1), Player(animal="fox"))))


@pytest.mark.parametrize("game_id", ["polignac", "corsican-war"])
def test_no_team_shares_a_secret_hand_or_a_race(game_id):
    first, *others = people(GAMES[game_id])
    with pytest.raises(Problem):
        open_game(Setup(game_id, (team(first, Player(animal=ANIMALS[-1])), *others)))
