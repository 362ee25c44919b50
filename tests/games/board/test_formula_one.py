from itertools import groupby, pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from kitty.core.grid import NAMED, SQUARES, direction_of, named
from kitty.core.result import Result
from kitty.core.text import Problem
from kitty.games.board.circuit import BLOCK, GRID, POSTS, Circuit
from kitty.games.board.formula_one import Car
from tests.diagrams import go, moves, refusal
from tests.playing import changed, finish, let_deal, new_match, roll, rules


def car(name, laps=0, away=True):
    return Car(NAMED[name], laps, away)


def race(mine, theirs=None, die=None, layout=None):
    theirs = theirs or [car("h1")]
    match = changed(new_match("formula-one", layout=layout), cars=(tuple(mine), tuple(theirs)))
    if die:
        roll(match, die)
    return match


def moving(old, new):
    swaps = dict(zip(named(old), named(new), strict=True))
    return tuple(swaps.get(square, square) for square in BLOCK)


def test_cars_start_behind_the_line_and_leaving_is_not_a_lap():
    match = new_match("formula-one", cars=2)
    assert [[each.square for each in team] for team in match.state.cars] == [
        list(named("a5 a4")),
        list(named("b5 b4")),
    ]
    roll(match, 1)
    assert go(match, "a5-a6").state.cars[0][0] == car("a6")


def test_a_car_drives_up_to_the_roll_and_never_back():
    match = race([car("d8")], die=2)
    assert moves(match) == {"d8-d7", "d8-e8", "d8-e7", "d8-f8", "d8-f7"}
    assert refusal(match, "d8-c8") == "Wrong way! Follow the arrows."
    assert refusal(match, "d8-g8") == "Your car can't get that far."


def test_a_car_with_nowhere_to_go_passes():
    match = race([car("d8")], [car("e8")], 3, moving("d4 e4", "d7 e7"))
    assert [event.name for event in match.news(None)] == ["rolled", "passed"]
    assert match.turn == (1,)


def test_no_slipping_between_two_counters():
    assert "d8-e7" in moves(race([car("d8")], die=1, layout=moving("d4", "d7")))
    with pytest.raises(Problem, match="road is blocked"):
        Circuit(moving("d4 e4", "d7 e8"))


def test_a_spin_keeps_finished_laps_however_often_it_comes():
    match = race([car("g4", laps=1)])
    roll(match, 6, 6, 6)
    assert match.state.cars[0] == (car("a5", 1, away=False),)


def test_a_six_spins_the_car_further_round_its_lap_to_a_free_start_square():
    match = race([car("b7", laps=1), car("g4")], [car("a5"), car("b5")], die=6)
    assert match.state.cars[0] == (car("b7", laps=1), car("a4", away=False))


def test_the_second_lap_wins():
    assert go(race([car("b4")], die=2), "b4-b6").result is None
    assert go(race([car("b4", laps=1)], die=2), "b4-b6").result == Result((0,))


def test_after_100_turns_each_the_car_furthest_along_wins():
    assert changed(race([car("b7", laps=1)], [car("b3")]), played=200).result == Result((0,))


def test_a_championship_goes_to_two_wins_and_the_start_alternates():
    match = go(
        changed(new_match("formula-one", races_to_win=2), cars=((car("b5", 1),), (car("h1"),)), rolled=True),
        "b5-b6",
    )
    assert match.result is None
    let_deal(match)
    assert match.turn == (1,)
    assert max(finish(match).scores) == 2


@pytest.mark.parametrize(
    ("layout", "reason"),
    [
        (BLOCK[1:], "sixteen counters"),
        ("nonsense", "sixteen counters"),
        ((*BLOCK[1:], 64), "sixteen counters"),
        (moving("d4", "e4"), "sixteen counters"),
        (moving("d4", "a4"), "start squares"),
        (moving("c5", "h1"), "short cut"),
        (moving("c6", "h1"), "short cut"),
        (moving("d4 e4", "g4 h4"), "road is blocked"),
        (moving("d4 e4", "a6 b6"), "road is blocked"),
    ],
)
def test_a_circuit_that_will_not_do_is_refused_with_the_reason(layout, reason):
    with pytest.raises(Problem, match=reason):
        rules("formula-one", layout=layout)


@settings(max_examples=12)
@given(st.randoms(use_true_random=True))
def test_any_accepted_circuit_can_be_raced_by_the_rules(rng):
    layout = (*POSTS, *rng.sample([square for square in SQUARES if square not in GRID + POSTS], 14))
    try:
        match = new_match("formula-one", "medium,easy", layout=layout)
    except Problem:
        assume(False)
    finish(match)
    paths = [event.args for event in match.sight(None).events if event.name == "moved"]
    assert paths
    for path in paths:
        assert not set(path) & set(layout)
        assert len(list(groupby(direction_of(*step) for step in pairwise(path)))) <= 3
