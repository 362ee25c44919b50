import multiprocessing
import os
import signal
import time
from dataclasses import replace

import psutil
import pytest

from kitty.players import computer
from kitty.players.thinker import Thinker
from tests.playing import new_match, play

TIMEOUT = 120


@pytest.fixture
def thinker():
    thinker = Thinker(effort=0.02)
    yield thinker
    thinker.close()
    assert multiprocessing.active_children() == []


def answer(thinker):
    give_up = time.monotonic() + TIMEOUT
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


def test_a_forgotten_thought_stops_using_the_processor():
    match, thinker = new_match("koreno"), Thinker(effort=1000)
    try:
        thinker.ask(computer.thought_of(match, 0, "gentle"))
        assert answer(thinker)
        process = psutil.Process(multiprocessing.active_children()[0].pid)
        before = process.cpu_times().user
        thinker.ask(computer.thought_of(match, 0, "hard"))
        while process.cpu_times().user < before + 0.05:
            assert thinker.answer() is None
            time.sleep(0.01)
        before = process.cpu_times().user
        thinker.ask(computer.thought_of(match, 0, "gentle"))
        assert answer(thinker)
        assert process.cpu_times().user - before < 0.3, "it went on to its cap of three seconds"
    finally:
        thinker.close()


def test_a_brain_that_fails_is_heard_of_and_its_process_goes_on(thinker):
    match = new_match("draughts")
    thought = computer.thought_of(match, 0, "hard")
    thinker.ask(replace(thought, sight=replace(thought.sight, view=None)))
    with pytest.raises(AttributeError):
        answer(thinker)
    thinker.ask(thought)
    assert answer(thinker) in match.moves(0)


def test_ctrl_c_does_not_reach_a_process_that_is_still_loading(thinker):
    match = new_match("draughts")
    thinker.warm_up()
    (process,) = multiprocessing.active_children()
    if os.name == "posix":
        os.kill(process.pid, signal.SIGINT)
    thinker.ask(computer.thought_of(match, 0, "hard"))
    assert answer(thinker) in match.moves(0)
    assert process.is_alive()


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
