"""What a family lays out for golf: the booklet's four figurines, and holes made from a kit.

A hole of theirs is a tuple of pieces: the tee, the figurine, then parts. A tunnel is followed by its way out.
"""

from itertools import pairwise
from math import cos, dist, inf, sin, tau
from typing import Any, NamedTuple

from kitty.core.text import Problem, Text, text
from kitty.games.counters.course import Course, fault
from kitty.games.counters.holes import PLINTH, Hole
from kitty.games.counters.route import along, route
from kitty.physics.parts import (
    MOUTH,
    RAIL_RADIUS,
    Bumper,
    Ground,
    Part,
    Patch,
    Rail,
    Tunnel,
    ground_at,
    pen,
    rail,
    round_patch,
)
from kitty.physics.table import RADIUS

OURS = "ours"
KIT = ("rail", "bumper", "sand", "ice", "slope", "water", "tunnel")
MOST_HOLES, MOST_PIECES = 9, 18
TURNS = 8
ACROSS, DOWN = 215, 105
"""Pieces stand within these bounds."""
FENCE = pen(-240, -130, 240, 130)
HALF_RAIL = 50
A_FLICK = 300.0
"""Of the way to the figurine, for working out a par."""


class Piece(NamedTuple):
    kind: str
    x: int
    y: int
    turn: int = 0
    """In eighths."""


Pieces = tuple[Piece, ...]
BARE: Pieces = (Piece("tee", -180, 0), Piece("figurine", 170, 0))
FIRST: Pieces = (*BARE, Piece("bumper", 0, 0))


class Own(NamedTuple):
    course: Course | None = None
    holes: tuple[Pieces, ...] = ()

    def packed(self) -> Any:
        """As a set-up's layout. Four figurines alone are stored as they always were."""
        holes = tuple(tuple(map(tuple, hole)) for hole in self.holes)
        return (OURS, self.course, holes) if holes else self.course


def drafted(layout: Any) -> Own:
    """As an editor holds it, playable or not. Raises `Problem` for what no editor could have made."""
    match layout:
        case (str(name), course, tuple(holes)) if name == OURS and 0 < len(holes) <= MOST_HOLES:
            own = Own(course, tuple(map(_pieces, holes)))
        case _:
            own = Own(layout)
    match own.course:
        case None | ((int(), int()), (int(), int()), (int(), int()), (int(), int())):
            return own
    raise Problem(fault(own.course) or blocked())


def unpacked(layout: Any) -> Own:
    """Raises `Problem` for a layout that will not do."""
    own = drafted(layout)
    if own.course is not None and (reason := fault(own.course)):
        raise Problem(reason)
    if any(map(is_blocked, own.holes)):
        raise Problem(blocked())
    return own


def blocked() -> Text:
    return text("The counter can't get to the figurine.")


def _pieces(stored: Any) -> Pieces:
    if isinstance(stored, tuple) and len(stored) <= MOST_PIECES and all(map(_is_a_piece, stored)):
        kinds = [piece[0] for piece in stored]
        rest = " ".join(kinds[2:]).replace("tunnel way-out", "rail").split()
        if kinds[:2] == ["tee", "figurine"] and all(kind in KIT and kind != "tunnel" for kind in rest):
            return tuple(Piece(*piece) for piece in stored)
    raise Problem(blocked())


def _is_a_piece(piece: object) -> bool:
    match piece:
        case (str(kind), int(x), int(y), int(turn)) if kind in ("tee", "figurine", "way-out", *KIT):
            return abs(x) <= ACROSS and abs(y) <= DOWN and 0 <= turn < TURNS
    return False


def part_of(piece: Piece) -> Rail | Bumper | Patch:
    kind, x, y, turn = piece
    heading = tau * turn / TURNS
    if kind == "rail":
        across, down = round(HALF_RAIL * cos(heading), 1), round(HALF_RAIL * sin(heading), 1)
        return rail((x - across, y - down), (x + across, y + down))
    if kind == "bumper":
        return Bumper(x, y)
    if kind == "slope":
        return Patch(Ground.SLOPE, x, y, 84, 84, 14, heading)
    return round_patch(Ground(kind), x, y, 34 if kind == "water" else 44)


def parts_of(pieces: Pieces) -> tuple[Part, ...]:
    parts: list[Part] = []
    for before, piece in pairwise(pieces[1:]):
        if piece.kind == "way-out":
            parts.append(Tunnel(before[1:3], piece[1:3], tau * piece.turn / TURNS))
        elif piece.kind != "tunnel":
            parts.append(part_of(piece))
    return (*parts, FENCE)


def in_the_way(pieces: Pieces) -> set[int]:
    """Of the tee, the figurine and the ways out, those that have no room."""
    parts, crowded = parts_of(pieces), set()
    solids = [((part.x, part.y), part.radius) for part in parts if isinstance(part, Bumper)]
    solids += [(part.mouth, MOUTH) for part in parts if isinstance(part, Tunnel)]
    for part in parts[:-1]:
        solids += (
            [(point, RAIL_RADIUS) for point in along(part.points[0], part.points[1])]
            if isinstance(part, Rail)
            else []
        )
    for index, (kind, x, y, _) in enumerate(pieces):
        if kind in ("tee", "figurine", "way-out"):
            near = solids if kind == "figurine" else [*solids, (pieces[1][1:3], PLINTH)]
            own = PLINTH if kind == "figurine" else RADIUS
            if ground_at(parts, x, y).swallows or any(dist((x, y), at) <= own + size for at, size in near):
                crowded.add(index)
    return crowded


def _length(pieces: Pieces) -> float:
    return route(parts_of(pieces), pieces[1][1:3]).to_go(pieces[0][1:3])


def is_blocked(pieces: Pieces) -> bool:
    return bool(in_the_way(pieces)) or _length(pieces) == inf


def hole_of(pieces: Pieces) -> Hole:
    par = min(5, 2 + int(_length(pieces) // A_FLICK))
    return Hole(OURS, par, pieces[0][1:3], pieces[1][1:3], parts_of(pieces))
