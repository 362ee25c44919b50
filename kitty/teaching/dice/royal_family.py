"""Teaching the royal family."""

from kitty.core.game import ROLL, Move, Sight
from kitty.core.text import Text, text
from kitty.games.dice.rolling import STOP
from kitty.games.dice.royal_family import GOAL, RoyalFamily, State
from kitty.teaching.lesson import WIN, Lesson, Success, Task, at, by_option
from kitty.teaching.talk import Talk

MOAT = text("Past 15, you fall in the moat!")

FULL = Lesson(
    text("Climb highest, and win the most coins."),
    (
        Task(
            text("Roll up to five times, and climb towards 15."),
            Success("climbed", times=2),
            luck=(5, 4),
            moves=2,
            why=text("You can go further than that!"),
        ),
        Task(
            text("High enough? Touch the hand to stop."),
            Success("stop"),
            at(totals=(13, 0), rolls=3),
            (5,),
            why=MOAT,
        ),
        Task(
            text("A crown gives you golden dice. Roll one, and keep it to reach 15!"),
            Success("climbed"),
            at(titles=(2, 0), totals=(11, 0), rolls=5),
            (4,),
            2,
            why=text("With the golden die, you reach the very top."),
        ),
        Task(
            text("Climb higher than your friend, then stop. The last coins are yours!"),
            WIN,
            at(coins=(12, 10), totals=(12, 13), first=1, played=1, rolls=3),
            (2, 6),
            2,
            why=text("Roll just once, then touch the hand."),
        ),
    ),
)
LESSON = by_option("length", FULL, short=FULL.won(position={**FULL.tasks[-1].position, "coins": (3, 3)}))


def weighing(game: RoyalFamily, sight: Sight[State], move: Move) -> Text | None:
    left = GOAL - sight.view.totals[sight.view.seat]
    if move == STOP:
        return text("You are high enough.")
    return text("You can't fall yet.") if move == ROLL and left >= 6 and len(sight.moves) > 1 else None


TALK = Talk(
    {
        "stop": lambda _, name: (
            text("{name} stops there.", name=name),
            text("That's high enough for {name}.", name=name),
        )
    },
    why=weighing,
)
