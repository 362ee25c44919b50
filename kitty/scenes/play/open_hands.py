"""Open hands: every other seat's cards, face up where the table has made room for them."""

from kitty.core.game import Seat
from kitty.core.match import AnyMatch
from kitty.tables.pack import face
from kitty.ui.layout import Layout, spread

CARD = 52


def lay_open_hands(layout: Layout, match: AnyMatch, viewer: Seat | None) -> None:
    for seat, room in layout.open_hands.items():
        if seat != viewer:
            hand = match.game.view(match.state, seat).hand
            xs = spread(len(hand), room.x, CARD * 0.7, room.width - CARD)
            for place, (card, x) in enumerate(zip(hand, xs, strict=True)):
                layout.add(f"open/{seat}/{card}", face(card, CARD), x, room.y, 160 + place)
