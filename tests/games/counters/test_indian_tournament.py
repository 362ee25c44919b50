from kitty.core.grid import NAMED, named
from tests.diagrams import go, moves, position, standing_on
from tests.playing import finish, new_match, play

GAME = "indian-tournament"
BACK_RANK = "a8 b8 c8 d8 e8"


def test_a_capture_is_one_leap_and_costs_five():
    match = position(GAME, "a1 f1 g1 h1", f"a2 a4 {BACK_RANK}")
    assert moves(match, "a1") == {"a1-b1", "a1-b2", "a1-a3"}
    assert go(match, "a1-a3").state.scores == (-5, 0)


def test_a_diagonal_scores_then_one_removes_and_the_other_swaps_and_moves():
    match = go(position(GAME, "a1 b2 c3 d3", BACK_RANK), "d3-d4")
    assert (match.state.scores, match.turn) == ((10, 0), (0,))
    play(match, "remove", NAMED["a8"])
    assert (len(match.moves(1)), match.state.scores) == (16, (10, 0))
    play(match, "swap", named("b8 b2"))
    assert standing_on(match, 0) == {"a1", "b8", "c3", "d4"}
    assert (match.turn, match.state.phase) == ((1,), "move")


def test_a_swap_that_makes_a_diagonal_scores_nothing():
    match = go(position(GAME, "a1 b2 c3 d3", "e3 f2 g1 a8 b8"), "d3-d4")
    play(match, "remove", NAMED["a8"])
    play(match, "swap", named("b8 d4"))
    assert (match.state.scores, match.state.phase) == ((10, 0), "move")


def test_the_four_must_be_adjacent_diagonal_and_include_the_mover():
    assert go(position(GAME, "a1 b2 c3 e4", BACK_RANK), "e4-e5").state.scores == (0, 0)
    assert go(position(GAME, "a1 b1 c1 d2", BACK_RANK), "d2-d1").state.scores == (0, 0)
    assert go(position(GAME, "a1 b2 c3 d4 h1", BACK_RANK), "h1-h2").state.scores == (0, 0)


def test_two_diagonals_at_once_score_once():
    assert go(position(GAME, "a1 b2 c3 e3 f2 g1 d3", BACK_RANK), "d3-d4").state.scores == (10, 0)


def test_a_removal_that_leaves_three_ends_the_game_before_the_swap():
    match = go(position(GAME, "a1 b2 c3 d3", "a8 b8 c8 d8"), "d3-d4")
    play(match, "remove", NAMED["a8"])
    assert (match.result.winners, match.result.scores) == ((0,), (10, 0))


def test_25_moves_each_with_nothing_taken_end_on_points():
    match = position(GAME, "a1 b1 c1 d1", BACK_RANK, state={"quiet": 49, "scores": (-5, 0)})
    assert go(match, "a1-a2").result.winners == (1,)


def test_three_games_add_up_and_the_start_alternates():
    match = new_match(GAME, games=3)
    result = finish(match)
    starts = [match.log[n + 1].seat for n, step in enumerate(match.log) if step.move == ("next-leg",)]
    assert starts == [1, 0]
    assert list(result.scores) == [sum(leg.scores[seat] for leg in match.legs) for seat in (0, 1)]
