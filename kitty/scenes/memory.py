"""What the box remembers between sittings: settings, the family, and a game in progress for each game."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta

from kitty.core import saves
from kitty.core.match import AnyMatch
from kitty.core.result import Result
from kitty.core.setup import ANIMALS, Player, Setup
from kitty.core.store import FORMAT, Store, read_json
from kitty.core.text import Problem
from kitty.games.catalogue import open_game
from kitty.tables.table import Record

Share = Annotated[float, Meta(ge=0, le=1)]
Animal = Annotated[str, Meta(pattern=f"^({'|'.join(ANIMALS)})\\Z")]
EVENING = "evening"
T = TypeVar("T")


@dataclass
class Settings:
    format: int = FORMAT
    language: Literal["fr", "en"] | None = None
    """None follows the system."""
    muted: bool = False
    effects: Share = 0.75
    voice: Share = 1.0
    full_screen: bool = False
    text_size: Annotated[float, Meta(ge=1, le=1.5)] = 1.0
    speed: Annotated[float, Meta(ge=0.25, le=4)] = 1.0
    reduced_motion: bool = False
    true_flicks: bool = False
    count_myself: bool = False
    shelf: str = "board"
    favourites: list[str] = field(default_factory=list)
    setups: dict[str, Setup] = field(default_factory=dict)


@dataclass
class Member:
    id: int
    animal: Animal
    name: str = ""
    age: Annotated[int, Meta(ge=1, le=120)] = 5
    helps: tuple[str, ...] = ()
    records: dict[str, Record] = field(default_factory=dict)

    def player(self) -> Player:
        return Player(animal=self.animal, name=self.name, helps=self.helps, member=self.id)


@dataclass
class Family:
    format: int = FORMAT
    members: list[Member] = field(default_factory=list)
    next_id: int = 1
    records: dict[str, Record] = field(default_factory=dict)
    """Of everyone who played as a guest."""

    def member(self, id: int | None) -> Member | None:
        return next((member for member in self.members if member.id == id), None)

    def records_of(self, player: Player) -> dict[str, Record]:
        member = self.member(player.member)
        return member.records if member else self.records

    def count(self, name: str, players: tuple[Player, ...], result: Result) -> None:
        counted: list[dict[str, Record]] = []
        for seat, player in enumerate(players):
            records = self.records_of(player)
            if player.is_human and not any(records is other for other in counted):
                counted.append(records)
                won = seat in result.winners and not result.shared
                records[name] = records.get(name, Record()).after(
                    won, result.scores[seat] if result.scores else None
                )


def record_of(records: dict[str, Record], game_id: str) -> Record:
    """With the game's variants that are counted apart added in."""
    kinds = [record for name, record in records.items() if name.partition("/")[0] == game_id]
    return Record(sum(record.played for record in kinds), sum(record.won for record in kinds))


@dataclass
class Evening:
    players: tuple[Player, ...]
    games: list[str]
    winners: list[tuple[int, ...]] = field(default_factory=list)
    """Of each game played so far."""
    format: int = FORMAT

    def __post_init__(self) -> None:
        if not self.games or len(self.players) < 2 or len(self.winners) > len(self.games):
            raise ValueError("not an evening")
        for game in self.games:
            try:
                open_game(Setup(game, self.players))
            except Problem as problem:
                raise ValueError(game) from problem

    def cups(self, seat: int) -> int:
        return sum(seat in winners for winners in self.winners)


class Memory:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.settings = self.read("settings.json", Settings) or Settings()
        self.family = self.read("family.json", Family) or Family()
        setups = self.settings.setups
        setups.update({id: replace(setup, layout=saves.frozen(setup.layout)) for id, setup in setups.items()})

    def read(self, name: str, shape: type[T]) -> T | None:
        return self.store.read(name, lambda content: read_json(content, shape))

    def write(self, name: str, value: object) -> None:
        self.store.write(name, None if value is None else msgspec.json.format(msgspec.json.encode(value)))

    def keep_settings(self) -> None:
        self.write("settings.json", self.settings)

    def keep_family(self) -> None:
        self.write("family.json", self.family)

    def evening(self) -> Evening | None:
        return self.read("evening.json", Evening)

    def keep_evening(self, evening: Evening | None) -> None:
        self.store.write(f"games/{EVENING}.json", None)
        self.write("evening.json", evening)

    def has_game(self, slot: str) -> bool:
        """A slot is a game's id, or `EVENING`."""
        return self.store.has(f"games/{slot}.json")

    def saved_game(self, slot: str) -> AnyMatch | None:
        return self.store.read(f"games/{slot}.json", lambda content: saves.load(content, open_game))

    def keep_game(self, match: AnyMatch, slot: str) -> None:
        """A finished game leaves nothing to resume."""
        self.store.write(f"games/{slot}.json", None if match.result else saves.dump(match))
