"""Teaching progression."""

from dataclasses import replace

from kitty.core.text import text
from kitty.games.dice.progression import COURSES, SHORT_COURSE
from kitty.teaching.lesson import WIN, Lesson, Options, Success, Task, at
from kitty.teaching.talk import Talk, says

FULL = Lesson(
    text("The first to reach the flag wins."),
    (
        Task(text("Roll a 1 to climb on the first step."), Success("stepped"), luck=(1,)),
        Task(
            text("Roll! If it isn't the number of your next step, you wait."),
            Success("waited"),
            at(steps=(1, 1)),
            (5,),
        ),
        Task(
            text("You are at the top. Now come down again, from 6 to 1."),
            Success("stepped"),
            at(steps=(6, 4)),
            (6,),
        ),
        Task(text("One last step, and you win!"), WIN, at(steps=(11, 8)), (1,)),
    ),
)


def LESSON(options: Options) -> Lesson:
    """Only the whole game comes down again."""
    course = SHORT_COURSE if options["length"] == "short" else COURSES[options["course"]]
    top = len(course) - 1
    tasks = FULL.tasks if course[-1] == 1 else (*FULL.tasks[:2], FULL.tasks[-1])
    return replace(FULL, tasks=tasks).won(position=at(steps=(top, top - 2)), luck=(course[-1],))


TALK = Talk(
    {
        "stepped": lambda _, name: (text("One more step!"), text("A step for {name}!", name=name)),
        "waited": says(text("Not that one!"), text("Maybe next time!"), text("Still on the same step.")),
    }
)
