"""What the set-up screen, the rules page, the ending and the album know about a game."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from kitty.core.game import AnyGame, Game, Sight, V
from kitty.core.setup import COUNTING, HINT_BUTTON, HINTS, TAKE_BACKS, Player, Suggestion
from kitty.core.text import Text, text
from kitty.family.records import Record
from kitty.games.catalogue import find
from kitty.tables.editor import Editor
from kitty.tables.feats import Feat
from kitty.tables.page import Page
from kitty.ui.looks import Look

G = TypeVar("G", bound=Game[Any, Any])


class Challenges(NamedTuple):
    """Positions to play alone, from the first seat. The score of each is its stars."""

    name: Text
    layouts: Sequence[Any]
    """Each as a `Setup.layout`."""
    picture: Callable[[int], Look]
    in_a_set: int = 12
    """How many are on a page."""


class Sequel(NamedTuple):
    """The same game with other options, which the ending offers first."""

    name: Text
    icon: str
    options: Mapping[str, str]


class Description(Generic[G, V]):
    page: ClassVar[Page]
    editor: ClassVar[type[Editor] | None] = None
    challenges: ClassVar[Challenges | None] = None
    signs: ClassVar[Mapping[str, str]] = {}
    """Pictures for the set-up screen's choices, by `option/value`."""
    roles: ClassVar[tuple[str, ...]] = ()
    """A picture of what each seat plays, where they differ. The players swap from one game to the next."""
    shows_hands: ClassVar[bool] = False
    """Offers open hands. Its views then have a `hand`, which is shown in `Layout.open_hands`."""
    asks_sums: ClassVar[bool] = False
    plays_for_me: ClassVar[bool | None] = None
    """Whether to offer "play for me". With None, only a game without choices does."""
    is_contest: ClassVar[bool] = True
    """Whether those who don't win have lost."""
    feat: ClassVar[Feat | None] = None
    won_by: ClassVar[Text | None] = None
    """What the winner did, where the rules give no reason of their own."""
    praises: ClassVar[tuple[tuple[str, Callable[[int], Text]], ...]] = ()
    """Names of gains, the finest first, each with what to tell someone who made so many and still lost."""

    def __init__(self, game: G, albums: Sequence[Mapping[str, Record]] = ()) -> None:
        self.game, self._albums = game, albums or [{}] * len(game.seats)

    @property
    def records(self) -> list[Record]:
        """Each seat's, before this game."""
        return [album.get(self.record_name(), Record()) for album in self._albums]

    @property
    def record(self) -> Record:
        return self.records[0]

    @classmethod
    def variant(cls, game: AnyGame) -> "type[AnyDescription]":
        """The table for these rules, in a game that has several."""
        return cls

    @classmethod
    def seating_for(cls, options: Mapping[str, str], players: list[Player]) -> list[Player]:
        """How the set-up screen seats these players when the options change."""
        return players

    @classmethod
    def suggestions(cls, players: Sequence[Player]) -> Mapping[str, Suggestion]:
        """By the name of the option."""
        return {}

    @classmethod
    def helps(cls, game: AnyGame) -> tuple[str, ...]:
        """Those that could matter in this game."""
        choosing = (TAKE_BACKS, HINT_BUTTON, HINTS) * (game.has_choices and not game.real_time)
        return choosing + (COUNTING,) * cls.asks_sums + game.helps

    @classmethod
    def minutes(cls, game: G) -> int | None:
        """How long this set-up takes, where that is far from the game's usual length."""
        return None

    def record_name(self) -> str:
        """Games whose names differ are counted apart."""
        return self.game.setup.game

    @classmethod
    def bests(cls, game: G, sight: Sight[V], seat: int) -> Mapping[str, int]:
        """At the end, this seat's scores at things for which the family keeps a record. The lowest is the best."""
        return {}

    def headline(self, sight: Sight[V]) -> Text | None:
        """For the ending, where "wins" is not the word."""
        return None

    def verdict(self, sight: Sight[V]) -> Text | None:
        """Why the game ended as it did."""
        result = sight.result
        if result and len(sight.legs) > 1:
            return text("That's the best of all the games together!") if not result.shared else None
        if result is None:
            return None
        return result.reason or (self.won_by if result.winners and not result.shared else None)

    def keepsake(self, sight: Sight[V]) -> Look | None:
        """For the ending, in place of the scores: up to 800 by 110."""
        return None

    def sequel(self, sight: Sight[V]) -> Sequel | None:
        return None


AnyDescription = Description[Any, Any]


def description_of(game_id: str) -> type[AnyDescription]:
    description: type[AnyDescription] = import_module(find(game_id).module("tables")).TABLE
    return description
