import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitty.core.match import IllegalMove
from kitty.games.dice.rolling import SUM
from kitty.players.simulation import play_on
from tests.playing import assert_odds, changed, new_match, play, roll

WITH_FIGURES = ["big-heart", "five-gold-coins", "evil-one", "sparrow", "six-throws", "progression", "flea"]
WITH_SUMS = ["magic-21", "evil-one", "royal-family", "seesaw", "sultan", "sparrow", "six-throws", "flea"]
WITHOUT_CHOICES = [
    "magic-21",
    "big-heart",
    "five-gold-coins",
    "evil-one",
    "seesaw",
    "sparrow",
    "progression",
    "flea",
]


@pytest.mark.parametrize("game_id", WITH_FIGURES)
@pytest.mark.parametrize("games", [300, pytest.param(10_000, marks=pytest.mark.full)])
def test_the_odds_are_the_rulebooks(game_id, games):
    assert_odds(game_id, games)


@pytest.mark.parametrize("game_id", WITHOUT_CHOICES)
def test_where_there_is_no_choice_every_level_plays_the_same_game(game_id):
    weak, strong = (new_match(game_id, seats) for seats in ("random,gentle", "hard,hard"))
    for _ in play_on(weak):
        assert all(len(weak.moves(seat)) == 1 for seat in weak.turn)
    list(play_on(strong))
    assert weak.log == strong.log


@given(st.sampled_from(WITH_SUMS), st.integers(0, 999))
def test_every_sum_on_the_sheet_is_right(game_id, seed):
    match = new_match(game_id, seed=seed)
    list(play_on(match))
    for (left, sign, right), result in (event.args for event in match.sight(0).events if event.name == SUM):
        assert result == {"+": left + right, "−": left - right, "×": left * right}[sign]


def test_a_number_goes_to_the_first_heart_that_needs_it():
    match = changed(new_match("big-heart", 4), hearts=((1, 2), (1, 2), (2, 5), (1, 5)))
    roll(match, 5)
    assert (match.state.hearts, match.turn) == (((1, 2), (1, 2), (2,), (1, 5)), (1,))


def test_a_number_that_nobody_needs_is_written_back():
    match = changed(new_match("big-heart"), hearts=((1,), (2,)))
    roll(match, 6)
    assert match.state.hearts == ((1, 6), (2,))


def test_a_heart_can_be_finished_by_a_present():
    match = changed(new_match("big-heart"), hearts=((1,), (2,)))
    roll(match, 2)
    assert match.result.winners == (1,)


@pytest.mark.parametrize(("die", "coins"), [(2, (5, 0)), (4, (4, 0))])
def test_a_coin_is_won_when_the_die_equals_the_pictures(die, coins):
    match = changed(new_match("five-gold-coins"), coins=(4, 0))
    with pytest.raises(IllegalMove, match="Toss"):
        roll(match, die)
    play(match, "toss", luck=(1, 0, 0, 1, 0, 0))
    roll(match, die)
    assert (match.state.coins, bool(match.result)) == (coins, die == 2)


def test_a_1_ends_the_turn_and_adds_nothing():
    match = new_match("evil-one")
    roll(match, 4, 5, 1)
    assert match.turn == (1,)
    roll(match, 2, 2, 2, 2, 2)
    assert (match.result.scores, match.result.winners) == ((9, 10), (1,))


def test_a_seesaw_below_zero_is_out_and_zero_is_not():
    match = new_match("seesaw")
    roll(match, 2, 1, 4)
    assert match.turn == (1,)
    roll(match, 1, 2, 3, 4, 4, 6, 6)
    assert (match.result.scores, match.result.winners) == ((-1, 0), (1,))


def test_the_last_total_can_put_everyone_out():
    match = new_match("seesaw")
    roll(match, 1, 1, 6, *(3, 3, 1, 1, 2, 1, 6))
    assert match.result.winners == ()


def test_a_roll_goes_to_the_previous_seat_but_a_1_costs_the_roller():
    match = new_match("sparrow", 3)
    roll(match, 5, 1, 3)
    assert match.state.scores == (0, 2, 5)
    roll(match, *[1] * 15)
    assert (match.result.scores, match.result.winners) == ((-5, -3, 0), (2,))


@pytest.mark.parametrize(("course", "rolls"), [("up-and-down", "123456654321"), ("up", "123456")])
def test_the_stairs_are_taken_in_order(course, rolls):
    match = new_match("progression", course=course)
    for die in rolls[:-1]:
        roll(match, int(die), 2)
    assert (match.result, match.state.steps) == (None, (len(rolls) - 1, 0))
    roll(match, int(rolls[-1]))
    assert match.result.winners == (0,)


def test_the_flea_need_not_land_on_30_exactly():
    match = changed(new_match("flea"), scores=(28, 29))
    roll(match, 1, 6)
    assert (match.result.winners, match.result.scores) == ((1,), (29, 35))
