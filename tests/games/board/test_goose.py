import pytest

from kitty.core.result import Result
from tests.playing import assert_odds, changed, new_match, play, roll


def at(*squares):
    return changed(new_match("goose", len(squares)), squares=squares)


@pytest.mark.parametrize(("stop", "end"), [(6, 12), (12, 12), (26, 29), (28, 1), (42, 30), (43, 40)])
def test_squares_that_send_you_elsewhere(stop, end):
    match = at(stop - 2, 0)
    roll(match, 2)
    assert (match.state.squares, match.turn) == ((end, 0), (1,))


@pytest.mark.parametrize("goose", [9, 18, 27, 36, 45, 54])
def test_a_goose_rolls_again(goose):
    match = at(goose - 1, 0)
    roll(match, 1)
    assert match.turn == (0,)


def test_a_roll_too_big_walks_back_and_an_exact_one_wins():
    match = at(61, 60)
    roll(match, 5)
    assert match.state.squares == (60, 60)
    roll(match, 3)
    assert match.result == Result((1,))


@pytest.mark.parametrize(("square", "missed"), [(19, 1), (53, 1), (52, 2)])
def test_turns_are_missed(square, missed):
    match = at(square - 1, 0)
    roll(match, 1)
    for _ in range(missed + 1):
        assert match.turn == (1,)
        roll(match, 1)
    assert match.turn == (0,)


def test_the_well_holds_until_another_takes_your_place():
    match = at(30, 20)
    roll(match, 1, 1, 1, 1, 1, 1)
    assert (match.state.squares, match.turn) == ((31, 25), (1,))
    roll(match, 6, 1, 1)
    assert (match.state.squares, match.turn) == ((33, 31), (0,))


def test_whoever_frees_the_manor_is_caught():
    match = at(51, 50)
    roll(match, 1, 2, 3, 1)
    assert (match.state.squares, match.turn) == ((56, 52), (0,))


def test_a_second_guest_does_not_free_the_hotel():
    match = at(18, 17, 0)
    roll(match, 1, 2, 1)
    assert match.turn == (2,)


@pytest.mark.parametrize("games", [1500, pytest.param(100_000, marks=pytest.mark.full)])
def test_the_first_seat_wins_as_often_as_calculated(games):
    assert_odds("goose", games)


@pytest.mark.parametrize(("well", "rolls_again"), [("until-freed", False), ("two-turns", True)])
def test_a_little_ones_well_lets_her_out_after_two_turns(well, rolls_again):
    match = changed(new_match("goose", well=well), squares=(30, 0))
    for _ in range(4):
        play(match, "roll", luck=1)
    assert (match.state.squares, match.turn == (0,)) == ((31, 3), rolls_again)
