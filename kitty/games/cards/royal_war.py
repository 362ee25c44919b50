"""Royal war: king beats queen, queen beats jack, jack beats king."""

from kitty.core.cards import PACK, Card, rank
from kitty.games.cards.battle import Battle

PREY = {"K": "Q", "Q": "J", "J": "K"}


class RoyalWar(Battle):
    pack = tuple(card for card in PACK if rank(card) in PREY)
    cards_in_a_battle = 1

    def beats(self, card: Card, other: Card) -> bool:
        return PREY[rank(card)] == rank(other)


GAME = RoyalWar
