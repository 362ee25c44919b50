"""Pictures and digits in a row."""

from kitty.ui import theme
from kitty.ui.lettering import number
from kitty.ui.looks import Look, Panel, Part, group

GAP = 9


def digits(written: int | str, points: float, ink: str = theme.INK) -> Look:
    """With a width that is known without a font, as a table is laid before one is loaded."""
    return group(Panel(0.62 * points * len(str(written)), points, None), number(written, points, ink))


def row(*pictures: Look, gap: float = GAP) -> Look:
    """Side by side. A gap below zero makes them overlap."""
    width = sum(picture.size[0] + gap for picture in pictures) - gap
    parts: list[Part] = []
    left = -width / 2
    for picture in pictures:
        parts.append((picture, left + picture.size[0] / 2, 0))
        left += picture.size[0] + gap
    return group(Panel(width, max(picture.size[1] for picture in pictures), None), *parts)
