"""A formula-one circuit on the table, and the editor in which the family makes its own."""

from functools import partial
from math import atan2, degrees

from kitty.core.game import put
from kitty.core.grid import SQUARES, Direction, Path, Square
from kitty.core.text import Problem, text
from kitty.games.board.circuit import BEHIND_LINE, BLOCK, GRID, Circuit
from kitty.games.board.formula_one import FormulaOne
from kitty.tables.grid import RIM, Grid
from kitty.tables.scenery import lay_scenery
from kitty.tables.table import Editor
from kitty.ui import theme
from kitty.ui.layout import Layout, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Drawing, Panel, disc, group
from kitty.ui.widgets import button

TARMAC = (theme.BERRY, "#8B869C", "#817C93")
NOTE_X = 168


def bearing(way: Direction) -> float:
    """Degrees clockwise from straight up."""
    return degrees(atan2(*way))


def _kerb(grid: Grid) -> Drawing:
    side = grid.side * grid.cell + 2 * RIM
    edge = "".join(
        f'<rect x="{x - 13}" width="26" height="{RIM}" fill="{theme.WHITE}"/>'
        for x in spread(11, side / 2, 52)
    )
    turned = (
        f'<g transform="rotate({angle} {side / 2} {side / 2})">{edge}</g>' for angle in range(0, 360, 90)
    )
    return Drawing("".join(turned), side, side)


def lay_circuit(layout: Layout, grid: Grid, counters: Path, circuit: Circuit | None) -> None:
    """Without a circuit, because the counters make none, the road has no arrows."""
    lay_scenery(layout, "raceway")
    grid.lay(layout, colours=TARMAC)
    layout.add("kerb", _kerb(grid), grid.x, grid.y, 1)
    cell = grid.cell
    for square in SQUARES:
        at = grid.point(square)
        if square in GRID:
            layout.add(f"grid/{square}", Panel(cell - 16, cell - 16, None, 8, "#FFFFFF99", 3), *at, 1.5)
        elif square in counters or (circuit and square not in circuit.along):
            layout.add(f"grass/{square}", Panel(cell, cell, theme.GRASS, 6), *at, 1.5)
        elif circuit:
            arrow, angle = Art("formula-one/arrow", 46, "#E9E6F2"), bearing(circuit.heading(square))
            layout.add(f"arrow/{square}", arrow, *at, 1.5, angle=angle)
    for square in BEHIND_LINE:
        x, y = grid.point(square)
        layout.add(f"line/{square}", Art("formula-one/line", cell), x, y - cell / 2, 3)
    for index, square in enumerate(counters):
        layout.add(f"tyres/{index}", Art("formula-one/tyres", cell - 8, shadow=True), *grid.point(square), 5)


class CircuitEditor(Editor):
    name = text("Build a circuit")
    prompt = text("Move the tyres to make your own circuit.")
    grid = Grid()

    def __init__(self, game: FormulaOne) -> None:
        self.counters = game.circuit.counters

    def value(self) -> Path:
        return self.counters

    def lay(self, layout: Layout) -> None:
        try:
            circuit, words = Circuit(self.counters), text("This circuit is ready to race!")
        except Problem as problem:
            circuit, words = None, problem.reason
        lay_circuit(layout, self.grid, self.counters, circuit)
        fill, icon = (theme.GREEN, "check") if circuit else (theme.BERRY, "cross")
        note = group(
            Panel(290, 260, theme.CREAM, 30, fill, 5, shadow=True),
            (group(disc(70, fill), Art(f"icons/{icon}", 46, theme.WHITE)), 0, -76),
            (Label(words, 24, width=256, height=140), 0, 42),
        )
        layout.add("note", note, NOTE_X, 280)
        button(layout, "usual", text("Usual circuit"), NOTE_X, 470, self._reset, icon="again", width=290)
        free = [square for square in SQUARES if square not in (*self.counters, *GRID)]
        for index in range(len(self.counters)):
            for square in free:
                layout.drag(f"tyres/{index}", self.grid.spot(square), partial(self._move, index, square))

    def _move(self, index: int, square: Square) -> None:
        self.counters = put(self.counters, index, square)

    def _reset(self) -> None:
        self.counters = BLOCK
