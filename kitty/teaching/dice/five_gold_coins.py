"""Teaching five gold coins."""

from kitty.core.text import text
from kitty.teaching.lesson import WIN, Lesson, Success, Task, at, by_option
from kitty.teaching.talk import Talk, says

THREE_CATS, TWO_CATS = (1, 1, 0, 1, 0, 0), (0, 1, 0, 0, 1, 0)

FULL = Lesson(
    text("Five coins in your purse, and you win."),
    (
        Task(text("Toss the six counters, and count the cats."), Success("tossed"), luck=(THREE_CATS,)),
        Task(
            text("Roll the die. The same number? Take a gold coin!"),
            Success("coin"),
            at(counters=THREE_CATS, tossed=True),
            (3,),
        ),
        Task(text("Toss, then roll. One more coin, and you win!"), WIN, at(coins=(4, 2)), (TWO_CATS, 2), 2),
    ),
)
LESSON = by_option(
    "length", FULL, short=FULL.won(text("Two coins in your purse, and you win."), position=at(coins=(1, 1)))
)
TALK = Talk(
    {"missed": says(text("Not the same number."), text("No coin this time."), text("Maybe next time!"))}
)
