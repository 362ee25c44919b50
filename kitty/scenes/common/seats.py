"""The seats of a game or an evening, as a set-up screen shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from kitty.core.setup import Player
from kitty.core.text import Text, text
from kitty.family.chairs import GROWING
from kitty.family.people import Person
from kitty.family.seating import Seating
from kitty.tables.seats import name_of

LEVEL_NAMES = {
    GROWING: text("Grows with you"),
    "gentle": text("Very gentle"),
    "easy": text("Easy"),
    "medium": text("Medium"),
    "hard": text("Hard"),
}
STYLE_NAMES = {
    "eager": text("Rushes in"),
    "homely": text("Hangs back"),
    "edges": text("Likes the sides"),
    "leaps": text("Likes long moves"),
    "together": text("Sticks together"),
    "trades": text("Likes to trade"),
    "middle": text("Takes the middle"),
    "plain": text("Sees it all"),
}


class Seats(NamedTuple):
    seating: Seating
    players: Sequence[Player]
    """As they will start."""
    helps: Sequence[str]
    """Those that could matter."""
    most_steps: int = 0
    has_levels: bool = True
    roles: Sequence[str] = ()
    """A picture of what each seat plays."""
    game_id: str = ""
    """Of the game whose medals are shown."""


def watching_words(people: Sequence[Person]) -> list[Text]:
    return [text("{name} is watching this time.", name=name_of(person.player())) for person in people]
