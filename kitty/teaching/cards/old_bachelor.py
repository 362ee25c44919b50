"""Teaching old bachelor."""

from typing import Any

from kitty.core.cards import by_rank, without
from kitty.core.text import text
from kitty.games.cards.old_bachelor import CARDS, short_pack
from kitty.teaching.lesson import WIN, Changes, Lesson, Options, Success, Task, at, inside
from kitty.teaching.talk import Talk


def LESSON(options: Options) -> Lesson:
    pack = short_pack(2) if options["length"] == "short" else CARDS

    def hands(own: str, rivals: str, **shown: Any) -> Changes:
        held = tuple(own.split()), tuple(rivals.split())
        return at(hands=held, shown=inside(discards=by_rank(without(pack, sum(held, ()))), **shown))

    return Lesson(
        text("Throw all your cards away, and don't keep the jack!"),
        (
            Task(
                text("Two cards alike make a pair. Throw your pairs away."),
                Success("paired"),
                hands("9H KS KH 7C", "9C 7D JS", pairing=(0,)),
            ),
            Task(
                text("Pick a card from your neighbour's fan."),
                Success("took"),
                hands("9H 7C", "9C 7D JS", giver=1, taker=0),
            ),
            Task(text("Throw your last pair away, and you win!"), WIN, hands("QH QC", "JS", pairing=(0,))),
        ),
    )


TALK = Talk(
    {
        "paired": lambda _, name: (
            text("A pair!"),
            text("A pair for {name}!", name=name),
            text("Away they go!"),
        )
    }
)
