"""The pack of 32. A card is its rank and its suit, such as "QS"; "T" is the ten."""

from collections.abc import Iterable, Sequence
from itertools import groupby

Card = str
Cards = tuple[Card, ...]

RANKS = "789TJQKA"
SUITS = "SHCD"
PACK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)
FACE_DOWN: Card = "??"
"""Stands in a view for a card whose place is known but whose face is not."""


def rank(card: Card) -> str:
    return card[0]


def suit(card: Card) -> str:
    return card[1]


def strength(card: Card) -> int:
    return RANKS.index(card[0])


def in_order(cards: Iterable[Card]) -> Cards:
    """Sorted as a hand is held: by suit, then from low to high."""
    return tuple(sorted(cards, key=lambda card: (SUITS.index(suit(card)), strength(card))))


def by_rank(cards: Iterable[Card]) -> Cards:
    """Sorted so that cards of a kind lie together."""
    return tuple(sorted(in_order(cards), key=strength))


def of_a_kind(cards: Iterable[Card], count: int) -> list[Cards]:
    """This many cards of each rank that has enough, lowest rank first."""
    kinds = (tuple(kind) for _, kind in groupby(by_rank(cards), rank))
    return [kind[:count] for kind in kinds if len(kind) >= count]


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
