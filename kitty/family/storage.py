"""All that the box remembers, and the files that hold it. `docs/saves.md` describes them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any, TypeVar

from kitty.core import clock, saves
from kitty.core.setup import Player
from kitty.core.store import Store
from kitty.core.validation import FORMAT, format_of, read_json, write_json
from kitty.family import migration
from kitty.family.chairs import admitted, ids_in, players_of
from kitty.family.diaries import Diaries
from kitty.family.evening import Evening, Round
from kitty.family.kept_games import KeptGames
from kitty.family.party import Party
from kitty.family.people import Book, Family, PastEvening
from kitty.family.settings import Settings

SETTINGS, FAMILY, EVENING, BOOK = "settings.json", "family.json", "evening.json", "book.json"
DRAFTS_KEPT = 100
T = TypeVar("T")
Old = TypeVar("Old")


@dataclass(frozen=True)
class Work:
    """What the family has made in one game's editors."""

    playable: Any = None
    """The last draft that the rules accepted, as a `Setup.layout`."""
    drafts: list[Any] = field(default_factory=list)
    """What the editor has held, the latest last. Undo goes back through them."""
    format: int = FORMAT


class Storage:
    def __init__(self, store: Store) -> None:
        self.store, self.games = store, KeptGames(store)
        self.is_new = not (store.has(SETTINGS) or store.has(FAMILY))
        settings = self._read(SETTINGS, Settings, migration.OldSettings) or Settings()
        family = self._read(FAMILY, Family, migration.OldFamily) or Family()
        evening = self._read(EVENING, Evening, migration.OldEvening)
        with store.together():
            upgrade = migration.Upgrade(family, self.games)
            self.family = upgrade.family
            self.evening = upgrade.evening(evening)
            self.settings = upgrade.settings(settings)
            upgrade.games()
            if isinstance(family, migration.OldFamily):
                self.evenings = family.evenings
                self.keep_book()
            for game_id, layout in upgrade.layouts.items():
                self.keep_work(game_id, Work(layout))
            if (self.family, self.settings, self.evening) != (family, settings, evening):
                self.keep_family()
                self.keep_settings()
                self.keep_evening()
        self.diaries = Diaries(store, self.family)
        self.end_visits()

    def _read(self, name: str, shape: type[T], old_shape: type[Old]) -> T | Old | None:
        def parse(content: bytes) -> T | Old:
            return (
                read_json(content, shape) if format_of(content) == FORMAT else read_json(content, old_shape)
            )

        return self.store.read(name, parse)

    def keep_settings(self) -> None:
        self.store.write(SETTINGS, write_json(self.settings))

    def keep_family(self) -> None:
        self.store.write(FAMILY, write_json(self.family))

    @cached_property
    def evenings(self) -> list[PastEvening]:
        """The past ones. They grow without end, so they are read only when they are wanted."""
        return (self.store.read(BOOK, lambda content: read_json(content, Book)) or Book()).evenings

    def keep_book(self) -> None:
        self.store.write(BOOK, write_json(Book(self.evenings), is_indented=False))

    def admit(self, players: Sequence[Player], began: Sequence[Player]) -> list[Player]:
        """Each known to the box. The family's file is written only for a guest's first game of the day."""

        def visits() -> list[tuple[int, date | None]]:
            return [(guest.id, guest.visited) for guest in self.family.guests]

        before, known = visits(), admitted(self.family, players, began)
        if visits() != before:
            self.keep_family()
        return known

    # Who is here.

    @property
    def party(self) -> Party:
        return Party.of(self.family, self.settings.at_table)

    @property
    def audience(self) -> Party:
        """The party, or the youngest member if nobody has said who is at the table."""
        if (party := self.party).people:
            return party
        return Party(Party.of(self.family, (member.id for member in self.family.members)).people[:1])

    def gather(self) -> Party:
        """Who a game is set up for. In a box that knows nobody, a new guest."""
        return self.audience if self.audience.people else Party((self.family.new_guest(),))

    def end_visits(self) -> None:
        """A guest's visit lasts for the day, and for an evening that she is in. A box without members has only
        guests, and they stay for as long as they are at the table.
        """
        at_table = [] if self.family.members else self.settings.at_table
        self.family.end_visits([*at_table, *ids_in(self.evening.entrants if self.evening else ())])

    # The evening.

    def keep_evening(self) -> None:
        self.store.write(EVENING, None if self.evening is None else write_json(self.evening))

    def change_rounds(self, start: int, end: int, rounds: list[Round]) -> None:
        assert self.evening is not None
        with self.store.together():
            for round in self.evening.rounds[start:end]:
                self.games.give_up(round.slot, round.game)
            self.evening.rounds[start:end] = rounds
            self.keep_evening()

    def close_evening(self) -> None:
        """Into the family's book, if anything was played."""
        if (evening := self.evening) is None:
            return
        played, who = [round for round in evening.rounds if round.winners is not None], evening.who
        with self.store.together():
            if played:
                past = PastEvening(
                    clock.today(),
                    tuple(replace(p, helps=()) for p in players_of(self.family, evening.entrants)),
                    tuple(round.game for round in played),
                    tuple(map(evening.cups, who)),
                    tuple(tuple(n for n, one in enumerate(who) if one in (r.winners or ())) for r in played),
                )
                self.evenings.append(past)
                self.keep_book()
            for round in evening.rounds:
                self.games.give_up(round.slot, round.game)
            self.evening = None
            self.keep_evening()

    # What the editors make.

    def work(self, game_id: str) -> Work:
        work = self.store.read(_made(game_id), lambda content: read_json(content, Work)) or Work()
        return Work(saves.frozen(work.playable), list(saves.frozen(work.drafts)))

    def keep_work(self, game_id: str, work: Work) -> None:
        self.store.write(_made(game_id), write_json(replace(work, drafts=work.drafts[-DRAFTS_KEPT:]), False))


def _made(game_id: str) -> str:
    return f"made/{game_id}.json"
