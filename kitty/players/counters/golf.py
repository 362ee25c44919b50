"""Golf: arrive at the next figurine with a little speed to spare, and never much."""

from collections.abc import Iterator

from kitty.core.game import Move, Seat
from kitty.games.counters.course import BASE, TOPPLING_SPEED
from kitty.games.counters.flicking import flick
from kitty.games.counters.golf import State, to_go
from kitty.games.counters.golf_round import GolfRound
from kitty.physics.table import RADIUS, TOP_SPEED, speed_to_slide, stopping_distance
from kitty.players.counters import golf_round
from kitty.players.counters.aiming import FlickThought, bearing, best_shot

NERVES = 1.9
"""A touch wins another flick, so with an ordinary hand whoever starts would run the whole course."""
TO_SPARE = stopping_distance(TOPPLING_SPEED) / 2


def choose(thought: FlickThought) -> Move:
    if isinstance(thought.game, GolfRound):
        return golf_round.choose(thought)
    before, seat = thought.sight.view, thought.seat
    return best_shot(thought, _approaches(thought), lambda after: _worth(before, after, seat), NERVES)


def _approaches(thought: FlickThought) -> Iterator[Move]:
    state, seat, rng = thought.sight.view, thought.seat, thought.rng
    direction = bearing(state.counters[seat], state.course[state.stages[seat]])
    slide = max(0.0, to_go(state, seat) - BASE - RADIUS) + TO_SPARE
    yield flick(seat, direction, speed_to_slide(slide) / TOP_SPEED)
    # Wider and wider, in case something stands in the way.
    for attempt in range(200):
        length = slide * rng.uniform(0.6, 1.1)
        yield flick(seat, rng.gauss(direction, 0.04 + 0.004 * attempt), speed_to_slide(length) / TOP_SPEED)


def _worth(before: State, after: State, seat: Seat) -> float:
    if after.stages[seat] > before.stages[seat]:
        return 1.0
    has_toppled = seat in after.resting or after.turns > before.turns + 1 + len(before.resting)
    return -to_go(after, seat) / 500 - has_toppled
