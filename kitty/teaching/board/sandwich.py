"""Teaching sandwich."""

from dataclasses import replace

from kitty.core.text import text
from kitty.games.board.sandwich import Sandwich
from kitty.teaching.board.duel import (
    CAPTURED,
    CAPTURING,
    CLEAR,
    MOVED,
    board,
    culling,
    ending,
)
from kitty.teaching.lesson import WIN, Lesson, Task
from kitty.teaching.puzzles import Puzzles
from kitty.teaching.talk import says

BOTH_SIDES = text("You need one of your pieces on each side of it.")

FULL = Lesson(
    CLEAR,
    (
        Task(text("Slide in a straight line, as far as you like."), MOVED, board("c2", "g7")),
        Task(
            text("Squeeze the other piece between two of yours. Yum!"),
            CAPTURED,
            board("c4 e1", "d4 g7"),
            why=BOTH_SIDES,
        ),
        Task(
            text("Stop right between two pieces to take them both."),
            CAPTURED,
            board("d1", "c5 e5 h8"),
            why=text("Slide into the gap between them."),
        ),
        Task(text("Make one last sandwich, and you win!"), WIN, ending("f6 a4", "f5"), why=BOTH_SIDES),
    ),
)
LESSON = culling(FULL, Sandwich)


PUZZLES = Puzzles("gain")
TALK = replace(
    CAPTURING, remarks={"captured": says(text("Yum, a sandwich!"), text("Crunch!"), text("Caught!"))}
)
