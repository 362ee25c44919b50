"""Teaching lucky pigs."""

from dataclasses import replace

from kitty.core.text import text
from kitty.games.guests.lucky_pigs import SHORT_CLOVERS, Farm
from kitty.teaching.lesson import WIN, Lesson, Success, Task, at, by_option
from kitty.teaching.talk import Talk

NOTHING = (0, 0, 0, 0)

FULL = Lesson(
    text("Bring the most clovers home to win."),
    (
        Task(text("Roll the die, and your pig trots off."), Success("walked"), luck=(3,)),
        Task(
            text("Roll, then stay where you are and pick a clover."),
            Success("picked"),
            at(farm=Farm((4, 3, 0, 0), NOTHING, NOTHING)),
            (2,),
            2,
            why=text("Touch the clovers in the middle."),
        ),
        Task(
            text("Land on a pig, and its clovers are yours!"),
            Success("bumped"),
            at(farm=Farm((5, 1, 0, 0), (0, 2, 0, 0), NOTHING, 22)),
            (2,),
            2,
        ),
        Task(
            text("You have been all the way round. Roll, then touch your barn to win!"),
            WIN,
            at(farm=Farm((24, 9, 0, 0), (2, 0, 0, 0), (7, 5, 5, 5), 0)),
            (3,),
            2,
        ),
    ),
)
SHORT = replace(
    FULL,
    tasks=(
        FULL.tasks[0],
        replace(FULL.tasks[1], position=at(farm=Farm((4, 3, 0, 0), NOTHING, NOTHING, SHORT_CLOVERS))),
        replace(FULL.tasks[2], position=at(farm=Farm((5, 1, 0, 0), (0, 2, 0, 0), NOTHING, 1))),
        replace(FULL.tasks[3], position=at(farm=Farm((24, 9, 0, 0), (2, 0, 0, 0), (0, 1, 0, 0), 0))),
    ),
)
LESSON = by_option("length", FULL, short=SHORT)
TALK = Talk(
    {"picked": lambda _, name: (text("A clover for {name}!", name=name), text("One more clover!"))},
    {
        "bumped": lambda event: text("That takes the other pig's clovers.") if event.args[2] else None,
        "came-home": lambda event: text("That keeps your clovers safe.") if event.args[2] else None,
    },
)
