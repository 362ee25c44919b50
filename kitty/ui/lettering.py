"""Words on the screen, wrapped and shrunk to fit their box."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from pygame import Surface

from kitty.core.text import Text
from kitty.ui import theme, words
from kitty.ui.fonts import TEXT_FONT, TITLE_FONT, font, runs
from kitty.ui.looks import Group, Look, blank

LEADING = 1.22
MEASURING_SIZE = 64
SMALLEST_SHARE = 0.66
"""Words that must shrink below this share of their size do not fit."""

SMALLEST = 14
"""A name that would have to be smaller than this is cut short instead."""

MOST_GROWTH = 1.3

_text_size = 1.0


def use_text_size(factor: float) -> None:
    """Boxed words grow by up to this much wherever their box has room."""
    global _text_size
    _text_size = min(factor, MOST_GROWTH)


@lru_cache(maxsize=4096)
def _ems(file: str, line: str) -> float:
    return sum(font(face, MEASURING_SIZE).size(part)[0] for face, part in runs(file, line)) / MEASURING_SIZE


def _wrapped(file: str, content: str, ems: float) -> list[str]:
    lines = []
    for paragraph in content.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and _ems(file, f"{line} {word}") > ems:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}" if line else word
        lines.append(line)
    return lines


def lines_of(content: str, points: float, width: float) -> list[str]:
    return _wrapped(TEXT_FONT, content, width / points)


def width_of(line: str, points: float) -> float:
    return _ems(TEXT_FONT, line) * points


@dataclass(frozen=True)
class Label(Look):
    """Give a sentence a `width`, and a `height` if it may take several lines; a number needs neither."""

    content: Text | str | int
    points: float = 24
    colour: str = theme.INK
    width: float | None = None
    height: float | None = None
    title: bool = False
    """The rounder font, for headings and numbers. It has few letters, so never for a typed name."""
    align: Literal["centre", "left"] = "centre"
    is_a_name: bool = False

    @classmethod
    def paragraph(cls, content: Text, points: float, width: float, colour: str = theme.INK) -> "Label":
        """As tall as it needs to be, with a gap to part it from the next."""
        height = cls(content, points, colour, width, 10_000).lines_height() + points * 0.6
        return cls(content, points, colour, width, height, align="left")

    @property
    def _file(self) -> str:
        return TITLE_FONT if self.title else TEXT_FONT

    @property
    def _words(self) -> str:
        # A number that ends a name, as in "Formule 1", never takes a line of its own.
        said = re.sub(r" (\d+)$", "\u00a0\\1", words.say(self.content))
        return said.replace("\u202f", "\u00a0") if self.title else said

    @property
    def size(self) -> tuple[float, float]:
        return self.width or _ems(self._file, self._words) * self.points, self.height or self.points * 1.6

    def set_type(self) -> tuple[float, list[str]]:
        """The largest size that fits, and the lines at that size."""
        content, (width, height) = self._words, self.size
        if self.width is None:
            return self.points, [content]
        points = self.points * _text_size
        while True:
            lines = _wrapped(self._file, content, width / points) if self.height else [content]
            widest = max(_ems(self._file, line) for line in lines) * points
            if points < 6 or (widest <= width and len(lines) * points * LEADING <= height):
                return points, lines
            if self.is_a_name and points * 0.95 < SMALLEST:
                cuts = (content[:length].rstrip() + "…" for length in range(len(content), 0, -1))
                return points, [
                    next((cut for cut in cuts if _ems(self._file, cut) * points <= width), content[0])
                ]
            points = max(points * 0.95, self.points if points > self.points else 0)

    def fits(self) -> bool:
        return self.set_type()[0] >= self.points * SMALLEST_SHARE

    def lines_height(self) -> float:
        points, lines = self.set_type()
        return len(lines) * points * LEADING

    def paint(self, scale: float) -> Surface:
        points, lines = self.set_type()
        pixels = max(1, round(points * scale))
        rendered = [self._rendered(line, pixels) for line in lines]
        widths = [sum(part.width for part, _ in line) for line in rendered]
        # Hinting can make a line a little wider than it measured.
        width = max(widths) + 2
        box = round(self.size[0] * scale)
        width = max(width, 2 * width - box, box) if self.align == "left" else width
        surface = blank((width, (len(lines) * LEADING + 0.5) * pixels))
        for row, line in enumerate(rendered):
            baseline = (0.25 + (row + 0.5) * LEADING + 0.35) * pixels
            x = (width - (box if self.align == "left" else widths[row])) // 2
            for part, ascent in line:
                surface.blit(part, (x, round(baseline - ascent)))
                x += part.width
        return surface

    def _rendered(self, line: str, pixels: int) -> list[tuple[Surface, int]]:
        """Its parts, each with its height above the baseline."""
        parts = [(font(face, pixels), part) for face, part in runs(self._file, line)]
        return [
            (used.render(part, True, self.colour), used.get_ascent())
            for used, part in parts
            if used.size(part)[0]
        ]


def number(value: int | str, points: float = 30, colour: str = theme.INK) -> Label:
    return Label(str(value).replace("-", "−"), points, colour, title=True)


def leaves(look: Look) -> Iterator[Look]:
    if isinstance(look, Group):
        for part, _, _ in look.parts:
            yield from leaves(part)
    else:
        yield look


def wording_of(look: Look) -> Text | None:
    """The first sentence that is written on it."""
    if isinstance(look, Group):
        return next(filter(None, (wording_of(part) for part, _, _ in look.parts)), None)
    return look.content if isinstance(look, Label) and isinstance(look.content, Text) else None
