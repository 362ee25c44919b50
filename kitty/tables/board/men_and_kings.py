"""What the tables of the five draughts games share, and the sentences that their pages share."""

from functools import cache
from typing import ClassVar

from kitty.core.game import Sight
from kitty.core.grid import SIDE, Path, Square, at, rank_of, squares_of
from kitty.core.text import text
from kitty.games.board.duel import State
from kitty.games.board.men_and_kings import MenAndKings
from kitty.tables.board.counters import PIECE, CountersTable
from kitty.tables.grid import Grid
from kitty.tables.table import Context
from kitty.ui import theme
from kitty.ui.layout import Layout, spread
from kitty.ui.looks import Art, Look, Panel, Zoomed, group
from kitty.ui.svg import mix

MEN = text("Each player has twelve men on the dark squares. A man steps one square diagonally forward.")
LEAPS = text(
    "A man captures forwards or backwards, by leaping a neighbouring enemy onto the empty square beyond. Leaps can be chained."
)
KINGS = text(
    "A man that ends its move on the far row becomes a king. A king slides any distance along a diagonal, and captures from afar."
)
SAFE_KINGS = text("Only a king can capture a king.")
LOSING = text("A player with no piece or no move loses.")
FREE_CAPTURE = text(
    "Capturing is a choice, and a chain may turn, or stop after any leap. A king lands on any empty square beyond its victim."
)
VICTIMS = text("Victims leave the board when the move ends. Until then they block, and none is leapt twice.")
DRAWS = text("The same position three times is a draw. So is 25 moves each with no capture and no man moved.")
OPTIONS = text(
    "Options make capturing compulsory, or let men capture kings. The longest chain, with men capturing kings, is Brazilian draughts."
)


@cache
def _far_row(grid: Grid, ink: str, starts_dark: int) -> Look:
    """The small crowns between the squares show while pieces still cover the large ones."""
    square = group(
        Panel(grid.cell, grid.cell, mix(ink, theme.WHITE, 0.5), 6), Art("icons/crown", 48, theme.WHITE)
    )
    between = Art("icons/crown", 32, mix(ink, theme.WHITE, 0.3))
    row = (
        ((between, square)[(file + starts_dark) % 2], x, 0)
        for file, x in enumerate(spread(SIDE, 0, grid.cell))
    )
    return group(Panel(grid.size[0], grid.cell, mix(ink, theme.WHITE, 0.85), 6), *row)


class MenAndKingsTable(CountersTable[MenAndKings, State]):
    kings_ways: ClassVar[str | None] = None
    """A picture with a point for each way that a king goes, where those are not the usual diagonals."""

    def __init__(self, game: MenAndKings, context: Context) -> None:
        super().__init__(game, context)
        self.dark_squares = game.style.squares

    def king(self, side: int) -> Look:
        ways = [Art(self.kings_ways, PIECE + 14, self.colour(side))] if self.kings_ways else []
        return group(
            Panel(PIECE, PIECE, None, PIECE),
            *ways,
            Zoomed(self.piece(side), 0.9),
            (Art("icons/crown", 54, theme.INK), 0, -25),
            (Art("icons/crown", 47, theme.GOLD), 0, -25),
        )

    def piece_at(self, state: State, side: int, square: Square) -> Look:
        if state.kings >> square & 1:
            return self.king(side)
        nose = Art(f"counters/{('up', 'down')[side]}", 34, self.colour(side))
        return group(Zoomed(self.piece(side), 0.94), (nose, 0, (-32, 30)[side]))

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        super().lay(layout, sight)
        # A paw print on a crown spoils both.
        for square in sight.view.last[:-1]:
            if rank_of(square) in (0, SIDE - 1):
                layout.sprites.pop(f"last/{square}", None)

    def lay_board(self, layout: Layout, state: State) -> None:
        """Each side's far row wears its colour and its crowns."""
        super().lay_board(layout, state)
        grid = self.grid
        for side, rank in enumerate((SIDE - 1, 0)):
            y = grid.point(at(0, rank))[1]
            layout.add(
                f"far-row/{side}",
                _far_row(grid, self.colour(side), self.dark_squares >> at(0, rank) & 1),
                grid.x,
                y,
                2,
            )

    def threatened(self, state: State) -> Path:
        chains = self.game.captures(state.placing) if self.game.style.must_capture else []
        return tuple(sorted({square for _, victims in chains for square in squares_of(victims)}))
