import multiprocessing
import time

import psutil
import pytest

from kitty.players import computer
from kitty.players.thinker import Thinker
from tests.playing import new_match, play

PATIENCE = 120


@pytest.fixture
def thinker():
    thinker = Thinker(effort=0.02)
    yield thinker
    thinker.close()
    assert multiprocessing.active_children() == []


def answer(thinker):
    give_up = time.monotonic() + PATIENCE
    while (move := thinker.answer()) is None and time.monotonic() < give_up:
        time.sleep(0.01)
    return move


def test_a_stale_answer_is_dropped(thinker):
    match = new_match("draughts")
    thinker.ask(computer.thought_of(match, 0, "hard"))
    thinker.answer()
    play(match, *match.moves(0)[0])
    thinker.ask(computer.thought_of(match, 1, "hard"))
    assert answer(thinker) == computer.choose(match, 1, "hard", effort=0.02)


def test_a_process_that_dies_is_restarted(thinker):
    match = new_match("draughts")
    thinker.ask(computer.thought_of(match, 0, "hard"))
    thinker.answer()
    (first,) = multiprocessing.active_children()
    first.kill()
    assert answer(thinker) in match.moves(0)
    assert [process.pid != first.pid for process in multiprocessing.active_children()] == [True]


def test_each_game_has_a_process_of_its_own_and_a_question_outlives_the_change(thinker):
    match, seen = new_match("draughts"), []
    thinker.ask(computer.thought_of(match, 0, "hard"))
    for game_id in ("koreno", "koreno", None, "draughts"):
        thinker.warm_up(game_id)
        (process,) = multiprocessing.active_children()
        seen.append(process.pid)
    assert seen[0] == seen[1] == seen[2] != seen[3]
    assert answer(thinker) == computer.choose(match, 0, "hard", effort=0.02)


def test_closing_ends_no_process_but_its_own(thinker):
    other = Thinker()
    thinker.warm_up()
    mine = multiprocessing.active_children()
    other.warm_up()
    other.close()
    assert multiprocessing.active_children() == mine
    assert mine[0].is_alive()


def test_a_stuck_process_stops_neither_play_nor_quitting(thinker, monkeypatch):
    monkeypatch.setattr("kitty.players.thinker.STUCK", 0.2)
    match = new_match("draughts")
    for _ in range(2):
        thinker.warm_up()
        (process,) = multiprocessing.active_children()
        psutil.Process(process.pid).suspend()
        thinker.ask(computer.thought_of(match, 0, "hard"))
        assert answer(thinker) in match.moves(0)
    thinker.warm_up()
    psutil.Process(multiprocessing.active_children()[0].pid).suspend()
