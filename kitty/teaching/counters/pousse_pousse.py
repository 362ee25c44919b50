"""Teaching pousse-pousse."""

from dataclasses import replace

from kitty.core.text import text
from kitty.games.counters.flicking import flick
from kitty.games.counters.pousse_pousse import CAMP
from kitty.teaching.lesson import WIN, Changes, Lesson, Success, Task, at, by_option, theirs
from kitty.teaching.talk import Talk

HARDER = text("Aim right at the other counter, and push harder.")


def rink(own: tuple[tuple[float, float], ...], rivals: tuple[tuple[float, float], ...]) -> Changes:
    """In millimetres from the centre."""
    camps = ((*((x, y, 0.0) for x, y in camp), *(None,) * (CAMP - len(camp))) for camp in (own, rivals))
    return at(counters=sum(camps, ()))


ON_ICE = Lesson(
    text("Clear the other colour away to win."),
    (
        Task(
            text("Push one of your counters, then let go."),
            Success("flicked"),
            rink(((-120, 0),), ((-60, 0),)),
            shot=flick(0, 0, 0.3),
        ),
        Task(
            text("Bump the other counter off the ice!"),
            theirs("lost"),
            rink(((110, -40), (-120, 40)), ((175, -40), (60, 90))),
            shot=flick(0, 0, 0.6),
            why=HARDER,
        ),
        Task(
            text("Bump the last one off, and you win!"),
            WIN,
            rink(((100, 30), (-60, -60)), ((170, 30),)),
            shot=flick(0, 0, 0.6),
            why=HARDER,
        ),
    ),
)
IN_THE_BURROW = replace(
    ON_ICE,
    tasks=(
        ON_ICE.tasks[0],
        replace(
            ON_ICE.tasks[1],
            words=text("Bump the other counter into a hole!"),
            position=rink(((95, 0), (-120, 40)), ((148, 0), (60, 70))),
            shot=flick(0, 0, 0.4),
        ),
        replace(ON_ICE.tasks[2], position=rink(((95, 0), (-60, -60)), ((148, 0),)), shot=flick(0, 0, 0.4)),
    ),
)
ELSEWHERE = replace(
    ON_ICE,
    tasks=(
        ON_ICE.tasks[0],
        replace(ON_ICE.tasks[1], words=text("Bump the other counter over the edge!")),
        ON_ICE.tasks[2],
    ),
)
LESSON = by_option("arena", ELSEWHERE, rink=ON_ICE, burrow=IN_THE_BURROW)
TALK = Talk(
    {
        "lost": lambda _, name: (
            text("Off it goes!"),
            text("{name} loses a counter.", name=name),
            text("Bye-bye, counter!"),
        )
    }
)
