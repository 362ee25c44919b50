"""The way round a hole: how far its figurine is from anywhere, and where to aim next."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise, product
from math import atan2, ceil, cos, dist, hypot, inf, sin

from kitty.games.counters.course import SIZE
from kitty.games.counters.hole import PLINTH
from kitty.physics.machines import HUB, Ferry, Machine, Mill, gap_to
from kitty.physics.parts import (
    RAIL_RADIUS,
    Bumper,
    Ground,
    Parts,
    Patch,
    Place,
    Rail,
    Skittle,
    Tunnel,
    ground_at,
    patch_at,
)
from kitty.physics.table import RADIUS, SLOPE_PULL

CELL = 10
SOLID = 8.0
"""No step from cell to cell can cross a rail without coming this near it."""
CLEAR = RADIUS + RAIL_RADIUS + 3
TIGHT, RISKY = 4.0, 2.0
"""What a step costs beside a wall, and near water."""
BUSY, CROSSING = 1.5, 7.0
"""And where something may move a counter, and over water that a ferry or a ramp can get it across."""
A_JUMP, RUN_UP = 130.0, 200.0
TO_SPARE = 30.0
"""How much further than the figurine, or a tunnel's mouth, a flick is meant to be able to slide."""

Cell = tuple[int, int]
AROUND = tuple(product((-1, 0, 1), repeat=2))


def _cell(place: tuple[float, ...]) -> Cell:
    return round(place[0] / CELL), round(place[1] / CELL)


def _middle(cell: Cell) -> Place:
    return cell[0] * CELL, cell[1] * CELL


def along(start: Place, end: Place, step: float = CELL / 2) -> Iterator[Place]:
    steps = max(1, ceil(dist(start, end) / step))
    for index in range(steps + 1):
        yield start[0] + (end[0] - start[0]) * index / steps, start[1] + (end[1] - start[1]) * index / steps


def slide_needed(parts: Parts, start: Place, end: Place) -> float:
    """How far a flick must be able to slide on a bare table, to cover this stretch of a furnished one."""
    direction, drags = atan2(end[1] - start[1], end[0] - start[0]), []
    for place in along(start, end):
        patch = patch_at(parts, *place)
        is_slope = patch and patch.ground is Ground.SLOPE
        pull = SLOPE_PULL * cos(patch.downhill - direction) if patch and is_slope else 0.0
        drags.append((patch.ground.grip if patch else 1.0) - pull)
    return max(1.0, dist(start, end) * sum(drags) / len(drags))


class Route:
    def __init__(self, parts: Parts, figurine: Place) -> None:
        self._parts, self._figurine = parts, figurine
        self._costs = _costs(parts)
        self._mouths = {_cell(part.mouth): part for part in parts if isinstance(part, Tunnel)}
        self._far: dict[Cell, float] = {}
        self._next: dict[Cell, Cell] = {}
        queue = [(0.0, _cell(figurine), _cell(figurine))]
        while queue:
            far, cell, onward = heappop(queue)
            if cell in self._far:
                continue
            self._far[cell], self._next[cell] = far, onward
            for across, down in AROUND:
                near = cell[0] + across, cell[1] + down
                if near in self._costs and near not in self._far and near not in self._mouths:
                    heappush(queue, (far + CELL * hypot(across, down) * self._costs[near], near, cell))
            for mouth, tunnel in self._mouths.items():
                if _cell(tunnel.way_out) == cell:
                    heappush(queue, (far, mouth, cell))

    def _start(self, place: Place) -> tuple[float, Cell]:
        x, y = _cell(place)
        cells = ((x + across, y + down) for across, down in AROUND)
        return min((self._far.get(cell, inf) + dist(place, _middle(cell)), cell) for cell in cells)

    def to_go(self, place: Place) -> float:
        """Infinite where no way leads to the figurine."""
        return self._start(place)[0]

    def waypoint(self, place: Place) -> Place:
        """The furthest point of the way that can be reached in a straight line."""
        far, cell = self._start(place)
        if far == inf:
            return self._figurine
        way = [cell]
        while way[-1] not in self._mouths and self._next[way[-1]] != way[-1]:
            way.append(self._next[way[-1]])
        end = self._mouths[way[-1]].mouth if way[-1] in self._mouths else self._figurine
        dearest = max(self._costs.get(cell, 0.0) for cell in way)
        for point in (end, *map(_middle, way[-2:3:-1])):
            steps = (step for step in along(place, point) if min(dist(step, place), dist(step, end)) > CLEAR)
            costs = (self._costs.get(_cell(step), inf) for step in steps)
            if all(cost < TIGHT or cost == CROSSING == dearest for cost in costs):
                return point
        return _middle(way[4]) if len(way) > 5 else end

    def further(self, place: Place, share: float) -> Place:
        """The last safe place to rest within this share of the way."""
        far, cell = self._start(place)
        while far < inf and self._far[cell] > max(far * (1 - share), PLINTH + 2 * RADIUS):
            patch = patch_at(self._parts, *_middle(cell))
            if (
                self._costs[cell] == 1
                and cell not in self._mouths
                and not (patch and patch.ground is Ground.SLOPE)
            ):
                place = _middle(cell)
            cell = self._next[cell]
        return float(place[0]), float(place[1])

    def plain_shot(self, place: Place) -> tuple[float, float]:
        """The direction and the slide that anyone would try, who does not think of banks."""
        point = self.waypoint(place)
        direction = atan2(point[1] - place[1], point[0] - place[0])
        if point == self._figurine:
            point = (
                point[0] - (PLINTH + RADIUS) * cos(direction),
                point[1] - (PLINTH + RADIUS) * sin(direction),
            )
        jumps = any(ground_at(self._parts, *step) is Ground.RAMP for step in along(place, point))
        return direction, slide_needed(self._parts, place, point) + TO_SPARE + RUN_UP * jumps


