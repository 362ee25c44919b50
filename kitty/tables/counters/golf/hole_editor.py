"""Making holes of the family's own: parts are carried from the kit, turned by a touch, and carried off."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import product, zip_longest
from math import dist, tau
from typing import Any

from kitty.core.game import put
from kitty.core.text import text
from kitty.games.counters.golf_round import COURSE, GolfRound
from kitty.games.counters.own_holes import (
    ACROSS,
    BARE,
    DOWN,
    FENCE,
    FIRST,
    HIGHEST_PAR,
    IMPOSSIBLE,
    KIT,
    MOST_HOLES,
    MOST_PIECES,
    OURS,
    SCENERIES,
    TURNS,
    Note,
    Own,
    Piece,
    Pieces,
    drafted,
    hole_of,
    in_the_way,
    made_of,
)
from kitty.games.counters.trial import trial
from kitty.physics.parts import MOUTH
from kitty.tables.counters import furniture
from kitty.tables.counters.golf.green import Green
from kitty.tables.counters.golf.hole_pictures import PICTURES
from kitty.tables.counters.golf.hole_signs import lay_page, lay_record
from kitty.tables.counters.style import Style
from kitty.tables.editor import WORKSHOP, Editor, lay_pages
from kitty.ui import theme
from kitty.ui.layout import Layout, Point, Press
from kitty.ui.looks import Look, Zoomed

LYING = ("sand", "ice", "slope", "water", "belt", "ramp", "ferry", "turntable")
FREE_PLACES = tuple(product(range(-110, 111, 55), (-70, 0, 70)))
FIRST_TURNS = {"rail": 7, "gate": 6, "shuttle": 2}


def carried(layout: Layout, id: str, look: Look, point: Point, z: float, touch: Any = lambda: None) -> None:
    """A sprite that goes wherever it is put. It `flips`, so the hand doesn't shake it like a die."""
    layout.offer(Press(layout.add(id, look, *point, z, flips=True), touch, glow=False, throw=True))


@lru_cache(maxsize=64)
def _look(kind: str, turn: int, style: Style, tunnel: int = 0) -> Look:
    colour, across = furniture.tunnel_colour(tunnel), 2 * MOUTH + 4
    match kind:
        case "tee" | "figurine":
            return WORKSHOP.look(kind)
        case "tunnel":
            return furniture.drawing(furniture.mouth(colour), across, across)
        case "way-out":
            return furniture.drawing(furniture.way_out(colour, tau * turn / TURNS), across, across)
    parts = made_of(Piece(kind, 0, 0, turn))
    return furniture.still_life(parts, furniture.extent(parts), style)


def _fitted(look: Look, width: float) -> Look:
    return Zoomed(look, width / max(look.size))


