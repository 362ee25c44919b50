"""Find and prove the puzzles of the board games, and keep them in `assets/puzzles`.

python -m tools.make.puzzles [GAME...]       without a game, only those that have none
"""

import json
import sys
from dataclasses import replace
from random import Random

from kitty.core.game import AnyGame, Move
from kitty.core.grid import OFF
from kitty.core.setup import Player
from kitty.games.catalogue import GAMES
from kitty.teaching.lesson import WIN, Changes, Task, first_state
from kitty.teaching.lookup import practice_game, puzzles_of
from kitty.teaching.puzzles import PUZZLES, Puzzles
from kitty.teaching.solving import Solver

RIGHT_AT_MOST = 1 / 3
"""Of the moves, so that luck alone seldom solves a puzzle."""
MOST_OPENINGS = 3


def fewest_moves(game: AnyGame, task: Task) -> int | None:
    for moves in range(1, task.moves + 1):
        solver = Solver(game, replace(task, moves=moves, openings=()))
        if solver.succeeds(solver.start):
            return moves
    return None


def openings(game: AnyGame, task: Task) -> list[Move]:
    """Every first move that succeeds against every answer."""
    solver = Solver(game, replace(task, openings=()))
    return [move for move in game.moves(solver.start.state, task.seat) if solver.is_right(solver.start, move)]


def _is_fair(game: AnyGame, task: Task, right: list[Move]) -> bool:
    choices = len(game.moves(first_state(game, task), task.seat))
    if task.success is not WIN:
        return len(right) == 1
    return len(right) <= min(MOST_OPENINGS, max(1, choices * RIGHT_AT_MOST)) and (
        choices > 1 or task.success is not WIN
    )


def _stirred(game: AnyGame, task: Task, rng: Random) -> Changes:
    """A quiet move each away from a short win, there is often a longer one."""
    before = state = first_state(game, task)
    for _ in game.seats:
        (seat,) = game.turn(state)
        state = game.apply(state, seat, game.sample(state, seat, rng), None)[0]
        if game.result(state) or sum(state.counters, ()).count(OFF) > sum(before.counters, ()).count(OFF):
            return task.position
    return {name: getattr(state, name) for name in task.position}


def search(game_id: str, puzzles: Puzzles, index: int) -> tuple[Changes, list[Move]]:
    rng, rung = Random(f"{game_id}/{index}"), puzzles.ladder[index]
    game = practice_game(game_id, Player(), rung.seat, puzzles.options)
    near_misses: list[Task] = []
    while True:
        if near_misses and rng.random() < 0.8:
            longest = max(near_misses[::-1], key=lambda task: task.moves + 2.5 * rng.random())
            task = puzzles.task(index, _stirred(game, longest, rng))
        else:
            task = puzzles.task(index, puzzles.scatter(game, rung, rng))
        if game.result(first_state(game, task)) or not (moves := fewest_moves(game, task)):
            continue
        if moves < task.moves:
            near_misses = [*near_misses[-20:], replace(task, moves=moves)]
        elif _is_fair(game, task, right := openings(game, task)):
            return task.position, right


def main() -> None:
    for game_id in sys.argv[1:] or [id for id in GAMES if not (PUZZLES / f"{id}.json").exists()]:
        if puzzles := puzzles_of(game_id):
            found = [json.dumps(search(game_id, puzzles, index)) for index in range(len(puzzles.ladder))]
            (PUZZLES / f"{game_id}.json").write_text("[\n" + ",\n".join(found) + "\n]\n", encoding="utf-8")
            print(game_id, flush=True)


if __name__ == "__main__":
    main()
