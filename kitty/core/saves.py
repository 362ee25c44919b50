"""A match as JSON and back. `docs/saves.md` describes the format."""

from dataclasses import dataclass, replace
from typing import Any, Protocol

import msgspec

from kitty.core.game import AnyGame
from kitty.core.match import AnyMatch, IllegalMove, Match, Position, Step
from kitty.core.result import Result
from kitty.core.setup import Setup
from kitty.core.store import FORMAT, Damaged, read_json
from kitty.core.text import Problem


class Opener(Protocol):
    def __call__(self, setup: Setup, /) -> AnyGame: ...


@dataclass(frozen=True, slots=True)
class _Place:
    state: Any
    legs: tuple[Result, ...]


@dataclass(frozen=True, slots=True)
class _Save:
    format: int
    setup: Setup
    seed: int
    origin: _Place | None
    position: _Place
    log: list[Step]


def dump(match: AnyMatch) -> bytes:
    origin = _place(match.origin) if match.origin else None
    return msgspec.json.encode(
        _Save(FORMAT, match.game.setup, match.seed, origin, _place(match.position), match.log)
    )


def load(content: bytes, open_game: Opener) -> AnyMatch:
    """Raises `Unreadable`. A log that the rules no longer replay is dropped, and the state is kept."""
    save = read_json(content, _Save)
    try:
        game = open_game(replace(save.setup, layout=frozen(save.setup.layout)))
        position = _position(game, save.position)
        match = Match(game, save.seed, _position(game, save.origin) if save.origin else None)
        if _replays(match, save.log) and match.state == position.state:
            return match
        return _tried(Match(game, save.seed, position))
    except (Problem, ArithmeticError, AssertionError, LookupError, RecursionError, TypeError, ValueError,
            StopIteration, msgspec.ValidationError) as error:  # fmt: skip
        raise Damaged from error


def _replays(match: AnyMatch, log: list[Step]) -> bool:
    try:
        for step in log:
            match.play(step.seat, frozen(step.move), frozen(step.luck), step.at)
    except IllegalMove:
        return False
    return True


def _tried(match: AnyMatch) -> AnyMatch:
    """A state with no log to vouch for it must at least be one that the rules can show and go on from."""
    game = match.game
    game.standing(match.state)
    for seat in (None, *game.seats):
        match.sight(seat)
    for seat in match.turn:
        if seat >= len(game.seats):
            raise ValueError(seat)
        trial = Match(game, match.seed, match.position)
        moves = trial.moves(seat)
        trial.play(seat, moves[0] if moves else game.sample(trial.state, seat, trial.rng(seat)))
    return match


def _place(position: Position[Any]) -> _Place:
    return _Place(position.state, tuple(replace(leg, reason=None) for leg in position.legs))


def _position(game: AnyGame, place: _Place) -> Position[Any]:
    return Position(msgspec.convert(frozen(place.state), game.state_type), place.legs)


def frozen(value: Any) -> Any:
    """JSON has only lists, where moves and states have tuples."""
    if isinstance(value, (list, tuple)):
        return tuple(map(frozen, value))
    if isinstance(value, dict):
        return {name: frozen(part) for name, part in value.items()}
    return value
