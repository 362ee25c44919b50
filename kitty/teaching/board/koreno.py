"""Teaching koreno."""

from kitty.core.text import text
from kitty.games.board.koreno import Koreno
from kitty.teaching.board.duel import CAPTURED, CAPTURING, MOVED, board, culling, ending
from kitty.teaching.lesson import WIN, Lesson, Task
from kitty.teaching.puzzles import Puzzles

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


PUZZLES = Puzzles("gain")
TALK = CAPTURING
