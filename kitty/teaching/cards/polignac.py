"""Teaching polignac."""

from collections.abc import Sequence

from kitty.core.cards import PACK, without
from kitty.core.game import Event, Move, Sight
from kitty.core.text import Text, text
from kitty.games.cards.polignac import POLIGNAC, RED_SEVENS, Polignac, View, cost, highest
from kitty.teaching.lesson import WIN, Changes, Lesson, Options, Success, Task, at, inside, theirs
from kitty.teaching.talk import Talk

RIVALS = (("8D", "TC"), ("9D", "QC"))


def last_to_play(hand: str, trick: str, before: tuple[int, ...] = (0, 0, 0)) -> Changes:
    """The rivals have taken the seven tricks so far. `before` are the scores of earlier deals."""
    hands, played = (tuple(hand.split()), *RIVALS), tuple(trick.split())
    gone = sorted(
        without(PACK, sum(hands, RED_SEVENS + played)), key=lambda card: (card != POLIGNAC, cost([card]))
    )
    taken = ((), tuple(gone[:9]), tuple(gone[9:]))
    scores = tuple(score + cost(cards) for score, cards in zip(before, taken, strict=True))
    return at(hands=hands, shown=inside(trick=played, leader=1, deals=1, scores=scores, taken=taken))


FULL = Lesson(
    text("Don't take the jacks, and you win!"),
    (
        Task(
            text("The first card is a heart, so you must play a heart."),
            Success("played"),
            last_to_play("AS 8H 9C", "9H KH"),
        ),
        Task(
            text("The strongest heart takes them all. Don't take that jack!"),
            theirs("took"),
            last_to_play("8H AH 9C", "JH 9H"),
            why=text("The ace is too strong. Play a small card."),
        ),
        Task(
            text("No heart? Play what you like. Give your jack away to win!"),
            WIN,
            last_to_play("JS 8C 9C", "AH 9H", (3, 18, 7)),
            why=text("The jack of spades is Polignac. He costs two!"),
        ),
    ),
)


def LESSON(options: Options) -> Lesson:
    return FULL.won(position=last_to_play("JS 8C 9C", "AH 9H", (1, int(options["limit"]) - 2, 0)))


def on_a_trick(event: Event, name: Text) -> Sequence[Text]:
    if POLIGNAC in event.args:
        return text("Polignac is for {name}!", name=name), text("{name} has to take Polignac!", name=name)
    if cost(event.args):
        return text("A jack for {name}!", name=name), text("{name} has to take a jack!", name=name)
    return text("{name} takes them all.", name=name), text("They go to {name}.", name=name)


def ducking(game: Polignac, sight: Sight[View], move: Move) -> Text | None:
    trick = sight.view.shown.trick
    if not trick or highest((*trick, move[1])) == move[1]:
        return None
    return text("That gives your jack away.") if cost(move[1:]) else text("With that card, you take nothing.")


def following(game: Polignac, sight: Sight[View]) -> Text | None:
    return (
        text("You have the suit that was led, so you must play it.")
        if len(sight.moves) < len(sight.view.hand)
        else None
    )


TALK = Talk({"took": on_a_trick}, why=ducking, forced=following)
