"""Royal war, on the carpet of a castle."""

from collections.abc import Sequence

from kitty.core.text import text
from kitty.tables.cards.battle import SHUFFLED_WINNINGS, BattleTable
from kitty.tables.pack import face
from kitty.tables.page import END, Page, Step
from kitty.ui import theme
from kitty.ui.looks import Art, Look


class RoyalWarTable(BattleTable):
    scenery = "courtyard"
    page = Page(
        steps=(
            Step(text("Turn the top card of your pile.")),
            Step(text("The king beats the queen. The queen beats the jack. The jack beats the king!"), "won"),
            Step(text("Two the same? They wait for the next winner."), "tied"),
            Step(text("Win all the cards!"), END),
        ),
        rules=(
            text(
                "Each player has six of the twelve picture cards, face down, and turns one. King beats queen, queen beats jack, and jack beats king."
            ),
            text(
                "The winner takes both cards. Equal cards stay on the table and go to the next winner. Winning all the cards wins."
            ),
        ),
        rulings=(
            SHUFFLED_WINNINGS,
            text("A player with no card to turn loses. If neither has one, it is a draw."),
        ),
    )

    def reminder(self) -> Sequence[Look]:
        beats = Art("icons/right", 44, theme.BERRY)
        king, queen, jack = (face(card, 62) for card in ("KH", "QH", "JH"))
        return king, beats, queen, beats, jack, beats, king


TABLE = RoyalWarTable
