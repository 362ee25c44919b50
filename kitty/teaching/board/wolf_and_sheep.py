"""Teaching wolf and sheep, from both sides."""

from collections.abc import Sequence

from kitty.core.game import Event, Move, Sight
from kitty.core.text import Text, text
from kitty.games.board.duel import State
from kitty.games.board.wolf_and_sheep import SHEEP, WOLF, WolfAndSheep
from kitty.teaching.board.duel import MOVED, board
from kitty.teaching.lesson import WIN, Lesson, Task
from kitty.teaching.puzzles import Puzzles
from kitty.teaching.talk import Talk

LESSON = Lesson(
    text("The wolf runs for the fence, and the sheep try to trap it."),
    (
        Task(
            text("The wolf steps along a diagonal, forwards or backwards."), MOVED, board("d3", "a8 c8 e8 g8")
        ),
        Task(
            text("You have slipped past the sheep. Reach the fence to win!"),
            WIN,
            board("d7", "a6 c6 e6 g6"),
            why=text("The fence is at the very top."),
        ),
        Task(
            text("Sheep only go forwards. Nobody gets eaten!"),
            MOVED,
            {**board("d3", "a8 c8 e8 g8"), "seat": SHEEP},
            seat=SHEEP,
        ),
        Task(
            text("Shut the wolf in, and the sheep win!"),
            WIN,
            {**board("a4", "b3 c6 e6 g6"), "seat": SHEEP},
            seat=SHEEP,
            why=text("The wolf has just one way out. Put a sheep there!"),
        ),
    ),
)


PUZZLES = Puzzles("win")


def on_a_step(event: Event, name: Text) -> Sequence[Text]:
    if event.seat == WOLF:
        return text("The wolf is on the prowl."), text("Here comes the wolf!")
    return text("Stay together, little sheep!"), text("One little step for a sheep.")


def getting_past(game: WolfAndSheep, sight: Sight[State], move: Move) -> Text | None:
    if move[0] == "move" and sight.seat == WOLF and move[1][-1] // 8 >= max(sight.view.counters[SHEEP]) // 8:
        return text("No sheep can stop you there.")
    return None


TALK = Talk({"moved": on_a_step}, why=getting_past)
