"""Teaching the sultan."""

from collections.abc import Sequence

from kitty.core.game import Event
from kitty.core.text import Text, text
from kitty.teaching.lesson import WIN, Lesson, Success, Task, at, by_option
from kitty.teaching.talk import Talk

FULL = Lesson(
    text("Whoever ends with the most coins wins."),
    (
        Task(text("Roll a 6, and the turban is yours."), Success("crowned"), luck=(6,)),
        Task(text("You are the sultan! Ask for a number."), Success("ordered"), at(sultan=0)),
        Task(
            text("Now your friend is the sultan. Roll the wrong number, and you pay a coin."),
            Success("paid"),
            at(sultan=1, order=3),
            (2,),
        ),
        Task(
            text("Roll the right number, and the sultan pays you. Take his last coins!"),
            WIN,
            at(counters=(20, 4), sultan=1, order=4),
            (4,),
        ),
    ),
)
LESSON = by_option("length", FULL, short=FULL.won(position=at(counters=(6, 4), sultan=1, order=4)))


def on_paying(event: Event, name: Text) -> Sequence[Text]:
    if event.args[0] > 0:
        return text("The sultan has to pay!"), text("Coins for {name}!", name=name)
    return (
        text("A coin for the sultan."),
        text("{name} pays a coin.", name=name),
        text("Not the same number."),
    )


def on_an_order(event: Event, name: Text) -> Sequence[Text]:
    return text("Who can roll a {n}?", n=event.args[0]), text("This time, it's a {n}!", n=event.args[0])


TALK = Talk({"paid": on_paying, "ordered": on_an_order})
