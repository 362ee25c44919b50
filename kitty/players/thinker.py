"""Thinking in another process, so that the window never waits."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from kitty.core.game import AnyGame, Move
from kitty.core.setup import Setup
from kitty.games.catalogue import open_game
from kitty.players import computer
from kitty.players.thought import AnyThought

TIME_CAP = 3.0
RESTARTS = 3
STUCK, SNAP = TIME_CAP + 5, 0.03
"""Seconds. A process that takes this long is ended, and the window makes a snap decision itself."""


Question = Callable[[AnyGame, Callable[[], bool]], Any]
"""Given the rules, and a way to tell when time is up. It is pickled, and so is its answer."""


class _Job(NamedTuple):
    game: AnyGame
    question: Question


def _choose(thought: AnyThought, game: AnyGame, out_of_time: Callable[[], bool]) -> Move:
    return computer.think(replace(thought, game=game, out_of_time=out_of_time))


def _boxed(question: Question, game: AnyGame, out_of_time: Callable[[], bool]) -> tuple[Any]:
    return (question(game, out_of_time),)


def _think(job: _Job, seconds: float, is_cancelled: Callable[[], bool] = lambda: False) -> Move:
    deadline = time.monotonic() + seconds
    answer: Move = job.question(job.game, lambda: is_cancelled() or time.monotonic() > deadline)
    return answer


def _serve(pipe: Any, wanted: Any) -> None:
    """The thinking process. It answers each question with a move, or with what went wrong."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    game: AnyGame | None = None

    def answer(number: int, setup: Setup, question: Question) -> Move | Exception:
        nonlocal game
        try:
            game = game if game and game.setup == setup else open_game(setup)
            return _think(_Job(game, question), TIME_CAP, lambda: wanted.value != number)
        except Exception as error:
            return error

    with suppress(EOFError, OSError):
        while True:
            pipe.send(answer(*pipe.recv()))


def _leave_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A process inherits the signals held back, so Ctrl-C can't reach it while it is still loading."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    resource_tracker.ensure_running()  # Starting it would let the signal through again.
    held = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, held)


class _Worker:
    """One process, and a thread that waits on its pipe. The process gives up a question that is no longer wanted."""

    def __init__(self) -> None:
        # It takes a tenth of the start-up, so it waits until someone needs to think.
        import multiprocessing

        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        # It has no lock, which a killed process could take with it.
        self._wanted = context.RawValue("q", 0)
        self._process = context.Process(target=_serve, args=(far_end, self._wanted), daemon=True)
        with far_end, _ctrl_c_held_back():
            self._process.start()
        self._thread = ThreadPoolExecutor(1, "thinker")

    def submit(self, job: _Job) -> Future[Move | Exception]:
        self.cancel()
        # The rules carry large tables, so only the set-up travels.
        return self._thread.submit(self._ask, self._wanted.value, job.game.setup, job.question)

    def _ask(self, *question: object) -> Move | Exception:
        self._pipe.send(question)
        answer: Move | Exception = self._pipe.recv()
        return answer

    def cancel(self) -> None:
        self._wanted.value += 1

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._thread.shutdown(cancel_futures=True)
        self._pipe.close()


class Thinker:
    """Holds one question at a time: asking again cancels the last."""

    def __init__(self, in_process: bool = False, effort: float = 1.0) -> None:
        self._in_process, self._effort = in_process, effort
        self._worker: _Worker | None = None
        self._job: _Job | None = None
        self._future: Future[Move | Exception] | None = None
        self._deaths = 0
        self._asked = 0.0
        self._game_id: str | None = None
        self._lock = threading.RLock()
        """A game may be made ready from another thread."""

    def warm_up(self, game_id: str | None = None) -> None:
        """Naming another game than the last gets a new process, since a process keeps every brain's tables."""
        with self._lock:
            if game_id and self._game_id not in (None, game_id):
                self.close()
            self._game_id = game_id or self._game_id
            if self._worker is None and not self._in_process:
                try:
                    self._worker = _Worker()
                except OSError:
                    self._in_process = True

    def ask(self, thought: AnyThought) -> None:
        self.forget()
        self._job = _Job(thought.game, partial(_choose, replace(thought, game=None, effort=self._effort)))

    def consult(self, game: AnyGame, question: Question) -> None:
        """For anything but a move. Its answer may be None, so it comes in a tuple of one."""
        self.forget()
        self._job = _Job(game, partial(_boxed, question))

    def forget(self) -> None:
        """The process stops thinking about it too."""
        future, worker, self._job, self._future = self._future, self._worker, None, None
        if future and worker and not future.cancel():
            worker.cancel()

    def answer(self) -> Move | None:
        """None until it is ready. A process that has died is replaced and asked again."""
        with self._lock:
            move = self._answer(self._job) if self._job else None
            if move:
                self._job, self._future, self._deaths = None, None, 0
            return move

    def _answer(self, job: _Job) -> Move | None:
        self.warm_up()
        if self._worker is None:
            return _think(job, TIME_CAP)
        if self._future is None:
            self._future, self._asked = self._worker.submit(job), time.monotonic()
        if not self._future.done():
            if time.monotonic() - self._asked < STUCK:
                return None
            self.close()
            return _think(job, SNAP)
        try:
            answer = self._future.result()
        except (EOFError, OSError):
            self.close()
            self._deaths += 1
            self._in_process = self._deaths > RESTARTS
            return None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def close(self) -> None:
        with self._lock:
            if self._worker:
                self._worker.close()
            self._worker = self._future = None
