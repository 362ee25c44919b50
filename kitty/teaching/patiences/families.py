"""Teaching families."""

from dataclasses import replace

from kitty.core.cards import PACK, RANKS, rank
from kitty.core.text import text
from kitty.teaching.lesson import WIN, Lesson, Options, Success, Task, at
from kitty.teaching.memory import MISSED, seen_before
from kitty.teaching.talk import Talk, says

FACES = ("KS", "KH", "KC", "KD", "QS", "QH", "QC", "QD", "JS", "AH", "JC", "AD", "AS", "JH", "AC", "JD")
KINGS, QUEENS, JACKS = ((0, places) for places in ((0, 1, 2, 3), (4, 5, 6, 7), (8, 10, 13, 15)))

FULL = Lesson(
    text("Remember where the cards are, and find every family."),
    (
        Task(
            text("Look carefully at where the cards are. Then turn them over."),
            Success("ready"),
            at(faces=FACES, studying=(0,)),
        ),
        Task(
            text("Look, turn them over, then find four cards of one family."),
            Success("kept"),
            at(faces=FACES, studying=(0,), kept=((0, (9, 11, 12, 14)), JACKS)),
            moves=5,
            why=text("Each family was lying together, side by side."),
        ),
        Task(
            text("Find the last family, and you win!"),
            WIN,
            at(faces=FACES, kept=(KINGS, QUEENS, JACKS)),
            moves=4,
        ),
    ),
)


def LESSON(options: Options) -> Lesson:
    """The families beyond four lie after the others, and have been found by the second task."""
    more = [card for each in RANKS[-int(options["families"]) : -4] for card in PACK if rank(card) == each]
    found = tuple(
        (0, tuple(range(first, first + 4))) for first in range(len(FACES), len(FACES) + len(more), 4)
    )

    def widened(task: Task) -> Task:
        kept = {"kept": found + task.position["kept"]} if "kept" in task.position else {}
        return replace(task, position={**task.position, "faces": (*FACES, *more), **kept})

    return replace(FULL, tasks=tuple(map(widened, FULL.tasks)))


TALK = Talk(
    {"kept": says(text("A whole family!"), text("All four together!")), "missed": MISSED}, why=seen_before
)
