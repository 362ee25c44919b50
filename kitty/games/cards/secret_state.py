"""Where the cards and the signs are in Kitty's secret."""

from dataclasses import dataclass

from kitty.core.cards import Cards, rank
from kitty.core.game import Seat

HAND = 4
GESTURES = ("wink", "scratch", "yawn", "tongue", "wave", "kiss")


@dataclass(frozen=True, slots=True)
class Call:
    caller: Seat
    team: int
    """The caller's own for "Kitty!", a rival for "Counter-Kitty!"."""
    right: bool
    hands: tuple[Cards, ...]
    signs: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Turns:
    """How far the turn-by-turn form has gone with this row."""

    seat: Seat = 0
    taken: int = 0
    swaps: int = 0
    """In this turn."""
    swapped: bool = False
    """In this round."""


@dataclass(frozen=True, slots=True)
class Shown:
    """What the whole table knows."""

    scores: tuple[int, ...]
    """By team."""
    gestures: tuple[str, ...]
    """Each seat's latest, or an empty string."""
    deals: int = 0
    agreed: int = 0
    """How many teams have their sign."""
    row: Cards = ()
    rows: int = 0
    aside: Cards = ()
    remakes: int = 0
    done: tuple[Seat, ...] = ()
    """The seats that want nothing more from this row."""
    turns: Turns = Turns()
    call: Call | None = None
    over: bool = True
    """The deal is."""


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    stock: Cards
    signs: tuple[str, ...]
    shown: Shown


@dataclass(frozen=True, slots=True)
class View:
    hand: Cards
    sign: str | None
    stock: int
    shown: Shown


def has_four(hand: Cards) -> bool:
    return len(set(map(rank, hand))) == 1
