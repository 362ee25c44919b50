"""The pack of 32. A card is its rank and its suit, such as "QS"; "T" is the ten."""

from collections.abc import Iterable, Sequence

Card = str
Cards = tuple[Card, ...]

RANKS = "789TJQKA"
SUITS = "SHCD"
PACK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)


def rank(card: Card) -> str:
    return card[0]


def suit(card: Card) -> str:
    return card[1]


def strength(card: Card) -> int:
    return RANKS.index(card[0])


def in_order(cards: Iterable[Card]) -> Cards:
    """Sorted as a hand is held: by suit, then from low to high."""
    return tuple(sorted(cards, key=lambda card: (SUITS.index(suit(card)), strength(card))))


def without(cards: Iterable[Card], gone: Iterable[Card]) -> Cards:
    leaving = set(gone)
    return tuple(card for card in cards if card not in leaving)


def deal_out(cards: Cards, hands: int) -> tuple[Cards, ...]:
    """All the cards, one at a time, from the first seat."""
    return tuple(cards[seat::hands] for seat in range(hands))


def split(cards: Sequence[Card], sizes: Iterable[int]) -> tuple[Cards, ...]:
    """Packets of these sizes, taken from the top."""
    packets, start = [], 0
    for size in sizes:
        packets.append(tuple(cards[start : start + size]))
        start += size
    return tuple(packets)
