"""Games in progress, one to a slot, and behind each slot the games that were put away from it."""

from dataclasses import dataclass, field
from weakref import WeakSet

import msgspec

from kitty.core import saves
from kitty.core.match import AnyMatch
from kitty.core.result import Result
from kitty.core.store import Store
from kitty.core.validation import FORMAT, Damaged, format_of, read_json
from kitty.games.catalogue import GAMES, open_game

PILE_LIMIT = 8


@dataclass(frozen=True)
class PutAway:
    """A game that was replaced or stopped."""

    game: msgspec.Raw
    record_name: str = ""
    result: Result | None = None
    """What was counted for it, if it was stopped."""


@dataclass(frozen=True)
class _Pile:
    games: list[PutAway] = field(default_factory=list)
    """The latest last."""
    format: int = FORMAT


class KeptGames:
    """A slot is a game's id, or another name that an activity gives."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._held: WeakSet[AnyMatch] = WeakSet()

    def has(self, slot: str) -> bool:
        return self._store.has(_kept(slot))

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

    def take_back(self, slot: str) -> tuple[AnyMatch, PutAway] | None:
        """The top of the pile becomes the kept game, which goes under the pile: asking again goes through them all."""
        if not (pile := self.pile(slot)):
            return None
        match, kept = _match(bytes(pile[-1].game), slot), self.load(slot)
        with self._store.together():
            self.set_pile(slot, [*([PutAway(msgspec.Raw(saves.dump(kept)))] if kept else []), *pile[:-1]])
            self._held.add(match)
            self.keep(match, slot)
        return match, pile[-1]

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


def _match(content: bytes, slot: str) -> AnyMatch:
    match = saves.load(content, open_game)
    if slot in GAMES and slot != match.game.setup.game:
        raise Damaged
    return match
