"""The puzzles of the games of pure skill: proven again, played on the real rules, and solved on the table."""

import hashlib
import json
from collections import Counter

import pytest

from kitty.core.match import Match, Position
from kitty.core.setup import Player
from kitty.family.activities import SetUp, Solving
from kitty.family.solver import Solver
from kitty.games.board.duel import count
from kitty.games.catalogue import GAMES
from kitty.players.analysis import is_of_pure_skill, same_move, survey_of
from kitty.players.proof import Proof, target_of
from kitty.scenes.table.phase import Phase
from kitty.teaching.lesson import changed
from kitty.teaching.lookup import practice_game, puzzles_of
from kitty.teaching.puzzles import puzzles_in
from tests.driver import Driver, clicks
from tests.playing import FIGURES
from tools.make.puzzles import right_plays

WITH_PUZZLES = [game_id for game_id in GAMES if puzzles_of(game_id)]


def opened(game_id, puzzle):
    game = practice_game(game_id, Player(), puzzle.seat, puzzle.options)
    return Match(game, 0, Position(changed(game.start(), puzzle.position)))


def mined(game_id):
    return [puzzle for puzzle in puzzles_in(game_id).values() if not puzzle.is_warm_up]


def test_every_board_game_without_a_die_has_puzzles_and_a_coach():
    boards = {entry.id for entry in GAMES.values() if entry.family == "board" and entry.thinking}
    assert set(WITH_PUZZLES) == boards | {"indian-tournament"} == set(filter(is_of_pure_skill, GAMES))


def fingerprint(puzzle):
    sides = [sorted(square for square in side if square >= 0) for side in puzzle.position["counters"]]
    return hashlib.sha256(json.dumps([sides, puzzle.position.get("kings", 0)]).encode()).hexdigest()[:8]


@pytest.mark.parametrize("game_id", WITH_PUZZLES)
def test_an_id_that_has_been_published_still_names_the_same_position(game_id):
    published = json.loads((FIGURES / "puzzle-ids.json").read_text())[game_id]
    now = {id: fingerprint(puzzle) for id, puzzle in puzzles_in(game_id).items()}
    assert published.items() <= now.items()
    assert len(set(now.values())) == len(now)


@pytest.mark.parametrize("game_id", WITH_PUZZLES)
def test_every_line_of_a_solution_reaches_its_goal_on_the_real_rules(game_id):
    def follow(match, puzzle, branches, moves, lead):
        assert moves > 0
        for branch in branches:
            line = match.rewound(len(match.log))
            line.play(puzzle.seat, branch.move)
            if branch.reply:
                line.play(1 - puzzle.seat, branch.reply)
            if branch.then:
                follow(line, puzzle, branch.then, moves - 1, lead)
            elif line.result or puzzle.goal.aim == "win":
                assert line.result.winners == (puzzle.seat,), puzzle.id
            elif puzzle.goal.aim in ("gain", "capture"):
                own, other = count(line.state.counters)
                assert own - other >= lead + puzzle.goal.pieces, puzzle.id

    for puzzle in puzzles_in(game_id).values():
        match = opened(game_id, puzzle)
        own, other = count(match.state.counters)
        assert match.game.could_reach(match.state)
        follow(match, puzzle, puzzle.solution, puzzle.goal.moves, own - other)


@pytest.mark.parametrize("is_thorough", [False, pytest.param(True, marks=pytest.mark.full)])
@pytest.mark.parametrize("game_id", WITH_PUZZLES)
def test_a_puzzle_has_one_first_move_and_takes_as_many_as_it_says(game_id, is_thorough):
    for puzzle in mined(game_id) if is_thorough else mined(game_id)[4:8]:
        match, (aim, moves, pieces) = opened(game_id, puzzle), puzzle.goal
        tree, placing, _, _ = survey_of(match.game, match.state)
        proof = Proof(tree, aim, target_of(aim, pieces, placing))
        right = [("move", path) for path, _ in right_plays(proof, placing, moves)]
        assert right and all(same_move(match.game, match.state, m, puzzle.solution[0].move) for m in right)
        assert not proof.reaches(placing, moves - 1)


def test_draughts_has_long_combinations_and_sacrifices_on_both_boards():
    kinds = Counter((p.options.get("board"), p.has_sacrifice and p.goal.moves > 3) for p in mined("draughts"))
    assert kinds.total() == 150 and kinds["8", True] and kinds["10", True]


def waiting(driver):
    for _ in range(60):
        if driver.scene.phase is Phase.WAITING or driver.scene.is_solved:
            return not driver.scene.is_solved
        driver.tick(3)
    raise AssertionError("the puzzle is stuck")


def solve(driver):
    while waiting(driver):
        driver.play(driver.scene.good_move)


def go_wrong(driver):
    waiting(driver)
    scene = driver.scene
    match, right = scene.match, [branch.move for branch in scene.puzzle.solution]
    moves = match.moves(scene.puzzle.seat)
    driver.play(next(m for m in moves if not any(same_move(match.game, match.state, m, r) for r in right)))
    waiting(driver)
    return match


@pytest.mark.parametrize("game_id", WITH_PUZZLES)
def test_a_wrong_move_is_answered_on_the_board_and_the_puzzle_can_still_be_solved(driver, game_id):
    puzzle = next(each for each in mined(game_id) if each.goal.moves == 2)
    driver.box.open(Solving(game_id, puzzle.id, Player()))
    tried = go_wrong(driver)
    assert tried.result or any(line.seat != puzzle.seat for line in tried.log)
    assert not driver.scene.match.log
    solve(driver)
    assert driver.box.family.guest_album.stars == {f"{game_id}/{puzzle.id}": 2}


def test_a_move_that_wins_the_game_is_never_taken_back(driver):
    driver.box.open(Solving("chinese-checkers", "challenge-2", Player()))
    waiting(driver)
    game, state = driver.scene.match.game, driver.scene.match.state
    driver.play(next(m for m in game.moves(state, 0) if game.result(game.apply(state, 0, m, None)[0])))
    assert not waiting(driver)


def test_a_puzzle_once_helped_stays_helped_and_the_rating_picks_the_next(home):
    with Driver(home) as driver:
        driver.box.open(SetUp("draughts"))
        clicks(driver, "challenges", "next")
        first = driver.scene.puzzle
        waiting(driver)
        driver.rest()
        assert driver.scene.guide.move is None, "the paw came unasked"
        driver.click("button/hint")
        assert driver.scene.guide.move == first.solution[0].move
    with Driver(home) as driver:
        solver = Solver(driver.box.storage, None, "draughts")
        lowered = solver.rating
        driver.box.open(Solving("draughts", first.id, Player()))
        solve(driver)
        assert (solver.stars(first.id), solver.rating) == (1, lowered) and lowered < 600
        met = []
        for _ in range(6):
            driver.click("button/right")
            met.append(driver.scene.puzzle)
            solve(driver)
        assert len({each.id for each in (first, *met)}) == 7
        assert {solver.stars(each.id) for each in met} == {3}
        assert met[-1].rating > met[0].rating + 150 and solver.rating > 750


@pytest.mark.parametrize("has_slipped", [False, True])
def test_only_a_wrong_try_is_given_as_the_reason_for_a_lower_rating(driver, heard, has_slipped):
    driver.box.open(Solving("draughts", next(iter(mined("draughts"))).id, Player()))
    if has_slipped:
        go_wrong(driver)
    else:
        waiting(driver)
        driver.click("button/hint")
    solve(driver)
    assert any("first try" in sentence for sentence in heard) == has_slipped
