"""The score sheet, "let me count", and the ways of throwing the die."""

from random import Random

import pytest

from kitty.core.setup import COUNTING
from tests.driver import AGES, labels
from tests.playing import changed, new_match, with_helps

WITH_SUMS = [
    "magic-21",
    "five-gold-coins",
    "evil-one",
    "royal-family",
    "seesaw",
    "sultan",
    "sparrow",
    "six-throws",
    "flea",
]


def answers(driver):
    return sorted(id for id in driver.offered() if id.startswith("answer/"))


def roll_for_a_question(driver):
    match = with_helps(changed(new_match("flea", "human,random"), scores=(7, 0)), COUNTING)
    driver.app.play(match)
    driver.click("die")
    driver.rest()
    return match, match.log[0].luck


def test_the_sheet_writes_the_sum_out(driver):
    match = changed(new_match("flea", "human,human"), scores=(7, 0))
    driver.app.play(match)
    driver.click("die")
    driver.rest()
    die = match.log[0].luck
    assert {f"7 + {die} =", str(7 + die)} <= set(driver.words())


def test_a_child_is_asked_before_the_result_shows_and_the_game_waits(driver):
    match, die = roll_for_a_question(driver)
    assert f"What is 7 plus {die}?" in driver.words()
    assert driver.words().count(str(7 + die)) == 1 + (7 + die == 10) * 2, (
        "only as an answer, or a spot on the dogs"
    )
    assert (len(answers(driver)), len(match.log)) == (4, 1)


@pytest.mark.parametrize("is_right", [True, False])
def test_the_answer_never_changes_the_score(driver, is_right):
    match, die = roll_for_a_question(driver)
    right = f"answer/{7 + die}"
    driver.click(right if is_right else next(id for id in answers(driver) if id != right))
    driver.tick(0.1)
    assert (f"Yes, {7 + die}!" if is_right else f"Good try! It makes {7 + die}.") in driver.words()
    assert len(match.log) == 1, "the computer waits for the flea to hop"
    driver.rest(6)
    assert (match.state.scores[0], len(match.log), answers(driver)) == (7 + die, 2, [])


def test_play_for_me_asks_nothing(driver):
    driver.app.play(with_helps(new_match("flea", "human,easy"), COUNTING))
    driver.click("button/computer")
    driver.rest(80)
    assert driver.has_ended


@pytest.mark.parametrize("game_id", WITH_SUMS)
def test_a_whole_game_with_counting(driver, game_id):
    driver.grow_the_words()
    match, rng, asked = with_helps(new_match(game_id, "human,random", seed=4), COUNTING), Random(1), 0
    driver.app.play(match)
    while not driver.has_ended:
        if offered := answers(driver):
            asked += 1
            assert all(label.fits() for label in labels(driver.scene.frame()))
            driver.click(rng.choice(offered))
        elif driver.table_gestures():
            driver.play(rng.choice(match.moves(0)))
        driver.tick(AGES)
    assert asked


def highest_leap(driver, seconds):
    match = new_match("flea", "human,human")
    driver.app.play(match)
    point = driver.point_on("die")
    driver.down(point)
    driver.tick()
    driver.tick(seconds)
    assert not match.log
    driver.up(point)
    driver.tick()
    frames = [driver.scene.show.frame(time / 40) for time in range(40)]
    return max(sprite.lift for frame in frames for sprite in frame if sprite.id == "die"), match.log[0].luck


def test_a_longer_press_makes_a_higher_leap_and_the_same_number(driver):
    (low, first), (high, second) = highest_leap(driver, 0.05), highest_leap(driver, 2)
    assert (high > 2 * low > 0, first) == (True, second)


def test_the_die_is_the_same_clicked_or_thrown(driver):
    clicked, thrown = new_match("sparrow", "human,human"), new_match("sparrow", "human,human")
    driver.app.play(clicked)
    driver.click("die")
    driver.app.play(thrown)
    driver.drag("die", (300, 300))
    assert clicked.log == thrown.log != []
