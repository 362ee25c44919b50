"""What happens on each of the goose's special squares, between the figurine and the square's own picture."""

from collections.abc import Callable

from kitty.tables.props import BITS
from kitty.ui import bends, theme
from kitty.ui.easing import steady
from kitty.ui.layout import Point, Sprite
from kitty.ui.looks import Art, Look
from kitty.ui.particles import puff, scatter
from kitty.ui.show import Show

Scene = Callable[[Show, str, str, Point], None]
"""Given the figurine, the picture, and where the figurine ends."""


def _at(show: Show, id: str) -> Point:
    return (show.sprite(id) or show.final[id]).at


def _bridge(show: Show, walker: str, bridge: str, end: Point) -> None:
    x, y = _at(show, walker)
    planks = [(x + (end[0] - x) * share, y - 150 * share * (1 - share)) for share in (0.25, 0.5, 0.75)]
    show.hop(walker, [*planks, end], 0.26, 10, "knock")


def _indoors(show: Show, walker: str, house: str, comes_out: Look, sound: str) -> None:
    show.change(walker, 0.3, scale=0.3, alpha=0)
    show.sound(sound)
    show.react(house, bends.swell(0.5), 0.9)
    x, y = _at(show, house)
    show.put(Sprite("visitor", comes_out, x, y, theme.Z_FLYING, scale=0.4))
    show.change("visitor", 0.7, x=x - 50, y=y - 60, scale=1)
    show.remove("visitor", seconds=theme.POP, wait=False)
    show.change(walker, 0.25, scale=1, alpha=1)


def _hotel(show: Show, walker: str, hotel: str, end: Point) -> None:
    _indoors(show, walker, hotel, Art("props/zzz", 70), "bell")


def _manor(show: Show, walker: str, manor: str, end: Point) -> None:
    _indoors(show, walker, manor, Art("props/ghost", 90), "hoot")


def _frog(show: Show, walker: str, frog: str, end: Point) -> None:
    """It shows how, and the figurine follows."""
    home = _at(show, frog)
    show.sound("croak")
    show.change(frog, 0.5, arc=110, wait=False, x=end[0] + 30, y=end[1] + 40)
    show.wait(0.25)
    show.hop(walker, [end], 0.6, 120, "splash")
    show.stir(scatter(end, BITS["drops"]))
    show.change(frog, 0.4, arc=60, x=home[0], y=home[1])


def _u_turn(show: Show, walker: str, sign: str, end: Point) -> None:
    show.react(sign, bends.swell(0.6), 0.6)
    show.react(walker, bends.twirl, 0.5)
    show.wait(0.5)
    show.sound("whoosh")
    show.hop(walker, [end], 0.8, 110, "land")
    show.stir(puff(end))


def _well(show: Show, walker: str, well: str, end: Point) -> None:
    show.react(walker, bends.jump(50), 0.4)
    show.react(walker, bends.hide, 0.9, 0.4)
    show.react(well, bends.wiggle(), 0.8, 0.5)
    show.stir(scatter(end, BITS["drops"], 90, 12), 0.55)
    show.sound("splash", delay=0.55)


def _nap(show: Show, walker: str, cat: str, end: Point) -> None:
    """The figurine lies down, and floats back in its sleep."""
    show.sound("meow", delay=0.2)
    show.react(cat, bends.swell(0.5), 0.9)
    show.change(walker, 0.3, angle=-80)
    show.stir(scatter(_at(show, walker), Art("props/zzz", 30), count=4))
    show.change(walker, 0.9, easing=steady, x=end[0], y=end[1])
    show.change(walker, 0.2, angle=0)


def _pumpkin(show: Show, walker: str, pumpkin: str, end: Point) -> None:
    show.sound("boing", delay=0.15)
    show.react(pumpkin, bends.swell(1.1), 0.8)
    show.wobble(walker, 0.4)
    show.hop(walker, [end], 0.6, 120, "land")


SCENES: dict[str, Scene] = {
    "bridge": _bridge,
    "hotel": _hotel,
    "manor": _manor,
    "frog": _frog,
    "u-turn": _u_turn,
    "well": _well,
    "nap": _nap,
    "pumpkin": _pumpkin,
}
