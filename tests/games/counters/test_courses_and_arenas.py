from itertools import combinations, pairwise
from math import dist, pi

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitty.core import saves
from kitty.core.game import DEALER
from kitty.core.match import Match, Position
from kitty.core.text import Problem
from kitty.games.catalogue import open_game
from kitty.games.counters import vise_juste
from kitty.games.counters.arenas import ARENAS, ROOMY
from kitty.games.counters.flicking import flick
from kitty.physics.parts import Rail, ground_at
from kitty.physics.table import RADIUS, TOP_SPEED, speed_to_slide
from kitty.players import computer
from kitty.players.counters.banks import banks
from tests.games.counters.test_flicking_games import COURSE, EAST, NORTH, WEST, slide_by
from tests.playing import changed, finish, let_deal, new_match, play, rules

DAISIES, DUCKS = 0, 4
TEE, FIGURINE = ("tee", -180, 0, 0), ("figurine", 170, 0, 0)


def garden(hole=DAISIES, seats=2):
    game = rules("golf", seats, course="garden")
    return Match(game, 1, Position(game.teed_up(((2,) * hole,) * seats)))


def test_golfers_take_turns_and_their_counters_do_not_collide():
    match = garden()
    slide_by(match, 0, EAST, 60)
    slide_by(match, 1, EAST, 120)
    assert [pose[0] for pose in match.state.counters] == pytest.approx([-105, -45], abs=2)
    assert (match.state.cards, match.turn) == (((1,), (1,)), (0,))


def test_a_golfer_who_has_touched_waits_and_the_next_hole_is_begun_by_the_other():
    match = garden()
    assert "holed" in slide_by(match, 0, EAST, 270)
    slide_by(match, 1, EAST, 100)
    slide_by(match, 1, EAST, 170)
    let_deal(match)
    assert (match.state.cards, match.turn) == (((1, 0), (2, 0)), (1,))


@pytest.mark.parametrize(("hole", "direction", "event"), [(DAISIES, EAST, "toppled"), (DUCKS, -0.45, "fell")])
def test_in_golf_toppling_and_water_cost_one_more_and_the_counter_goes_back(hole, direction, event):
    match = garden(hole)
    before = match.state.counters
    assert slide_by(match, 0, direction, 500) == ["flicked", event]
    assert (match.state.counters, match.state.cards[0][-1], match.state.done) == (before, 2, ())


@pytest.mark.parametrize("millimetres", [5, 600])
def test_a_golf_hole_is_given_up_at_twelve(millimetres):
    match = changed(garden(), cards=((11,), (3,)))
    assert slide_by(match, 0, EAST, millimetres)[-1] == "given-up"
    assert (match.state.cards[0], match.state.done) == ((12,), (0,))


def test_a_stopped_round_of_golf_counts_only_the_holes_that_all_have_finished():
    match = changed(garden(), cards=((2, 9), (3, 1)))
    match.stop()
    assert (match.result.winners, match.result.scores) == ((0,), (2, 3))


def test_golf_alone_has_no_roll_and_counts_flicks():
    match = changed(new_match("golf", 1), course=COURSE, stages=(3,), counters=((-100, -30, 0.0),))
    assert "toppled" in slide_by(match, 0, NORTH, 200)
    match = changed(match, counters=((-100, -30, 0.0),))
    slide_by(match, 0, NORTH, 70)
    assert (match.result.winners, match.result.scores) == ((0,), (3,))


def test_golf_on_the_familys_holes_is_saved_with_them_and_leaves_their_figurines_alone():
    walled = (
        TEE,
        FIGURINE,
        *(("rail", 0, y, 2) for y in (-90, 0, 90)),
        ("tunnel", -60, 0, 0),
        ("way-out", 60, 0, 0),
    )
    figurines = ((0, -90), (200, -90), (200, 105), (40, 105))
    layout = ("ours", figurines, (walled, (TEE, FIGURINE)))
    match = new_match("golf", "hard", layout=layout, course="ours")
    assert finish(match, 0.1).scores[0] <= 6
    assert saves.load(saves.dump(match), open_game).state == match.state
    assert new_match("golf", 2, layout=layout).state.course == figurines


