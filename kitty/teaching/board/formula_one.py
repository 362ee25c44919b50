"""Teaching formula one."""

from collections.abc import Callable

from kitty.core.grid import NAMED
from kitty.core.text import text
from kitty.games.board.formula_one import Car, Cars
from kitty.teaching.lesson import WIN, Lesson, Success, Task, at
from kitty.teaching.talk import Talk


def race(own: str, rival: str, laps: int = 0) -> Callable[[Cars], Cars]:
    """Second cars, where there are any, are out of the way on the far straight."""
    teams = [
        (Car(NAMED[first], laps, away=True), Car(NAMED[second], away=True))
        for first, second in ((own, "g6"), (rival, "g5"))
    ]
    return lambda grid: tuple(team[: len(grid[0])] for team in teams)


LESSON = Lesson(
    text("Drive round twice, and cross the line first!"),
    (
        Task(text("Roll the die. Drive up to that many squares."), Success("moved"), luck=(3,), moves=2),
        Task(
            text("Follow the arrows round the bend, as far as you can."),
            Success("moved", lambda event: len(event.args) > 3),
            at(cars=race("b6", "g4"), die=4, rolled=True),
            why=text("You can go further than that!"),
        ),
        Task(
            text("Roll! With a 6, your car spins back to the start."),
            Success("spun"),
            at(cars=race("e7", "g4")),
            (6,),
        ),
        Task(
            text("It's your last lap. Cross the line to win!"),
            WIN,
            at(cars=race("b3", "f2", laps=1)),
            (4,),
            2,
            why=text("You can go further than that!"),
        ),
    ),
    options={"races_to_win": "1"},
)
TALK = Talk(
    {"moved": lambda event, _: (text("Vroom, vroom!"), text("Full speed ahead!")) * (len(event.args) > 4)},
    {
        "lapped": lambda _: text("That crosses the line."),
        "moved": lambda e: text("That goes a long way.") if len(e.args) > 4 else None,
    },
)
