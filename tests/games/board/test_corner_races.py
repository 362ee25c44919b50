import pytest

from kitty.core.grid import named
from kitty.core.result import Result
from kitty.players.simulation import simulate
from tests.diagrams import go, moves, position, standing_on
from tests.playing import changed, new_match, play, rules

NEARLY_HOME = "h8 g8 f8 h7 g7 h5"


def test_seats_take_their_corners():
    match = new_match("chinese-checkers", 4)
    assert standing_on(match, 1) == {"a8", "b8", "c8", "a7", "b7", "a6"}
    assert [counters[0] for counters in match.state.counters] == list(named("a1 a8 h8 h1"))
    assert standing_on(new_match("chinese-checkers"), 1) == {"h8", "g8", "f8", "h7", "g7", "h6"}
    assert standing_on(new_match("halma"), 1) == {"h8", "g8", "f8", "e8", "h7", "g7", "f7", "h6", "g6", "h5"}


def test_hops_go_over_either_colour_and_capture_nothing():
    match = position("chinese-checkers", "a1 b1", "d2")
    assert moves(match, "a1") == {"a1-a2", "a1-b2", "a1-c1", "a1-c1-e3"}
    assert standing_on(go(match, "a1-c1-e3"), 1) == {"d2"}


def test_every_route_may_be_taken_but_no_square_twice():
    chains = {name for name in moves(position("halma", "c1", "b2 d2 b4 d4")) if name.count("-") > 1}
    assert chains == {"c1-a3-c5", "c1-e3-c5", "c1-a3-c5-e3", "c1-e3-c5-a3"}


def test_halma_is_all_diagonal():
    assert moves(position("halma", "a1", "a2 b1")) == {"a1-b2"}


def test_a_player_with_no_move_passes():
    match = position("halma", "a1", "b2 c3")
    assert moves(match) == {"pass"}
    play(match, "pass")
    assert match.turn == (1,)


def test_filling_the_opposite_corner_wins():
    assert go(position("chinese-checkers", NEARLY_HOME, "d4"), "h5-h6").result == Result((0,))


@pytest.mark.parametrize(("played", "result"), [(56, None), (58, Result((0,)))])
def test_squatting_stops_paying_from_the_30th_move(played, result):
    match = position("chinese-checkers", "g8 f8 h7 g7 h5 d4", "h8 c4", state={"played": played})
    assert go(match, "h5-h6").result == result


def test_a_squatter_who_fills_the_corner_loses_on_its_own_move():
    match = position("chinese-checkers", "h8 g8 f8 h7 g7 d4", "h5 c4", seat=1, state={"played": 59})
    assert go(match, "h5-h6").result == Result((0,))


def test_a_corner_full_of_its_first_owner_wins_nothing():
    assert changed(new_match("halma"), played=120).result is None


@pytest.mark.parametrize(("game_id", "limit"), [("chinese-checkers", 100), ("halma", 150)])
def test_at_the_limit_the_smallest_distance_wins(game_id, limit):
    def result(played):
        return position(game_id, "e5", "a5", state={"played": played}).result

    assert (result(2 * limit - 1), result(2 * limit)) == (None, Result((0,)))


def test_medium_beats_easy_in_a_short_game_too():
    assert simulate(rules("chinese-checkers", "medium,easy", length="short"), 6, 1).wins[0] >= 5
