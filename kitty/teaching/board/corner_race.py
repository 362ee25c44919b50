"""What is taught and said in Chinese checkers and halma."""

from kitty.core.game import Move, Sight
from kitty.core.grid import (
    Path,
    distance,
)
from kitty.core.text import Text, text
from kitty.games.board.corner_race import CornerRace, State
from kitty.teaching.board.duel import counters
from kitty.teaching.lesson import Success, Task, at
from kitty.teaching.puzzles import Puzzles
from kitty.teaching.talk import Talk

FILL = text("Fill the corner that shows your animal to win.")
OVER = text("Go over the other piece, to the empty square behind it.")
HOME = text("One place is left in your corner. Fill it, and you win!")


def hops(path: Path) -> int:
    return len(path) - 1 if distance(*path[:2]) > 1 else 0


def hopping(count: int) -> Success:
    return Success("moved", lambda event: hops(event.args) >= count)


HOP = Task(
    text("Hop over a piece! Nobody is captured."), hopping(1), at(counters=counters("c3", "d4")), why=OVER
)
CHAIN = Task(
    text("You can hop again and again!"),
    hopping(2),
    at(counters=counters("b2", "c3 e5")),
    why=text("Don't stop after one jump. Keep going!"),
)


def getting_nearer(game: CornerRace, sight: Sight[State], move: Move) -> Text | None:
    is_long = move[0] == "move" and hops(move[1]) > 1
    return text("Those hops take you a long way.") if is_long else None


HOPPING_PUZZLES = Puzzles("win", ((20, {}), (20, {"length": "short"})))
HOPPING_TALK = Talk(
    {
        "arrived": lambda _, name: (text("That one is home!"), text("One for {name}!", name=name)),
        "moved": lambda event, _: (text("Hop, hop, hop!"), text("What a long way!")) * (hops(event.args) > 1),
    },
    {"arrived": lambda _: text("That one goes home.")},
    getting_nearer,
)
