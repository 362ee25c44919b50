"""Giveaway, on a board of gift-wrap lilac."""

from kitty.core.game import Sight
from kitty.core.text import Text, text
from kitty.games.board.duel import State
from kitty.tables.board import men_and_kings as common
from kitty.tables.page import END, Page, Step


class GiveawayTable(common.MenAndKingsTable):
    colours = ("#8466B8", "#F6F0FD", "#B9A0E0")
    page = Page(
        steps=(
            common.STEP,
            Step(text("If you can jump over the other colour, you must!"), "captured"),
            Step(text("So put your pieces where they will be captured."), "captured", common.CHAIN.when),
            Step(text("Lose all your pieces, and you win!"), END),
        ),
        rules=(
            common.MEN,
            common.LEAPS,
            common.KINGS,
            text("Capturing is compulsory. The player who has no piece or no move left wins."),
        ),
        rulings=(
            text("Any chain may be chosen, but it is played to its end. Men capture kings."),
            common.VICTIMS,
            common.DRAWS,
        ),
    )

    def prompt(self, sight: Sight[State]) -> Text:
        return super().prompt(sight) if self.threatened(sight.view) else text("Give your pieces away!")


TABLE = GiveawayTable
