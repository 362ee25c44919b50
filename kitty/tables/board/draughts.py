"""Draughts, and what its four cousins share with it."""

from functools import reduce
from operator import or_

from kitty.core.grid import Mask, Path, squares_of
from kitty.core.text import text
from kitty.games.board.duel import State
from kitty.games.board.men_and_kings import MenAndKings
from kitty.tables.board.duel import DuelTable
from kitty.tables.page import END, Page, Step


class DraughtsTable(DuelTable):
    game: MenAndKings
    page = Page(
        steps=(
            Step(text("Slide a piece one square forward, along a diagonal.")),
            Step(text("Jump over the other colour to capture it."), "captured"),
            Step(text("You can jump again and again!"), "captured", lambda event: len(event.args) > 1),
            Step(text("On the far row, your piece becomes a king. It slides as far as it likes."), "crowned"),
            Step(text("Capture all the other pieces to win."), END),
        ),
        rules=(
            text(
                "Each player has twelve men on the dark squares. A man steps one square diagonally forward."
            ),
            text(
                "A man captures forwards or backwards, by leaping a neighbouring enemy onto the empty square beyond. Leaps can be chained."
            ),
            text(
                "A man that ends its move on the far row becomes a king. A king slides any distance along a diagonal, and captures from afar. Only a king can capture a king."
            ),
            text("A player with no piece or no move loses."),
            text(
                "Options make capturing compulsory, or let men capture kings. The longest chain, with men capturing kings, is Brazilian draughts."
            ),
        ),
        rulings=(
            text(
                "Capturing is a choice, and a chain may turn, or stop after any leap. A king lands on any empty square beyond its victim."
            ),
            text(
                "Victims leave the board when the move ends. Until then they block, and none is leapt twice."
            ),
            text(
                "The same position three times is a draw. So is 25 moves each with no capture and no man moved."
            ),
        ),
    )

    def dark_squares(self) -> Mask:
        return self.game.style.squares

    def threatened(self, state: State) -> Path:
        chains = self.game.captures(state.spot) if self.game.style.must_capture else []
        return tuple(squares_of(reduce(or_, (victims for _, victims in chains), 0)))


TABLE = DraughtsTable
