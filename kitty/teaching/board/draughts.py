"""Teaching draughts, on either board."""

from dataclasses import replace

from kitty.core.text import text
from kitty.games.board.draughts import BOARD, BRAZILIAN, INTERNATIONAL, BigDraughts, Draughts
from kitty.games.board.men_and_kings import CAPTURE
from kitty.teaching.board.duel import CAPTURED, CLEAR, board, culling, ending
from kitty.teaching.board.men_and_kings import CHAIN, CROWN, CROWNING_TALK, FLY, LEAP, STEP
from kitty.teaching.lesson import Lesson, Options, Task
from kitty.teaching.puzzles import Puzzles

TEN = BigDraughts.size
FULL = Lesson(CLEAR, (STEP, LEAP, CROWN, FLY, CHAIN))
BIG = Lesson(
    CLEAR,
    (
        replace(STEP, position=board("e3", "h8", TEN)),
        replace(LEAP, position=board("d4", "e5 h8", TEN)),
        replace(CROWN, position=board("e9", "j6", TEN)),
        replace(FLY, position=board("Kb2", "g7 b10", TEN)),
        replace(CHAIN, position=ending("c3", "d4 f6", size=TEN)),
    ),
)
THE_MOST = Task(text("You must take as many pieces as you can."), CAPTURED, board("e3", "d4 f4 h6 b10", TEN))


def LESSON(options: Options) -> Lesson:
    if options[BOARD.name] == BOARD.default:
        return culling(FULL, Draughts)(options)
    is_strict = options[CAPTURE.name] == INTERNATIONAL.options[CAPTURE.name]
    tasks = (BIG.tasks[0], THE_MOST if is_strict else BIG.tasks[1], *BIG.tasks[2:])
    return culling(replace(BIG, tasks=tasks), BigDraughts)(options)


PUZZLES = Puzzles("gain", ((50, {}), (50, BRAZILIAN.options), (50, INTERNATIONAL.options)))
TALK = CROWNING_TALK
