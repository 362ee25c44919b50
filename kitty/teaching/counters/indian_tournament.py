"""Teaching the Indian tournament."""

from dataclasses import replace

from kitty.core.grid import (
    named,
)
from kitty.core.text import text
from kitty.teaching.board.duel import CAPTURED, CAPTURING, JUMP, MOVED, counters
from kitty.teaching.board.men_and_kings import LEAPING
from kitty.teaching.lesson import WIN, Lesson, Success, Task, at, by_option
from kitty.teaching.puzzles import Puzzles
from kitty.teaching.talk import Talk, says

FAR_SIDE = "c8 d8 e8 f8 g8"
GAP = text("Three are in a slanting line already. Put one at the end.")

FULL = Lesson(
    text("Line up four pieces along a diagonal, and score the most points!"),
    (
        Task(
            text("Step one square, any way you like."), MOVED, at(counters=counters("b1 d1 f1 d3", FAR_SIDE))
        ),
        Task(
            text("Four in a diagonal wins 10 points!"),
            Success("lined-up"),
            at(counters=counters("a1 b2 c3 d3", FAR_SIDE)),
            why=GAP,
        ),
        Task(
            text("Then remove one of the other side's pieces."),
            Success("removed"),
            at(
                counters=counters("a1 b2 c3 d4", FAR_SIDE),
                scores=(10, 0),
                phase="remove",
                four=named("a1 b2 c3 d4"),
            ),
        ),
        Task(
            text("You may jump to capture, but it costs 5 points."),
            CAPTURED,
            at(counters=counters("a1 c1 e1 d4", "d5 c8 e8 f8 g8"), scores=(10, 0)),
            why=LEAPING,
        ),
        Task(
            text("Line up four and take a piece. With only three left, the other side loses!"),
            WIN,
            at(counters=counters("g2 f3 e4 c5", "b7 d8 f8 h7"), scores=(10, 10)),
            moves=2,
            why=GAP,
        ),
    ),
    options={"games": "1"},
)
SHORT = replace(
    FULL,
    goal=text("Be the first to line up four pieces along a diagonal!"),
    tasks=(
        FULL.tasks[0],
        replace(FULL.tasks[3], words=JUMP, position=at(counters=FULL.tasks[3].position["counters"])),
        replace(FULL.tasks[1], words=text("Line up four, and you win!"), success=WIN),
    ),
)
LESSON = by_option("length", FULL, short=SHORT)


PUZZLES = Puzzles("win", ((40, {"length": "short"}),), found_in={})
TALK = Talk(
    {**CAPTURING.remarks, "lined-up": says(text("Four along a diagonal!"), text("That's ten points!"))},
    {"lined-up": lambda _: text("That makes four in a line.")},
)
