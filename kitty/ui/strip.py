"""The strip under the stage, which covers nothing: captions, words at a large size, and a steady hand's two buttons."""

from collections.abc import Sequence

from kitty.core.comfort import Comfort
from kitty.ui import theme
from kitty.ui.canvas import Canvas
from kitty.ui.layout import STAGE, Layer, Spot, Sprite
from kitty.ui.lettering import LEADING, Label, lines_of
from kitty.ui.looks import Art, Panel, group
from kitty.ui.steady import Steady

POINTS, LINES, RIM = 25, 2, 10
BUTTON, LEAST_FOR_BUTTONS = 190, 120
PAGE = 5.0
"""Seconds for which each part of a long sentence shows."""


def height_for(comfort: Comfort) -> float:
    """In stage units. It makes the stage smaller, so its words are made larger by as much."""
    if not (comfort.is_large or comfort.captions or comfort.steady):
        return 0
    lines = LINES * POINTS * comfort.large * LEADING
    return max((lines + RIM) * STAGE.height / (STAGE.height - lines), LEAST_FOR_BUTTONS * comfort.steady)


def steady_buttons(canvas: Canvas) -> dict[str, Spot]:
    x, y, width, height = canvas.strip
    sides = {"cancel": -1, "confirm": 1}
    return {name: Spot(x + side * (width - BUTTON) / 2, y, BUTTON, height) for name, side in sides.items()}


def strip(
    canvas: Canvas, comfort: Comfort, said: Sequence[str], steady: Steady | None, time: float
) -> list[Sprite]:
    """As many of the last things said as there is room for."""
    x, y, width, height = canvas.strip
    sprites = [Sprite("strip", Panel(width + 2, height, theme.INK, 0), x, y + 1, 3, layer=Layer.TOP)]
    points, room = POINTS * comfort.large * canvas.shrink, width - 4 * RIM - 2 * BUTTON * bool(steady)
    attempts = (lines_of("  ".join(said[first:]), points, room) for first in range(len(said)))
    lines = next((each for each in attempts if len(each) <= LINES), None) or lines_of(
        "".join(said[-1:]), points, room
    )
    first = LINES * (int(time / PAGE) % -(-len(lines) // LINES))
    words = Label("\n".join(lines[first : first + LINES]), points, theme.WHITE, room + RIM, height)
    sprites.append(Sprite("strip/words", words, x, y, 4, layer=Layer.TOP))
    for name, spot in steady_buttons(canvas).items() if steady else ():
        is_on = steady and (steady.is_ready if name == "confirm" else steady.has_begun)
        fill, icon = (theme.GREEN, "check") if name == "confirm" else (theme.BERRY, "cross")
        plate = Panel(
            *spot.inset(RIM).size, fill if is_on else theme.SOFT_INK, 3 * RIM, theme.WHITE if is_on else None
        )
        sign = Art(f"icons/{icon}", LEAST_FOR_BUTTONS / 2, theme.WHITE if is_on else theme.INK)
        sprites.append(Sprite(f"strip/{name}", group(plate, sign), *spot.at, 4, layer=Layer.TOP))
    return sprites
