"""Every hole, arena and trick shot can be played. `tools/make/golf_proofs.py` found the flicks that are replayed."""

import json
from itertools import product
from math import radians
from random import Random

import pytest

from kitty.games.counters.flicking import flick, slipped
from kitty.games.counters.golf_round import GIVEN_UP_AT
from kitty.games.counters.holes import COURSES
from kitty.games.counters.trick_shots import LAYOUTS
from kitty.physics.parts import is_timed
from tests.playing import FIGURES, rules
from tools.bench.hands import LIVELY, after, clumsy_flicks, course, straight_makes_par, wild_shots
from tools.bench.mishaps import mishaps
from tools.make.golf_proofs import hand_for, slips

PARS, ACES = (json.loads((FIGURES / f"{name}.json").read_text()) for name in ("pars", "aces"))
HOLES = [
    pytest.param(name, index, id=hole.name)
    for name, holes in COURSES.items()
    for index, hole in enumerate(holes)
]
TABLES = 36 + 7 * 3 + 36


def most_flicks(game, state, proof):
    if state.done:
        return state.cards[0][-1]
    *way, branches = proof
    assert (len(way) == 3) == is_timed(game.parts(state))
    ends = (after(game, state, slip) for slip in slips(flick(0, *way)))
    return max(most_flicks(game, end, branch) for end, branch in zip(ends, branches, strict=True))


@pytest.mark.parametrize(("name", "index"), HOLES)
def test_a_golf_hole_is_done_in_par_by_a_hand_that_errs(name, index):
    game = course(name)
    hole = game.holes[index]
    assert most_flicks(game, game.teed_up(((0,) * index,)), PARS[hole.name]) <= hole.par


@pytest.mark.full
@pytest.mark.parametrize(("name", "index"), HOLES)
def test_a_clumsy_hand_finishes_a_golf_hole_nine_times_in_ten(name, index):
    assert sum(clumsy_flicks(course(name), index, Random(seed)) < GIVEN_UP_AT for seed in range(100)) >= 90


@pytest.mark.parametrize(("name", "index"), [each for each in HOLES if each.values[0] in LIVELY])
def test_a_funfair_or_seaside_hole_can_be_done_in_one(name, index):
    game = course(name)
    end = after(game, game.teed_up(((0,) * index,)), flick(0, *ACES[game.holes[index].name]))
    assert (end.done, end.cards[0][-1]) == ((0,), 1)


@pytest.mark.full
@pytest.mark.parametrize("name", LIVELY)
def test_aiming_straight_at_the_figurine_makes_par_on_two_holes_at_most(name):
    assert sum(straight_makes_par(course(name), index) for index in range(9)) <= 2
    assert straight_makes_par(course("garden"), 0)


def trick(number):
    return rules("pousse-pousse", layout=LAYOUTS[number])


@pytest.mark.parametrize("number", range(36))
def test_a_trick_shot_is_solved_by_a_hand_that_errs_and_not_by_any_flick(number):
    game = trick(number)
    way = flick(0, *game.trick.way)
    assert all(after(game, game.start(), slip).is_solved for slip in slips(way, hand_for(number)))
    assert after(game, game.start(), slipped(way, radians(180), -0.8, 0)).is_solved == (number == 0)


def test_nobody_can_miss_the_first_trick_shot():
    game = trick(0)
    flicks = product(range(0, 360, 15), (0.02, 0.2, 0.5, 1.0))
    assert [
        way for way in flicks if not after(game, game.start(), flick(0, radians(way[0]), way[1])).is_solved
    ] == []


def test_the_twelfth_trick_shot_is_a_three_rail_double():
    game = trick(11)
    run = game.shot(game.start(), flick(0, *game.trick.way)).run()
    assert sum(knock.time < run.contacts[0].time for knock in run.knocks) == 3
    assert run.rests[1:] == (None, None)


@pytest.mark.parametrize("each", [2, pytest.param(108, marks=pytest.mark.full)])
def test_full_strength_flicks_at_any_moment_stop_by_themselves_and_pass_through_no_wall(each):
    shots = [(shot, mishaps(shot)) for shot in wild_shots(each)]
    assert [(shot.discs, found) for shot, found in shots if found] == []
    assert len(shots) == TABLES * each
