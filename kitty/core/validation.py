"""What every stored file is checked for before anything reads it. `docs/saves.md` states the limits."""

import re
from codecs import BOM_UTF8
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec

from kitty.core.setup import NAME_LIMIT, plain_name
from kitty.core.text import Problem, Text, text

FORMAT = 2
SIZE_LIMIT = 64_000_000
"""Bytes. The longest games make a few hundred kilobytes, and so do ten years of a family."""
DEPTH_LIMIT = 16
WORD_LIMIT = 200
"""Letters in any one string."""

T = TypeVar("T")


class Unreadable(Problem):
    pass


class Damaged(Unreadable):
    def __init__(self) -> None:
        super().__init__(text("A saved file was damaged."))


class TooBig(Unreadable):
    def __init__(self) -> None:
        super().__init__(text("A saved file is too big to be one of ours."))


class Mendable(Unreadable):
    """A fault that need not cost the family the rest of the file."""

    def __init__(self, reason: Text, mended: bytes) -> None:
        super().__init__(reason)
        self.mended = mended


@dataclass(frozen=True, slots=True)
class _Header:
    format: int


def format_of(content: bytes) -> int:
    version = _decode(content, _Header).format
    if version > FORMAT:
        raise Unreadable(text("A saved file comes from a newer Kitty Games."))
    if version < 1:
        raise Damaged
    return version


def read_json(content: bytes, shape: type[T]) -> T:
    if format_of(content) == 1:
        # Format 1 had this name for `Player.person`. Inside a string, its quotes would be escaped.
        content = re.sub(rb'(?<!\\)"member"(?=\s*:)', b'"person"', content)
    _check(_decode(content, object))
    return _decode(content, shape)


def write_json(value: object, is_indented: bool = True) -> bytes:
    """Raises `Damaged` for a value that `read_json` would refuse, so that it never replaces a sound file."""
    content = msgspec.json.encode(value)
    _decode(content, type(value))
    return msgspec.json.format(content) if is_indented else content


def _decode(content: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(content.removeprefix(BOM_UTF8), type=shape)
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError) as error:
        raise Damaged from error


def _check(whole: Any) -> None:
    level, is_mended = [whole], False
    for _ in range(DEPTH_LIMIT):
        below: list[Any] = []
        for value in level:
            if type(value) is list:
                below += value
            elif type(value) is dict:
                is_mended |= _shorten_name(value)
                below += (*value, *value.values())
            elif type(value) is str and len(value) > WORD_LIMIT:
                raise Damaged
        level = below
    if level:
        raise Damaged
    if is_mended:
        raise Mendable(text("A saved name was too long."), msgspec.json.encode(whole))


def _shorten_name(player: dict[str, Any]) -> bool:
    name = player.get("name")
    if not isinstance(name, str) or len(name) <= NAME_LIMIT:
        return False
    player["name"] = plain_name(name)
    return True
