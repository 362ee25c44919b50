"""Which font writes which word. A name in an alphabet that the box's own fonts lack borrows one of the system's."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame

from kitty.core.assets import ASSETS

TEXT_FONT, TITLE_FONT = (str(ASSETS / "fonts" / name) for name in ("Andika-Bold.ttf", "Fredoka-SemiBold.ttf"))
LIKELY = ("segoeui", "yahei", "yugothic", "malgun", "nirmala", "arial", "pingfang", "notosans", "dejavusans")
"""Families that are tried before the rest, by a part of their names."""
SCRIPTS = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "MALAYALAM": "Mlym",
    "SINHALA": "Sinh",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
}
"""Those whose letters change shape or place, by the first word of their Unicode names."""
RIGHT_TO_LEFT = ("Arab", "Hebr")
_FOREIGN = re.compile("([^\0-\u036f\u0400-\u04ff\u1e00-\u1eff\u2000-\u2bff]+)")
"""Runs that are neither Latin, Cyrillic nor signs."""


class Face(NamedTuple):
    file: str
    script: str | None = None


@lru_cache(maxsize=24)
def font(face: Face, pixels: int) -> pygame.Font:
    opened = pygame.Font(face.file, pixels)
    if face.script:
        opened.set_script(face.script)
    if face.script in RIGHT_TO_LEFT:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


@lru_cache(maxsize=4096)
def has_letters(file: str, letters: str) -> bool:
    import pygame.freetype

    pygame.freetype.init()
    with suppress(OSError, pygame.error):
        face = pygame.freetype.Font(file, 12)
        return face.scalable and None not in face.get_metrics(letters)
    return False


@cache
def _system_fonts() -> list[str]:
    def rank(name: str) -> tuple[int, int]:
        return next((n for n, part in enumerate(LIKELY) if part in name), len(LIKELY)), len(name)

    # A Mac's last resort has a box for every letter.
    names = sorted((name for name in pygame.font.get_fonts() if name and "lastresort" not in name), key=rank)
    return list(filter(None, (pygame.font.match_font(name, bold=True) for name in names)))


@lru_cache(maxsize=256)
def _borrowed(letters: str) -> Face | None:
    file = next((file for file in _system_fonts() if has_letters(file, letters)), None)
    return Face(file, SCRIPTS.get(unicodedata.name(letters[0], "").partition(" ")[0])) if file else None


def can_write(sign: str) -> bool:
    if _FOREIGN.match(sign):
        return unicodedata.category(sign)[0] in "LMP" and _borrowed(sign) is not None
    return sign.isprintable() and has_letters(TEXT_FONT, sign)


def _pieces(file: str, line: str) -> Iterator[tuple[Face, str]]:
    parts = _FOREIGN.split(line)
    last = own = Face(file)
    for index, part in enumerate(parts):
        if index % 2:
            # One font for the whole word, if there is one.
            for letters in [part] if _borrowed(part) else part:
                yield (last := _borrowed(letters) or own), letters
        elif part:
            # The words of a name that runs from right to left stay together, or they would change places.
            joins = part in (" ", "-") and last.script in RIGHT_TO_LEFT and index + 1 < len(parts)
            yield last if joins else own, part


def runs(file: str, line: str) -> list[tuple[Face, str]]:
    """The line from left to right, in as few parts as its fonts allow."""
    together = groupby(_pieces(file, line), key=lambda piece: piece[0])
    return [(face, "".join(part for _, part in parts)) for face, parts in together]
