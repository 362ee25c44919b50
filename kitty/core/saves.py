"""A match as JSON and back. `docs/saves.md` describes the format."""

from dataclasses import dataclass, replace
from typing import Any, Protocol

import msgspec

from kitty.core.bounds import MANY, are_seats, one_each, within
from kitty.core.game import AnyGame
from kitty.core.match import AnyMatch, IllegalMove, LogLine, Match, Position
from kitty.core.pending import NOTHING, Pending
from kitty.core.result import Result
from kitty.core.setup import Player, Setup
from kitty.core.text import Problem
from kitty.core.validation import FORMAT, Damaged, read_json

TRIAL_MOVES = 3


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
    log: list[LogLine]
    players: tuple[Player, ...] | None = None
    """Where someone has come or gone since the set-up."""
    pending: Pending | None = None
    helped: tuple[int, ...] = ()


def dump(match: AnyMatch) -> bytes:
    origin = _place(match.origin) if match.origin else None
    now = None if match.players == match.game.setup.players else match.players
    pending = None if match.pending == NOTHING else match.pending
    return msgspec.json.encode(
        _Save(
            FORMAT,
            match.game.setup,
            match.seed,
            origin,
            _place(match.position),
            match.log,
            now,
            pending,
            tuple(sorted(match.helped)),
        )
    )


def load(content: bytes, open_game: Opener) -> AnyMatch:
    """Raises `Unreadable`. A log that the rules no longer replay is dropped, and the state is kept.

    Only what the file holds is compared, so a `State` may gain fields.
    """
    save = read_json(content, _Save)
    try:
        game = open_game(replace(save.setup, layout=frozen(save.setup.layout)))
        origin = _vouched(game, save.seed, save.origin) if save.origin else None
        match = Match(game, save.seed, origin)
        if not (_replays(match, save.log) and _holds(msgspec.to_builtins(match.state), save.position.state)):
            match = Match(game, save.seed, _vouched(game, save.seed, save.position))
        if save.players is not None:
            if len(open_game(replace(game.setup, players=save.players)).seats) != len(game.seats):
                raise Damaged
            match.players = save.players
        match.pending, match.helped = save.pending or NOTHING, set(save.helped)
        return match
    except (Problem, msgspec.ValidationError) as error:
        raise Damaged from error


def _replays(match: AnyMatch, log: list[LogLine]) -> bool:
    try:
        for step in log:
            match.play(step.seat, frozen(step.move), frozen(step.luck), step.at)
    except IllegalMove:
        return False
    return True


def _holds(now: Any, then: Any) -> bool:
    if isinstance(then, dict):
        return isinstance(now, dict) and all(name in now and _holds(now[name], then[name]) for name in then)
    if isinstance(then, list):
        return isinstance(now, list | tuple) and len(now) == len(then) and all(map(_holds, now, then))
    return bool(now == then)


def _vouched(game: AnyGame, seed: int, place: _Place) -> Position[Any]:
    """A position with no log behind it must be within the rules' bounds, and one that they can go on from."""
    position: Position[Any] = Position(msgspec.convert(frozen(place.state), game.state_type), place.legs)
    if not game.could_reach(position.state) or not all(_is_a_leg(game, leg) for leg in place.legs):
        raise Damaged
    trial = Match(game, seed, position)
    for _ in range(TRIAL_MOVES):
        game.standing(trial.state)
        for viewer in (None, *game.seats):
            trial.sight(viewer)
        for seat in trial.turn[:1]:
            moves = trial.moves(seat)
            trial.play(seat, moves[0] if moves else game.sample(trial.state, seat, trial.rng(seat)))
    if not (trial.turn or trial.result):
        raise Damaged
    return position


def _is_a_leg(game: AnyGame, leg: Result) -> bool:
    scores = leg.scores or (0,) * len(game.seats)
    return (
        are_seats(game.seats, *leg.winners) and one_each(game.seats, scores) and within(-MANY, MANY, *scores)
    )


def _place(position: Position[Any]) -> _Place:
    return _Place(position.state, tuple(replace(leg, reason=None) for leg in position.legs))


def frozen(value: Any) -> Any:
    """JSON has only lists, where moves and states have tuples."""
    if isinstance(value, (list, tuple)):
        return tuple(map(frozen, value))
    if isinstance(value, dict):
        return {name: frozen(part) for name, part in value.items()}
    return value
