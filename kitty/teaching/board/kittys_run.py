"""Teaching Kitty's run."""

from collections.abc import Sequence
from random import Random

from kitty.core.game import Move
from kitty.core.grid import (
    ALL,
    NAMED,
    OFF,
    named,
)
from kitty.core.text import text
from kitty.games.board import kittys_run
from kitty.games.board.kittys_run import PILES, SHORT_RUN, KittysRun, State
from kitty.teaching.board.duel import CAPTURED, CAPTURING, JUMP, MOVED, counters, scattered
from kitty.teaching.board.men_and_kings import LEAPING
from kitty.teaching.lesson import WIN, Changes, Lesson, Success, Task, at, by_option
from kitty.teaching.puzzles import TAKE_THEN_WIN, Puzzles
from kitty.teaching.talk import Talk

ALL_BUT_ONE = (tuple(pile[0] for pile in PILES[:-1]), tuple(pile[1] for pile in PILES[:3]))
NECK_AND_NECK = tuple(tuple(pile[seat] for pile in PILES[:-1]) for seat in (0, 1))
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


def scatter(game: KittysRun, task: Task, rng: Random) -> Changes:
    runs = NECK_AND_NECK if task.success is WIN else ((), ())
    return at(counters=scattered(rng, ALL, rng.randint(2, 3), rng.randint(2, 5)), runs=runs)


def captures(game: KittysRun, state: State) -> Sequence[Move]:
    if state.victims or state.card_due:
        return game.moves(state, state.seat)
    return [("move", path) for path, _ in kittys_run.captures(*state.camps)]


PUZZLES = Puzzles(TAKE_THEN_WIN, scatter, free=AFTER_A_CAPTURE, finishers=captures)
TALK = Talk(CAPTURING.remarks, CAPTURING.merits)
