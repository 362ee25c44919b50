"""Trying one of the family's holes in the real physics, to learn whether it can be finished, and its par."""

from collections.abc import Iterator
from heapq import heappop, heappush
from math import atan2, dist, tau
from random import Random

from kitty.games.counters.course import SIZE, TOPPLING_IMPULSE
from kitty.games.counters.flicking import velocity
from kitty.games.counters.hole import PLINTH
from kitty.games.counters.own_holes import HIGHEST_PAR, IMPOSSIBLE, Pieces, in_the_way, parts_of
from kitty.games.counters.route import route
from kitty.physics.machines import CYCLE, Place
from kitty.physics.table import TOP_SPEED, Disc, slide, speed_to_slide

SQUARE = 36
"""Millimetres. One resting place stands for all those in its square."""
AIMED, WILD, MOST_PLACES = 10, 10, 40
A_FLICK, NO_WAY = 120.0, 2000.0


def trial(pieces: Pieces) -> Iterator[int | None]:
    """None after each shot, so that a window can go on meanwhile, and last the par.

    It flicks from the most promising place that it has reached. Par is one more than it needed.
    """
    parts, tee, goal = parts_of(pieces), pieces[0][1:3], pieces[1][1:3]
    figurine, rng, way = Disc(*goal, radius=PLINTH, fixed=True), Random(1), route(parts, goal)
    queue: list[tuple[float, int, Place]] = [] if in_the_way(pieces) else [(0.0, 1, tee)]
    seen: set[Place] = {(tee[0] // SQUARE, tee[1] // SQUARE)}
    for _ in range(MOST_PLACES):
        if not queue:
            break
        _, flicks, place = heappop(queue)
        for direction, strength in _shots(way.plain_shot(place), place, pieces, rng):
            counter = Disc(*place, velocity=velocity(direction, strength))
            run = slide((counter, figurine), SIZE, parts, rng.uniform(0, CYCLE))
            yield None
            if any(hit.impulse > TOPPLING_IMPULSE for hit in run.contacts):
                continue
            if run.contacts:
                yield min(HIGHEST_PAR, flicks + 1)
                return
            if (rest := run.rests[0]) and (square := (rest[0] // SQUARE, rest[1] // SQUARE)) not in seen:
                seen.add(square)
                to_go = min(way.to_go(rest[:2]), NO_WAY + dist(rest[:2], goal))
                heappush(queue, (to_go + A_FLICK * flicks, flicks + 1, rest[:2]))
    yield IMPOSSIBLE


def _shots(plain: tuple[float, float], place: Place, pieces: Pieces, rng: Random) -> Iterator[Place]:
    """The plain shot, others at this piece or that, and others all round."""
    yield plain[0], min(1.0, speed_to_slide(plain[1]) / TOP_SPEED)
    for _ in range(AIMED):
        _, x, y, _ = rng.choice(pieces[1:])
        strength = speed_to_slide(dist(place, (x, y)) * rng.uniform(0.9, 2.2)) / TOP_SPEED
        yield atan2(y - place[1], x - place[0]), min(1.0, strength)
    for nth in range(WILD):
        yield tau * (nth + rng.random()) / WILD, rng.uniform(0.3, 0.8)
