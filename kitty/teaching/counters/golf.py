"""Teaching golf."""

from dataclasses import replace
from math import atan2

from kitty.core.game import Move
from kitty.core.setup import Setup, seated
from kitty.core.text import text
from kitty.games.counters.flicking import flick
from kitty.games.counters.golf_round import CLASSIC, SENT_BACK, GolfRound
from kitty.games.counters.holes import COURSES
from kitty.games.counters.route import route
from kitty.teaching.lesson import WIN, Changes, Lesson, Options, Success, Task, at
from kitty.teaching.talk import Talk

COURSE = ((0, -60), (160, -60), (160, 100), (0, 100))
GENTLY = text("Aim at the one that shines, and not too hard.")


def lawn(x: float, y: float, touched: int) -> Changes:
    """The child's counter, in millimetres from the centre."""
    return at(course=COURSE, rollers=(), counters=((x, y, 0.0), (-220.0, 28.0, 0.0)), stages=(touched, 0))


FULL = Lesson(
    text("Touch the four figurines, one after the other, to win."),
    (
        Task(
            text("Push your counter towards the first figurine."),
            Success("flicked"),
            lawn(-200, -60, 0),
            shot=flick(0, 0, 0.35),
        ),
        Task(
            text("Touch it gently, so that it doesn't fall."),
            Success("touched"),
            lawn(-75, -60, 0),
            shot=flick(0, 0, 0.3),
            why=GENTLY,
        ),
        Task(
            text("Touch the last one, and you win!"),
            WIN,
            lawn(80, 100, 3),
            shot=flick(0, 3.1416, 0.3),
            why=GENTLY,
        ),
    ),
)


def near_the_figurine(game: GolfRound, index: int) -> tuple[Changes, Move]:
    """Most of the way there, with the rival's flicks made, and the flick that goes straight at it."""
    drawn = tuple(range(game.length)) * game.is_short
    holes, hole = game.holes[:index], game.holes[index]
    x, y = route(hole.parts, hole.figurine).further(hole.tee, 0.86)
    here, tap = (x, y, 0.0), flick(0, round(atan2(hole.figurine[1] - y, hole.figurine[0] - x), 3), 0.28)
    if game.is_together:
        card = (*(each.par for each in holes), hole.par - 1)
        return at(counters=(here, here), cards=(card, card), tries=(SENT_BACK,), drawn=drawn), tap
    cards = tuple((*(each.par + behind for each in holes), 1 + 2 * behind) for behind in (0, 1))
    return at(counters=(here, (*hole.tee, 0.0)), cards=cards, done=(1,), drawn=drawn), tap


def a_round(options: Options) -> Lesson:
    game = GolfRound(Setup("golf", seated("human", "easy"), dict(options)))
    (near, tap), (last, winning) = near_the_figurine(game, 0), near_the_figurine(game, game.length - 1)
    return Lesson(
        text("Everyone flicks, and we keep the best flick.")
        if game.is_together
        else text("Reach each figurine in as few flicks as you can."),
        (
            replace(
                FULL.tasks[0],
                words=text("Push it, then let go."),
                position=at(drawn=near["drawn"]),
                shot=plain_flick(game),
            ),
            replace(FULL.tasks[1], success=Success("holed"), position=near, shot=tap),
            replace(FULL.tasks[2], position=last, shot=winning),
        ),
        options={"course": options["course"]},
    )


def plain_flick(game: GolfRound) -> Move:
    """A gentle one from the first tee, the way that the hole goes."""
    hole = game.holes[0]
    return flick(0, route(hole.parts, hole.figurine).plain_shot(hole.tee)[0], 0.35)


def LESSON(options: Options) -> Lesson:
    """Nobody knows the way through the family's own holes, so those are taught in the garden."""
    course = options["course"]
    return (
        FULL
        if course == CLASSIC
        else a_round({**options, "course": course if course in COURSES else "garden"})
    )


TALK = Talk(merits={"touched": lambda _: text("That just touches it.")})
