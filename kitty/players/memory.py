"""A computer's memory for what was turned up. The level sets how fast it fades."""

from collections.abc import Sequence
from math import inf
from random import Random

from kitty.core.game import Event, Move
from kitty.games.memory import Memory, State, gone
from kitty.players.thought import Thought

SPAN = {"easy": 6.0, "medium": 20.0, "hard": inf}
"""How many more things can be turned, on average, before one is forgotten."""


def recall(events: Sequence[Event], level: str) -> dict[int, str]:
    """The set that each remembered place belongs to."""
    sightings: dict[int, tuple[int, str]] = {}
    now = 0
    for event in events:
        if event.name == "dealt":
            sightings = {place: (now, face) for place, face in enumerate(event.args)}
        elif event.name == "turned":
            now += 1
            sightings[event.args[0]] = now, event.args[1]
    # Each sighting draws its own lifespan, so what is forgotten stays forgotten.
    return {
        place: face[0]
        for place, (then, face) in sightings.items()
        if now - then < SPAN[level] * Random(f"{then}/{place}/{face}").expovariate(1)
    }


def choose(thought: Thought[Memory, State]) -> Move:
    view = thought.sight.view
    places = [move[1] for move in thought.sight.moves]
    taken = gone(view)
    known = {
        place: kind
        for place, kind in recall(thought.sight.events, thought.level).items()
        if place not in taken
    }
    if view.up:
        sure = [place for place in places if known.get(place) == view.faces[view.up[0]][0]]
    else:
        kinds = list(known.values())
        sure = [place for place, kind in known.items() if kinds.count(kind) == thought.game.set_size]
    return "turn", thought.rng.choice(sure or [place for place in places if place not in known] or places)
