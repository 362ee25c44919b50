"""What must never happen in a shot, worked out from its frames alone."""

from collections import defaultdict
from functools import cache
from itertools import pairwise, product
from math import dist

from kitty.games.counters.flicking import Slide
from kitty.games.counters.route import along
from kitty.physics.machines import Blocker
from kitty.physics.parts import Ground, Parts, Place, Rail, Tunnel, ground_at
from kitty.physics.table import FRAME, LONGEST, RADIUS

SQUARE = 60
LAST_STRIDE, GRAZE = 1.5, 0.5
"""Millimetres: in the frame in which a disc stops by itself, even in sand, and by which it may rest in a sweep."""

Line = tuple[Place, Place]


@cache
def _walls_by_square(parts: Parts) -> dict[Place, set[Line]]:
    squares: dict[Place, set[Line]] = defaultdict(set)
    for ends in (ends for part in parts if isinstance(part, Rail) for ends in pairwise(part.points)):
        for (x, y), (across, down) in product(along(*ends), product((-1, 0, 1), repeat=2)):
            squares[x // SQUARE + across, y // SQUARE + down].add(ends)
    return squares


def _parts(line: Line, ends: Line) -> bool:
    (x, y), (far_x, far_y) = line
    first, second = ((far_x - x) * (b - y) - (far_y - y) * (a - x) for a, b in ends)
    return first * second < 0


def mishaps(shot: Slide) -> list[str]:
    run, walls, found = shot.run(), _walls_by_square(shot.parts), set[str]()
    underground = {
        (k.disc, round(k.time / FRAME)) for k in run.knocks if isinstance(shot.parts[k.part], Tunnel)
    }
    places, strides = {index: disc[:2] for index, disc in enumerate(shot.discs) if disc}, {}
    for nth, frame in enumerate(run.frames):
        for index in frame.keys() & places.keys():
            x, y, _ = frame[index]
            step, places[index] = (places[index], (x, y)), (x, y)
            strides[index], near = dist(*step), walls[x // SQUARE, y // SQUARE]
            if (index, nth) not in underground and any(_parts(step, w) and _parts(w, step) for w in near):
                found.add("through a wall")
    for index in (index for index in strides if run.rests[index]):
        place = places[index]
        last = max(nth for nth, frame in enumerate(run.frames) if index in frame)
        was_stunned = any(index in hit[1:3] and round(hit.time / FRAME) == last for hit in run.contacts)
        if strides[index] >= LAST_STRIDE and not was_stunned:
            found.add("cut short")
        if any(part.gap(place) < RADIUS - GRAZE for part in shot.parts if isinstance(part, Blocker)):
            found.add("at rest in a machine's way")
        if ground_at(shot.parts, *place) in (Ground.WATER, Ground.HOLE):
            found.add("at rest on nothing")
    return sorted(found | ({"too long"} if run.seconds >= LONGEST else set()))
