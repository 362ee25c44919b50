"""Teaching a fistful of kibble, on Kitty's own sheet."""

from kitty.core.game import put
from kitty.core.text import text
from kitty.games.guests.kibble_file import built_in
from kitty.teaching.lesson import WIN, Changes, Lesson, Success, Task, at
from kitty.teaching.talk import Talk

SHEET = built_in()
EMPTY = ((),) * len(SHEET.lines)
RISING, PAIR = 0, 4
"""Two of the lines."""
TWIN = text("Put it beside the die that is the same.")


def one_die(value: int, row: int, written: tuple[int, ...], cat: int = 0) -> Changes:
    return at(pages=(put(EMPTY, row, written), EMPTY), dice=(value, 1), waiting=(0,), cat=cat)


LESSON = Lesson(
    text("Bring Kitty all the way to your bowl!"),
    (
        Task(
            text("Roll the dice, and put both in your boxes."),
            Success("wrote", times=2),
            luck=((2, 5),),
            moves=3,
        ),
        Task(
            text("When your friend rolls, you copy just one die."),
            Success("picked"),
            at(roller=1, dice=(3, 6), waiting=(0, 1)),
        ),
        Task(
            text("Finish a line, and Kitty comes towards your bowl."),
            Success("finished"),
            one_die(4, PAIR, (4,)),
            why=TWIN,
        ),
        Task(
            text("Put your die on a fish. With each fish, Kitty goes one step further."),
            Success("fish"),
            one_die(3, RISING, (1, 2)),
        ),
        Task(
            text("Kitty is nearly there. Finish a line to win!"),
            WIN,
            one_die(5, PAIR, (5,), cat=2 - SHEET.laurel),
            why=TWIN,
        ),
    ),
    layout=SHEET,
)
TALK = Talk(
    merits={
        "finished": lambda event: text("That brings Kitty closer.") if event.args[1] else None,
        "fish": lambda _: text("That gets you a fish."),
    }
)