def _is_lively(part: object) -> bool:
    is_ground = isinstance(part, Patch) and part.ground in (Ground.BELT, Ground.RAMP)
    return is_ground or isinstance(part, Machine | Skittle)


def _stirs(part: object, place: Place) -> bool:
    if isinstance(part, Machine):
        return part.gap(place) < RADIUS + CELL / 2
    if isinstance(part, Skittle):
        return dist(place, (part.x, part.y)) < RADIUS + part.radius
    return isinstance(part, Patch) and _is_lively(part) and part.holds(*place)


def _bridges(part: object, place: Place) -> bool:
    if isinstance(part, Patch) and part.ground is Ground.RAMP:
        landing = part.x + A_JUMP * cos(part.downhill), part.y + A_JUMP * sin(part.downhill)
        return gap_to((part.x, part.y), landing, place) < CLEAR
    return isinstance(part, Ferry) and part.gap(place) < 0


def _costs(parts: Parts) -> dict[Cell, float]:
    """Of a step onto each cell where a counter can be."""
    across, down = _cell((SIZE[0] / 2, SIZE[1] / 2))
    cells = product(range(-across, across + 1), range(-down, down + 1))
    patches = tuple(part for part in parts if isinstance(part, Patch))
    grounds = {cell: ground_at(patches, *_middle(cell)) for cell in cells}
    costs = {cell: 1.5 if on is Ground.SAND else 1.0 for cell, on in grounds.items() if not on.swallows}
    for x, y in grounds.keys() - costs.keys():
        for near in costs.keys() & {(x + 2 * a, y + 2 * b) for a, b in AROUND}:
            costs[near] = RISKY
    for cell in grounds if any(map(_is_lively, parts)) else ():
        if cell in costs and any(_stirs(part, _middle(cell)) for part in parts):
            costs[cell] = max(costs[cell], BUSY)
        elif cell not in costs and any(_bridges(part, _middle(cell)) for part in parts):
            costs[cell] = CROSSING
    solids = [((part.x, part.y), part.radius - RAIL_RADIUS) for part in parts if isinstance(part, Bumper)]
    solids += [((part.x, part.y), HUB - RAIL_RADIUS) for part in parts if isinstance(part, Mill)]
    for part in parts:
        if isinstance(part, Rail):
            solids += [(point, 0.0) for ends in pairwise(part.points) for point in along(*ends)]
    for point, thickness in solids:
        (x, y), reach = _cell(point), round((CLEAR + thickness) / CELL)
        for cell in product(range(x - reach, x + reach + 1), range(y - reach, y + reach + 1)):
            if cell in costs and (gap := dist(point, _middle(cell)) - thickness) < CLEAR:
                if gap < SOLID:
                    del costs[cell]
                else:
                    costs[cell] = TIGHT
    return costs


@lru_cache(maxsize=32)
def route(parts: Parts, figurine: Place) -> Route:
    return Route(parts, figurine)
