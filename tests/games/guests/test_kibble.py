from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitty.core.game import ROLL
from kitty.core.match import Match
from kitty.core.result import Result
from kitty.games.guests.kibble import BONUS
from kitty.games.guests.kibble_file import built_in
from tests.playing import changed, new_match, play, roll, rules

BLUE, VIOLET = 0, 1
FULL_BLUE, FULL_VIOLET = "A1234 B555 C11 D111 E11 F12345", "A4321 B111 C11 D111 E11 F12345"


def page(diagram):
    lines = {line[0]: tuple(map(int, line[1:])) for line in diagram.split()}
    return tuple(lines.get(letter, ()) for letter in "ABCDEF")


def rolled(dice, blue="", violet="", seat=BLUE, sheet=None, **fields):
    """Blue's squares are negative."""
    match = Match(rules("kibble", layout=sheet), 1)
    match = changed(match, pages=(page(blue), page(violet)), roller=seat, seat=seat, **fields)
    roll(match, dice)
    return match


def write(match, letter, die=0):
    play(match, "write", die, "ABCDEF".index(letter))


def open_lines(match, die=0):
    return "".join("ABCDEF"[move[2]] for move in match.moves(match.turn[0]) if move[1] == die)


def test_the_roller_writes_both_dice_the_other_picks_one_and_then_rolls():
    match = rolled((2, 5))
    write(match, "C", 1)
    assert (match.turn, open_lines(match, 1)) == ((BLUE,), "")
    write(match, "E", 0)
    assert match.turn == (VIOLET,)
    write(match, "A", 1)
    assert match.state.pages == (page("C5 E2"), page("A5"))
    assert match.moves(VIOLET) == [ROLL]


@pytest.mark.parametrize(
    ("seat", "line", "fitting"),
    [
        (BLUE, "A", "123"), (BLUE, "A2", "34"), (BLUE, "A124", "56"),
        (VIOLET, "A", "456"), (VIOLET, "A5", "34"), (VIOLET, "A652", "1"),
        (BLUE, "B", "3456"), (BLUE, "B3", "6"), (BLUE, "B55", "56"),
        (VIOLET, "B", "1234"), (VIOLET, "B4", "1"), (VIOLET, "B22", "12"),
        (BLUE, "C3", "123456"), (BLUE, "C33", ""), (BLUE, "D4", "4"), (VIOLET, "E2", "2"), (BLUE, "F135", "246"),
    ],
)  # fmt: skip
def test_a_value_goes_only_where_the_line_can_still_be_finished(seat, line, fitting):
    fits = [value for value in "123456" if line[0] in open_lines(rolled((int(value), 1), line, line, seat))]
    assert "".join(fits) == fitting


@pytest.mark.parametrize(
    ("blue", "letter", "value", "steps"),
    [
        ("A123", "A", 6, 5 + 1), ("B66", "B", 3, 4), ("C6", "C", 2, 4), ("C2", "C", 6, 4), ("D55", "D", 5, 5),
        ("E6", "E", 6, 2), ("E6 F1234", "E", 6, 2 + 2), ("C3 F12", "C", 3, 0 + 1), ("F1234", "F", 5, 0),
    ],
)  # fmt: skip
def test_a_finished_line_lures_the_cat_at_once_and_each_fish_adds_a_step(blue, letter, value, steps):
    match = rolled((value, 1), blue)
    write(match, letter)
    assert match.state.cat == -steps


@pytest.mark.parametrize("square", range(-9, 12))
def test_the_mover_colours_the_stars_of_the_new_square_on_either_side(square):
    match = rolled((6, 1), violet="E6", seat=VIOLET, cat=square - 2)
    write(match, "E")
    assert match.state.stars == (0, (abs(square) in (1, 4, 7, 10)) + 2 * (abs(square) in (3, 6, 9)))


def test_a_move_of_zero_colours_no_star():
    match = rolled((4, 1), "C4", cat=3)
    write(match, "C")
    assert (match.state.cat, match.state.stars) == (3, (0, 0))


