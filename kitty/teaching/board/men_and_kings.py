"""What is taught and said in the five draughts games."""

from random import Random

from kitty.core.game import Sight
from kitty.core.grid import (
    mask_of,
)
from kitty.core.text import Text, text
from kitty.games.board.duel import State
from kitty.games.board.men_and_kings import CROWNING, MenAndKings
from kitty.teaching.board.duel import CAPTURED, CAPTURING, JUMP, MOVED, board, ending, scattered
from kitty.teaching.lesson import WIN, Changes, Success, Task, at
from kitty.teaching.talk import Talk

FORWARD = text("Slide a piece one square forward, along a diagonal.")
FAR_ROW = text("Reach the far row, and your piece gets a crown!")
LEAPING = text("Go over the other piece, to the empty square behind it.")

STEP = Task(FORWARD, MOVED, board("d2", "g7"))
LEAP = Task(JUMP, CAPTURED, board("c3", "d4 g7"), why=LEAPING)
CROWN = Task(FAR_ROW, Success("crowned"), board("c7", "h4"))
FLY = Task(
    text("With its crown, it goes a long way. Take the piece that is far away!"),
    CAPTURED,
    board("Kb2", "f6 b8"),
    why=LEAPING,
)
CHAIN = Task(
    text("Jump, then jump again. Take them both to win!"),
    WIN,
    ending("c1", "d2 f4"),
    why=text("Don't stop after one jump. Keep going!"),
)


def scatter(game: MenAndKings, task: Task, rng: Random) -> Changes:
    white, pink = scattered(
        rng,
        game.style.squares,
        rng.randint(2, 4),
        rng.randint(1, 3) if task.success is WIN else rng.randint(3, 5),
    )
    kings = mask_of(white) & CROWNING[0] | mask_of(pink) & CROWNING[1]
    return at(counters=(white, pink), kings=kings | mask_of(white[: rng.random() < 0.2]))


def must_capture(game: MenAndKings, sight: Sight[State]) -> Text | None:
    if not game.style.must_capture or not game.captures(sight.view.placing):
        return None
    return game.rule_of_priority(sight.view.placing) or text("You can capture, so you must!")


CROWNING_TALK = Talk(
    {
        **CAPTURING.remarks,
        "crowned": lambda _, name: (text("A crown for {name}!", name=name), text("There's a crown!")),
    },
    {**CAPTURING.merits, "crowned": lambda _: text("That gets you a crown.")},
    CAPTURING.why,
    must_capture,
)
