from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitty.core.match import IllegalMove, Match
from kitty.core.setup import TAKE_BACKS, Player, Setup
from kitty.games.catalogue import open_game
from kitty.players import computer
from tests.playing import finish, new_match, play, roll


@given(st.integers(0, 1000), st.integers(0, 8))
def test_undo_takes_back_a_move_and_the_computers_reply(seed, rounds):
    match = new_match("draughts", "human,random", seed)
    for _ in range(rounds + 1):
        before = match.sight(0)
        for seat in (0, 1):
            match.play(seat, computer.choose(match, seat, "random"))
    assert match.undo()
    assert match.sight(0) == before


def test_undo_stops_at_a_roll_unless_that_player_has_take_backs():
    match = Match(open_game(Setup("magic-21", (Player(helps=(TAKE_BACKS,)), Player(animal="fox")))), 1)
    play(match, "roll")
    first = match.state
    assert match.undo()
    play(match, "roll")
    assert match.state == first, "undoing does not buy a new roll"
    roll(match, 3, 3)
    assert not match.undo()


def test_impossible_luck_is_refused():
    match = new_match("goose")
    for luck in (0, 7, 2.0, True, "3"):
        with pytest.raises(IllegalMove):
            play(match, "roll", luck=luck)
    assert match.log == []


def test_stopping_early_gives_the_game_to_the_leader():
    match = new_match("goose")
    roll(match, 2, 5)
    match.stop()
    assert (match.result.winners, match.turn) == ((1,), ())


def test_the_luck_does_not_depend_on_who_plays():
    matches = [new_match("goose", seats, seed=4) for seats in ("random,random", "hard,easy")]
    assert finish(matches[0]) == finish(matches[1])
    assert matches[0].log == matches[1].log


def test_no_seat_is_told_a_card_that_it_has_not_seen():
    match = new_match("polignac", 4)
    match.deal()
    for seat in (None, 0, 1, 2, 3):
        known = repr(replace(match.sight(seat), moves=()))
        others = [card for other, hand in enumerate(match.state.hands) if other != seat for card in hand]
        assert [card for card in others if repr(card) in known] == []
