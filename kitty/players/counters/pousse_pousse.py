"""Pousse-pousse: hit near enemies hard enough to go out, without following them."""

from collections.abc import Iterator
from dataclasses import replace
from math import cos, dist, hypot, sin, sqrt

from kitty.core.game import Move
from kitty.games.counters.arenas import RINK_RADIUS
from kitty.games.counters.flicking import flick
from kitty.games.counters.pousse_pousse import PoussePousse, State, camp, owner, rivals
from kitty.games.counters.route import along
from kitty.games.counters.trick_shots import TrickShot
from kitty.physics.parts import Bumper, Ground, Parts, Patch, Place, ground_at
from kitty.physics.table import RADIUS, RESTITUTION, TOP_SPEED, Pose, speed_to_slide
from kitty.players.counters.aiming import FlickThought, bearing, best_shot, played
from kitty.players.counters.banks import banks

HALF_WIDTH, HALF_HEIGHT = (length / 2 for length in PoussePousse.size)
SPEED_PASSED_ON = (1 + RESTITUTION) / 2
SAFE_MARGIN = 80.0
AMONG_PARTS = 0.6
"""The share of the tries that there is time for, where rails keep counters going."""
THINNEST_CUT = 0.6
"""The cosine of the widest angle at which a counter is worth cutting towards a hole."""


def choose(thought: FlickThought) -> Move:
    if isinstance(thought.game, TrickShot):
        return played(thought, flick(0, *thought.game.trick.way), nerves=0.3)
    parts = thought.game.parts(thought.sight.view)
    is_bare = all(
        isinstance(part, Patch) and min(part.width, part.height) >= 2 * RINK_RADIUS for part in parts
    )
    ideas = _attacks(thought) if is_bare else _attacks_among(parts, thought)
    thought = replace(thought, effort=thought.effort * (AMONG_PARTS if parts else 1))
    return best_shot(thought, ideas, lambda state: _worth(state, thought.seat))


def _attacks_among(parts: Parts, thought: FlickThought) -> Iterator[Move]:
    """Straight hits, cuts towards a hole and banks, the shortest first, and then ways round what is between."""
    counters, rng = thought.sight.view.counters, thought.rng
    holes = [(part.x, part.y) for part in parts if isinstance(part, Patch) and part.ground is Ground.HOLE]
    shots: list[tuple[float, int, float]] = []
    own = camp(counters, thought.seat, thought.sight.view.camps)
    for mine in own:
        start = counters[mine][:2]
        for target in (counters[theirs][:2] for theirs in rivals(thought.sight.view, thought.seat)):
            gap, direction = dist(start, target), bearing(start, target)
            shots += [(1.3 * slide, mine, way) for way, slide in banks(parts, start, target)]
            if not _is_open(parts, start, target):
                continue
            shots.append((gap * (3 if holes else 1), mine, direction))
            for hole in holes:
                onward = bearing(target, hole)
                if (cut := cos(onward - direction)) > THINNEST_CUT:
                    behind = target[0] - 2 * RADIUS * cos(onward), target[1] - 2 * RADIUS * sin(onward)
                    shots.append(((gap + dist(target, hole)) / cut / 2, mine, bearing(start, behind)))
    strengths = (0.65, 1.0) if thought.sight.view.camps == 2 else (0.45, 0.9)
    shots.sort(key=lambda shot: shot[0] * rng.uniform(1, 1.4))
    for attempt in range(4):
        for _, mine, direction in shots[:40]:
            yield flick(mine, rng.gauss(direction, 0.02 * attempt), rng.uniform(*strengths))
        for mine in own:
            yield flick(mine, rng.gauss(bearing(counters[mine], (0, 0)), 0.7), rng.uniform(0.2, 0.5))


def _is_open(parts: Parts, start: Place, end: Place) -> bool:
    bumpers = [part for part in parts if isinstance(part, Bumper)]
    return not any(
        ground_at(parts, *point).swallows
        or any(dist(point, (bumper.x, bumper.y)) < bumper.radius + RADIUS for bumper in bumpers)
        for point in along(start, end, RADIUS)
    )


def _attacks(thought: FlickThought) -> Iterator[Move]:
    counters, rng = thought.sight.view.counters, thought.rng
    state = thought.sight.view
    pairs = [(a, b) for a in camp(counters, thought.seat, state.camps) for b in rivals(state, thought.seat)]
    way_out = _way_out if state.camps == 2 else _way_off_the_round
    pairs.sort(key=lambda pair: dist(counters[pair[0]][:2], counters[pair[1]][:2]) * rng.uniform(1, 1.4))
    for attempt in range(8):
        for mine, theirs in pairs:
            start, target = counters[mine], counters[theirs]
            gap, direction = dist(start[:2], target[:2]), bearing(start, target)
            slide = gap + way_out(target, direction) / SPEED_PASSED_ON**2
            off_centre = rng.uniform(-0.6, 0.6) * RADIUS / gap if attempt else 0.0
            yield flick(
                mine, direction + off_centre, speed_to_slide(slide * rng.uniform(1.1, 1.7)) / TOP_SPEED
            )


def _way_out(pose: Pose, direction: float) -> float:
    ways = ((HALF_WIDTH, pose[0], cos(direction)), (HALF_HEIGHT, pose[1], sin(direction)))
    return min((half / abs(pace) - at / pace) for half, at, pace in ways if abs(pace) > 1e-6)


def _way_off_the_round(pose: Pose, direction: float) -> float:
    onward = pose[0] * cos(direction) + pose[1] * sin(direction)
    return sqrt(max(0.0, onward**2 + RINK_RADIUS**2 - hypot(*pose[:2]) ** 2)) - onward


def _worth(state: State, seat: int) -> float:
    total = 0.0
    for counter, pose in enumerate(state.counters):
        if pose:
            margin = min(HALF_WIDTH - abs(pose[0]), HALF_HEIGHT - abs(pose[1]), SAFE_MARGIN)
            if state.camps > 2:
                margin = min(RINK_RADIUS - hypot(*pose[:2]), SAFE_MARGIN)
            total += (1 + 0.3 * margin / SAFE_MARGIN) * (1 if owner(counter, state.camps) == seat else -1)
    return total
