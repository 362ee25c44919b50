"""Teaching brelan."""

from kitty.core.cards import PACK, without
from kitty.core.game import DEALER
from kitty.core.text import text
from kitty.teaching.lesson import WIN, Lesson, Success, Task, at, inside
from kitty.teaching.talk import Talk

STAKES, DRAWS = (tuple((seat, verb) for seat in range(3)) for verb in ("stake", "draw"))
HANDS = (("9C", "KS", "KH", "KD"), ("8S", "8H", "8C", "QD"), ("7D", "TS", "JH", "AC"))
IN_THE_POT = {"counters": (7, 7, 7), "staked": (1, 1, 1)}
SHOWDOWN = ((1, "show"), (0, "show"), (DEALER, "pay"))

LESSON = Lesson(
    text("Get three cards alike, and win the most counters."),
    (
        Task(text("Put a counter in the pot."), Success("staked"), at(shown=inside(steps=STAKES + DRAWS))),
        Task(
            text("Take three more cards."),
            Success("drew"),
            at(
                stock=("KS", "9C", "KH", *without(PACK, HANDS[0][:3])),
                shown=inside(steps=DRAWS, **IN_THE_POT),
            ),
        ),
        Task(
            text("Three cards alike? Show them! The strongest take the pot."),
            WIN,
            at(
                stock=(),
                shown=inside(steps=SHOWDOWN, hands=HANDS, aside=without(PACK, sum(HANDS, ())), **IN_THE_POT),
            ),
        ),
    ),
)
TALK = Talk(
    {
        "won": lambda _, name: (
            text("The pot goes to {name}.", name=name),
            text("They go to {name}.", name=name),
        ),
        "showed": lambda _, name: (text("Three alike!"), text("{name} has three alike!", name=name)),
    }
)
