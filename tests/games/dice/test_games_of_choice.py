import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitty.core.match import IllegalMove
from kitty.games.dice.six_throws import LINES
from kitty.players import computer
from kitty.players.dice.six_throws import expected
from kitty.players.simulation import play_on, simulate
from tests.playing import changed, let_deal, new_match, play, roll, rules


def a_round(match, *turns):
    for dice in turns:
        seat = match.turn[0]
        roll(match, *dice)
        if match.turn == (seat,):
            play(match, "stop")
    let_deal(match)


def test_kings_take_two_and_princes_one_and_equal_totals_share():
    match = new_match("royal-family", 5)
    a_round(match, (6, 6, 2), (6, 6, 4), (5, 5, 4), (6, 5), (4,))
    assert match.state.coins == match.state.titles == (2, 0, 2, 1, 0)
    assert match.turn == (1,)


def test_a_player_who_is_out_has_no_title_even_at_two():
    match = new_match("royal-family")
    a_round(match, (6, 6, 6), (1,))
    assert match.state.coins == (0, 2)


def test_a_turn_is_one_to_five_rolls():
    match = new_match("royal-family")
    with pytest.raises(IllegalMove, match="at least once"):
        play(match, "stop")
    roll(match, 1, 1, 1, 1, 1)
    assert match.turn == (1,)


def test_a_king_has_two_extra_rolls_to_keep_or_throw_away():
    match = changed(new_match("royal-family"), titles=(2, 1))
    play(match, "extra", luck=6)
    play(match, "throw-away")
    roll(match, 2, 2, 2, 2, 2)
    assert set(match.moves(0)) == {("extra",), ("stop",)}
    play(match, "extra", luck=4)
    play(match, "keep")
    assert (match.state.totals, match.turn) == ((14, 0), (1,))


def test_the_last_coins_go_to_kings_first_in_playing_order():
    match = changed(new_match("royal-family", 3), coins=(7, 7, 7), first=1)
    a_round(match, (3,), (6,), (6,))
    assert (match.result.scores, match.result.winners) == ((8, 7, 9), (2,))


@pytest.mark.parametrize(("theirs", "mine", "move"), [(14, 12, "roll"), (9, 12, "stop"), (16, 10, "stop")])
def test_hard_plays_last_by_what_the_other_has(theirs, mine, move):
    match = changed(new_match("royal-family"), totals=(theirs, mine), played=1, rolls=2)
    assert computer.choose(match, 1, "hard") == (move,)


@pytest.mark.parametrize("games", [10, pytest.param(100, marks=pytest.mark.full)])
def test_hard_beats_random_to_the_crown(games):
    assert simulate(rules("royal-family", "random,hard"), games, seed=1).wins[1] >= 0.7 * games


def reigning(**fields):
    return changed(new_match("sultan", 3), sultan=0, **fields)


def test_left_over_counters_stay_in_the_box_and_a_6_makes_the_first_sultan():
    match = new_match("sultan", 5)
    roll(match, 3, 6)
    assert (match.state.counters, match.state.sultan, match.turn) == ((4,) * 5, 1, (1,))


def test_subjects_are_paid_the_order_or_pay_one_and_then_comes_a_new_order():
    match = reigning()
    play(match, "order", 3)
    roll(match, 3, 4)
    assert match.state.counters == (6, 11, 7)
    assert match.moves(0) == [("order", number) for number in range(1, 6)]


def test_a_new_sultan_gets_two_and_orders_at_once():
    match = reigning()
    play(match, "order", 3)
    roll(match, 6)
    assert (match.state.counters, match.state.sultan, match.moves(1)[0]) == ((6, 10, 8), 1, ("order", 1))


def test_nobody_pays_more_than_they_have():
    match = reigning(counters=(2, 10, 12))
    play(match, "order", 5)
    roll(match, 5)
    assert (match.result.scores, match.result.winners) == ((0, 12, 12), (1, 2))


@given(st.integers(2, 6), st.integers(0, 999))
def test_the_sultans_counters_are_never_lost(seats, seed):
    match = new_match("sultan", seats, seed)
    for _ in play_on(match):
        assert sum(match.state.counters) == 24 - 24 % seats
        assert min(match.state.counters) >= 0


def test_a_4_on_line_5_makes_20_and_uses_the_line():
    match = new_match("six-throws")
    roll(match, 4)
    play(match, "write", 5)
    assert match.news(0)[0].args == ((4, "×", 5), 20)
    roll(match, 1)
    play(match, "write", 5)
    roll(match, 2)
    assert [line for _, line in match.moves(0)] == [1, 2, 3, 4, 6]


def test_six_throws_is_solved_exactly():
    assert expected(LINES) == pytest.approx(85.890432, abs=1e-6)


def test_a_daring_player_keeps_what_she_stops_at_and_loses_the_turn_to_a_1():
    match = new_match("evil-one", dare=True)
    with pytest.raises(IllegalMove):
        play(match, "stop")
    roll(match, 4, 5)
    play(match, "stop")
    roll(match, 6, 6, 1, *[2] * 5, 1, 6, 1)
    assert not match.result
    roll(match, 3)
    play(match, "stop")
    assert match.result.scores == (19, 3)


def test_knowing_when_to_stop_wins_the_daring_game():
    assert simulate(rules("evil-one", "random,hard", dare=True), 200, 1).wins[1] > 110
