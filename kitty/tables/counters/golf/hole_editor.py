"""Making holes of the family's own: parts are carried from the kit, turned by a touch, and carried off."""

from functools import partial
from itertools import zip_longest
from math import dist, tau
from typing import Any

from kitty.core.game import put
from kitty.core.text import text
from kitty.games.counters.golf_round import COURSE, GolfRound
from kitty.games.counters.holes import PLINTH
from kitty.games.counters.own_holes import (
    ACROSS,
    BARE,
    DOWN,
    FENCE,
    FIRST,
    KIT,
    MOST_HOLES,
    MOST_PIECES,
    OURS,
    TURNS,
    Piece,
    Pieces,
    drafted,
    in_the_way,
    is_blocked,
    part_of,
)
from kitty.physics.parts import MOUTH, Bumper
from kitty.tables.counters import furniture
from kitty.tables.counters.furniture import Style
from kitty.tables.counters.golf.green import SIDE_X, Green
from kitty.tables.editor import Editor
from kitty.tables.scenery import lay_scenery
from kitty.ui import theme
from kitty.ui.layout import Layout, Point, Press
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Look, Panel, Zoomed, disc, group
from kitty.ui.widgets import round_button

WARNING = disc(120, "#D92D3A55", "#D92D3A")
KIT_FROM = 1075
"""A piece that is let go to the right of this goes back in the box."""
LYING = ("sand", "ice", "slope", "water")


def carried(layout: Layout, id: str, look: Look, point: Point, z: float, touch: Any = lambda: None) -> None:
    """A sprite that goes wherever it is put. It `flips`, so the hand doesn't shake it like a die."""
    layout.offer(Press(layout.add(id, look, *point, z, flips=True), touch, glow=False, throw=True))


