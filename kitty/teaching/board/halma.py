"""Teaching halma."""

from kitty.core.text import text
from kitty.teaching.board.corner_race import CHAIN, FILL, HOME, HOP, HOPPING_PUZZLES, HOPPING_TALK, OVER
from kitty.teaching.board.duel import MOVED, counters
from kitty.teaching.lesson import WIN, Lesson, Task, at, by_option

NEARLY_HOME = counters("h8 g8 f8 e8 h7 g7 h6 g6 h5 d5", "e6 a1 b1 c1 a2 b2 a3 c2 d3 b4")

FULL = Lesson(
    FILL,
    (
        Task(text("Step one square, along a diagonal."), MOVED, at(counters=counters("c3", "g5"))),
        HOP,
        CHAIN,
        Task(HOME, WIN, at(counters=NEARLY_HOME), why=OVER),
    ),
    "chinese-checkers",
)
LESSON = by_option("length", FULL, short=FULL.won(position=at(counters=counters("h8 g8 f5", "g6 a1 c2"))))
PUZZLES = HOPPING_PUZZLES
TALK = HOPPING_TALK
