"""Teaching giveaway."""

from kitty.core.game import Move, Sight
from kitty.core.text import Text, text
from kitty.games.board.duel import State
from kitty.games.board.giveaway import Giveaway
from kitty.teaching.board.duel import CAPTURED, board, ending
from kitty.teaching.board.men_and_kings import STEP, must_capture
from kitty.teaching.lesson import WIN, Lesson, Task, theirs
from kitty.teaching.puzzles import Puzzles
from kitty.teaching.talk import Talk, says

OFFER = text("Put it right next to the other piece, so that it can jump over you.")

LESSON = Lesson(
    text("Lose all your pieces, and you win!"),
    (
        STEP,
        Task(text("If you can jump over the other colour, you must!"), CAPTURED, board("c3 g1", "d4 g7")),
        Task(
            text("Give a piece away! Put it where it will be captured."),
            theirs("captured"),
            board("d2 a1", "f4 b8"),
            why=OFFER,
        ),
        Task(text("Give your last piece away, and you win!"), WIN, ending("e5", "c7", beaten=0), why=OFFER),
    ),
    "draughts",
)
PUZZLES = Puzzles("win")


def giving(game: Giveaway, sight: Sight[State], move: Move) -> Text | None:
    after, _ = game.apply(sight.view, sight.view.seat, move, None)
    return text("That gives a piece away.") if game.captures(after.placing) else None


TALK = Talk(
    {"captured": says(text("One piece less to lose!"), text("What a nice present!"))},
    why=giving,
    forced=must_capture,
)
