"""The rules page of Kitty's secret."""

from kitty.core.text import text
from kitty.tables import pieces
from kitty.tables.page import BOOKLET, Page

PAGE = Page(
    pieces=(pieces.cards(), pieces.PENCIL),
    credit=BOOKLET,
    rules=(
        text(
            "Teams of two agree on a sign. Everyone holds four cards and swaps them, one for one, with four on the table. When nobody wants to, four new cards are turned."
        ),
        text("With four of a kind, make the sign. If your partner calls “Kitty!”, your team scores 2."),
        text(
            "“Counter-Kitty!” on a team scores 2 if one of them has four of a kind. If not, that team scores 2. Ten points wins."
        ),
    ),
    rulings=(
        text(
            "A call ends the deal, and signs are chosen afresh. A wrong “Kitty!” gives every other team 2. Teams level at ten or more play on, for 30 deals at most."
        ),
        text(
            "A computer completes an odd table, and eight players use two packs. The stock is remade three times; after that, the cards are dealt again without score."
        ),
        text("With one person the game is live, and the row changes when all are done, or after 20 seconds."),
        text(
            "With several people it goes in turns: call if you wish, swap up to four cards, then make one sign or none, which each of the others sees for a moment as they lift the curtain. The row changes after a round with no swap, or after three rounds."
        ),
    ),
)
