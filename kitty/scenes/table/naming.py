"""What things on a table are called, for someone who has everything spoken. It reads only what is laid out."""

from collections.abc import Sequence

from kitty.core.cards import PACK
from kitty.core.text import Text, text
from kitty.tables.pack import card_name
from kitty.ui.layout import Layout, Point, Sprite
from kitty.ui.lettering import Label, leaves
from kitty.ui.looks import Art, CardArt

Said = list[Text | int]


def card_on(sprite: Sprite) -> Text | None:
    look = sprite.look
    card = look.name.removeprefix("cards/")[:2] if isinstance(look, CardArt) else ""
    return card_name(card) if card in PACK else None


def thing(sprite: Sprite) -> Said:
    """By what it shows: a card, a die's spots, or a number."""
    if sprite.look.rattles:
        return [text("the die")]
    if isinstance(sprite.look, CardArt):
        return [card_on(sprite) or text("a card, face down")]
    for leaf in leaves(sprite.look):
        written = (
            str(leaf.content)
            if isinstance(leaf, Label)
            else leaf.name.removeprefix("dice/")
            if isinstance(leaf, Art)
            else ""
        )
        if written.isdigit():
            return [int(written)]
    return [text("a piece")]


def where(layout: Layout, point: Point, among: Sequence[Point] = ()) -> Said:
    """By its square, or else by its turn among the choices, read as a page is."""
    if layout.square_at and (square := layout.square_at(point)):
        return [text("column {column}, row {row}", column=square[0], row=square[1])]
    order = sorted({*among}, key=lambda at: (round(at[1] / 60), at[0]))
    return (
        [text("{nth} out of {count}", nth=order.index(point) + 1, count=len(order))]
        if point in order[: len(order) * (len(order) > 1)]
        else []
    )


def journey(layout: Layout, start: Sprite, end: Sprite) -> Said:
    """Nothing, if there is no more to say than that something moved."""
    there = where(layout, end.at)
    if there:
        return [*where(layout, start.at), text("goes to"), *there]
    return [card] if (card := card_on(end)) else []
