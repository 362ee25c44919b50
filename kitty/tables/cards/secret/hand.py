"""The hand of Kitty's secret: cards alike side by side, and four little places that lead to the sign."""

from kitty.core.cards import Cards, rank
from kitty.games.cards.secret_state import HAND
from kitty.tables.pack import TALL, lay_card
from kitty.tables.scenery import place
from kitty.ui import theme
from kitty.ui.layout import Layout, Spot, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Look, Panel, Part, group
from kitty.ui.svg import mix

CARDS, METER = (place("tree-house", name) for name in ("hand", "meter"))
CARD = CARDS.height / TALL
XS = spread(HAND, CARDS.x, CARDS.width / HAND)
PIP = METER.width / 2 - 3


def grouped(hand: Cards) -> Cards:
    """The commonest rank first, and otherwise as they came."""
    ranks = [rank(card) for card in hand]
    return tuple(sorted(hand, key=lambda card: (-ranks.count(rank(card)), ranks.index(rank(card)))))


def spot_of(hand: Cards, card: str) -> Spot:
    return Spot(XS[grouped(hand).index(card)], CARDS.y, CARD + 8, CARDS.height + 8)


def _pip(of: str | None, is_held: bool, ink: str) -> Look:
    pale = mix(ink, theme.WHITE, 0.5)
    card = Panel(
        PIP, PIP * TALL, theme.WHITE if is_held else theme.WHITE + "60", 6, ink if is_held else pale, 2.5
    )
    if of is None:
        return card
    if of not in "JQK":
        return group(
            card, number(of.replace("T", "10"), 24 if of == "T" else 32, theme.INK if is_held else pale)
        )
    veil = Panel(PIP - 5, PIP * TALL - 5, mix(ink, theme.WHITE, 0.8) + "A8", 4)
    return group(card, Art(f"courts/{of}", PIP - 4), *[veil] * (not is_held))


def meter(of: str | None, held: int, ink: str) -> Look:
    """Four of a rank, of which so many are held, and an arrow to what follows."""
    places = [(x, y) for y in spread(2, 0, METER.height / 2 + 2) for x in spread(2, 0, METER.width / 2 + 2)]
    pips: list[Part] = [(_pip(of, nth < held, ink), *at) for nth, at in enumerate(places)]
    arrow = Art("signs/arrow", 32, ink), METER.width / 2 + 23, 0
    return group(Panel(METER.width, METER.height, None), *pips, arrow)


def lay_hand(layout: Layout, hand: Cards, ink: str) -> None:
    """No rank is suggested until two cards are alike."""
    cards = grouped(hand)
    for card, x in zip(cards, XS, strict=False):
        lay_card(layout, card, x, CARDS.y, 40, CARD, loose=True)
    alike = sum(rank(card) == rank(cards[0]) for card in cards)
    wanted, held = (rank(cards[0]), alike) if alike > 1 else (None, 0)
    layout.add("meter", meter(wanted, held, ink), *METER.at, 2)
    if held:
        band = Panel(held * CARDS.width / HAND + 6, CARDS.height + 24, ink, 20)
        layout.add(f"alike/{held}", band, (XS[0] + XS[held - 1]) / 2, CARDS.y, 2)
