"""War: the highest card takes the others, and a tie is fought with one card down and one up."""

from kitty.core.cards import PACK, Card, strength
from kitty.games.cards.battle import Battle


class War(Battle):
    pack = PACK
    cards_in_a_battle = 2

    def beats(self, card: Card, other: Card) -> bool:
        return strength(card) > strength(other)


GAME = War
