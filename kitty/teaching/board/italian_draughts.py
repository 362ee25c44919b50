"""Teaching Italian draughts, which is played on the other squares."""

from kitty.core.text import text
from kitty.games.board.italian_draughts import ItalianDraughts
from kitty.teaching.board.duel import CAPTURED, CLEAR, MOVED, board, culling, ending
from kitty.teaching.board.men_and_kings import CROWNING_TALK, FAR_ROW, FORWARD
from kitty.teaching.lesson import WIN, Lesson, Success, Task
from kitty.teaching.puzzles import Puzzles

FULL = Lesson(
    CLEAR,
    (
        Task(FORWARD, MOVED, board("e2", "h7")),
        Task(
            text("If you can jump forwards over the other colour, you must!"),
            CAPTURED,
            board("d3 g2", "e4 b7"),
        ),
        Task(text("Always capture as many as you can."), CAPTURED, board("b1 g2", "c2 c4 f3 h7")),
        Task(FAR_ROW, Success("crowned"), board("d7", "h5")),
        Task(
            text("With its crown, it can jump backwards too. Take the last piece!"), WIN, ending("Kd5", "e4")
        ),
    ),
    "draughts",
)
LESSON = culling(FULL, ItalianDraughts)
PUZZLES = Puzzles("gain")
TALK = CROWNING_TALK
