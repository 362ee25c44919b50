"""Teaching mini memo."""

from kitty.core.game import DEALER
from kitty.core.text import text
from kitty.games.counters.mini_memo import PICTURES
from kitty.teaching.lesson import WIN, Lesson, Options, Success, Task, at
from kitty.teaching.memory import MISSED, seen_before
from kitty.teaching.talk import Talk


def LESSON(options: Options) -> Lesson:
    pairs, is_together = int(options["pairs"]), options["together"] == "true"
    pictures = PICTURES[:pairs]
    faces = (*(each + "w" for each in pictures), *(each + "p" for each in pictures[2:] + pictures[:2]))
    all_but_one = tuple(
        (0 if is_together else white % 2, (white, faces.index(pictures[white] + "p")))
        for white in range(pairs - 1)
    )
    return Lesson(
        text("Find all the pairs together, before the moon sets!")
        if is_together
        else text("Find the most pairs to win."),
        (
            Task(
                text("Turn one white counter and one pink counter."),
                Success("turned", times=2),
                at(faces=(*faces[:pairs], *(each + "p" for each in pictures))),
                moves=2,
            ),
            Task(
                text("Watch well! Then find the pink counter with the same picture."),
                Success("kept"),
                at(faces=faces, seat=1),
                lead=((1, ("turn", 0)), (1, ("turn", pairs)), (DEALER, ("hide",)), (0, ("turn", 2))),
                why=text("It is the pink one that your friend turned over."),
            ),
            Task(text("Find the last pair, and you win!"), WIN, at(faces=faces, kept=all_but_one), moves=2),
        ),
    )


TALK = Talk(
    {
        "kept": lambda _, name: (
            text("A pair!"),
            text("A pair for {name}!", name=name),
            text("They are the same!"),
        ),
        "missed": MISSED,
    },
    why=seen_before,
)