def test_bonuses_chain_before_the_other_die():
    match = rolled((6, 1), "D6")
    write(match, "D")
    assert match.state.hand == {BONUS: 3}
    assert match.refusal(BLUE, ("write", 1, 2)).source == "Place your bonus die first."
    write(match, "F", BONUS)
    write(match, "F", BONUS)
    assert (match.state.pages[BLUE], match.state.hand) == (page("D66 F34"), {1: 1})


def test_the_picker_gets_bonuses_too():
    match = rolled((6, 1), FULL_BLUE)
    write(match, "F")
    write(match, "C", BONUS)
    assert (match.state.pages[VIOLET], match.moves(VIOLET)) == (page("C4 F6"), [ROLL])


def test_a_bonus_that_fits_nowhere_is_lost():
    match = rolled((6, 1), "A1234 B555 C11 D6 E1 F12345")
    write(match, "D")
    assert (match.news(None)[-1].name, match.state.hand) == ("lost", {1: 1})


def test_a_die_may_fit_once_the_other_is_written():
    match = rolled((4, 3), "B555 C11 D111 E11 F12345")
    assert open_lines(match, 0) == ""
    write(match, "A", 1)
    assert open_lines(match, 0) == "A"


def test_the_picker_must_take_the_value_that_fits():
    match = rolled((2, 5), FULL_BLUE, "A4321 B111 C11 D111 E5 F12345")
    assert match.moves(VIOLET) == [("write", 1, 4)]


def test_the_dice_change_hands_when_nobody_can_write():
    match = rolled((2, 3), FULL_BLUE, "A4321 B111 C11 D111 E5 F12345")
    assert match.moves(VIOLET) == [ROLL]


def test_the_laurel_need_not_be_hit_exactly():
    match = rolled((6, 1), "D66", cat=-10)
    write(match, "D")
    assert (match.state.cat, match.result) == (-12, Result((BLUE,)))


def test_the_last_star_ends_the_game_at_once_and_may_lose_it():
    match = rolled((6, 1), "E6", cat=5, stars=(4, 0))
    write(match, "E")
    assert (match.state.stars, match.result) == ((5, 0), Result((VIOLET,)))


def test_on_the_neutral_square_the_last_star_wins_for_whoever_coloured_it():
    sheet = built_in()._replace(track=(1, 0, 0, 0))
    match = rolled((6, 1), violet="E6", seat=VIOLET, sheet=sheet, cat=-2, stars=(0, 4))
    write(match, "E")
    assert match.result == Result((VIOLET,))


@pytest.mark.parametrize(("cat", "winners"), [(2, ()), (4, (VIOLET,)), (0, (BLUE,))])
def test_when_both_have_finished_a_to_e_the_square_decides(cat, winners):
    match = rolled((1, 1), "A1234 B555 C11 D111 E1", FULL_VIOLET, cat=cat + 1)
    write(match, "E")
    assert match.result == Result(winners)


@pytest.mark.parametrize(
    ("blue", "letter", "value", "reason"),
    [
        ("A3", "A", 2, "Here, the numbers go up."),
        ("A3", "A", 6, "With that die, you could never finish the line."),
        ("", "B", 1, "Here, the total must be more than {n}."),
        ("C11", "C", 1, "That line is full."),
        ("D3", "D", 1, "Here, the dice are all the same."),
        ("F3", "F", 3, "Here, the dice are all different."),
    ],
)
def test_a_refusal_says_what_the_line_wants(blue, letter, value, reason):
    assert rolled((value, 1), blue).refusal(BLUE, ("write", 0, "ABCDEF".index(letter))).source == reason


@given(st.integers(0, 10**6))
def test_every_finished_line_holds_what_it_must(seed):
    match, rng = new_match("kibble", seed=seed), Random(seed)
    while not match.result:
        play(match, *rng.choice(match.moves(match.turn[0])))
    for seat, (a, b, _, d, e, f) in enumerate(match.state.pages):
        assert all(left > right if seat else left < right for left, right in pairwise(a))
        assert len(b) < 3 or (sum(b) < 7 if seat else sum(b) > 14)
        assert len(set(d)) <= 1 and len(set(e)) <= 1 and len(set(f)) == len(f)
    assert abs(match.state.cat) <= 12 and max(match.state.stars) <= 5
