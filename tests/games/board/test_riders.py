from kitty.core.result import Result
from tests.playing import changed, new_match, play, roll


def team(*ranks):
    return changed(new_match("riders"), teams=(ranks, (0, 0, 0, 0)))


def test_surplus_steps_are_walked_back():
    match = team(5, 0, 0, 0)
    roll(match, 5)
    play(match, "ride", 0)
    assert match.state.teams[0] == (4, 0, 0, 0)
    assert match.news(None)[0].args == (0, (6, 7, 6, 5, 4))


def test_a_six_gallops_while_a_horse_is_in_the_stable_and_finished_horses_rest():
    match = team(7, 3, 2, 0)
    roll(match, 6)
    assert match.moves(0) == [("ride", 1), ("ride", 2), ("ride", 3)]


def test_a_six_with_an_empty_stable_sends_the_leading_runner_back_and_ends_the_turn():
    match = team(7, 3, 5, 1)
    roll(match, 6)
    assert (match.state.teams[0], match.turn) == ((7, 3, 0, 1), (1,))


def test_four_horses_home_wins():
    match = team(7, 7, 7, 4)
    roll(match, 3)
    play(match, "ride", 3)
    assert match.result == Result((0,))


def test_in_a_short_game_any_roll_that_reaches_the_carrot_brings_one_of_two_horses_home():
    match = changed(new_match("riders", length="short"), teams=((7, 5), (0, 0)))
    assert new_match("riders", length="short").state.teams == ((0, 0), (0, 0))
    roll(match, 5)
    play(match, "ride", 1)
    assert match.result.winners == (0,)
