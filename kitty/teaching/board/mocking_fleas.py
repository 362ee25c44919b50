"""Teaching mocking fleas."""

from kitty.core.text import text
from kitty.games.board.mocking_fleas import MockingFleas
from kitty.teaching.board.duel import CAPTURED, CAPTURING, MOVED, board, culling, ending
from kitty.teaching.lesson import WIN, Lesson, Task
from kitty.teaching.puzzles import Puzzles

BEHIND = text("Each flea you jump needs an empty square behind it.")

FULL = Lesson(
    text("Capture all the other side's fleas to win."),
    (
        Task(text("A flea jumps along a diagonal, as far as it likes."), MOVED, board("b2", "b8")),
        Task(text("Fly over the other flea to capture it!"), CAPTURED, board("b2", "e5 b8"), why=BEHIND),
        Task(
            text("Two fleas together are safe. Catch the one that is alone!"),
            CAPTURED,
            board("d2", "f4 g5 b4"),
            why=BEHIND,
        ),
        Task(
            text("Fly over both fleas, and you win!"),
            WIN,
            ending("a1", "c3 f6"),
            why=text("Go further, past the second one."),
        ),
    ),
)
LESSON = culling(FULL, MockingFleas)


PUZZLES = Puzzles("gain")
TALK = CAPTURING
