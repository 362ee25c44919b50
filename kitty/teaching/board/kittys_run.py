"""Teaching Kitty's run."""

from kitty.core.grid import (
    NAMED,
    OFF,
    named,
)
from kitty.core.text import text
from kitty.games.board.kittys_run import PILES, SHORT_RUN
from kitty.teaching.board.duel import CAPTURED, CAPTURING, JUMP, MOVED, counters
from kitty.teaching.board.men_and_kings import LEAPING
from kitty.teaching.lesson import WIN, Lesson, Success, Task, at, by_option
from kitty.teaching.puzzles import Puzzles
from kitty.teaching.talk import Talk

ALL_BUT_ONE = (tuple(pile[0] for pile in PILES[:-1]), tuple(pile[1] for pile in PILES[:3]))
AFTER_A_CAPTURE = ("place", "take")

FULL = Lesson(
    text("Collect all eight cards to win."),
    (
        Task(text("Step one square, any way but sideways."), MOVED, at(counters=counters("d2", "g7"))),
        Task(JUMP, CAPTURED, at(counters=counters("c3", "d4 g7")), why=LEAPING),
        Task(
            text("Put the captured piece on an empty square."),
            Success("placed"),
            at(counters=(named("e5"), (OFF, NAMED["g7"]))),
        ),
        Task(
            text("Then take a card that you don't have yet."),
            Success("took"),
            at(counters=counters("e5", "b7 g7"), card_due=True),
        ),
        Task(
            text("You only need one more card. Capture a piece, and you win!"),
            WIN,
            at(counters=counters("d3", "d4 g7"), runs=ALL_BUT_ONE),
            why=LEAPING,
            free=AFTER_A_CAPTURE,
        ),
    ),
)
SHORT = FULL.won(
    text("Collect four cards to win."),
    position={**FULL.tasks[-1].position, "runs": (ALL_BUT_ONE[0][: SHORT_RUN - 1], ALL_BUT_ONE[1][:1])},
)
LESSON = by_option("length", FULL, short=SHORT)


PUZZLES = Puzzles("capture")
TALK = Talk(CAPTURING.remarks, CAPTURING.merits)
