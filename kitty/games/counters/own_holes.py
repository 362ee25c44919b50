"""What a family lays out for golf: the booklet's four figurines, and holes made from a kit.

A hole of theirs is a tuple of pieces: the tee, the figurine, then parts. A tunnel is followed by its way out.
"""

import json
from itertools import pairwise
from math import cos, dist, inf, pi, sin, tau
from typing import Any, NamedTuple
from zlib import crc32

from kitty.core.setup import plain_name
from kitty.core.text import Problem, Text, text
from kitty.games.counters.course import Course, fault
from kitty.games.counters.hole import PLINTH, Hole
from kitty.games.counters.route import along, route
from kitty.physics.machines import Blocker, Carrier, Ferry, Gate, Mill, Shuttle, Turntable
from kitty.physics.parts import (
    MOUTH,
    RAIL_RADIUS,
    Bumper,
    Ground,
    Part,
    Parts,
    Patch,
    Rail,
    Skittle,
    Tunnel,
    ground_at,
    pen,
    rail,
    round_patch,
    skittles,
)
from kitty.physics.table import RADIUS

OURS = "ours"
KIT = (
    *("rail", "bumper", "skittles", "sand", "ice", "water", "slope", "belt", "ramp"),
    *("mill", "gate", "shuttle", "ferry", "turntable", "tunnel"),
)
SCENERIES = (OURS, "our-playroom", "our-funfair", "our-beach", "our-snow", "our-space")
MOST_HOLES, MOST_PIECES = 9, 18
TURNS = 8
ACROSS, DOWN = 215, 105
"""Pieces stand within these bounds."""
FENCE = pen(-240, -130, 240, 130)
HALF_RAIL = 50
A_FLICK = 300.0
"""Of the way to the figurine, for guessing a par."""
IMPOSSIBLE, HIGHEST_PAR = 0, 6


class Piece(NamedTuple):
    kind: str
    x: int
    y: int
    turn: int = 0
    """In eighths."""


Pieces = tuple[Piece, ...]
BARE: Pieces = (Piece("tee", -180, 0), Piece("figurine", 170, 0))
FIRST: Pieces = (*BARE, Piece("bumper", 0, 0))


class Note(NamedTuple):
    """What there is to say of a hole beside its pieces."""

    title: str = ""
    scenery: str = OURS
    par: int | None = None
    """What `trial.py` found, which may be `IMPOSSIBLE`. None until it has."""


class Own(NamedTuple):
    course: Course | None = None
    holes: tuple[Pieces, ...] = ()
    notes: tuple[Note, ...] = ()
    """One for each hole. Holes that were stored without any are played by a guess at their par."""

    def packed(self) -> Any:
        """As a set-up's layout. Four figurines alone are stored as they always were."""
        holes, notes = tuple(tuple(map(tuple, hole)) for hole in self.holes), tuple(map(tuple, self.notes))
        return (OURS, self.course, holes, *[notes] * bool(notes)) if holes else self.course

    def to_play(self) -> tuple[Hole, ...]:
        notes = self.notes or [Note(par=_guessed_par(pieces)) for pieces in self.holes]
        return tuple(map(hole_of, self.holes, notes))


def drafted(layout: Any) -> Own:
    """As an editor holds it, playable or not. Raises `Problem` for what no editor could have made."""
    match layout:
        case (str(name), course, tuple(holes), *rest) if name == OURS and 0 < len(holes) <= MOST_HOLES:
            own = Own(course, tuple(map(_pieces, holes)), _notes(rest, len(holes)))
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
    if any(map(in_the_way, own.holes)):
        raise Problem(text("Make room where there is a red ring."))
    if not all(hole.par for hole in own.to_play()):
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


def _notes(stored: list[Any], count: int) -> tuple[Note, ...]:
    match stored:
        case []:
            return ()
        case [tuple(notes)] if len(notes) == count and all(map(_is_a_note, notes)):
            return tuple(Note(*note) for note in notes)
    raise Problem(blocked())


def _is_a_note(note: object) -> bool:
    match note:
        case (str(title), str(scenery), None | int() as par):
            return title == plain_name(title) and scenery in SCENERIES and 0 <= (par or 0) <= HIGHEST_PAR
    return False


def _is_a_piece(piece: object) -> bool:
    match piece:
        case (str(kind), int(x), int(y), int(turn)) if kind in ("tee", "figurine", "way-out", *KIT):
            return abs(x) <= ACROSS and abs(y) <= DOWN and 0 <= turn < TURNS
    return False


def made_of(piece: Piece) -> Parts:
    """Any piece of the kit but a tunnel."""
    kind, x, y, turn = piece
    heading, sense = tau * turn / TURNS, 1 if turn % 2 == 0 else -1

    def ends(half: float) -> tuple[tuple[float, float], tuple[float, float]]:
        across, down = round(half * cos(heading), 1), round(half * sin(heading), 1)
        return (x - across, y - down), (x + across, y + down)

    match kind:
        case "rail":
            return (rail(*ends(HALF_RAIL)),)
        case "bumper":
            return (Bumper(x, y),)
        case "skittles":
            return skittles(*ends(15)[0], 3, heading)
        case "slope" | "belt":
            return (Patch(Ground(kind), x, y, 84, 84, 14, heading),)
        case "ramp":
            return (Patch(Ground.RAMP, x, y, 56, 56, 14, heading),)
        case "mill":
            return (Mill(x, y, 44, 2 + turn // 2 % 3, sense),)
        case "gate":
            return (Gate(*ends(22)[0], 64, heading - pi / 4, pi / 2),)
        case "shuttle":
            return (Shuttle(*ends(40), 17),)
        case "ferry":
            return round_patch(Ground.WATER, x, y, 56), Ferry(*ends(40), 30)
        case "turntable":
            return (Turntable(x, y, 46, heading),)
    return (round_patch(Ground(kind), x, y, 34 if kind == "water" else 44),)


def parts_of(pieces: Pieces) -> tuple[Part, ...]:
    parts: list[Part] = []
    for before, piece in pairwise(pieces[1:]):
        if piece.kind == "way-out":
            parts.append(Tunnel(before[1:3], piece[1:3], tau * piece.turn / TURNS))
        elif piece.kind != "tunnel":
            parts += made_of(piece)
    return (*parts, FENCE)


def in_the_way(pieces: Pieces) -> set[int]:
    """Of the tee, the figurine and the ways out, those that have no room."""
    parts, crowded = parts_of(pieces), set()
    solids = [((part.x, part.y), part.radius) for part in parts if isinstance(part, Bumper | Skittle)]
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
            is_swept = any(
                part.gap((x, y)) < own * isinstance(part, Blocker)
                for part in parts
                if isinstance(part, Blocker | Carrier)
            )
            if (
                is_swept
                or ground_at(parts, x, y).swallows
                or any(dist((x, y), at) <= own + size for at, size in near)
            ):
                crowded.add(index)
    return crowded


def _guessed_par(pieces: Pieces) -> int:
    length = route(parts_of(pieces), pieces[1][1:3]).to_go(pieces[0][1:3])
    return IMPOSSIBLE if length == inf else min(5, 2 + int(length // A_FLICK))


def hole_of(pieces: Pieces, note: Note) -> Hole:
    """One whose pieces have moved is another hole, with no record yet."""
    par, mark = note.par or IMPOSSIBLE, crc32(json.dumps(pieces).encode())
    tee, figurine = pieces[0][1:3], pieces[1][1:3]
    return Hole(note.scenery, par, tee, figurine, parts_of(pieces), note.title, f"golf/hole-{mark:08x}")
