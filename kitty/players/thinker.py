"""Thinking in another process, so that the window never waits."""

import os
import signal
import sys
import threading
import time
from concurrent.futures import BrokenExecutor, Executor, Future
from dataclasses import replace
from typing import TYPE_CHECKING

from kitty.core.game import AnyGame, Move
from kitty.core.setup import Setup
from kitty.games.catalogue import open_game
from kitty.players import computer
from kitty.players.thought import AnyThought

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

TIME_CAP = 3.0
RESTARTS = 3
STUCK, SNAP = TIME_CAP + 5, 0.03
"""Seconds. A process that takes this long is ended, and the window makes a snap decision itself."""

_game: AnyGame | None = None


def _start_thinking() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _start_deaf(pool: Executor) -> None:
    """A process inherits the signals held back, so Ctrl-C can't reach it while it is still loading."""
    if sys.platform == "win32":
        pool.submit(int)
        return
    held = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        pool.submit(int)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, held)


def _leave_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _think(setup: Setup, thought: AnyThought, seconds: float = TIME_CAP) -> Move:
    global _game
    if _game is None or _game.setup != setup:
        _game = open_game(setup)
    return computer.think(replace(thought, game=_game, deadline=time.monotonic() + seconds))


class Thinker:
    """Holds one question at a time: asking again drops the answer to the last."""

    def __init__(self, in_process: bool = False, effort: float = 1.0) -> None:
        self._in_process, self._effort = in_process, effort
        self._pool: Executor | None = None
        self._processes: list[BaseProcess] = []
        self._thought: AnyThought | None = None
        self._future: Future[Move] | None = None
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
            self._start()

    def _start(self) -> None:
        if self._pool is None and not self._in_process:
            # These take a tenth of the start-up, so they wait until someone needs to think.
            import multiprocessing
            from concurrent.futures import ProcessPoolExecutor

            others = multiprocessing.active_children()
            try:
                self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start_thinking)
                _start_deaf(self._pool)
                self._processes = [each for each in multiprocessing.active_children() if each not in others]
            except (OSError, NotImplementedError):
                self._pool, self._in_process = None, True

    def ask(self, thought: AnyThought) -> None:
        self.forget()
        self._thought = replace(thought, effort=self._effort)

    def forget(self) -> None:
        if self._future:
            self._future.cancel()
        self._thought = self._future = None

    def answer(self) -> Move | None:
        """None until it is ready. A process that has died is replaced and asked again."""
        with self._lock:
            return None if self._thought is None else self._answer(self._thought)

    def _answer(self, thought: AnyThought) -> Move | None:
        self._start()
        try:
            if self._pool is None:
                move = _think(thought.game.setup, thought)
            else:
                if self._future is None:
                    # The rules carry large tables, so only the set-up travels.
                    self._future = self._pool.submit(_think, thought.game.setup, replace(thought, game=None))
                    self._asked = time.monotonic()
                if self._future.done():
                    move = self._future.result()
                elif time.monotonic() - self._asked > STUCK:
                    self.close()
                    move = _think(thought.game.setup, thought, SNAP)
                else:
                    return None
        except BrokenExecutor:
            self.close()
            self._deaths += 1
            self._in_process = self._deaths > RESTARTS
            return None
        self._thought, self._future, self._deaths = None, None, 0
        return move

    def close(self) -> None:
        with self._lock:
            if self._pool:
                for process in self._processes:
                    process.kill()
                self._pool.shutdown(cancel_futures=True)
            self._pool = self._future = None
