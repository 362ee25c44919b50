"""War, at a tournament."""

from collections.abc import Sequence

from kitty.core.cards import RANKS
from kitty.core.text import text
from kitty.tables.cards.battle import SHUFFLED_WINNINGS, BattleTable
from kitty.tables.pack import face
from kitty.tables.page import END, Page, Step
from kitty.ui.looks import Look


class WarTable(BattleTable):
    scenery = "tourney"
    page = Page(
        steps=(
            Step(text("Turn the top card of your pile.")),
            Step(text("The highest card takes the others."), "won"),
            Step(text("Two best cards the same? It's a battle!"), "tied"),
            Step(text("Put one card face down, then turn another."), "covered"),
            Step(text("Win all the cards!"), END),
        ),
        rules=(
            text(
                "All the cards are dealt face down. Each player turns one, and the highest takes them all. The ace is highest and the 7 lowest."
            ),
            text(
                "If the highest rank is tied, those players each add a card face down and one face up, until one of them takes everything. Winning all the cards wins."
            ),
        ),
        rulings=(
            SHUFFLED_WINNINGS,
            text(
                "In a battle, a last card is played face up, and a player with none drops out. If all of them drop out, the cards go to the next winner. If nobody has cards, it is a draw."
            ),
        ),
    )

    def reminder(self) -> Sequence[Look]:
        return [face(f"{each}H", 41 + 3 * index) for index, each in enumerate(RANKS)]


TABLE = WarTable
