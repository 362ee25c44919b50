"""Kibble's rules page."""

from kitty.core.text import text
from kitty.tables.page import Page

PAGE = Page(
    rules=(
        text(
            "The active player rolls two dice and writes both, in either order. The opponent picks one of the two and writes it. Then the dice change hands. Each line is filled from left to right."
        ),
        text(
            "A: rising values for the first player, falling for the second; the cat moves 5. B: a sum above 14 for the first, below 7 for the second; she moves 4. C: anything; she moves by the difference. D: equal values; she moves by that value. E: equal values; she moves 2. F: different values; she stays."
        ),
        text(
            "Finishing a line from A to E moves the cat towards your bowl at once, one more square for each of your fish. You then colour as many stars on your bowl as her new square shows."
        ),
        text(
            "Some boxes give a bonus as soon as they are filled: a fish, or a further value to write under the same rules, which may set off more."
        ),
        text(
            "Bringing the cat to your laurel wins. If someone colours their last star, the game ends at once and the colour of the cat's square names the winner, who may be the other player."
        ),
    ),
    rulings=(
        text(
            "The printed sheet is lost. The track, the five stars, the length of lines A and F, the moves of A and B, and every bonus but those of D2 and F2 are ours. If you own the real sheet, a file named kibble.toml can correct them: see the manual."
        ),
        text(
            "The laurel need not be hit exactly, and a move of zero colours no star. Line A rises or falls strictly."
        ),
        text(
            "A value may go only where the line can still be finished. It must be written if it fits anywhere, and is lost otherwise. The opponent must pick a value that fits, if there is one. A bonus value is written before the other die."
        ),
        text(
            "On the neutral square, the last star wins for whoever coloured it. If both players have finished A to E, the cat's square decides, and neutral is a draw."
        ),
    ),
    credit=text(
        "A game by G. de Cottreau, B. Laurent and C. Lebrat (Valence games festival, 2024), who forbid sale and reuse, and allow copies for personal use only. Kitty Games is unofficial, and uses none of their art, text or characters."
    ),
)
