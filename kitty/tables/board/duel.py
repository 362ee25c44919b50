"""The table of white counters against pink ones: the board, and a tray of captures for each side."""

from kitty.core.game import Event, Move, Sight
from kitty.core.grid import DARK, OFF, Mask, Path, between
from kitty.core.text import Text, text
from kitty.games.board.duel import SIDES, Duel, State
from kitty.tables.grid import Grid, counter
from kitty.tables.table import Table
from kitty.ui import theme
from kitty.ui.layout import Layout, Point, spread
from kitty.ui.looks import Look, Panel, disc
from kitty.ui.show import Show

TRAYS = (170, 1110)
TRAY_Y = 450


def piece_on(state: State, square: int) -> str:
    return next(
        f"piece/{side}/{state.counters[side].index(square)}"
        for side in SIDES
        if square in state.counters[side]
    )


class DuelTable(Table[Duel, State]):
    grid = Grid()
    hop_height = 26.0

    def lay_board(self, layout: Layout) -> None:
        self.grid.lay(layout, self.dark_squares())

    def dark_squares(self) -> Mask:
        return DARK

    def piece(self, side: int, is_king: bool) -> Look:
        return counter(side, self.grid.cell - 10, "king" if is_king else "")

    def threatened(self, state: State) -> Path:
        """The counters to point out because they must be taken."""
        return ()

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        state, grid = sight.view, self.grid
        self.lay_board(layout)
        grid.mark(layout, "last", state.last)
        for side in SIDES:
            self._lay_side(layout, sight, side)
        for square in self.threatened(state) if sight.moves else ():
            layout.add(f"threat/{square}", disc(grid.cell + 2, None, "#D92D3A", 6), *grid.point(square), 12)
        for move in sight.moves:
            grid.offer(layout, piece_on(state, move[1][0]), move)

    def _lay_side(self, layout: Layout, sight: Sight[State], side: int) -> None:
        state, x = sight.view, TRAYS[side]
        seats = self.game.seats[side::2]
        for seat, y in zip(seats, spread(len(seats), 170, 72), strict=True):
            self.badge(layout, sight, seat, x, y, width=270)
            layout.add(f"plays/{seat}", self.piece(side, False), x + 104, y, 121)
        layout.add(f"tray/{side}", Panel(250, 340, theme.SAND, 30, theme.WOOD, 6, shadow=True), x, TRAY_Y)
        for index, square in enumerate(state.counters[side]):
            id = f"piece/{side}/{index}"
            if square == OFF:
                lost = state.counters[side][:index].count(OFF)
                place = TRAYS[1 - side] + (lost % 3 - 1) * 74, TRAY_Y + (lost // 3 - 1.5) * 76
                layout.add(id, self.piece(side, False), *place, 10, flips=True)
            else:
                look = self.piece(side, bool(state.kings >> square & 1))
                layout.add(id, look, *self.grid.point(square), 10, flips=True, loose=True)

    def prompt(self, sight: Sight[State]) -> Text:
        return text("You must capture!") if self.threatened(sight.view) else text("Move a piece that shines.")

    def attempt(self, sight: Sight[State], id: str, point: Point | None) -> Move | None:
        _, side, index = id.split("/")
        start = sight.view.counters[int(side)][int(index)]
        end = self.grid.square_at(point) if point else None
        return "move", (start,) if end is None else (start, end)

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name == "moved":
            path = event.args
            arc = self.hop_height if len(path) > 2 or between(*path) else 8
            show.hop(
                piece_on(before, path[0]), [self.grid.point(square) for square in path[1:]], 0.3, arc, "drop"
            )
        elif event.name == "captured":
            show.settle(
                *(piece_on(before, square) for square in event.args), seconds=0.45, gap=0.15, sound="capture"
            )
        elif event.name == "crowned":
            show.settle(piece_on(after, event.args[0]), seconds=0.5, sound="crown")
