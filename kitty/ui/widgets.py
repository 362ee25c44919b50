"""A few large buttons."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from kitty.core.text import Text, text
from kitty.ui import theme
from kitty.ui.layout import Action, Layout, Press, Spot
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Look, Panel, Part, disc, group

NO_OR_YES: dict[Any, Text | str] = {False: text("No"), True: text("Yes")}


def ink_on(fill: str) -> str:
    red, green, blue = bytes.fromhex(fill[1:7])
    return theme.INK if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else theme.WHITE


def picture(icon: str, width: float, tint: str) -> Art:
    """An icon by its short name, or any picture by its path."""
    return Art(icon if "/" in icon else f"icons/{icon}", width, tint)


def pill(
    label: Text | str, icon: str | None, width: float, height: float = 64, fill: str = theme.CREAM
) -> Look:
    ink = ink_on(fill)
    inset = height * 0.8 if icon else 0
    words = Label(label, min(height * 0.4, 30), ink, width - inset - height * 0.45, height - 6)
    parts: list[Part] = [(words, inset / 2 - (4 if icon else 0), 0)]
    if icon:
        parts.append((picture(icon, height * 0.58, ink), (height * 1.1 - width) / 2, 0))
    return group(Panel(width, height, fill, height / 2, shadow=True), *parts)


def button(
    layout: Layout,
    id: str,
    label: Text | str,
    x: float,
    y: float,
    action: Action,
    *,
    icon: str | None = None,
    width: float = 260,
    height: float = 64,
    fill: str = theme.CREAM,
    glow: bool = False,
    z: float = theme.Z_BUTTON,
) -> None:
    layout.add(id, pill(label, icon, width, height, fill), x, y, z)
    layout.offer(Press(id, action, glow))


def round_button(
    layout: Layout,
    id: str,
    icon: str,
    name: Text,
    x: float,
    y: float,
    action: Action,
    *,
    size: float = 62,
    fill: str = theme.CREAM,
    dim: bool = False,
    glow: bool = False,
    once: bool = True,
    z: float = theme.Z_BUTTON,
) -> None:
    look = group(
        disc(size, fill, shadow=True), picture(icon, size * 0.6, theme.GREY if dim else ink_on(fill))
    )
    layout.add(id, look, x, y, z)
    layout.offer(Press(id, action, glow, name=name, once=once))


def lay_choice(
    layout: Layout,
    id: str,
    label: Text,
    choices: Mapping[Any, Text | str],
    chosen: Any,
    row: Spot,
    choose: Callable[[Any], object],
    icons: Mapping[Any, str | None] | None = None,
) -> None:
    """A label, and a button for each value. The chosen one has a tick as well as a colour."""
    left, label_width = row.x - row.width / 2, row.width * (0.28 if len(choices) < 5 else 0.14)
    layout.add(
        f"{id}/label",
        Label(label, 23, width=label_width - 10, height=row.height, align="left"),
        left + label_width / 2,
        row.y,
        2,
    )
    step = (row.width - label_width) / len(choices)
    for index, (value, words) in enumerate(choices.items()):
        x = left + label_width + step * (index + 0.5)
        fill = theme.GOLD if value == chosen else theme.WHITE
        button(
            layout,
            f"{id}/{value}",
            words,
            x,
            row.y,
            partial(choose, value),
            icon=(icons or {}).get(value) if len(choices) <= 5 else None,
            width=step - 10,
            height=row.height,
            fill=fill,
        )
        if value == chosen:
            tick = group(disc(26, theme.GREEN), Art("icons/check", 17, theme.WHITE))
            layout.add(f"{id}/tick", tick, x + step / 2 - 16, row.y - row.height / 2 + 8, theme.Z_BUTTON + 1)


def lay_stepper(
    layout: Layout,
    id: str,
    label: Text,
    x: float,
    y: float,
    step: Callable[[int], object],
    less: bool,
    more: bool,
) -> None:
    layout.add(id, Label(label, 30, width=220), x, y, 2)
    if less:
        round_button(
            layout,
            f"{id}/less",
            "minus",
            text("Fewer"),
            x - 150,
            y,
            partial(step, -1),
            size=56,
            fill=theme.GOLD,
            once=False,
        )
    if more:
        round_button(
            layout,
            f"{id}/more",
            "plus",
            text("More"),
            x + 150,
            y,
            partial(step, 1),
            size=56,
            fill=theme.GOLD,
            once=False,
        )


def lay_pager(
    layout: Layout, page: int, pages: int, x: float, y: float, turn_to: Callable[[int], object]
) -> None:
    if pages > 1:
        layout.add("page", Label(f"{page + 1}/{pages}", 26, title=True), x, y)
        round_button(
            layout,
            "page/back",
            "left",
            text("Back"),
            x - 72,
            y,
            partial(turn_to, (page - 1) % pages),
            fill=theme.GOLD,
            once=False,
        )
        round_button(
            layout,
            "page/next",
            "right",
            text("Next"),
            x + 72,
            y,
            partial(turn_to, (page + 1) % pages),
            fill=theme.GOLD,
            once=False,
        )
