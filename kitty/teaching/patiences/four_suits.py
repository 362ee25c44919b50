"""Teaching four suits."""

from kitty.core.cards import PACK, without
from kitty.core.text import text
from kitty.teaching.lesson import WIN, Lesson, Success, Task
from kitty.teaching.patiences.patience import GONE, dealt, pack_of
from kitty.teaching.talk import Talk

LAST_ROW = ("KC", None, None, "AC")

LESSON = Lesson(
    text("Get rid of the whole pack to win."),
    (
        Task(text("Turn four cards."), Success("turned"), dealt(pack_of("9H KS QH 7C"))),
        Task(
            text("Two hearts go away together. Touch them!"),
            Success("removed"),
            dealt(pack_of("", "9H KS QH 7C"), row=("9H", "KS", "QH", "7C")),
        ),
        Task(
            text("Fill the gaps from the pack."),
            Success("turned"),
            dealt(pack_of("8S AD", "9H KS QH 7C"), row=(None, "KS", None, "7C"), removed=("9H", "QH")),
        ),
        Task(
            text("Take the last cards away, and you win!"),
            WIN,
            dealt((), row=LAST_ROW, removed=without(PACK, filter(None, LAST_ROW))),
        ),
    ),
)
TALK = Talk({"removed": GONE})
