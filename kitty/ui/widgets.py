"""A few large buttons."""

from kitty.core.text import Text
from kitty.ui import theme
from kitty.ui.layout import Action, Layout, Press
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Look, Panel, Part, disc, group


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
    z: float = 150,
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
    z: float = 150,
) -> None:
    look = group(
        disc(size, fill, shadow=True), picture(icon, size * 0.6, theme.GREY if dim else ink_on(fill))
    )
    layout.add(id, look, x, y, z)
    layout.offer(Press(id, action, glow=False, name=name))