class HoleEditor(Editor):
    name = text("Lay out a course")
    prompt = text("Make your own hole! Touch a part to turn it.")
    options = {COURSE.name: OURS}  # noqa: RUF012 (the base class declares it)

    def __init__(self, game: GolfRound) -> None:
        self._holes: list[tuple[Pieces, Note]] = []
        self._index = 0
        self._pars: dict[Pieces, int] = {}
        self._trial: tuple[Pieces, Iterator[int | None]] | None = None
        self.restore(game.setup.layout)

    def restore(self, value: Any) -> None:
        """It opens the hole that has changed, so that an undo is seen."""
        self._own = drafted(value)
        made = self._own.holes or (FIRST,)
        stored = list(zip(made, self._own.notes or [Note()] * len(made), strict=True))
        self._pars |= {pieces: note.par for pieces, note in stored if note.par is not None}
        holes = [(pieces, note._replace(par=None)) for pieces, note in stored]
        changed = (index for index, pair in enumerate(zip_longest(holes, self._holes)) if pair[0] != pair[1])
        self._index, self._holes = min(next(changed, self._index), len(holes) - 1), holes

    def value(self) -> Any:
        notes = tuple(note._replace(par=self._pars.get(pieces)) for pieces, note in self._holes)
        return Own(self._own.course, tuple(pieces for pieces, _ in self._holes), notes).packed()

    def to_try(self) -> Any:
        """At once, whether or not it can be finished: trying it is how a child finds out."""
        par = self._pars.get(self._pieces) or HIGHEST_PAR
        return Own(None, (self._pieces,), (self._note._replace(par=par),)).packed()

    @property
    def is_checking(self) -> bool:
        return any(pieces not in self._pars for pieces, _ in self._holes)

    def check(self) -> None:
        """One shot, at the open hole first."""
        pieces = next(each for each in (self._pieces, *dict(self._holes)) if each not in self._pars)
        if self._trial is None or self._trial[0] != pieces:
            self._trial = pieces, trial(pieces)
        if (par := next(self._trial[1])) is not None:
            self._pars[pieces] = par

    @property
    def _pieces(self) -> Pieces:
        return self._holes[self._index][0]

    @_pieces.setter
    def _pieces(self, pieces: Pieces) -> None:
        self._holes[self._index] = pieces, self._note

    @property
    def _note(self) -> Note:
        return self._holes[self._index][1]

    @property
    def title(self) -> str:
        return self._note.title

    def rename(self, title: str) -> None:
        self._holes[self._index] = self._pieces, self._note._replace(title=title)

    def _change_scenery(self) -> None:
        following = SCENERIES[(SCENERIES.index(self._note.scenery) + 1) % len(SCENERIES)]
        self._holes[self._index] = self._pieces, self._note._replace(scenery=following)

    def lay(self, layout: Layout) -> None:
        pieces, picture, par = self._pieces, PICTURES[self._note.scenery], self._pars.get(self._pieces)
        lay_page(layout, self._note.scenery)
        furniture.lay_furniture(layout, (FENCE,), Green.centre, GolfRound.size, picture.style)
        troubled = in_the_way(pieces) or ({0, 1} if par == IMPOSSIBLE else set())
        for index, piece in enumerate(pieces):
            point, tunnel = Green.point(piece[1:3]), sum(other.kind == "way-out" for other in pieces[:index])
            z = 3 if piece.kind in LYING else theme.Z_PIECE if index < len(BARE) else 6
            look = _look(piece.kind, piece.turn, picture.style, tunnel)
            carried(layout, f"piece/{index}", look, point, z, partial(self._turn, index))
            if index in troubled:
                WORKSHOP.put(layout, "warning", WORKSHOP.look("warning"), f"too-near/{index}", point)
        WORKSHOP.lay(layout, "kit")
        for nth, kind in enumerate(KIT):
            tile = WORKSHOP.look(
                "tile", part=partial(_fitted, _look(kind, FIRST_TURNS.get(kind, 0), picture.style))
            )
            carried(
                layout,
                f"kit/{kind}",
                tile,
                WORKSHOP.cell("tile", nth).at,
                WORKSHOP.z("tile"),
                partial(self._add, kind),
            )
        WORKSHOP.lay(layout, "bin")
        WORKSHOP.lay(layout, "par", par=par or ("…" if par is None else "?"))
        look = WORKSHOP.look("scenery", emblem=picture.emblem)
        WORKSHOP.put(layout, "scenery", look, "change-scenery")
        layout.offer(Press("change-scenery", self._change_scenery, glow=False, name=text("Where")))
        lay_record(layout, self.bests.get(hole_of(pieces, self._note).record_name))
        faults = [self._pars.get(pieces) == IMPOSSIBLE for pieces, _ in self._holes]
        lay_pages(layout, "hole", faults, self._index, MOST_HOLES, self._open)

    def _open(self, index: int) -> None:
        self._holes += [(BARE, Note(scenery=self._note.scenery))] * (index == len(self._holes))
        self._index = index

    def _turn(self, index: int) -> None:
        piece = self._pieces[index]
        if index >= len(BARE):
            self._pieces = put(self._pieces, index, piece._replace(turn=(piece.turn + 1) % TURNS))

    def _free_place(self) -> tuple[int, int]:
        return max(FREE_PLACES, key=lambda place: min(dist(place, piece[1:3]) for piece in self._pieces))

    def _add(self, kind: str, place: tuple[int, int] | None = None) -> None:
        if len(self._pieces) + (kind == "tunnel") < MOST_PIECES:
            self._pieces += (Piece(kind, *(place or self._free_place()), FIRST_TURNS.get(kind, 0)),)
            if kind == "tunnel":
                self._pieces += (Piece("way-out", *self._free_place()),)

    def put(self, id: str, point: Point) -> None:
        (source, name), (x, y), pieces = id.split("/"), Green.place(point), self._pieces
        x, y = max(-ACROSS, min(ACROSS, x)), max(-DOWN, min(DOWN, y))
        is_put_away = point[0] > WORKSHOP["kit"].x - WORKSHOP["kit"].width / 2
        if source == "kit":
            if not is_put_away:
                self._add(name, (x, y))
        elif is_put_away and (index := int(name)) >= len(BARE):
            gone = {index, index + {"tunnel": 1, "way-out": -1}.get(pieces[index].kind, 0)}
            self._pieces = tuple(piece for at, piece in enumerate(pieces) if at not in gone)
        else:
            self._pieces = put(pieces, int(name), pieces[int(name)]._replace(x=x, y=y))

    def clear(self) -> None:
        """Only the open hole is emptied. One that is already empty goes."""
        if self._pieces == BARE and len(self._holes) > 1:
            del self._holes[self._index]
            self._index = min(self._index, len(self._holes) - 1)
        else:
            self._pieces = BARE
