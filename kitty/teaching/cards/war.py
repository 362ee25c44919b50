"""Teaching war."""

from kitty.core.cards import PACK
from kitty.core.text import text
from kitty.games.cards.war import SHORT_WINS
from kitty.teaching.cards.battle import ALL_CARDS, BATTLE_TALK, TURN_ONE, piles
from kitty.teaching.lesson import WIN, Lesson, Success, Task, by_option

FULL = Lesson(
    ALL_CARDS,
    (
        Task(TURN_ONE, Success("flipped"), piles("9H", "8S", PACK)),
        Task(
            text("Turn a card. The strongest one takes the other!"),
            Success("collected"),
            piles("KH", "8S", PACK),
        ),
        Task(
            text("Two the same? It's a battle! Keep turning."),
            Success("collected"),
            piles("QH 7C AD", "QS 8C 9D", PACK),
            moves=3,
        ),
        Task(text("Take the very last card, and you win!"), WIN, piles("AS", "TH", PACK, is_ending=True)),
    ),
)
SHORT = FULL.won(
    text("Take the cards seven times, and you win!"),
    words=text("One more star, and you win!"),
    position={**piles("AS", "TH", PACK), "wins": (SHORT_WINS - 1, SHORT_WINS - 1)},
)
LESSON = by_option("length", FULL, short=SHORT)
TALK = BATTLE_TALK
