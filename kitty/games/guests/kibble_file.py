"""Reads kibble's sheet from TOML, ours or the family's. `docs/kibble-sheet.md` describes the file."""

import codecs
import re
import tomllib
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from kitty.core.assets import ASSETS
from kitty.core.chance import FACES
from kitty.core.home import home_folder
from kitty.core.text import Problem, Text, text
from kitty.games.guests.kibble_sheet import (
    CAT_WORDS,
    EQUAL,
    FISH,
    HOLDS,
    LETTERS,
    STILL,
    SUM,
    VALUE,
    Line,
    Sheet,
)

NAME = "kibble.toml"
NAMES = (NAME, f"{NAME}.txt")
"""Notepad and TextEdit add an ending of their own, and hide it."""
SIZE_LIMIT = 20_000
LONGEST_KEY = 24
LIMIT_KEYS = ("blue_above", "violet_below")

# What the table has room to draw.
BOXES, SQUARES, SQUARE_STARS, PLATE_STARS, LURES = (
    range(1, 7),
    range(1, 16),
    range(4),
    range(1, 11),
    range(31),
)

# What word processors and French keyboards put in place of quotes and spaces.
PLAIN = str.maketrans("“”„‘’\u00a0\u202f", '"""\'\'  ', "\ufeff\u200b\x1a")


@cache
def built_in() -> Sheet:
    return parse((ASSETS / NAME).read_bytes())


def current() -> tuple[Sheet, Text | None]:
    """The family's sheet if there is a good one, or else ours, with what is wrong with theirs."""
    path = _their_file()
    if path is None:
        return built_in(), None
    try:
        return parse(_content(path)), None
    except Problem as problem:
        return built_in(), text(
            "{file}: {problem}. Kitty is using her own sheet.", file=path.name, problem=problem.reason
        )


def restored(layout: Any) -> Sheet:
    """The sheet that a set-up holds, which may have come from a save."""
    try:
        return _checked(msgspec.convert(layout, Sheet))
    except (msgspec.ValidationError, ValueError) as error:
        raise Problem(text("this is not a sheet")) from error


def parse(content: bytes) -> Sheet:
    tables = _table(_toml(content), "", ("track", "plate", *LETTERS.lower()))
    track = _table(tables["track"], "track.", ("squares", "neutral"))
    plate = _table(tables["plate"], "plate.", ("stars",))
    squares = track["squares"] if isinstance(track["squares"], list) else []
    lines = tuple(_line(tables[letter.lower()], letter) for letter in LETTERS)
    return _checked(Sheet(lines, tuple(map(_meant, (track["neutral"], *squares))), _meant(plate["stars"])))


def _their_file() -> Path | None:
    with suppress(OSError):
        found = [path for path in home_folder().iterdir() if path.name.lower() in NAMES]
        return min(found, key=lambda path: (path.name != NAME, path.name.lower(), path.name), default=None)
    return None


