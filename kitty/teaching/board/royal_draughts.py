"""Teaching royal draughts."""

from kitty.core.text import text
from kitty.games.board.royal_draughts import RoyalDraughts
from kitty.teaching.board.duel import CAPTURED, CLEAR, LAST, board, culling, ending
from kitty.teaching.board.men_and_kings import CROWN, CROWNING_TALK, LEAP, LEAPING, STEP
from kitty.teaching.lesson import WIN, Lesson, Task
from kitty.teaching.puzzles import Puzzles

STRAIGHT = Task(
    text("With its crown, it slides in straight lines. Take the piece in front!"),
    CAPTURED,
    board("Kc1", "c5 h8"),
    why=LEAPING,
)

FULL = Lesson(
    CLEAR, (STEP, LEAP, CROWN, STRAIGHT, Task(LAST, WIN, ending("Kb4", "f4"), why=LEAPING)), "draughts"
)
LESSON = culling(FULL, RoyalDraughts)
PUZZLES = Puzzles("gain")
TALK = CROWNING_TALK
