"""Each board game of pure skill has six puzzles, which are proven again here."""

from dataclasses import replace

import pytest

from kitty.core.setup import Player
from kitty.family.activities import SetUp
from kitty.games.catalogue import GAMES
from kitty.scenes.lessons.puzzles import PuzzlesScene
from kitty.scenes.table.phase import Phase
from kitty.teaching.lesson import WIN
from kitty.teaching.lookup import practice_game, puzzles_of
from tests.children import learn_by_the_paw, wrong_gestures
from tests.driver import Driver
from tools.make.puzzles import fewest_moves, openings

WITH_PUZZLES = [game_id for game_id in GAMES if puzzles_of(game_id)]


def test_every_board_game_without_a_die_has_puzzles():
    boards = {entry.id for entry in GAMES.values() if entry.family == "board" and entry.thinking}
    assert set(WITH_PUZZLES) == boards | {"indian-tournament"}


@pytest.mark.parametrize("is_thorough", [False, pytest.param(True, marks=pytest.mark.full)])
@pytest.mark.parametrize("game_id", WITH_PUZZLES)
def test_a_puzzle_takes_as_many_moves_as_it_says_whatever_the_answers(game_id, is_thorough):
    """The thorough proof looks at every last move, and not only at the likely ones."""
    puzzles = puzzles_of(game_id)
    tasks = puzzles.tasks(game_id)
    assert len(tasks) == 6 and (tasks[-1].success, tasks[-1].moves) == (WIN, 3)
    for task in tasks if is_thorough else tasks[:-1]:
        game = practice_game(game_id, Player(), task.seat, puzzles.options)
        task = replace(task, finishers=None) if is_thorough else task
        assert fewest_moves(game, task) == task.moves
        assert tuple(openings(game, task)) == task.openings


def solve(driver):
    scene = driver.scene
    while driver.scene is scene:
        if scene.phase is Phase.WAITING:
            driver.play(scene.attempt.right_move())
        driver.tick(3)


@pytest.mark.parametrize("game_id", WITH_PUZZLES)
def test_every_puzzle_is_solved_on_the_table_for_three_stars(driver, game_id):
    driver.box.open(SetUp(game_id))
    driver.click("challenges")
    for index in range(6):
        driver.click(f"puzzle/{index}")
        solve(driver)
        assert isinstance(driver.scene, PuzzlesScene)
    assert driver.box.family.guest_album.stars_of(game_id) == 18


def test_a_wrong_try_costs_a_star_and_the_paw_two_and_the_best_is_kept(home):
    with Driver(home) as driver:
        driver.box.open(SetUp("draughts"))
        driver.click("challenges")
        driver.click("puzzle/0")
        driver.play(wrong_gestures(driver)[0][0])
        driver.rest()
        solve(driver)
        for index in (0, 1):
            driver.click(f"puzzle/{index}")
            driver.click("button/hint")
            learn_by_the_paw(driver)
    with Driver(home) as driver:
        assert [driver.box.family.guest_album.stars_at("draughts", index) for index in range(3)] == [2, 1, 0]
