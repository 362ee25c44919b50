"""Guessed cards, with a real pack."""

from collections.abc import Callable, Sequence

from kitty.core.cards import PACK
from kitty.core.text import Text, text
from kitty.games.magic.guessed_cards import FIVE, PACKETS
from kitty.tables.magic.film import PLAN, Shot, up
from kitty.tables.pack import face
from kitty.ui import theme
from kitty.ui.layout import spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Look, group

FILMED = PACK[1::2] + PACK[2::2]


def shots(directions: Sequence[Text], volunteer: Callable[[int], Look], tip: Text) -> Sequence[Shot]:
    """The second friend thinks of the fourth of their cards."""
    cards = {(n, i): FILMED[FIVE * i + n - 1] for n in PACKETS for i in range(FIVE)}
    thought, xs = cards[2, 3], spread(FIVE, 0, 112)
    held = {card: up(card, xs[n - 1] + 11 * (i - 2), 50, 56) for (n, i), card in cards.items()}
    stacked = {card: up(card, -236, -20 - n * 3, 68, n) for (n, _), card in cards.items()}
    dealt = {card: up(card, 226 - 88 * i, 96 - 52 * (n - 1), 62, n) for (n, i), card in cards.items()}
    order = list(cards.values())
    piles = {card: dealt[card] for card in reversed(order)}
    pile = {card: dealt[card] for (_, i), card in reversed(cards.items()) if i == 3}
    mixed = {
        cards[n, 3]: up(cards[n, 3], x, 56, 92, nth if nth <= 3 else None)
        for nth, (n, x) in enumerate(zip((4, 1, 2, 5, 3), xs, strict=True), start=1)
    }
    friends = [(volunteer(seat), x, -56.0) for seat, x in zip(PACKETS, xs, strict=True)]
    top = group(Label(text("top"), 24, theme.WHITE, 104), (Art("icons/right", 26, theme.WHITE), 56, 0))
    asking = [(volunteer(2), -200.0, -80.0)]
    return (
        Shot(directions[0], held, notes=friends),
        Shot(
            text("Stack the packets face up: number one at the bottom, number five on top."),
            {card: pose._replace(y=80) for card, pose in held.items()},
            [
                {card: stacked[card]._replace(x=0, y=-40 - 9 * n) for card in order[FIVE * n :][:FIVE]}
                for n in range(FIVE)
            ],
        ),
        Shot(
            text("Deal them face up into five piles: one card to each pile, and round again."),
            stacked,
            [{card: pose} for card, pose in piles.items()],
        ),
        Shot(
            text("Ask each friend which pile their card is in."),
            piles,
            [{cards[1, 3]: dealt[cards[1, 3]]}],
            by_friend=True,
            notes=[(volunteer(2), -220.0, -20.0), (top, -232.0, 104.0)],
        ),
        Shot(
            text("Friend number one has the top card. Number two has the second card, and so on."),
            pile,
            [{cards[1, 3]: up(cards[1, 3], 76, 60, 76, 1)}, {thought: up(thought, 196, 0, 116, 2)}],
            notes=asking,
            says=face(thought, 84),
        ),
        Shot(
            tip,
            mixed,
            [{thought: up(thought, 0, 44, 112, 3)}],
            is_secret=True,
            is_staged=True,
            notes=[(PLAN.look("candle"), x, -84.0) for x in spread(3, 0, 40)],
        ),
    )
