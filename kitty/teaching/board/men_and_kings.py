"""What is taught and said in the five draughts games."""

from kitty.core.game import Sight
from kitty.core.text import Text, text
from kitty.games.board.duel import State
from kitty.games.board.men_and_kings import MenAndKings
from kitty.teaching.board.duel import CAPTURED, CAPTURING, JUMP, MOVED, board, ending
from kitty.teaching.lesson import WIN, Success, Task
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
