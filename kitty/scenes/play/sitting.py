"""A match as the family's cupboard sees it: saved after each move, and counted once at the end."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from kitty.core.game import DEALER, put
from kitty.core.match import AnyMatch, Match
from kitty.core.setup import Player, Setup
from kitty.core.text import Text
from kitty.family.company import with_rivals_grown
from kitty.family.cupboard import Cupboard
from kitty.family.records import Record, record_of
from kitty.games.catalogue import open_game
from kitty.tables.table import AnyTable, Context, table_class, table_for


def new_match(setup: Setup, seed: int | None = None) -> AnyMatch:
    return Match(open_game(setup), secrets.randbits(48) if seed is None else seed)


class Occasion(NamedTuple):
    """What a game is part of: where it is saved, and what comes after it."""

    slot: str
    next_name: Text
    next_icon: str
    go_on: Callable[[], object]


class Sitting:
    def __init__(self, cupboard: Cupboard, match: AnyMatch, occasion: Occasion | None) -> None:
        self._cupboard, self._match, self.occasion = cupboard, match, occasion
        self.setup = setup = match.game.setup
        self.slot = occasion.slot if occasion else setup.game
        albums = [
            cupboard.family.records_of(player)
            for seat in match.players
            if seat.is_human
            for player in seat.people
        ]
        self.is_someones_first = any(not record_of(records, setup.game).played for records in albums)
        self.was_stopped = self._is_counted = False
        self._record_name = setup.game

    def new_table(self) -> AnyTable:
        players = self._match.players
        albums = [dict(self._cupboard.family.records_of(player)) for player in players]
        table = table_for(self._match.game, Context(players, albums))
        self._record_name = table.record_name()
        return table

    @property
    def is_begun(self) -> bool:
        """Merely opening a new game does not replace the one that was kept."""
        match = self._match
        movers = (match.players[step.seat] for step in match.log if step.seat != DEALER)
        return self._cupboard.holds(match) or bool(match.origin) or any(player.is_human for player in movers)

    def keep(self) -> None:
        if not self._match.result:
            if self.is_begun:
                self._cupboard.keep_game(self._match, self.slot)
        elif not self._is_counted:
            self._is_counted = True
            self._cupboard.finish(self._match, self.slot, self._record_name, self.was_stopped, self._feats())

    def _feats(self) -> list[int]:
        match, feat = self._match, table_class(self.setup.game).feat
        return [
            seat
            for seat in match.game.seats
            if feat and not self.was_stopped and feat.is_done(match.game, match.sight(seat), seat)
        ]

    def record_of_first(self) -> Record:
        """Of the first person at the table."""
        people = [person for player in self._match.players if player.is_human for person in player.people]
        return record_of(self._cupboard.family.records_of(people[0]), self.setup.game) if people else Record()

    def stop(self, is_decided: bool) -> None:
        self.was_stopped = not is_decided
        self._match.stop()
        self.keep()

    def anew(self) -> AnyMatch:
        if self._cupboard.holds(self._match):
            self._cupboard.set_aside(self.slot)
        players = self._match.players
        players = players[::-1] if table_class(self.setup.game).roles and self._match.result else players
        return new_match(with_rivals_grown(self._cupboard.family, replace(self.setup, players=players)))

    def with_options(self, options: Mapping[str, str]) -> AnyMatch:
        """A new game for the same people, seated as these options want them."""
        options = {**self.setup.options, **options}
        players = table_class(self.setup.game).seating_for(options, list(self._match.players))
        self._cupboard.set_aside(self.slot)
        return new_match(replace(self.setup, players=tuple(players), options=options))

    @property
    def players(self) -> tuple[Player, ...]:
        return self._match.players

    def reseat(self, seat: int, player: Player) -> AnyMatch:
        was_begun = self.is_begun
        self._match.players = put(self._match.players, seat, player)
        if was_begun:
            self._cupboard.keep_game(self._match, self.slot)
        return self._match

    @property
    def has_way_back(self) -> bool:
        return self._cupboard.has_replaced(self.slot)

    def take_back(self) -> AnyMatch | None:
        return self._cupboard.take_back(self.slot)
