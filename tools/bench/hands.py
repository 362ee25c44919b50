"""Hands that are not computer players, for measuring the flicking tables: clumsy, straight and wild ones."""

from collections.abc import Iterator
from itertools import product
from math import atan2, pi, radians
from random import Random
from typing import Any

from kitty.core.game import Move
from kitty.core.setup import Setup, seated
from kitty.games.catalogue import open_game
from kitty.games.counters.arenas import ARENAS
from kitty.games.counters.flicking import FlickingGame, Slide, flick, slipped
from kitty.games.counters.golf_round import GolfRound, State
from kitty.games.counters.hole import PLINTH
from kitty.games.counters.holes import COURSES
from kitty.games.counters.route import TO_SPARE, route, slide_needed
from kitty.games.counters.trick_shots import LAYOUTS
from kitty.physics.machines import CYCLE
from kitty.physics.table import RADIUS, TOP_SPEED, speed_to_slide

CLUMSY = (20.0, 0.3)
"""The most by which it errs: degrees, and a share of the strength."""
LIVELY = ("funfair", "seaside")
STRAIGHT = tuple(product((1.0, 1.2, 1.5), (CYCLE * eighth / 8 for eighth in range(8))))
"""How much further than the figurine a straight flick would slide, and its moment."""


def course(name: str) -> GolfRound:
    return GolfRound(Setup("golf", seated("human"), {"course": name}))


def after(game: FlickingGame[Any], state: Any, move: Move) -> Any:
    return game.apply(state, 0, move, game.shot(state, move).draw(Random(0)))[0]


def clumsy(move: Move, rng: Random) -> Move:
    degrees, share = (rng.uniform(-most, most) for most in CLUMSY)
    return slipped(move, radians(degrees), share, 0)


def plain_flick(game: GolfRound, state: State, moment: float) -> Move:
    """Straight at the next place that can be seen, with no thought of a bank."""
    hole = game.hole(state)
    direction, slide = route(hole.parts, hole.figurine).plain_shot(state.counters[state.seat][:2])
    return flick(state.seat, direction, speed_to_slide(slide) / TOP_SPEED, moment)


def clumsy_flicks(game: GolfRound, hole: int, rng: Random) -> int:
    """The parts wait wherever its last shot left them."""
    state, moment = game.teed_up(((0,) * hole,)), rng.uniform(0, CYCLE)
    while not state.done:
        move = clumsy(plain_flick(game, state, moment), rng)
        moment += game.shot(state, move).run().seconds
        state = after(game, state, move)
    return state.cards[0][-1]


def straight_makes_par(game: GolfRound, index: int) -> bool:
    """Whether a steady hand that only ever aims at the figurine does, at any of `STRAIGHT`."""
    hole = game.holes[index]
    for further, moment in STRAIGHT:
        state = game.teed_up(((0,) * index,))
        while not state.done and state.cards[0][-1] < hole.par:
            x, y, _ = state.counters[0]
            slide = max(1.0, slide_needed(hole.parts, (x, y), hole.figurine) - PLINTH - RADIUS) + TO_SPARE
            direction = atan2(hole.figurine[1] - y, hole.figurine[0] - x)
            state = after(
                game, state, flick(0, direction, speed_to_slide(slide * further) / TOP_SPEED, moment)
            )
        if state.done and state.cards[0][-1] <= hole.par:
            return True
    return False


def furnished_tables() -> Iterator[tuple[FlickingGame[Any], Any]]:
    """Every hole, arena and trick shot, with its start."""
    for game in map(course, COURSES):
        yield from ((game, game.teed_up(((0,) * hole,))) for hole in range(len(game.holes)))
    tables = product(ARENAS, (2, 3, 4))
    setups = [Setup("pousse-pousse", seated(*["human"] * seats), {"arena": name}) for name, seats in tables]
    tricks = (Setup("pousse-pousse", seated("human", "human"), layout=each) for each in LAYOUTS)
    for rules in map(open_game, [*setups, *tricks]):
        assert isinstance(rules, FlickingGame)
        yield rules, rules.start()


def wild_shots(each: int) -> Iterator[Slide]:
    """So many on every table, at full strength and at any moment, each from where the last left things."""
    rng = Random(1)
    for game, start in furnished_tables():
        state = start
        for _ in range(each):
            (seat,) = game.turn(state)
            piece = rng.choice(game.flickable(state, seat))
            move = flick(piece, rng.uniform(-pi, pi), 1.0, game.any_moment(state, rng))
            yield (shot := game.shot(state, move))
            state, _ = game.apply(state, seat, move, shot.draw(rng))
            if game.result(state) or game.turn(state)[0] < 0:
                state = start