@pytest.mark.parametrize(
    "hole",
    [
        (TEE, FIGURINE, *(("rail", 0, y, 2) for y in (-90, 0, 90))),
        (TEE, FIGURINE, ("tunnel", 0, 0, 0)),
        (TEE, FIGURINE, ("sand", 9000, 0, 0)),
        (TEE,),
        "nonsense",
    ],
)
def test_a_golf_hole_that_cannot_be_played_is_refused(hole):
    with pytest.raises(Problem, match="can't get to"):
        rules("golf", layout=("ours", None, (hole,)), course="ours")


@pytest.mark.parametrize("piece", [("water", -180, 0, 0), ("bumper", 170, 10, 0)])
def test_a_golf_hole_whose_tee_or_figurine_is_covered_asks_for_room(piece):
    with pytest.raises(Problem, match="Make room"):
        rules("golf", layout=("ours", None, ((TEE, FIGURINE, piece),)), course="ours")


@pytest.mark.parametrize("arena", [arena for arena in ARENAS if arena not in ROOMY])
def test_a_pousse_pousse_arena_is_fair_and_starts_on_firm_ground(arena):
    match = new_match("pousse-pousse", arena=arena)
    game, start = match.game, match.state
    assert not any(ground_at(ARENAS[arena], x, y).swallows for x, y, _ in start.counters)
    for direction in (-1.0, -0.5, 0.3, 2.6):
        white = game.shot(start, flick(5, direction, 0.5)).run().rests[5]
        pink = game.shot(start, flick(14, pi - direction, 0.5)).run().rests[14]
        assert (white is None and pink is None) or dist(white[:2], (-pink[0], pink[1])) < 3


def test_in_pousse_pousse_a_counter_in_the_pond_is_out():
    match = new_match("pousse-pousse", arena="pond")
    assert "lost" in slide_by(match, 0, EAST, 80)
    assert match.state.counters[0] is None


def test_a_computer_banks_round_the_pousse_pousse_pond():
    counters = ((-70.0, 0.0, 0.0), *[None] * 8, (70.0, 0.0, 0.0), *[None] * 8)
    match = changed(new_match("pousse-pousse", arena="pond"), counters=counters)
    ways = list(banks(ARENAS["pond"], (-70, 0), (70, 0)))
    moves = [*(flick(0, direction, 0.9) for direction, _ in ways), computer.choose(match, 0, "hard", 0.3)]
    assert len(ways) == 2
    for move in moves:
        run = match.game.shot(match.state, move).run()
        assert isinstance(ARENAS["pond"][run.knocks[0].part], Rail)
        assert run.knocks[0].time < run.contacts[0].time


@pytest.mark.parametrize(("misses", "stars"), [(0, 3), (1, 3), (2, 2), (5, 1), (11, 1), (12, 0)])
def test_a_pousse_pousse_trick_earns_fewer_stars_for_more_tries(misses, stars):
    match = new_match("pousse-pousse", layout=("trick", 1))
    for _ in range(misses):
        assert slide_by(match, 0, WEST, 5)[-1] == "missed"
    if not match.result:
        play(match, *flick(0, *match.game.trick.way))
    assert (match.result.scores[0], bool(match.result.winners)) == (stars, stars > 0)


@pytest.mark.parametrize("stake", range(1, 13))
def test_in_vise_juste_any_stake_is_allowed_and_fits_on_the_table(stake):
    match = new_match("vise-juste")
    play(match, "stake", stake)
    discs = match.game.discs(match.state)
    assert len(discs) == 2 * stake + 2
    assert all(abs(disc.x) < 200 for disc in discs)
    assert min(dist(a[:2], b[:2]) for a, b in combinations(discs, 2)) > 2 * RADIUS


@given(st.integers(0, 1000))
def test_a_moving_vise_juste_target_is_somewhere_new_and_is_where_counters_count(seed):
    match, targets = new_match("vise-juste", seed=seed, target="moving"), []
    for _ in range(3):
        let_deal(match)
        targets.append(match.state.target)
        play(match, "stake", 1)
        far_side = (targets[-1][0] + 64, targets[-1][1], 0.0)
        play(
            match,
            "flick",
            0,
            EAST,
            speed_to_slide(9) / TOP_SPEED,
            luck=(((0.0,) * 3,) * 2, ((far_side,) * 4, ())),
        )
        assert (match.news(None)[1].args, match.turn) == ((0, 1), (DEALER,))
    assert all(dist(*pair) >= vise_juste.SOMEWHERE_NEW for pair in pairwise(targets))
