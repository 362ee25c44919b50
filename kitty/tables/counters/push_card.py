"""A card beside a flicking table: a paw pushes a counter, and underneath is what comes of it."""

from functools import cache

from kitty.ui import bends, theme
from kitty.ui.easing import smooth
from kitty.ui.layout import Layout, Point, Sprite
from kitty.ui.looks import Art, Look, Panel, Zoomed, disc, group

WIDTH, HEIGHT, ROW = 176, 138, 33
PIECE = 44
PAW = Art("signs/pushing-paw", 48)
YES = group(disc(32, theme.GREEN, theme.WHITE, 2), Art("icons/check", 21, theme.WHITE))


def _pushed(sprite: Sprite, share: float) -> Sprite:
    return sprite._replace(x=sprite.x + 22 * smooth(min(1.0, 3 * share, 4 - 4 * share)))


@cache
def _card(ink: str, target: Look, outcome: Look) -> Look:
    return group(
        Panel(WIDTH, HEIGHT, theme.CREAM, 24, ink, 4, shadow=True),
        (Panel(WIDTH - 28, 3, theme.SAND), 0, 0),
        (Art("icons/right", 26, ink), 20, -ROW),
        (Zoomed(target, PIECE / max(target.size)), 56, -ROW),
        (outcome, -18, ROW),
        (YES, 58, ROW),
    )


def lay_push_card(
    layout: Layout, id: str, at: Point, ink: str, piece: Look, target: Look, outcome: Look
) -> None:
    layout.add(id, _card(ink, target, outcome), *at, 1)
    hang_pusher(layout, id, piece, (-34, -ROW))


def hang_pusher(layout: Layout, card: str, piece: Look, at: Point) -> None:
    pusher = group(Panel(88, PIECE, None), (PAW, -20, 0), (Zoomed(piece, PIECE / piece.size[0]), 20, 0))
    layout.hang(card, "paw", pusher, *at, 1, bends.now_and_then(_pushed, 6, 1.4))
