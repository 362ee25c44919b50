"""The curtain over a hand. A touch anywhere on it sends it up."""

from functools import cache

from kitty.core.game import Seat
from kitty.core.setup import Player
from kitty.core.text import text
from kitty.tables.seats import colour_of, portrait
from kitty.ui import theme
from kitty.ui.bends import jump, now_and_then, stepped
from kitty.ui.easing import smooth
from kitty.ui.hand import Touch
from kitty.ui.layout import Action, Layer, Layout, Spot, Sprite
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Drawing, Panel, group
from kitty.ui.particles import Particles
from kitty.ui.svg import mix

RISE = 0.28
"""Seconds."""


@cache
def _cloth(width: float, height: float, ink: str) -> Drawing:
    """In the colour of whoever may lift it."""
    folds = round(width / 60)
    step, shades = width / folds, (ink, mix(ink, theme.INK, 0.22))
    body = "".join(
        f'<path d="M{fold * step} 0h{step + 0.5}V{height - 22}a{step / 2} 20 0 0 1 -{step + 0.5} 0z" '
        f'fill="{shades[fold % 2]}"/>'
        for fold in range(folds)
    )
    return Drawing(f'{body}<rect width="{width}" height="14" rx="7" fill="{theme.GOLD}"/>', width, height)


def lay_curtain(layout: Layout, spot: Spot, player: Player, seat: Seat, lift: Action) -> None:
    sign = group(
        Panel(500, 108, theme.CREAM, 54, theme.GLOW, 7, shadow=True),
        (Label(text("Everyone else, close your eyes! Lift the curtain."), 26, width=260, height=92), 22, 0),
        (Art("icons/eye", 60, colour_of(player)), 194, 0),
    )
    with layout.on(Layer.CURTAIN):
        layout.add("curtain", _cloth(spot.width, spot.height, colour_of(player)), *spot.at)
        whole = group(Panel(spot.width, spot.height, None, 10), sign)
        layout.offer(Touch(layout.add("curtain/lift", whole, *spot.at, 1), lift))
        who = portrait(player, seat, 140)
        layout.add("curtain/who", who, spot.x - 196, spot.y, 2, loop=now_and_then(jump(14, 2), 3))


def rising(spot: Spot, ink: str) -> Particles:
    cloth = _cloth(spot.width, spot.height, ink)

    def at(age: float) -> list[Sprite]:
        left = max(0.1, stepped(1 - smooth(age / RISE), 0.15))
        y = spot.y - spot.height * (1 - left) / 2
        return [Sprite("curtain", cloth, spot.x, y, stretch=min(1.0, left), layer=Layer.CURTAIN)]

    return Particles(at, RISE)
