"""Shows what the hand can do and is doing: glows, targets, the lifted piece and the aim."""

from math import inf, sin

from kitty.ui import aim_marks, theme
from kitty.ui.aim import Aim, ahead
from kitty.ui.bends import stepped
from kitty.ui.hand import Hand
from kitty.ui.layout import Flick, Foresight, Layer, Press, Spot, Sprite, is_lit
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Glow, Panel, disc, group
from kitty.ui.selection import Selection
from kitty.ui.shapes import dial

RING, RING_FROM = 96, 0.15
"""A long press fills a ring, which a mere tap is too short to bring out."""
PLAIN_GLOW = "#F05A00", 7.5
"""Gold is lost on a plain table's paper."""
TICK = group(disc(44, theme.GREEN, theme.WHITE, 3, shadow=True), Art("icons/check", 28, theme.WHITE))


def highlighted(
    sprites: list[Sprite], hand: Hand, focus: str | Spot | None, aiming_line: bool
) -> list[Sprite]:
    offered = {gesture.id: gesture for gesture in reversed(hand.gestures)}
    chosen = hand.selection.id if hand.selection else hand.held
    under = None if chosen or focus else hand.hovered
    result = []
    glow = PLAIN_GLOW if hand.layout.is_plain else ()
    flick = offered.get(hand.held or "")
    foresight = _foresight(flick, hand, hand.aim) if isinstance(flick, Flick) and hand.aim else None
    flinching = {sprite.id: sprite for sprite in foresight.flinching} if foresight else {}
    for sprite in sprites:
        gesture, sprite = offered.get(sprite.id), flinching.get(sprite.id, sprite)
        if gesture is None and sprite.id != chosen:
            result.append(sprite)
            continue
        sprite = hand.placed(sprite)
        is_button = isinstance(gesture, Press) and not gesture.throw
        if sprite.id == chosen and hand.aim and foresight:
            result += _aim_marks(sprite, hand, hand.aim, foresight, aiming_line)
            sprite = aim_marks.strained(sprite, hand.aim, bool(hand.sling and hand.sling.pushes))
        elif sprite.id == chosen and is_button:
            sprite = sprite._replace(y=sprite.y + 2)
        elif sprite.id == chosen and hand.dragging:
            shake = (
                25 * sin((sprite.x + sprite.y) / 18)
                if isinstance(gesture, Press) and not sprite.flips and not sprite.look.rattles
                else 0
            )
            sprite = sprite._replace(angle=shake, lift=theme.HELD)
        elif under == sprite.id and not isinstance(gesture, Flick):
            sprite = sprite._replace(y=sprite.y - 3)
        glows = gesture is not None and is_lit(gesture)
        if sprite.id == focus or (sprite.id == chosen and glows and not hand.dragging):
            result.append(
                sprite._replace(id=f"glow/{sprite.id}", look=Glow(sprite.look, theme.INK, 9), lift=0)
            )
        if glows and (not chosen or (sprite.id == chosen and not sprite.lift)):
            result.append(sprite._replace(id=f"lit/{sprite.id}", look=Glow(sprite.look, *glow)))
        result.append(sprite)
        if sprite.id == hand.held and (share := stepped(hand.long_share or 0.0, 0.05)) > RING_FROM:
            ring = group(disc(RING, None, theme.WHITE, 16), dial(share, RING - 6, 10, theme.BERRY))
            result.append(Sprite("long-press", ring, *sprite.at, layer=Layer.TOP))
        if isinstance(gesture, Press) and gesture.name and sprite.id in (focus, under):
            result.append(_name_tag(sprite, Label(gesture.name, 20, theme.WHITE), hand.layout.window))
    return result + (_targets(hand.selection, focus) if hand.selection else [])


def _foresight(flick: Flick, hand: Hand, aim: Aim) -> Foresight:
    if flick.foresee:
        return flick.foresee(*aim, hand.moment)
    piece = hand.layout.sprites[flick.id].at
    return Foresight((piece, ahead(piece, aim.direction, flick.reach(aim.strength))))


def _aim_marks(piece: Sprite, hand: Hand, aim: Aim, foresight: Foresight, whole_line: bool) -> list[Sprite]:
    sprites = aim_marks.line(foresight, inf if whole_line else aim_marks.SHORT_LINE)
    if hand.sling:
        sprites += (
            aim_marks.trail(piece.at, hand.pointer)
            if hand.sling.pushes
            else aim_marks.band(piece, hand.pointer)
        )
    return sprites + aim_marks.arrow(piece.at, aim, aim_marks.length_of(foresight))


def _name_tag(sprite: Sprite, label: Label, window: Spot) -> Sprite:
    width = label.size[0] + 28
    room = (window.width - width) / 2 - 6
    x = min(max(sprite.x, window.x - room), window.x + room)
    below = sprite.look.size[1] / 2 + 26
    y = sprite.y + (below if sprite.y < 600 else -below)
    return Sprite("name-tag", group(Panel(width, 36, theme.INK), label), x, y, layer=Layer.TOP)


def _targets(selection: Selection, focus: str | Spot | None) -> list[Sprite]:
    sprites = []
    for index, spot in enumerate(selection.next_hops + selection.far_ends):
        is_near = spot in selection.next_hops
        edge = theme.INK if spot == focus else theme.GLOW
        look = Panel(
            spot.width - 6,
            spot.height - 6,
            theme.GOLD + ("88" if is_near else "33"),
            16,
            edge,
            5 if is_near else 3,
        )
        sprites.append(Sprite(f"target/{index}", look, *spot.at, theme.Z_TARGETS))
    for index, spot in enumerate(selection.hops[:-1]):
        sprites.append(
            Sprite(f"hop/{index}", disc(20, theme.GLOW, theme.WHITE, 3), *spot.at, theme.Z_TARGETS)
        )
    if selection.stop:
        here = selection.hops[-1]
        tick = group(disc(54, theme.INK), TICK) if focus == here else TICK
        sprites.append(Sprite("stop-here", tick, *here.at, theme.Z_HELD + 1))
    return sprites