def _content(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(SIZE_LIMIT + 1)
    raise Problem(text("it could not be opened"))


def _decoded(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return content.decode("utf-32", "replace")
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", "replace")
    if 0 in content[:2]:
        return content.decode("utf-16-le" if content[0] else "utf-16-be", "replace")
    try:
        return content.decode()
    except UnicodeDecodeError:
        return content.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def _toml(content: bytes) -> dict[str, Any]:
    if len(content) > SIZE_LIMIT:
        raise Problem(text("it is over {size} kB, too big for a sheet", size=SIZE_LIMIT // 1000))
    source = re.sub(r"\r+\n|\r", "\n", _decoded(content)).translate(PLAIN).lower()
    try:
        return tomllib.loads(source)
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"\(at line (\d+),", str(error))
        line = int(found[1]) if found else source.rstrip().count("\n") + 1
        raise Problem(text("line {line} is mistyped, or repeats a key", line=line)) from error
    except (RecursionError, ValueError) as error:
        raise Problem(text("this is not a sheet")) from error


def _table(given: Any, prefix: str, keys: Collection[str], optional: Collection[str] = ()) -> dict[str, Any]:
    def named(key: str) -> str:
        legible = "".join(letter if letter.isprintable() else "?" for letter in key[:LONGEST_KEY])
        return prefix + (legible.upper() if len(key) == 1 else legible or '""')

    if not isinstance(given, dict):
        raise Problem(text("{key} must be a table of keys and values", key=prefix.rstrip(".")))
    if unknown := [key for key in given if key not in keys and key not in optional]:
        raise Problem(text("the key {key} is unknown", key=named(unknown[0])))
    if missing := [key for key in keys if key not in given]:
        raise Problem(text("the key {key} is missing", key=named(missing[0])))
    return given


def _line(given: Any, letter: str) -> Line:
    keys = ("boxes", "holds", "cat")
    table = _table(given, f"{letter}.", keys, ("bonus", *LIMIT_KEYS))
    holds, count = _meant(table["holds"]), _meant(table["boxes"])
    _expect(holds, f"{letter}.holds", words=HOLDS)
    _expect(count, f"{letter}.boxes", BOXES)
    limit_keys = LIMIT_KEYS if holds == SUM else ()
    if stray := [key for key in LIMIT_KEYS if key in table and key not in limit_keys]:
        raise _needs(f"{letter}.{stray[0]}", SUM)
    _table(table, f"{letter}.", (*keys, *limit_keys), ("bonus",))
    boxes = [str(box + 1) for box in range(count)]
    bonus = _table(table.get("bonus", {}), f"{letter}.bonus.", (), boxes)
    bonuses = tuple(_meant(bonus.get(box)) for box in boxes)
    return Line(holds, _meant(table["cat"]), bonuses, tuple(_meant(table[key]) for key in limit_keys))


def _meant(value: Any) -> Any:
    """Words need quotes, so people put them round numbers too."""
    if not isinstance(value, str):
        return value
    return int(value) if re.fullmatch(r"\s*[0-9]{1,9}\s*", value, re.ASCII) else value.strip()


def _checked(sheet: Sheet) -> Sheet:
    if len(sheet.track) - 1 not in SQUARES:
        raise Problem(
            text(
                "{key} must list {low} to {high} numbers",
                key="track.squares",
                low=SQUARES[0],
                high=SQUARES[-1],
            )
        )
    for square, stars in enumerate(sheet.track):
        _expect(stars, f"track.squares ({square})" if square else "track.neutral", SQUARE_STARS)
    _expect(sheet.plate, "plate.stars", PLATE_STARS)
    for letter, line in zip(LETTERS, sheet.lines, strict=True):
        _check_line(line, letter)
    if all(line.cat == STILL for line in sheet.lines):
        raise Problem(text("{key} can't be {value} in every line", key="cat", value=f'"{STILL}"'))
    return sheet


def _check_line(line: Line, letter: str) -> None:
    _expect(line.boxes, f"{letter}.boxes", BOXES)
    _expect(line.holds, f"{letter}.holds", words=HOLDS)
    _expect(line.cat, f"{letter}.cat", LURES, CAT_WORDS)
    if line.cat == VALUE and line.holds != EQUAL:
        raise _needs(f'{letter}.cat = "{VALUE}"', EQUAL)
    for box, bonus in enumerate(line.bonuses, start=1):
        if bonus is not None:
            _expect(bonus, f"{letter}.bonus.{box}", range(FACES[0], FACES[-1] + 1), (FISH,))
    if line.holds == SUM:
        least, most = line.boxes * FACES[0], line.boxes * FACES[-1]
        reachable = range(least - 1, most), range(least + 1, most + 2)
        for key, limit, numbers in zip(LIMIT_KEYS, line.limits, reachable, strict=True):
            _expect(limit, f"{letter}.{key}", numbers)


def _needs(key: str, holds: str) -> Problem:
    return Problem(text("{key} needs {other}", key=key, other=f'holds = "{holds}"'))


def _expect(value: Any, key: str, numbers: range = range(0), words: tuple[str, ...] = ()) -> None:
    # `True` and `4.0` are in a range too.
    if (type(value) is int and value in numbers) or value in words:
        return
    quoted = ", ".join(f'"{word}"' for word in words)
    if not numbers:
        raise Problem(text("{key} must be one of {words}", key=key, words=quoted))
    whole = text(
        "{key} must be a whole number from {low} to {high}", key=key, low=numbers[0], high=numbers[-1]
    )
    raise Problem(text("{problem}, or {words}", problem=whole, words=quoted) if words else whole)
