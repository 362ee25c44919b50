"""The family's folder: versioned JSON files, written atomically and never destroyed."""

import os
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import BinaryIO, TypeVar

import msgspec
import platformdirs

from kitty.core.text import Problem, Text, text

FORMAT = 1
SIZE_LIMIT = 8_000_000
"""Bytes. The longest games make a few hundred kilobytes."""
DRAFT = ".draft"

T = TypeVar("T")


class Unreadable(Problem):
    pass


class Damaged(Unreadable):
    def __init__(self) -> None:
        super().__init__(text("A saved file was damaged."))


@dataclass(frozen=True, slots=True)
class _Header:
    format: int


def read_json(content: bytes, shape: type[T]) -> T:
    content = content.removeprefix(b"\xef\xbb\xbf")
    try:
        version = msgspec.json.decode(content, type=_Header).format
        if version > FORMAT:
            raise Unreadable(text("A saved file comes from a newer Kitty Games."))
        if version < 1:
            raise Damaged
        return msgspec.json.decode(content, type=shape)
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
        raise Damaged from error


def home_folder() -> Path:
    chosen = os.environ.get("KITTY_GAMES_HOME")
    return (
        Path(chosen).expanduser() if chosen else platformdirs.user_data_path("kitty-games", appauthor=False)
    )


class Store:
    """Writes go to disk in order on a thread of their own, so a slow disk never costs a frame.

    What was written is also kept in memory, so the box works the same, until it is closed, when the
    folder cannot be written. Each file's previous content stays beside it as `.bak`.
    """

    def __init__(self, folder: Path | None) -> None:
        """Without a folder, nothing touches the disk."""
        self.folder = folder
        self.notices: list[Text] = []
        """What the family should be told; the window empties this."""
        self._pending: dict[str, bytes | None] = {}
        self._writes: dict[str, Future[None]] = {}
        self._untouchable: set[str] = set()
        self._failing = self._is_second = False
        self._lock: BinaryIO | None = None
        self._writer = ThreadPoolExecutor(max_workers=1)

    def claim(self) -> None:
        """Only the first copy of the box to open may write; a second would overwrite its games."""
        if self.folder is None:
            return
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._lock = (self.folder / "lock").open("ab")
            _hold(self._lock)
            for draft in (*self.folder.glob(f"*{DRAFT}"), *self.folder.glob(f"games/*{DRAFT}")):
                draft.unlink()
        except BlockingIOError:
            self._is_second = True
            self.notices.append(
                text("Kitty Games is already open. Nothing played in this window will be kept.")
            )
        except OSError:
            self._fail()

    def close(self) -> None:
        self.flush()
        if self._lock:
            self._lock.close()

    def _fail(self) -> None:
        if not self._failing:
            self.notices.append(text("Kitty can't save on this computer just now. You can still play."))
        self._failing = True

    def has(self, name: str) -> bool:
        if name in self._pending:
            return self._pending[name] is not None
        return any(os.path.isfile(path) for path in self._copies(name))  # noqa: PTH113 (this one never raises)

    def read(self, name: str, parse: Callable[[bytes], T]) -> T | None:
        """The file's last good content. A copy that cannot be read is moved aside, unchanged."""
        if name in self._pending:
            content = self._pending[name]
            return None if content is None else parse(content)
        for path in self._copies(name):
            try:
                if path.stat().st_size > SIZE_LIMIT:
                    raise Unreadable(text("A saved file is too big to be one of ours."))
                return parse(path.read_bytes())
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError:
                self._keep_aside(name, path, text("A saved file could not be opened."))
            except Unreadable as problem:
                self._keep_aside(name, path, problem.reason)
        return None

    def write(self, name: str, content: bytes | None) -> None:
        """None removes the file."""
        self._pending[name] = content
        if self.folder and not self._is_second and name not in self._untouchable:
            # Waiting for the write before is what keeps the disk at most one move behind.
            if earlier := self._writes.get(name):
                earlier.result()
            self._writes[name] = self._writer.submit(self._write, name, content)

    def flush(self) -> None:
        self._writer.submit(lambda: None).result()

    def _copies(self, name: str) -> tuple[Path, ...]:
        return (self.folder / name, self.folder / f"{name}.bak") if self.folder else ()

    def _keep_aside(self, name: str, path: Path, reason: Text) -> None:
        assert self.folder is not None
        shelf = self.folder / "kept-aside"
        try:
            shelf.mkdir(exist_ok=True)
            places = (shelf / f"{number}-{path.name}" for number in count(1))
            path.rename(next(place for place in places if not place.exists()))
        except OSError:
            self._untouchable.add(name)
        self.notices.append(
            text("{reason} Kitty has kept {file} safe, just as it was.", reason=reason, file=path.name)
        )

    def _write(self, name: str, content: bytes | None) -> None:
        path, backup = self._copies(name)
        try:
            if content is None:
                backup.unlink(missing_ok=True)
                path.unlink(missing_ok=True)
            else:
                _replace(path, backup, content)
                self._failing = False
        except OSError:
            self._fail()


def _hold(file: BinaryIO) -> None:
    """A lock that the system drops when the process dies. The locking libraries are slow to import."""
    if sys.platform == "win32":
        import msvcrt

        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except PermissionError as error:
            raise BlockingIOError from error
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _replace(path: Path, backup: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, suffix=DRAFT)
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            path.replace(backup)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
