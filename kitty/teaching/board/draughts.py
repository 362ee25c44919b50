"""Teaching draughts."""

from kitty.games.board.draughts import Draughts
from kitty.teaching.board.duel import CLEAR, culling
from kitty.teaching.board.men_and_kings import CHAIN, CROWN, CROWNING_TALK, FLY, LEAP, STEP, scatter
from kitty.teaching.lesson import Lesson
from kitty.teaching.puzzles import TAKE_THEN_WIN, Puzzles

FULL = Lesson(CLEAR, (STEP, LEAP, CROWN, FLY, CHAIN))
LESSON = culling(FULL, Draughts)
PUZZLES = Puzzles(TAKE_THEN_WIN, scatter)
TALK = CROWNING_TALK
