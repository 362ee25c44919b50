"""Teaching diagonal draughts."""

from kitty.core.text import text
from kitty.games.board.diagonal_draughts import DiagonalDraughts
from kitty.teaching.board.duel import CLEAR, MOVED, culling
from kitty.teaching.board.men_and_kings import CHAIN, CROWN, CROWNING_TALK, LEAP, STEP
from kitty.teaching.lesson import Lesson, Task
from kitty.teaching.puzzles import Puzzles

FROM_A_CORNER = Task(text("Here, you start in a corner, but you still go up the board. Take a step!"), MOVED)

FULL = Lesson(CLEAR, (STEP, FROM_A_CORNER, LEAP, CROWN, CHAIN), "draughts")
LESSON = culling(FULL, DiagonalDraughts)
PUZZLES = Puzzles("gain")
TALK = CROWNING_TALK
