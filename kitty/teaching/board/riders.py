"""Teaching the riders."""

from dataclasses import replace

from kitty.core.text import text
from kitty.teaching.lesson import WIN, Lesson, Success, Task, at, by_option
from kitty.teaching.talk import Talk

RIVALS = (2, 0, 1, 0)

FULL = Lesson(
    text("Bring all four horses to their carrots to win."),
    (
        Task(text("Roll the die, then choose a horse."), Success("rode"), luck=(3,), moves=2),
        Task(
            text("Which horse can stop exactly on its carrot?"),
            Success("arrived"),
            at(teams=((0, 4, 6, 1), RIVALS), die=3, rolled=True),
            why=text("Count three hops, right up to the carrot."),
        ),
        Task(
            text("With no horse in the stable, a 6 sends one back!"),
            Success("bolted"),
            at(teams=((3, 2, 1, 4), RIVALS)),
            (6,),
        ),
        Task(
            text("Bring your last horse home, and you win!"),
            WIN,
            at(teams=((7, 7, 5, 7), (7, 3, 7, 4))),
            (2,),
            2,
        ),
    ),
)
SHORT = Lesson(
    text("Bring both your horses to their carrots to win."),
    (
        FULL.tasks[0],
        replace(
            FULL.tasks[1],
            words=text("Which horse can reach its carrot?"),
            position=at(teams=((1, 4), RIVALS[:2]), die=3, rolled=True),
        ),
        replace(FULL.tasks[2], position=at(teams=((3, 1), RIVALS[:2]))),
        replace(FULL.tasks[3], position=at(teams=((7, 5), (7, 3))), luck=(4,)),
    ),
)
LESSON = by_option("length", FULL, short=SHORT)
TALK = Talk(
    {"arrived": lambda _, name: (text("A carrot for the horse!"), text("One for {name}!", name=name))},
    {"arrived": lambda _: text("That one goes home.")},
)
