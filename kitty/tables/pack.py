"""Cards on a table: faces, backs, piles and fans."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from kitty.core.cards import Card, rank, suit
from kitty.core.game import Event, Sight
from kitty.core.setup import Player
from kitty.core.text import Text, text
from kitty.tables.seats import colour_of, still_face
from kitty.ui import theme, words
from kitty.ui.layout import Layout, Point, Spot, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, CardArt, Look, Panel, disc, group
from kitty.ui.show import Show
from kitty.ui.svg import mix

CARD = 100
"""The usual width."""
TALL = 1.4
PILE_DEPTH, SUNK = 5, 10
RANK_NAMES: dict[str, Text | int] = {
    "7": 7,
    "8": 8,
    "9": 9,
    "T": 10,
    "J": text("jack"),
    "Q": text("queen"),
    "K": text("king"),
    "A": text("ace"),
}
OF_SUITS = {"S": text("of spades"), "H": text("of hearts"), "C": text("of clubs"), "D": text("of diamonds")}


def face(card: Card | None, width: float = CARD) -> Art:
    """None is a card seen from the back."""
    if card is None:
        return CardArt("cards/back", width, shadow=True)
    is_french = rank(card) in "JQK" and words.language() == "fr"
    return CardArt(f"cards/{card[:2]}{'-fr' * is_french}", width, shadow=True)


def rank_face(of: str, width: float) -> Art:
    """A rank in no suit."""
    return CardArt(f"cards/any-{of}{'-fr' * (of in 'JQK' and words.language() == 'fr')}", width)


def card_name(card: Card) -> Text:
    return text("{rank} {suit}", rank=RANK_NAMES[rank(card)], suit=OF_SUITS[suit(card)])


def card_id(card: Card) -> str:
    """Only for a card that the viewer can see. A hidden card is named by its place."""
    return f"card/{card}"


def lay_card(
    layout: Layout,
    card: Card,
    x: float,
    y: float,
    z: float = theme.Z_PIECE,
    width: float = CARD,
    angle: float = 0,
    loose: bool = False,
) -> str:
    return layout.add(card_id(card), face(card, width), x, y, z, angle=angle, flips=True, loose=loose)


def slot(width: float = CARD) -> Look:
    """The empty place of a card."""
    height = width * TALL
    hem = Panel(width - 12, height - 12, None, width / 14, theme.INK + "38", 2.5)
    return group(Panel(width, height, theme.WHITE + "70", width / 10), hem)


def seat_slot(player: Player, width: float = CARD) -> Look:
    """Where a seat's card goes, in its colour and with its animal."""
    ink = colour_of(player)
    plate = Panel(width, width * TALL, mix(ink, theme.WHITE, 0.72), width / 10, ink, 4)
    return group(plate, disc(width * 0.66, theme.WHITE + "A0"), still_face(player, width * 0.52))


def crown(size: float = 40) -> Look:
    """On the card that wins."""
    return group(disc(size, theme.WHITE, theme.GLOW, 3), Art("icons/crown", size * 0.65, theme.GLOW))


class Landing(Spot):
    """A card's own slot, which also takes a card that is let go anywhere round it."""

    def holds(self, point: Point) -> bool:
        return abs(point[0] - self.x) < 420 and -340 < point[1] - self.y < self.height / 2 + 60


def since(sight: Sight[Any], *names: str) -> list[Event]:
    """What has happened after the viewer last did one of these."""
    news = takewhile(
        lambda event: event.seat != sight.seat or event.name not in names, reversed(sight.events)
    )
    return list(news)[::-1]


def mat(width: float, height: float, radius: float = 60, fill: str = theme.MINT) -> Look:
    return Panel(width, height, fill, radius, theme.WHITE, 6, shadow=True)


def lay_pile(layout: Layout, id: str, count: int, x: float, y: float, width: float = CARD) -> str | None:
    """A face-down pile that is thicker the more it holds, with its count. Gives its top card, `<id>/top`."""
    layout.add(f"{id}/slot", slot(width), x, y, 2)
    if not count:
        return None
    depth = min(count - 1, 1 + count * PILE_DEPTH // 32)
    for layer in range(depth):
        # The shadows of a whole pile would add up to a blot.
        back = replace(face(None, width), shadow=not layer)
        layout.add(f"{id}/{layer}", back, x + 2 * (depth - layer), y + 2 * (depth - layer), 3)
    chip = group(disc(40, theme.INK, theme.WHITE, 3), number(count, 22, theme.WHITE))
    layout.add(f"{id}/count", chip, x + width / 2, y + width * TALL / 2 - 8, theme.Z_COUNT)
    return layout.add(f"{id}/top", face(None, width), x, y, 4, flips=True)


def lay_fan(
    layout: Layout, cards: Sequence[Card], x: float, y: float, room: float, width: float = CARD
) -> None:
    """Face up, as a hand holds them."""
    for index, (card, across) in enumerate(
        zip(cards, spread(len(cards), x, width + 8, room - width), strict=True)
    ):
        side = (across - x) / (room / 2)
        lay_card(
            layout,
            card,
            across,
            y - 4 + 2 * side * side,
            theme.Z_HAND + index,
            width,
            round(2 * side),
            loose=True,
        )


def lay_tray(layout: Layout, ink: str, x: float, y: float, width: float) -> None:
    """Under a hand, in its owner's colour."""
    layout.add("tray", Panel(width, 166, mix(ink, theme.WHITE, 0.55), 24, ink, 5), x, y - 2, 1)


def sit_back(layout: Layout, id: str, sunk: float = SUNK) -> None:
    """A card that can't be played sinks, and pales."""
    card = layout.sprites[id]
    layout.sprites[id] = card._replace(y=card.y + sunk)
    layout.hang(id, "shade", Panel(*card.look.size, theme.WHITE + "88", card.look.size[0] / 10), 0, 0, 0.1)


def fly(
    show: Show,
    id: str,
    start: Point,
    width: float = CARD,
    sound: str = "flip",
    seconds: float = theme.GLIDE,
    wait: bool = True,
) -> None:
    """Bring a card to its final place. One that was not showing leaves `start` face down, and turns over."""
    if id in show.final and not show.sprite(id):
        show.put(show.final[id]._replace(look=face(None, width), x=start[0], y=start[1], angle=0))
    if wait and id.startswith("card/"):
        show.speak(card_name(id.removeprefix("card/")))
    show.settle(id, seconds=seconds, sound=sound, wait=wait)


def deal(show: Show, ids: Sequence[str], start: Point, width: float = CARD, seconds: float = 1.0) -> None:
    """Shuffle, then fly these out one after another within about this time."""
    show.sound("shuffle")
    show.wait(0.4)
    for id in ids:
        fly(show, id, start, width, "deal", wait=False)
        show.wait(min(0.12, seconds / len(ids)))
    show.wait(theme.GLIDE)


def sweep(show: Show, ids: Sequence[str], to: Point) -> None:
    show.sound("sweep")
    for id in ids:
        show.remove(id, to, 0.4, wait=False)
    show.wait(0.4)
