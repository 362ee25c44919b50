"""Games in progress, one to a slot, and behind each slot the games that were put away from it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple
from weakref import WeakSet

import msgspec

from kitty.core import saves
from kitty.core.game import DEALER, AnyGame
from kitty.core.match import AnyMatch, LogLine
from kitty.core.result import Result
from kitty.core.setup import Player, Setup
from kitty.core.store import Store
from kitty.core.validation import FORMAT, Damaged, Unreadable, format_of, read_json
from kitty.games.catalogue import GAMES, open_game

PILE_LIMIT = 8


@dataclass(frozen=True)
class PutAway:
    """A game that was replaced or stopped."""

    game: msgspec.Raw
    record_name: str = ""
    """Under which albums counted it. Format 1 counted stopped games."""
    result: Result | None = None
    """If it was stopped."""


@dataclass(frozen=True)
class _Pile:
    games: list[PutAway] = field(default_factory=list)
    """The latest last."""
    format: int = FORMAT


@dataclass(frozen=True)
class _Seats:
    players: tuple[Player, ...]


@dataclass(frozen=True)
class _Glance:
    """As much of a save as a list needs."""

    setup: _Seats
    log: list[LogLine]
    players: tuple[Player, ...] | None = None


class Summary(NamedTuple):
    slot: str
    place: int | None
    """In the slot's pile. None is the game in progress."""
    players: tuple[Player, ...]
    moves: int


class KeptGames:
    """An activity names its slot. A game for its own sake has its id, and after `_` its party's people."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._held: WeakSet[AnyMatch] = WeakSet()

    def has(self, slot: str) -> bool:
        return self._store.has(_kept(slot))

    def slots_of(self, game_id: str) -> list[str]:
        names = self._store.names("games") | self._store.names("replaced")
        return sorted(slot for slot in names if slot.partition("_")[0] == game_id)

    def summaries(self, game_id: str) -> list[Summary]:
        """The games in progress, then those that were put away."""
        slots = self.slots_of(game_id)
        kept = (self._store.read(_kept(slot), partial(_summary, slot, None)) for slot in slots)
        found = [summary for summary in kept if summary]
        for slot in slots:
            for place, each in reversed(list(enumerate(self.pile(slot)))):
                with suppress(Unreadable):
                    found.append(_summary(slot, place, bytes(each.game)))
        return found

    def load(self, slot: str) -> AnyMatch | None:
        match = self._store.read(_kept(slot), lambda content: _match(content, slot))
        if match:
            self._held.add(match)
        return match

    def holds(self, match: AnyMatch) -> bool:
        """Whether this match came out of a slot, or has been put in one."""
        return match in self._held

    def keep(self, match: AnyMatch, slot: str) -> None:
        """Another game in the slot is put away."""
        with self._store.together():
            if not self.holds(match):
                self.put_away(slot)
                self._held.add(match)
            self._store.write(_kept(slot), saves.dump(match))

    def clear(self, slot: str) -> None:
        self._store.write(_kept(slot), None)

    def put_away(self, slot: str) -> None:
        if match := self.load(slot):
            with self._store.together():
                self.pile_on(slot, match)
                self.clear(slot)

    def pile_on(
        self, slot: str, match: AnyMatch, record_name: str = "", result: Result | None = None
    ) -> None:
        self.set_pile(slot, [*self.pile(slot), PutAway(msgspec.Raw(saves.dump(match)), record_name, result)])

    def has_pile(self, slot: str) -> bool:
        return self._store.has(_pile(slot))

    def pile(self, slot: str) -> list[PutAway]:
        def parse(content: bytes) -> list[PutAway]:
            games = (
                [read_json(content, PutAway)] if format_of(content) == 1 else read_json(content, _Pile).games
            )
            # The others are checked as they come to the top.
            for each in games[-1:]:
                _match(bytes(each.game), slot)
            return games

        return self._store.read(_pile(slot), parse) or []

    def set_pile(self, slot: str, games: list[PutAway]) -> None:
        self._store.write(_pile(slot), msgspec.json.encode(_Pile(games[-PILE_LIMIT:])) if games else None)

    def take_back(self, slot: str, place: int = -1) -> tuple[AnyMatch, PutAway] | None:
        """One of the pile becomes the kept game, which goes under the pile: asking again goes through them all."""
        if not (pile := self.pile(slot)):
            return None
        taken, kept = pile.pop(place), self.load(slot)
        if not (match := self._store.attempt(partial(_match, bytes(taken.game), slot))):
            return None
        with self._store.together():
            self.set_pile(slot, [*([PutAway(msgspec.Raw(saves.dump(kept)))] if kept else []), *pile])
            self._held.add(match)
            self.keep(match, slot)
        return match, taken

    def rename(self, slot: str, slot_for: Callable[[Sequence[Player]], str]) -> None:
        """Move a slot's games, unopened, each to the slot for its players."""
        kept = self._store.read(_kept(slot), lambda content: (content, _summary(slot, None, content)))
        if kept and (goal := slot_for(kept[1].players)) != slot and not self.has(goal):
            self._store.write(_kept(goal), kept[0])
            self.clear(slot)
        if pile := self.pile(slot):
            self.set_pile(slot, [])
            goal = slot_for(_summary(slot, None, bytes(pile[-1].game)).players)
            self.set_pile(goal, [*self.pile(goal), *pile])

    def give_up(self, slot: str, game_id: str) -> None:
        """Empty a slot that will not be used again. Its games can still be had back, from their game's own."""
        with self._store.together():
            self.put_away(slot)
            if pile := self.pile(slot):
                self.set_pile(game_id, [*self.pile(game_id), *pile])
                self.set_pile(slot, [])


def _kept(slot: str) -> str:
    return f"games/{slot}.json"


def _pile(slot: str) -> str:
    return f"replaced/{slot}.json"


def _summary(slot: str, place: int | None, content: bytes) -> Summary:
    save = read_json(content, _Glance)
    return Summary(
        slot, place, save.players or save.setup.players, sum(line.seat != DEALER for line in save.log)
    )


def _as_released(setup: Setup) -> AnyGame:
    """In format 1, three or four played pousse-pousse on the round rink, whatever arena was named."""
    is_crowded = setup.game == "pousse-pousse" and len(setup.players) > 2
    return open_game(replace(setup, options={}) if is_crowded else setup)


def _match(content: bytes, slot: str) -> AnyMatch:
    match = saves.load(content, _as_released if format_of(content) == 1 else open_game)
    if (game_id := slot.partition("_")[0]) in GAMES and game_id != match.game.setup.game:
        raise Damaged
    return match
