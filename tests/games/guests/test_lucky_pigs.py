from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitty.core.result import Result
from kitty.games.guests.lucky_pigs import HOME, MOVE, PICK, Farm, square
from tests.playing import changed, new_match, play, roll

NONE = (0, 0, 0, 0)


def farm(steps, barrows=NONE, safe=NONE, field=10, seats=4):
    """A pig's first step is its entry square, and so is its 25th."""
    return changed(new_match("lucky-pigs", seats), farm=Farm(steps, barrows, safe, field))


def test_a_pig_by_its_barrow_must_enter_and_the_entry_is_its_first_step():
    match = new_match("lucky-pigs", 4)
    roll(match, 1, 3, 1, 6)
    assert [square(pig, steps) for pig, steps in enumerate(match.state.farm.steps)] == [0, 8, 12, 23]


def test_the_die_is_rolled_before_choosing():
    assert farm((5, 0, 0, 0)).refusal(0, PICK).source == "Roll the die first."


def test_picking_takes_one_clover_whatever_the_roll_and_the_pig_stays():
    match = farm((5, 0, 0, 0))
    roll(match, 6)
    play(match, *PICK)
    assert (match.state.farm, match.turn) == (Farm((5, 0, 0, 0), (1, 0, 0, 0), NONE, 9), (1,))


def test_nothing_is_picked_from_an_empty_field():
    match = farm((24, 0, 0, 0), (3, 0, 0, 0), field=0)
    roll(match, 2)
    assert match.refusal(0, PICK).source == "There are no clovers left to pick."


@pytest.mark.parametrize(
    ("steps", "die", "may"), [(22, 3, False), (22, 4, True), (25, 1, True), (1, 6, False)]
)
def test_going_home_takes_a_whole_lap_and_a_step_to_spare(steps, die, may):
    match = farm((steps, 0, 0, 0))
    roll(match, die)
    assert (HOME in match.moves(0)) == may


def test_going_home_makes_the_barrow_safe_and_bumps_nobody():
    match = farm((24, 19, 0, 0), (3, 2, 0, 0), (1, 0, 0, 0))
    roll(match, 2)
    play(match, *HOME)
    assert match.state.farm == Farm((0, 19, 0, 0), (0, 2, 0, 0), (4, 0, 0, 0), 10)


def test_a_pig_that_runs_past_must_come_round_again():
    match = farm((24, 0, 0, 0), (3, 0, 0, 0))
    roll(match, 2)
    play(match, *MOVE)
    roll(match, 1, 1, 1, 6)
    assert match.moves(0) == [MOVE, PICK]


def test_a_pig_that_picks_on_its_entry_after_a_lap_may_still_go_home():
    match = farm((25, 0, 0, 0))
    roll(match, 1)
    play(match, *PICK)
    roll(match, 1, 1, 1, 1)
    assert HOME in match.moves(0)


def test_stopping_on_a_pig_takes_its_barrow_but_not_its_safe_clovers():
    match = farm((5, 2, 0, 0), (1, 4, 0, 0), (0, 2, 0, 0))
    roll(match, 3)
    play(match, *MOVE)
    assert match.state.farm == Farm((8, 0, 0, 0), (5, 0, 0, 0), (0, 2, 0, 0), 10)


def test_passing_a_pig_does_nothing():
    match = farm((5, 2, 0, 0), (1, 4, 0, 0))
    roll(match, 4)
    play(match, *MOVE)
    assert match.state.farm == Farm((9, 2, 0, 0), (1, 4, 0, 0), NONE, 10)


def test_an_entering_pig_bumps_even_its_own_side():
    match = farm((0, 0, 14, 0), (0, 0, 4, 0), seats=2)
    roll(match, 2)
    assert match.state.farm == Farm((2, 0, 0, 0), (4, 0, 0, 0), NONE, 10)


@pytest.mark.parametrize(("seats", "turns"), [(2, [0, 1, 0, 1]), (3, [0, 1, 2]), (4, [0, 1, 2, 3])])
def test_each_pig_has_its_own_turn(seats, turns):
    match = new_match("lucky-pigs", seats)
    roll(match, *[1] * len(turns))
    assert ([step.seat for step in match.log], match.state.pig) == (turns, 0)


@pytest.mark.parametrize(("seats", "result"), [(2, Result((0,), (13, 11))), (4, Result((1,), (7, 10, 6, 1)))])
def test_it_ends_with_the_last_barrow_and_a_side_adds_up_its_clovers(seats, result):
    match = farm((25, 3, 0, 0), (2, 0, 0, 0), (5, 10, 6, 1), field=0, seats=seats)
    roll(match, 1)
    assert match.result is None
    play(match, *HOME)
    assert match.result == result


@given(st.integers(2, 4), st.integers(0, 10**6))
def test_no_clover_is_lost_none_leaves_its_sty_and_no_square_is_shared(seats, seed):
    match, rng = new_match("lucky-pigs", seats, seed), Random(seed)
    while not match.result:
        play(match, *rng.choice(match.moves(match.turn[0])))
        steps, barrows, safe, field = match.state.farm
        squares = [square(pig, taken) for pig, taken in enumerate(steps) if taken]
        assert field + sum(barrows) + sum(safe) == 24
        assert all(now >= then for now, then in zip(safe, match.previous_state.farm.safe, strict=True))
        assert len(squares) == len(set(squares))
