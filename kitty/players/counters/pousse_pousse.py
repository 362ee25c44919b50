"""Pousse-pousse: hit near enemies hard enough to go out, without following them."""

from collections.abc import Iterator
from math import cos, dist, sin

from kitty.core.game import Move
from kitty.games.counters.flicking import flick
from kitty.games.counters.pousse_pousse import PoussePousse, State, camp, owner
from kitty.physics.table import RADIUS, RESTITUTION, TOP_SPEED, Pose, speed_to_slide
from kitty.players.counters.aiming import FlickThought, bearing, best_shot

HALF_WIDTH, HALF_HEIGHT = (length / 2 for length in PoussePousse.size)
SPEED_PASSED_ON = (1 + RESTITUTION) / 2
SAFE_MARGIN = 80.0


def choose(thought: FlickThought) -> Move:
    return best_shot(thought, _attacks(thought), lambda state: _worth(state, thought.seat))


def _attacks(thought: FlickThought) -> Iterator[Move]:
    counters, rng = thought.sight.view.counters, thought.rng
    pairs = [(a, b) for a in camp(counters, thought.seat) for b in camp(counters, 1 - thought.seat)]
    pairs.sort(key=lambda pair: dist(counters[pair[0]][:2], counters[pair[1]][:2]) * rng.uniform(1, 1.4))
    for attempt in range(8):
        for mine, theirs in pairs:
            start, target = counters[mine], counters[theirs]
            gap, direction = dist(start[:2], target[:2]), bearing(start, target)
            slide = gap + _way_out(target, direction) / SPEED_PASSED_ON**2
            off_centre = rng.uniform(-0.6, 0.6) * RADIUS / gap if attempt else 0.0
            yield flick(
                mine, direction + off_centre, speed_to_slide(slide * rng.uniform(1.1, 1.7)) / TOP_SPEED
            )


def _way_out(pose: Pose, direction: float) -> float:
    ways = ((HALF_WIDTH, pose[0], cos(direction)), (HALF_HEIGHT, pose[1], sin(direction)))
    return min((half / abs(pace) - at / pace) for half, at, pace in ways if abs(pace) > 1e-6)


def _worth(state: State, seat: int) -> float:
    total = 0.0
    for counter, pose in enumerate(state.counters):
        if pose:
            margin = min(HALF_WIDTH - abs(pose[0]), HALF_HEIGHT - abs(pose[1]), SAFE_MARGIN)
            total += (1 + 0.3 * margin / SAFE_MARGIN) * (1 if owner(counter) == seat else -1)
    return total
