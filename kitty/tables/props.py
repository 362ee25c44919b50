"""What a prop can do, by the words that a scenery's file uses."""

from collections.abc import Callable
from functools import cache

from kitty.ui import bends, theme
from kitty.ui.layout import Bend, Layout, Poke
from kitty.ui.looks import Art, Look, disc

PURR = "jump meow hearts"
"""Kitty's answer to a touch."""
TIP = 4.5
"""How far the top of a swaying thing travels, whatever its height."""


def _lean(height: float) -> float:
    return min(6.0, 60 * TIP / height)


LOOPS: dict[str, Callable[[float], Bend]] = {
    "sway": lambda height: bends.sway(_lean(height), 4.6),
    "swing": lambda height: bends.sway(_lean(height), 3.4, -0.5),
    "drift": lambda _: bends.drift(18, 0, 19),
    "float": lambda _: bends.drift(7, 2.5, 8),
    "bob": lambda _: bends.drift(0, 4, 9),
    "flutter": lambda _: bends.drift(16, 7, 6),
    "breathe": lambda _: bends.breathe(),
    "hop": lambda _: bends.now_and_then(bends.jump(9, 2), 6),
    "nod": lambda _: bends.now_and_then(bends.wiggle(5, 2), 6, 1.1),
    "peek": lambda _: bends.now_and_then(bends.hide, 10, 1.8),
    "twinkle": lambda _: bends.now_and_then(bends.swell(-0.5), 3.5, 1.1),
    "turn": lambda _: bends.turning(),
}
"""Each is given the prop's height."""

MOTIONS: dict[str, tuple[Bend, float]] = {
    "jump": (bends.jump(30), 0.5),
    "bounce": (bends.jump(16, 3), 0.9),
    "wiggle": (bends.wiggle(), 0.8),
    "ring": (bends.wiggle(16, 3, -0.5), 1.0),
    "swell": (bends.swell(0.24), 0.5),
    "twirl": (bends.twirl, 0.7),
    "somersault": (bends.somersault(44), 0.8),
    "hide": (bends.hide, 1.2),
    "dash": (bends.dash(-46), 0.9),
    "soar": (bends.jump(80), 1.2),
}

BITS: dict[str, Look] = {
    "hearts": Art("icons/heart", 22, theme.PINK),
    "stars": Art("scenery/parts/sparkle", 22, theme.STARLIGHT),
    "notes": Art("scenery/parts/note", 20, theme.PLUM),
    "leaves": Art("scenery/parts/leaf", 20, theme.LEAF),
    "petals": Art("scenery/parts/leaf", 18, theme.BLUSH),
    "drops": disc(13, theme.WATER, theme.WHITE, 2),
    "bubbles": disc(20, theme.WHITE + "50", theme.WHITE, 2),
    "puffs": disc(22, theme.WHITE),
}


@cache
def _poke(words: str) -> Poke:
    motion, sound, *bits = words.split()
    return Poke(*MOTIONS[motion], sound, BITS[bits[0]] if bits else None)


def enliven(layout: Layout, id: str, loop: str | None = None, poke: str | None = None) -> None:
    """Make a prop of a sprite. `poke` is a motion, a sound, and perhaps bits that fly: "jump quack drops"."""
    if loop:
        layout.loops[id] = LOOPS[loop](layout.sprites[id].look.size[1])
    if poke:
        layout.pokes[id] = _poke(poke)
