"""Koreno: a small field of large squares."""

from kitty.core.grid import Square, distance
from kitty.core.text import text
from kitty.games.board.duel import State
from kitty.games.board.koreno import WIDTH, Koreno
from kitty.tables.board.counters import CountersTable
from kitty.tables.grid import Grid, counter
from kitty.tables.page import END, Page, Step
from kitty.ui.looks import Look


class KorenoTable(CountersTable[Koreno, State]):
    grid = Grid(cell=116, side=WIDTH)
    colours = ("#4E9A78", "#FFF8EC", "#BFE6CF")
    hop_height = 60
    page = Page(
        steps=(
            Step(
                text("Step one square, in a straight line."),
                "moved",
                lambda event: distance(*event.args) == 1,
            ),
            Step(text("Jump over your own piece to land on the other colour, and capture it."), "captured"),
            Step(text("Capture more pieces than the other side to win."), END),
        ),
        rules=(
            text(
                "Step to an empty square along a row or a column. Or capture: leap over one of your own neighbours, onto an enemy right behind it. One capture a move."
            ),
            text("A player with no piece or no move loses."),
        ),
        rulings=(
            text("The field is five squares by five, with the centre empty. A step is one square."),
            text(
                "With three or four players, the first and third take turns for white, and the others for pink."
            ),
            text("After 30 moves each without a capture, more counters wins."),
        ),
    )

    def piece_at(self, state: State, side: int, square: Square) -> Look:
        return counter(side, self.grid.cell - 20)


TABLE = KorenoTable
