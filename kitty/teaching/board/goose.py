"""Teaching the goose."""

from kitty.core.text import text
from kitty.teaching.lesson import WIN, Lesson, Success, Task, at
from kitty.teaching.talk import Talk

LESSON = Lesson(
    text("Be the first to reach the cup!"),
    (
        Task(text("Roll the die. Your animal hops that many squares."), Success("walked"), luck=(2,)),
        Task(
            text("Roll! Some pictures take you further, like the bridge."),
            Success("landed"),
            at(squares=(4, 2)),
            (2,),
        ),
        Task(
            text("Roll! If you stop on a goose, you play again."),
            Success("walked", times=2),
            at(squares=(17, 12)),
            (1, 2),
            2,
        ),
        Task(text("Roll! Other pictures send you back."), Success("landed"), at(squares=(41, 35)), (2,)),
        Task(text("Stop exactly on the cup to win."), WIN, at(squares=(61, 55)), (2,)),
    ),
)
TALK = Talk(
    {
        "waited": lambda _, name: (
            text("{name} has to wait.", name=name),
            text("No turn for {name}.", name=name),
        )
    }
)
