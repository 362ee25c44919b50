"""Vise juste: throw for the middle, and stake high against a poor thrower."""

from dataclasses import replace
from math import dist

from kitty.core.game import Move
from kitty.games.counters.flicking import flick
from kitty.games.counters.vise_juste import HAND, TARGET
from kitty.physics.table import TOP_SPEED, speed_to_slide
from kitty.players.counters.aiming import FlickThought, bearing, best_shot

NERVES = 1.3
DEARER = 3
"""A handful costs this many flicks to simulate."""
STRENGTHS = (1.0, 0.985, 1.015)
GOOD_THROWER = 0.8
"""The share of their counters that stop in the target."""


def choose(thought: FlickThought) -> Move:
    if thought.sight.moves:
        return _stake(thought)
    strength = speed_to_slide(dist(HAND, TARGET)) / TOP_SPEED
    throws = [flick(0, bearing(HAND, TARGET), strength * share) for share in STRENGTHS]
    return best_shot(
        replace(thought, effort=thought.effort / DEARER),
        throws,
        lambda state: state.purses[thought.seat],
        NERVES,
    )


def _stake(thought: FlickThought) -> Move:
    stakes = thought.sight.moves
    if thought.level == "easy":
        return thought.rng.choice(stakes)
    rival = [event for event in thought.sight.events if event.seat != thought.seat]
    sent, landed = (
        sum(len(event.args) for event in rival if event.name == name) for name in ("thrown", "counted")
    )
    if not sent:
        return stakes[len(stakes) // 2]
    return stakes[0] if landed > GOOD_THROWER * sent else stakes[-1]
