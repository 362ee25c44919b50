"""Golf on a course: the plain shot, then banks, then anything, judged by how far is left to go."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from math import pi
from random import Random

from kitty.core.game import Move, Seat
from kitty.games.counters.flicking import flick
from kitty.games.counters.golf_round import GolfRound, State
from kitty.games.counters.route import route
from kitty.games.together import TOGETHER
from kitty.physics.parts import is_timed
from kitty.physics.table import TOP_SPEED, speed_to_slide
from kitty.players.counters.aiming import FlickThought, best_shot
from kitty.players.counters.banks import banks

NERVES = 1.5
PLAINEST, UNSTEADY = 10, 7.0
"""The paw shows the one of the first few ideas that best forgives a child's hand."""
EFFORT = 0.6
"""One counter among rails has fewer shots worth trying than a whole camp."""
MOMENTS = 3
"""At which the plain shot is tried, among parts that move."""
A_FLICK = 350.0
"""Millimetres still to go that are as bad as one more flick."""


def choose(thought: FlickThought) -> Move:
    game, before, seat = thought.game, thought.sight.view, thought.seat
    assert isinstance(game, GolfRound)
    # Together, a flick is judged as it would be by someone who had to go on from it.
    alone = GolfRound(replace(game.setup, options={**game.setup.options, TOGETHER.name: TOGETHER.default}))
    shots: Iterable[Move] = ideas(game, before, thought.rng)
    if thought.is_advice:
        shots = list(islice(shots, PLAINEST)) * (MOMENTS + 1 if is_timed(game.parts(before)) else 1)
    return best_shot(
        replace(thought, game=alone, effort=thought.effort * EFFORT),
        shots,
        lambda after: worth(game, after, seat),
        UNSTEADY if thought.is_advice else NERVES,
    )


def ideas(game: GolfRound, state: State, rng: Random) -> Iterator[Move]:
    hole, place = game.hole(state), state.counters[state.seat][:2]
    way = route(hole.parts, hole.figurine)
    direction, slide = way.plain_shot(place)

    def shot(direction: float, slide: float) -> Move:
        return flick(state.seat, direction, speed_to_slide(slide) / TOP_SPEED)

    yield from [shot(direction, slide)] * (MOMENTS if is_timed(hole.parts) else 1)
    yield from (shot(*bank) for bank in banks(hole.parts, place, hole.figurine))
    whole = max(slide, min(way.to_go(place), 2 * A_FLICK))
    for attempt in range(400):
        yield shot(
            rng.gauss(direction, min(pi, 0.08 + 0.008 * attempt)), rng.uniform(0.7 * slide, 1.3 * whole)
        )


def worth(game: GolfRound, state: State, seat: Seat) -> float:
    """The flicks that the hole looks like taking, negated."""
    flicks = state.cards[seat][-1]
    if seat in state.done:
        return -flicks
    return -flicks - 1 - min(3.0, game.to_go(state, seat) / A_FLICK)
