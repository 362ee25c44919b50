"""What the tables of the five draughts games share, and the sentences that their pages share."""

from functools import cache, partial
from typing import ClassVar

from kitty.core.game import Sight
from kitty.core.grid import Path, Square, at, rank_of, squares_of
from kitty.core.text import text
from kitty.games.board.duel import State
from kitty.games.board.men_and_kings import MenAndKings
from kitty.tables.board.counters import PLAN, CountersTable
from kitty.tables.grid import Grid
from kitty.tables.plan import Plan
from kitty.tables.table import Context
from kitty.ui import theme
from kitty.ui.layout import Layout, spread
from kitty.ui.looks import Art, Look, Panel, group
from kitty.ui.svg import mix

MEN = text("Each player has twelve men on the dark squares. A man steps one square diagonally forward.")
LEAPS = text(
    "A man captures forwards or backwards, by leaping a neighbouring enemy onto the empty square beyond. Leaps can be chained."
)
KINGS = text(
    "A man that ends its move on the far row becomes a king. A king slides any distance along a diagonal, and captures from afar."
)
LOSING = text("A player with no piece or no move loses.")
CHAINS = text(
    "Unless an option says otherwise, capturing is a choice. A chain may turn, and a king lands on any empty square beyond its victim."
)
VICTIMS = text("Victims leave the board when the move ends. Until then they block, and none is leapt twice.")
DRAWS = text("The same position three times is a draw. So is 25 moves each with no capture and no man moved.")
BY_CAPTURE = {
    "capture/optional": text("You need not capture, and may stop after any leap."),
    "capture/compulsory": text("You must capture. Choose any chain, and play it to its end."),
    "capture/majority": text("You must capture, by a chain that takes as many pieces as possible."),
}
BY_PREY = {
    "men_take_kings/false": text("Only a king can capture a king."),
    "men_take_kings/true": text("A man can capture a king."),
}


@cache
def _far_row(grid: Grid, plan: Plan, ink: str, starts_dark: int) -> Look:
    """The small crowns between the squares show while pieces still cover the large ones."""
    square = group(Panel(grid.cell, grid.cell, mix(ink, theme.WHITE, 0.5), 6), plan.look("far-row/dark"))
    between = plan.look("far-row/light", mix(ink, theme.WHITE, 0.3))
    row = (
        ((between, square)[(file + starts_dark) % 2], x, 0)
        for file, x in enumerate(spread(grid.side, 0, grid.cell))
    )
    return group(Panel(grid.size[0], grid.cell, mix(ink, theme.WHITE, 0.85), 6), *row)


class MenAndKingsTable(CountersTable[MenAndKings, State]):
    kings_ways: ClassVar[str | None] = None
    """A picture with a point for each way that a king goes, where those are not the usual diagonals."""

    def __init__(self, game: MenAndKings, context: Context) -> None:
        super().__init__(game, context)
        self.dark_squares = game.style.squares
        self.grid = Grid(cell=PLAN["board"].width / game.size, side=game.size, numbering=game.size)

    def piece_at(self, state: State, side: int, square: Square) -> Look:
        ink, piece = self.colour(side), partial(self.piece_of_width, side)
        if not state.kings >> square & 1:
            return self.on_a_square.look(f"man/{side}", ink, piece=piece)
        ways = {"ways": partial(Art, self.kings_ways, tint=ink)} if self.kings_ways else {}
        return self.on_a_square.look("king", ink, piece=piece, **ways)

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        super().lay(layout, sight)
        # A paw print on a crown spoils both.
        for square in sight.view.last[:-1]:
            if rank_of(square, self.game.size) in (0, self.game.size - 1):
                layout.sprites.pop(f"last/{square}", None)

    def lay_board(self, layout: Layout, state: State) -> None:
        """Each side's far row wears its colour and its crowns."""
        super().lay_board(layout, state)
        grid = self.grid
        for side, first in enumerate((at(0, grid.side - 1, grid.side), 0)):
            y = grid.point(first)[1]
            layout.add(
                f"far-row/{side}",
                _far_row(grid, self.on_a_square, self.colour(side), self.dark_squares >> first & 1),
                grid.x,
                y,
                2,
            )

    def threatened(self, state: State) -> Path:
        chains = self.game.captures(state.placing) if self.game.style.must_capture else []
        return tuple(sorted({square for _, victims in chains for square in squares_of(victims)}))
