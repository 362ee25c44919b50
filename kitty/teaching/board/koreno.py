"""Teaching koreno."""

from random import Random

from kitty.core.text import text
from kitty.games.board.koreno import FIELD, Koreno
from kitty.teaching.board.duel import CAPTURED, CAPTURING, MOVED, board, culling, ending, scattered
from kitty.teaching.lesson import WIN, Changes, Lesson, Task, at
from kitty.teaching.puzzles import ONLY_WIN, Puzzles, take

LEAPFROG = text("To capture, jump over one of your own pieces.")

FULL = Lesson(
    text("Capture all the other side's frogs to win."),
    (
        Task(text("Step one square, in a straight line."), MOVED, board("c2", "e5")),
        Task(
            text("Jump over your own piece to land on the other colour, and capture it."),
            CAPTURED,
            board("b2 c2", "d2 a5 e5"),
            why=LEAPFROG,
        ),
        Task(text("Catch the last frog, and you win!"), WIN, ending("c1 c2 a3", "c3"), why=LEAPFROG),
    ),
)
LESSON = culling(FULL, Koreno)


def scatter(game: Koreno, task: Task, rng: Random) -> Changes:
    return at(
        counters=scattered(rng, FIELD, rng.randint(3, 6), rng.randint(1, 2) if task.success is WIN else 3)
    )


PUZZLES = Puzzles((take(1), *ONLY_WIN[1:]), scatter)
TALK = CAPTURING
