"""Teaching Chinese checkers."""

from kitty.core.text import text
from kitty.teaching.board.corner_race import CHAIN, FILL, HOME, HOP, HOPPING_PUZZLES, HOPPING_TALK, OVER
from kitty.teaching.board.duel import MOVED, counters
from kitty.teaching.lesson import WIN, Lesson, Task, at, by_option

FULL = Lesson(
    FILL,
    (
        Task(text("Step one square, any way you like."), MOVED, at(counters=counters("c3", "g5"))),
        HOP,
        CHAIN,
        Task(HOME, WIN, at(counters=counters("h8 g8 f8 h7 h6 e5", "f6 a1 b1 a2 c2 b4")), why=OVER),
    ),
)
LESSON = by_option("length", FULL, short=FULL.won(position=at(counters=counters("h8 g8 f5", "g6 a1 c2"))))
PUZZLES = HOPPING_PUZZLES
TALK = HOPPING_TALK
