"""Something hard to do in a game, which turns its sticker's rim to gold."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from kitty.core.game import AnyGame, Event, Seat, Sight
from kitty.core.text import Text, text

Deed = Callable[[AnyGame, Sight[Any], Seat], bool]
"""Asked of a finished game."""


class Feat(NamedTuple):
    words: Text
    is_done: Deed


def own(sight: Sight[Any], seat: Seat, *names: str) -> Sequence[Event]:
    return [event for event in sight.events if event.seat == seat and event.name in names]


def has_won(sight: Sight[Any], seat: Seat) -> bool:
    return sight.result is not None and seat in sight.result.winners and not sight.result.shared


def gains(name: str, times: int) -> Deed:
    return lambda game, sight, seat: (
        sum(seat in game.shift(e).gainers for e in sight.events if e.name == name) >= times
    )


def once(name: str, test: Callable[[Event], bool]) -> Deed:
    return lambda _, sight, seat: any(map(test, own(sight, seat, name)))


def twice_running(name: str, otherwise: str) -> Deed:
    return lambda _, sight, seat: any(
        a.name == b.name == name for a, b in pairwise(own(sight, seat, name, otherwise))
    )


def wins_without(name: str, most: int = 0) -> Deed:
    """With at most so many losses of this name."""
    return lambda game, sight, seat: (
        has_won(sight, seat)
        and sum(seat in game.shift(e).losers for e in sight.events if e.name == name) <= most
    )


def scoring(least: int) -> Feat:
    """What a head start has added to the score does not count."""

    def is_done(game: AnyGame, sight: Sight[Any], seat: Seat) -> bool:
        at_first = game.standing(game.start()).scores
        given = max(0, at_first[seat] - sum(at_first) // len(at_first)) if at_first else 0
        return bool(sight.result and sight.result.scores and sight.result.scores[seat] - given >= least)

    return Feat(text("Score {n} or more.", n=least), is_done)