class HoleEditor(Editor):
    name = text("Lay out a course")
    prompt = text("Make your own hole! Touch a part to turn it.")
    options = {COURSE.name: OURS}  # noqa: RUF012 (the base class declares it)

    def __init__(self, game: GolfRound) -> None:
        self._holes: list[Pieces] = []
        self._index = 0
        self.restore(game.setup.layout)

    def restore(self, value: Any) -> None:
        """It opens the hole that has changed, so that an undo is seen."""
        self._own = drafted(value)
        holes = list(self._own.holes or (FIRST,))
        changed = (index for index, pair in enumerate(zip_longest(holes, self._holes)) if pair[0] != pair[1])
        self._index, self._holes = min(next(changed, self._index), len(holes) - 1), holes

    @property
    def _pieces(self) -> Pieces:
        return self._holes[self._index]

    def _look(self, piece: Piece, tunnel: int = 0) -> Look:
        colour, across = furniture.tunnel_colour(tunnel), 2 * MOUTH + 4
        match piece.kind:
            case "tee":
                return group(
                    disc(66, theme.WHITE + "50", theme.WHITE, 4), Art("counters/white", 50, shadow=True)
                )
            case "figurine":
                plinth = disc(2 * PLINTH * Green.zoom, theme.CREAM, theme.DARK_WOOD, 4, shadow=True)
                return group(plinth, (Art("figures/mouse", 70, theme.GINGER), 0, -5))
            case "tunnel":
                return furniture.drawing(furniture.mouth(colour), across, across)
            case "way-out":
                return furniture.drawing(furniture.way_out(colour, tau * piece.turn / TURNS), across, across)
        part = part_of(piece._replace(x=0, y=0))
        return furniture.bumper(part, Style()) if isinstance(part, Bumper) else furniture.alone(part, Style())

    def lay(self, layout: Layout) -> None:
        lay_scenery(layout, f"golf/{OURS}")
        furniture.lay_furniture(layout, (FENCE,), Green.centre, GolfRound.size, Style())
        pieces = self._pieces
        troubled = in_the_way(pieces) or ({0, 1} if is_blocked(pieces) else set())
        for index, piece in enumerate(pieces):
            point, tunnel = Green.point(piece[1:3]), sum(other.kind == "way-out" for other in pieces[:index])
            z = 3 if piece.kind in LYING else 10 if index < len(BARE) else 6
            carried(layout, f"piece/{index}", self._look(piece, tunnel), point, z, partial(self._turn, index))
            if index in troubled:
                layout.add(f"too-near/{index}", WARNING, *point, 5)
        self._lay_kit(layout)
        self._lay_pages(layout)

    def _lay_kit(self, layout: Layout) -> None:
        layout.add("kit", Panel(184, 380, theme.CREAM, 24, shadow=True), SIDE_X, 292, 2)
        places = [(SIDE_X + side * 44, 154 + 92 * row) for row in range(4) for side in (-1, 1)]
        for kind, point in zip(KIT, places, strict=False):
            look = self._look(Piece(kind, 0, 0, 7 * (kind == "rail")))
            tile = group(Panel(80, 84, theme.GRASS, 18), Zoomed(look, 70 / max(look.size)))
            carried(layout, f"kit/{kind}", tile, point, 20, partial(self._add, kind))
        layout.add("bin", Art("icons/trash", 52, theme.SOFT_INK), *places[-1], 3)

    def _lay_pages(self, layout: Layout) -> None:
        count = len(self._holes)
        for index in range(min(count + 1, MOST_HOLES)):
            id, x, y = f"hole/{index}", SIDE_X + 60 * (index % 3 - 1), 530 + 66 * (index // 3)
            if index == count:
                round_button(layout, id, "plus", text("More"), x, y, partial(self._open, index), size=54)
                continue
            is_open = index == self._index
            edge = "#D92D3A" if is_blocked(self._holes[index]) else None
            look = group(
                disc(54, theme.GREEN if is_open else theme.CREAM, edge, 6, shadow=True),
                number(index + 1, 28, theme.WHITE if is_open else theme.INK),
            )
            layout.offer(Press(layout.add(id, look, x, y, 5), partial(self._open, index), glow=False))

    def _open(self, index: int) -> None:
        self._holes += [BARE] * (index == len(self._holes))
        self._index = index

    def _turn(self, index: int) -> None:
        piece = self._pieces[index]
        self._holes[self._index] = put(self._pieces, index, piece._replace(turn=(piece.turn + 1) % TURNS))

    def _free_place(self) -> tuple[int, int]:
        places = [(x, y) for x in range(-110, 111, 55) for y in (-70, 0, 70)]
        return max(places, key=lambda place: min(dist(place, piece[1:3]) for piece in self._pieces))

    def _add(self, kind: str, place: tuple[int, int] | None = None) -> None:
        if len(self._pieces) + (kind == "tunnel") < MOST_PIECES:
            self._holes[self._index] += (Piece(kind, *(place or self._free_place()), 7 * (kind == "rail")),)
            if kind == "tunnel":
                self._holes[self._index] += (Piece("way-out", *self._free_place()),)

    def put(self, id: str, point: Point) -> None:
        (source, name), (x, y), pieces = id.split("/"), Green.place(point), self._pieces
        x, y = max(-ACROSS, min(ACROSS, x)), max(-DOWN, min(DOWN, y))
        is_put_away = point[0] > KIT_FROM
        if source == "kit":
            if not is_put_away:
                self._add(name, (x, y))
        elif is_put_away and (index := int(name)) >= len(BARE):
            gone = {index, index + {"tunnel": 1, "way-out": -1}.get(pieces[index].kind, 0)}
            self._holes[self._index] = tuple(piece for at, piece in enumerate(pieces) if at not in gone)
        else:
            self._holes[self._index] = put(pieces, int(name), pieces[int(name)]._replace(x=x, y=y))

    def clear(self) -> None:
        """Only the open hole is emptied. One that is already empty goes."""
        if self._pieces == BARE and len(self._holes) > 1:
            del self._holes[self._index]
            self._index = min(self._index, len(self._holes) - 1)
        else:
            self._holes[self._index] = BARE

    def value(self) -> Any:
        return self._own._replace(holes=tuple(self._holes)).packed()
