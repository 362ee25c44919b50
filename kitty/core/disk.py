"""Changes to a folder that a kill, a power cut or a full disk leaves either done or not begun."""

import os
import tempfile
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec

DRAFT = ".draft"
JOURNAL = "journal"
RETRY_AFTER = (0.02, 0.05, 0.1, 0.2)
"""Seconds between tries. On Windows, a file that a virus scanner is reading can't be replaced."""

Changes = Mapping[str, bytes | None]
"""Each file's new content, or None to remove it."""
_Name = Annotated[str, msgspec.Meta(pattern=r"^([a-z]+/)?[\w-]+\.\w+\Z")]
T = TypeVar("T")


def retrying(attempt: Callable[[], T]) -> T:
    for seconds in RETRY_AFTER:
        with suppress(PermissionError):
            return attempt()
        time.sleep(seconds)
    return attempt()


def copies(folder: Path, name: str) -> tuple[Path, Path]:
    """A file, and its content before the last write."""
    return folder / name, folder / f"{name}.bak"


def change(folder: Path, changes: Changes) -> None:
    """Changes to several files first go into the journal, from which the next start can finish them."""
    journal = folder / JOURNAL
    if len(changes) > 1 or journal.exists():
        _replace(journal, None, msgspec.json.encode(changes))
    for name, content in sorted(changes.items(), key=lambda change: change[1] is None):
        path, backup = copies(folder, name)
        if content is None:
            _remove(backup)
            _remove(path)
        else:
            _replace(path, backup, content)
    _remove(journal)


def unfinished(folder: Path) -> Changes:
    try:
        return msgspec.json.decode(retrying((folder / JOURNAL).read_bytes), type=dict[_Name, bytes | None])
    except (OSError, msgspec.DecodeError):
        return {}


def move_aside(folder: Path, path: Path) -> None:
    aside = folder / "kept-aside"
    aside.mkdir(exist_ok=True)
    places = (aside / f"{number}-{path.name}" for number in count(1))
    with suppress(FileNotFoundError):
        path.rename(next(place for place in places if not place.exists()))


def sweep_drafts(folder: Path) -> None:
    for draft in (*folder.glob(f"*{DRAFT}"), *folder.glob(f"*/*{DRAFT}")):
        draft.unlink()


def _remove(path: Path) -> None:
    retrying(lambda: path.unlink(missing_ok=True))


def _replace(path: Path, backup: Path | None, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, suffix=DRAFT)
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if backup:
            with suppress(FileNotFoundError):
                retrying(lambda: path.replace(backup))
        retrying(lambda: draft.replace(path))
    finally:
        draft.unlink(missing_ok=True)
