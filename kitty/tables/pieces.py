"""What a game needs out of the box, for the first picture of its booklet."""

from typing import NamedTuple

from kitty.core.text import Text, plural, text


class Piece(NamedTuple):
    picture: str
    name: Text


DIE = Piece("dice/5", text("a die"))
BOARD = Piece("signs/board", text("the board"))
FIGURINES = Piece("figures/cat", text("the figurines"))
PENCIL = Piece("icons/pencil", text("paper and a pencil"))


def cards(count: int = 32) -> Piece:
    return Piece("cards/back", plural("{n} card", "{n} cards", count))


def counters(count: int = 24) -> Piece:
    return Piece("counters/pink-picture", plural("{n} counter", "{n} counters", count))
