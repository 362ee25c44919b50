"""A board of squares, for the games that are played on one."""

from dataclasses import dataclass

from kitty.core.grid import DARK, SIDE, Mask, Path, Square, at, file_of, rank_of, squares_of
from kitty.core.setup import Player
from kitty.tables.seats import colour_of, still_face
from kitty.tables.table import AREA
from kitty.ui import theme
from kitty.ui.layout import Layout, Point, Spot
from kitty.ui.looks import Art, Glow, Look, Panel, disc, group

RIM = 8
COLOURS = ("white", "pink")


def counter(side: int, width: float, face: str = "") -> Art:
    """`face` is "", "picture" or "king"."""
    return Art(f"counters/{COLOURS[side]}{face and '-' + face}", width, shadow=True)


def animal_counter(player: Player, width: float) -> Look:
    """In the player's colour, with their animal."""
    face, y = still_face(player, width * 0.66), -width * 0.04
    return group(
        Art("counters/seat", width, colour_of(player), shadow=True),
        (Glow(face, theme.WHITE, width / 36), 0, y),
        (face, 0, y),
    )


@dataclass(frozen=True)
class Grid:
    """The lower left `side` by `side` squares, with a1 at the bottom left."""

    x: float = AREA.x
    y: float = AREA.y
    cell: float = 76
    side: int = SIDE
    stretch: float = 1
    """How much wider than tall a square is."""
    numbering: int = SIDE
    """The squares to a side of the board by which its squares are numbered."""

    @property
    def size(self) -> tuple[float, float]:
        return self.side * self.cell * self.stretch, self.side * self.cell

    def spot(self, square: Square) -> Spot:
        middle = (self.side - 1) / 2
        x, y = (
            self.x + (file_of(square, self.numbering) - middle) * self.cell * self.stretch,
            self.y - (rank_of(square, self.numbering) - middle) * self.cell,
        )
        return Spot(x, y, self.cell * self.stretch, self.cell)

    def point(self, square: Square) -> Point:
        return self.spot(square).at

    def square_at(self, point: Point) -> Square | None:
        file = int((point[0] - self.x) / self.cell / self.stretch + self.side / 2 + 1) - 1
        rank = int((self.y - point[1]) / self.cell + self.side / 2 + 1) - 1
        return at(file, rank, self.numbering) if 0 <= file < self.side and 0 <= rank < self.side else None

    def column_and_row(self, point: Point) -> tuple[int, int] | None:
        x, y = (point[0] - self.x) / self.cell / self.stretch, (self.y - point[1]) / self.cell
        return (
            (int(x + self.side / 2) + 1, int(y + self.side / 2) + 1)
            if max(abs(x), abs(y)) < self.side / 2
            else None
        )

    def lay(
        self,
        layout: Layout,
        dark: Mask = DARK,
        colours: tuple[str, str, str] = theme.WOODEN_BOARD,
    ) -> None:
        """`colours` are the rim, the light squares and the dark ones."""
        size, layout.square_at = self.side * self.cell, self.column_and_row
        layout.add(
            "board/rim",
            Panel(size + 2 * RIM, size + 2 * RIM, colours[0], 2 * RIM, shadow=True),
            self.x,
            self.y,
        )
        layout.add("board", Panel(size, size, colours[1], 6), self.x, self.y)
        for square in squares_of(dark):
            if max(divmod(square, self.numbering)) < self.side:
                layout.add(
                    f"square/{square}",
                    Panel(self.cell, self.cell, colours[2], 6),
                    *self.point(square),
                    theme.Z_BOARD,
                )

    def mark(self, layout: Layout, path: Path, trail: Look | None = None) -> None:
        """The last move: a halo where it ended and prints before, since a lit square looks like a place to go."""
        layout.square_at = self.column_and_row
        trail = trail or Art("paw-print", self.cell * 0.46)
        for square in sorted(set(path[:-1]) - set(path[-1:])):
            layout.add(f"last/{square}", trail, *self.point(square), theme.Z_MARK, alpha=0.6)
        for square in path[-1:]:
            layout.add(
                f"last/{square}", disc(self.cell + 4, theme.WHITE + "A0"), *self.point(square), theme.Z_MARK
            )

    def offer(self, layout: Layout, id: str, move: tuple[str, Path]) -> None:
        """A move whose second part is a path, from the square where the sprite stands."""
        layout.drag(id, [self.spot(square) for square in move[1][1:]], move)
