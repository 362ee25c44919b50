"""Trying shots in the real physics, then playing the best with a hand that shakes."""

from collections.abc import Callable, Iterable
from math import atan2
from typing import Any

from kitty.core.game import Move
from kitty.games.counters.flicking import FlickingGame, flick, slipped
from kitty.players.thought import Thought

# The spread of a hand, in radians, as a share of the strength, and in seconds.
SHAKE = {
    "gentle": (0.2, 0.26, 0.4),
    "easy": (0.11, 0.16, 0.25),
    "medium": (0.045, 0.08, 0.1),
    "hard": (0.015, 0.03, 0.03),
}
SHOTS_TRIED = {"gentle": 2, "easy": 4, "medium": 16, "hard": 90}
FINALISTS = 5

FlickThought = Thought[FlickingGame[Any], Any]


def bearing(start: tuple[float, ...], end: tuple[float, ...]) -> float:
    return atan2(end[1] - start[1], end[0] - start[0])


def shaken(thought: FlickThought, shot: Move, nerves: float) -> Move:
    aim, touch, timing = (thought.between(*spreads) * nerves for spreads in zip(*SHAKE.values(), strict=True))
    rng = thought.rng
    return slipped(shot, rng.gauss(0, aim), rng.gauss(0, touch), rng.gauss(0, timing) if shot[4:] else 0)


def played(thought: FlickThought, shot: Move, nerves: float) -> Move:
    return shot if thought.is_advice else shaken(thought, shot, nerves)


def best_shot(
    thought: FlickThought, ideas: Iterable[Move], worth: Callable[[Any], float], nerves: float = 1.0
) -> Move:
    """Try the first ideas once each, at any moment, then the best of them again, to find one that forgives a shake."""
    game, state = thought.game, thought.sight.view

    def tried(shot: Move) -> float:
        chance = game.chance(state, thought.seat, shot)
        assert chance is not None
        return worth(game.apply(state, thought.seat, shot, chance.draw(thought.rng))[0])

    budget = thought.budget(round(thought.between(*SHOTS_TRIED.values())))
    worths: dict[Move, float] = {}
    for idea in ideas:
        shot = flick(idea[1], idea[2], idea[3], game.any_moment(state, thought.rng))
        worths[shot] = tried(shot)
        if len(worths) >= budget * 2 // 3 or thought.out_of_time():
            break
    finalists = sorted(worths, key=worths.__getitem__, reverse=True)[:FINALISTS]
    for _ in range((budget - len(worths)) // len(finalists)):
        if thought.out_of_time():
            break
        for shot in finalists:
            worths[shot] += tried(shaken(thought, shot, nerves))
    return played(thought, max(finalists, key=worths.__getitem__), nerves)
