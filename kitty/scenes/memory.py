"""What the box remembers between sittings: settings, the family, and a game in progress for each game."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta

from kitty.core import saves
from kitty.core.match import AnyMatch
from kitty.core.result import Result
from kitty.core.setup import Player, Setup
from kitty.core.store import FORMAT, Store, read_json
from kitty.games.catalogue import open_game
from kitty.tables.table import Record

Share = Annotated[float, Meta(ge=0, le=1)]
Animal = Literal["cat", "rabbit", "bear", "fox", "frog", "panda", "owl", "mouse"]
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

    def has_game(self, game_id: str) -> bool:
        return self.store.has(f"games/{game_id}.json")

    def saved_game(self, game_id: str) -> AnyMatch | None:
        return self.store.read(f"games/{game_id}.json", lambda content: saves.load(content, open_game))

    def keep_game(self, match: AnyMatch) -> None:
        """A finished game leaves nothing to resume."""
        self.store.write(f"games/{match.game.setup.game}.json", None if match.result else saves.dump(match))
