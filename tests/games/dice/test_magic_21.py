import pytest

from tests.playing import changed, new_match, roll


@pytest.mark.parametrize(
    ("rolls", "scores"),
    [
        ((1, 2, 6, 6), (3, 0)),
        ((6, 5, 1, 1), (0, 2)),
        ((2, 2, 5, 5), (0, 2)),
        ((3, 6, 5, 4), (1, 0)),
        ((3, 4, 4, 3), (1, 1)),
        ((4, 4, 4, 4), (1, 1)),
        ((2, 1, 1, 2), (1, 1)),
    ],
)
def test_a_round(rolls, scores):
    match = new_match("magic-21")
    roll(match, *rolls)
    assert (match.state.scores, match.turn) == (scores, (0,))


def test_level_scores_at_ten_play_on():
    match = changed(new_match("magic-21"), scores=(9, 9))
    roll(match, 3, 4, 3, 4)
    assert match.result is None
    roll(match, 3, 4, 3, 5)
    assert (match.result.winners, match.result.scores) == ((1,), (10, 11))
