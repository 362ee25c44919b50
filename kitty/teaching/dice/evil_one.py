"""Teaching the evil 1."""

from dataclasses import replace

from kitty.core.text import text
from kitty.teaching.lesson import WIN, Lesson, Success, Task, at, by_option
from kitty.teaching.talk import Talk, says

FULL = Lesson(
    text("Whoever has more sweets wins."),
    (
        Task(text("Roll the die, and take that many sweets."), Success("added"), luck=(4,)),
        Task(
            text("Roll again. Beware of the wicked 1, which ends your turn!"),
            Success("wicked"),
            at(rolls=((4,), ())),
            (1,),
        ),
        Task(
            text("You get five rolls. Here is your last one!"), WIN, at(rolls=((6, 5, 4, 3), ())), (5, 3, 1)
        ),
    ),
)
DARING = replace(
    FULL,
    tasks=(
        FULL.tasks[0],
        replace(
            FULL.tasks[1], words=text("Roll again. Beware of the wicked 1, which eats this turn's sweets!")
        ),
        Task(
            text("Touch the hand to keep your sweets, and you win!"),
            WIN,
            at(rolls=((6, 5, 4), (3, 2)), kept=((0, 4), (7, 5))),
            (1, 1),
        ),
    ),
)
LESSON = by_option("dare", FULL, true=DARING)
TALK = Talk({"added": says(text("More sweets!"), text("Yum, yum!"))})
