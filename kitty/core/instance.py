"""One copy of the box at a time for a family's folder. A second asks the first to come forward."""

import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from kitty.core.text import Problem, text

SIGNAL = "come-forward"
"""A file that the second copy makes and the first removes. It needs no socket, and works on every system."""
ANSWER_WITHIN = 3.0
POLL = 0.05


class AlreadyOpen(Problem):
    def __init__(self) -> None:
        super().__init__(text("Kitty Games is already open; close it first, or play in that window"))


class InstanceLock:
    """The system drops the lock when the process dies."""

    def __init__(self, folder: Path) -> None:
        """Raises `AlreadyOpen`, or `OSError` for a folder that cannot be written."""
        folder.mkdir(parents=True, exist_ok=True)
        self._signal = folder / SIGNAL
        self._lock = FileLock(folder / "lock", blocking=False, thread_local=False)
        if not self._acquire() and not self._wait_for_the_other():
            raise AlreadyOpen
        self.take_signal()

    def _acquire(self) -> bool:
        with suppress(Timeout):
            self._lock.acquire()
        return self._lock.is_locked

    def _wait_for_the_other(self) -> bool:
        """Whether it let go instead of answering, as a copy that was closing does."""
        deadline = time.monotonic() + ANSWER_WITHIN
        with suppress(OSError):
            self._signal.touch()
        while self._signal.exists() and time.monotonic() < deadline:
            if self._acquire():
                return True
            time.sleep(POLL)
        return False

    def take_signal(self) -> bool:
        """Whether another copy has been started since the last call."""
        try:
            self._signal.unlink()
        except OSError:
            return False
        return True

    def release(self) -> None:
        self._lock.release()
