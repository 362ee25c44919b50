"""Hands a seat's sight to the brain of the game being played."""

from functools import cache
from importlib import import_module
from types import ModuleType

from kitty.core.game import Move, Reaction, Seat
from kitty.core.match import AnyMatch
from kitty.core.skill import skill_of
from kitty.games.catalogue import find
from kitty.players.thought import AnyThought, Thought

RANDOM_REACTION = (0.5, 2.0)


@cache
def brain(game_id: str) -> ModuleType | None:
    """The game's own, or else one that its family shares. None where there is nothing to decide."""
    entry = find(game_id)
    if entry.has("players"):
        return import_module(entry.module("players"))
    family = import_module(f"kitty.players.{entry.family}")
    return family if hasattr(family, "choose") else None


def thought_of(match: AnyMatch, seat: Seat, level: str, effort: float = 1.0) -> AnyThought:
    """A growing rival, or a friend on the ladder, plays at its own skill, unless another level is asked of its seat."""
    player, sight = match.players[seat], match.sight(seat)
    if player.skill is None or level != player.kind:
        return Thought(match.game, seat, sight, skill_of(level), match.rng(seat), effort)
    return Thought(match.game, seat, sight, player.skill, match.rng(seat), effort, style=player.style)


def quick_move(match: AnyMatch, seat: Seat, level: str) -> Move | None:
    """The move, when it takes no thinking."""
    moves = match.moves(seat)
    if len(moves) == 1:
        return moves[0]
    if level == "random" or brain(match.game.setup.game) is None:
        return match.game.sample(match.state, seat, match.rng(seat))
    return None


def think(thought: AnyThought) -> Move:
    module = brain(thought.game.setup.game)
    assert module is not None
    move: Move = module.choose(thought)
    return move


def choose(match: AnyMatch, seat: Seat, level: str, effort: float = 1.0) -> Move:
    return quick_move(match, seat, level) or think(thought_of(match, seat, level, effort))


def react(match: AnyMatch, seat: Seat, level: str) -> Reaction | None:
    """What a computer means to do in a real-time game, and how soon."""
    module = brain(match.game.setup.game)
    if level == "random" or module is None:
        rng = match.rng(seat)
        return rng.uniform(*RANDOM_REACTION), match.game.sample(match.state, seat, rng)
    reaction: Reaction | None = module.react(thought_of(match, seat, level))
    return reaction
