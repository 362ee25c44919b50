"""The family's folder: versioned JSON files, written atomically and never destroyed."""

import os
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from kitty.core import disk
from kitty.core.instance import InstanceLock
from kitty.core.text import Text, text
from kitty.core.validation import SIZE_LIMIT, Mendable, TooBig, Unreadable

ERRORS = "errors.log"
RETRY = 2.0
"""Seconds until a write that failed is tried again."""

T = TypeVar("T")


class Store:
    """Writes go to disk on a thread of their own, so a slow disk never costs a frame.

    What was written is also kept in memory, so the box works the same when the folder cannot be
    written, and goes on trying. Each file's previous content stays beside it as `.bak`.
    """

    def __init__(self, folder: Path | None, is_read_only: bool = False) -> None:
        """Without a folder, nothing touches the disk. One that `is_read_only` may look at a folder that is in use."""
        self.folder, self._is_read_only = folder, is_read_only
        self.notices: list[Text] = []
        """What the family should be told; the window empties this."""
        self._written = dict(disk.unfinished(folder) if folder else {})
        self._pending = dict(self._written)
        self._in_the_way: set[Path] = set()
        """Files that could not be read, and must be moved aside before any is written over."""
        self._failing = False
        self._lock: InstanceLock | None = None
        self._guard = threading.RLock()
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._retry = threading.Timer(RETRY, self._write_soon)

    def claim(self) -> None:
        """Take the folder for this copy of the box. Raises `AlreadyOpen` if another has it."""
        if self.folder is None:
            return
        try:
            self._lock = InstanceLock(self.folder)
            disk.sweep_drafts(self.folder)
        except OSError:
            self._fail()
        # A copy that was closing may have finished its last change meanwhile.
        self._written = dict(disk.unfinished(self.folder))
        self._pending = dict(self._written)
        self._write_soon()

    def is_called_forward(self) -> bool:
        """Whether someone has tried to open a second copy since the last call."""
        return self._lock is not None and self._lock.take_signal()

    def close(self) -> None:
        self.flush()
        self._retry.cancel()
        if self._lock:
            self._lock.release()

    def has(self, name: str) -> bool:
        if name in self._written:
            return self._written[name] is not None
        return any(os.path.isfile(path) for path in self._copies(name))  # noqa: PTH113 (this one never raises)

    def names(self, folder: str) -> set[str]:
        """Of the JSON files in one of the folder's own, without their ending."""
        paths = (self.folder / folder).glob("*.json*") if self.folder else ()
        found = {f"{folder}/{path.name.partition('.')[0]}.json" for path in paths}
        found |= {name for name in self._written if name.startswith(f"{folder}/")}
        return {Path(name).stem for name in found if self.has(name)}

    def read(self, name: str, parse: Callable[[bytes], T]) -> T | None:
        """The file's last good content. A copy that cannot be read is moved aside, unchanged."""
        if name in self._written:
            content = self._written[name]
            with suppress(Unreadable):
                return None if content is None else parse(content)
        for path in self._copies(name):
            try:
                if path.stat().st_size > SIZE_LIMIT:
                    raise TooBig
                return parse(disk.retrying(path.read_bytes))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError:
                # It may be sound, and only busy: it stays unless it is about to be written over.
                self._keep_safe(path, text("A saved file could not be opened."), now=False)
            except Unreadable as problem:
                self._keep_safe(path, problem.reason)
                if isinstance(problem, Mendable):
                    with suppress(Unreadable):
                        value = parse(problem.mended)
                        self.write(name, problem.mended)
                        return value
            except Exception:
                # A fault of ours says nothing against the file, which a mended box will open.
                self.log_error()
                self._keep_safe(path, text("A saved file could not be opened."), now=False)
        return None

    def attempt(self, parse: Callable[[], T]) -> T | None:
        """For a part of a file. If it can't be read the family is told, and the file stays as it is."""
        try:
            return parse()
        except Unreadable as problem:
            self.notices.append(problem.reason)
            return None

    def log_error(self) -> None:
        """The exception that is being handled."""
        report = f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{traceback.format_exc()}"
        self.write(ERRORS, report.encode(errors="replace"))

    def write(self, name: str, content: bytes | None) -> None:
        """None removes the file."""
        if content is not None and len(content) > SIZE_LIMIT:
            raise TooBig
        with self._guard:
            self._written[name] = self._pending[name] = content
        self._write_soon()

    @contextmanager
    def together(self) -> Iterator[None]:
        """Whatever happens to the computer, the next start finds all of these writes or none."""
        with self._guard:
            yield

    def flush(self) -> None:
        """Wait for one more try at everything that is not yet on the disk."""
        self._writer.submit(self._write_pending).result()

    def _copies(self, name: str) -> tuple[Path, ...]:
        return disk.copies(self.folder, name) if self.folder else ()

    def _keep_safe(self, path: Path, reason: Text, now: bool = True) -> None:
        assert self.folder is not None
        self._in_the_way.add(path)
        if now and not self._is_read_only:
            with suppress(OSError):
                disk.move_aside(self.folder, path)
                self._in_the_way.discard(path)
        self.notices.append(
            text("{reason} Kitty has kept {file} safe, just as it was.", reason=reason, file=path.name)
        )

    def _write_soon(self) -> None:
        with suppress(RuntimeError):  # The timer may go off as Python leaves.
            self._writer.submit(self._write_pending)

    def _write_pending(self) -> None:
        with self._guard:
            pending = dict(self._pending)
        if not pending or self.folder is None or self._is_read_only:
            return
        free = {name: content for name, content in pending.items() if self._make_way(name)}
        if len(free) < len(pending):
            # A game is never removed while the file that takes its result can't be written.
            free = {name: content for name, content in free.items() if content is not None}
        try:
            disk.change(self.folder, free)
        except OSError:
            free = {}
        with self._guard:
            for name, content in free.items():
                if self._pending[name] is content:
                    del self._pending[name]
        if len(free) == len(pending):
            self._failing = False
            return
        self._fail()
        self._retry.cancel()
        self._retry = threading.Timer(RETRY, self._write_soon)
        self._retry.daemon = True
        self._retry.start()

    def _make_way(self, name: str) -> bool:
        assert self.folder is not None
        try:
            for path in self._in_the_way.intersection(self._copies(name)):
                disk.move_aside(self.folder, path)
                self._in_the_way.discard(path)
        except OSError:
            return False
        return True

    def _fail(self) -> None:
        if not self._failing:
            self.notices.append(text("Kitty can't save on this computer just now. You can still play."))
        self._failing = True
