"""What a game must say about its looks. `docs/adding-a-game.md` walks through an example."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from kitty.core.game import DEALER, AnyGame, Event, Game, Move, Seat, Sight, V
from kitty.core.setup import COUNTING, HINT_BUTTON, HINTS, TAKE_BACKS, Player, Suggestion
from kitty.core.text import Text, text
from kitty.family.records import Record
from kitty.games.catalogue import find
from kitty.tables.feats import Feat
from kitty.tables.page import Page
from kitty.tables.seats import badge, colour_of, name_of
from kitty.ui import theme
from kitty.ui.layout import STAGE, Layout, Point, Spot, below_band
from kitty.ui.looks import Look
from kitty.ui.show import Show

G = TypeVar("G", bound=Game[Any, Any])

AREA = below_band(STAGE)
"""The stage below the band."""


class Editor(ABC):
    """Lets the family make a `Setup.layout` of its own before a game. The rules check it."""

    name: ClassVar[Text]
    prompt: ClassVar[Text]
    options: ClassVar[Mapping[str, str]] = {}
    """Those with which what it makes is played."""

    @abstractmethod
    def __init__(self, game: Any) -> None: ...

    @abstractmethod
    def lay(self, layout: Layout) -> None:
        """Its gestures' actions are functions that change the editor."""

    @abstractmethod
    def value(self) -> Any: ...

    def put(self, id: str, point: Point) -> None:  # noqa: B027 (most editors offer places to drag to)
        """A sprite that was offered to `throw` has been carried to this point."""

    @abstractmethod
    def restore(self, value: Any) -> None:
        """Take up what `value` gave, playable or not, or None for a fresh start. Raises `Problem` for anything else."""

    @abstractmethod
    def clear(self) -> None:
        """Start again, with as much of the layout as the editor shows."""


class Challenges(NamedTuple):
    """Positions to play alone, from the first seat. The score of each is its stars."""

    name: Text
    layouts: Sequence[Any]
    """Each as a `Setup.layout`."""
    picture: Callable[[int], Look]


class Privacy(Enum):
    """What a person's turn needs, where hands are secret and several people share the screen."""

    CURTAIN = auto()
    OPEN = auto()
    """There is nothing to hide: their hand is simply shown."""
    BLIND = auto()
    """There is nothing to choose: the table is laid out for the room, with their move."""


class Sequel(NamedTuple):
    """The same game with other options, which the results card offers first."""

    name: Text
    icon: str
    options: Mapping[str, str]


class Context(NamedTuple):
    """What a table is told as it is made."""

    players: tuple[Player, ...]
    """Who holds each seat now. The rules know only who began."""
    albums: Sequence[Mapping[str, Record]] = ()
    """Each seat's records before this game, by name."""


class Table(ABC, Generic[G, V]):
    page: ClassVar[Page]
    editor: ClassVar[type[Editor] | None] = None
    challenges: ClassVar[Challenges | None] = None
    signs: ClassVar[Mapping[str, str]] = {}
    """Pictures for the set-up screen's choices, by `option/value`."""
    curtain: ClassVar[Spot] = Spot(640, 630, 900, 172)
    """What the curtain covers, in a game with secret hands."""
    shows_hands: ClassVar[bool] = False
    """Offers open hands. Its views then have a `hand`, which is shown in `Layout.open_hands`."""
    plays_for_me: ClassVar[bool | None] = None
    """Whether to offer "play for me". With None, only a game without choices does."""
    is_contest: ClassVar[bool] = True
    """Whether those who don't win have lost."""
    patience: ClassVar[float | None] = None
    """Seconds for which the table asks, when it can do without the answer."""
    feat: ClassVar[Feat | None] = None
    roles: ClassVar[tuple[str, ...]] = ()
    """A picture of what each seat plays, where they differ. The players swap from one game to the next."""
    asks_sums: ClassVar[bool] = False
    won_by: ClassVar[Text | None] = None
    """What the winner did, where the rules give no reason of their own."""
    praises: ClassVar[tuple[tuple[str, Callable[[int], Text]], ...]] = ()
    """Names of gains, the finest first, each with what to tell someone who made so many and still lost."""

    def __init__(self, game: G, context: Context) -> None:
        self.game, self.context = game, context
        sides = [game.side_of(seat) for seat in game.seats]
        self.players = tuple(
            replace(player, colour=context.players[sides.index(side)].colour)
            for player, side in zip(context.players, sides, strict=True)
        )
        """Who holds each seat now. Partners wear the colour of the first of them."""
        self.count_myself = False
        """Whether the family wants a child to be asked for each sum before it is shown."""
        self.by_hand = False
        """Whether a person made the last move, at the screen."""
        self.held: Sequence[Event] = ()
        """The events that are shown only once the table has what it `is_asking` for."""

    @property
    def records(self) -> list[Record]:
        """Each seat's, before this game."""
        albums = self.context.albums or [{}] * len(self.players)
        return [album.get(self.record_name(), Record()) for album in albums]

    @property
    def record(self) -> Record:
        return self.records[0]

    @classmethod
    def variant(cls, game: AnyGame) -> "type[AnyTable]":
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

    @abstractmethod
    def lay(self, layout: Layout, sight: Sight[V]) -> None:
        """Put everything where it rests, and offer a gesture for each of `sight.moves`."""

    @abstractmethod
    def prompt(self, sight: Sight[V]) -> Text:
        """What the person whose turn it is should do. The band adds who that is."""

    def notice(self, before: V, sight: Sight[V], news: Sequence[Event]) -> None:
        """A move has been played and is about to be laid out. A table changes here, never in `lay`."""

    def perform(self, show: Show, event: Event, before: V, after: V) -> None:
        """Script one event of the move that led from one view to the other."""

    def announce(self, show: Show, view: V, move: Move) -> None:
        """Script a computer's open move before it lands, such as its aim. Not for games with secrets."""

    def privacy(self, sight: Sight[V]) -> Privacy:
        """Of the turn that this seat is about to take."""
        return Privacy.CURTAIN

    def recap(self, show: Show, sight: Sight[V]) -> None:
        """Script what someone who lifts the curtain has missed. They may play before it is over."""

    def attempt(self, sight: Sight[V], id: str, point: Point | None) -> Move | Text | None:
        """The move that was tried by putting a sprite at this point, or only touching it.

        The rules then say why it is refused. A table may give the reason itself instead.
        """
        return None

    def respond(self, show: Show) -> None:
        """Script what follows one of the table's own screen-only actions, such as a sound or a sentence."""

    @property
    def is_asking(self) -> bool:
        """Whether the table waits for a person to do something on it before the game may go on."""
        return False

    @property
    def kittys_seats(self) -> tuple[Seat, ...]:
        """The computers' seats in which it is Kitty herself who plays."""
        return ()

    def stop_asking(self) -> None:
        """Go on without the answer, after `patience`."""

    def minutes(self) -> int | None:
        """How long this set-up takes, where that is far from the game's usual length."""
        return None

    def record_name(self) -> str:
        """Games whose names differ are counted apart."""
        return self.game.setup.game

    def narration(self, sight: Sight[V]) -> Text | None:
        """Words that the table shows, for the voice to read whenever they change."""
        return None

    def why_no_hint(self, sight: Sight[V]) -> Text | None:
        return None

    def headline(self, sight: Sight[V]) -> Text | None:
        """For the results card, where "wins" is not the word."""
        return None

    def verdict(self, sight: Sight[V]) -> Text | None:
        """Why the game ended as it did."""
        result = sight.result
        if result and len(sight.legs) > 1:
            return text("That's the best of all the games together!") if not result.shared else None
        if result is None:
            return None
        return result.reason or (self.won_by if result.winners and not result.shared else None)

    def finale(self, show: Show, sight: Sight[V]) -> None:
        """Script the end, on the table, before the results card comes."""

    def keepsake(self, sight: Sight[V]) -> Look | None:
        """For the results card, in place of the scores: up to 800 by 110."""
        return None

    def sequel(self, sight: Sight[V]) -> Sequel | None:
        return None

    def waiting(self, sight: Sight[V]) -> Text:
        """The band's words while it is no person's turn."""
        if sight.turn and sight.turn[0] != DEALER:
            return text("is playing…")
        return find(self.game.setup.game).name

    def name(self, seat: Seat) -> Text:
        return name_of(self.players[seat])

    def colour(self, seat: Seat) -> str:
        return colour_of(self.players[seat])

    def badge(
        self,
        layout: Layout,
        sight: Sight[V],
        seat: Seat,
        x: float,
        y: float,
        score: int | str | None = None,
        width: float = 220,
    ) -> None:
        """A seat's animal, name and score, as `badge/<seat>`. It is 64 high, and lights up on their turn."""
        lit = seat in (sight.result.winners if sight.result else sight.turn[:1])
        layout.add(
            f"badge/{seat}",
            badge(self.players[seat], seat, lit, score, width),
            x,
            y,
            theme.Z_BADGE,
            seat=seat,
        )


AnyTable = Table[Any, Any]


def table_class(game_id: str) -> type[AnyTable]:
    table: type[AnyTable] = import_module(find(game_id).module("tables")).TABLE
    return table


def table_for(game: AnyGame, context: Context | None = None) -> AnyTable:
    return table_class(game.setup.game).variant(game)(game, context or Context(game.setup.players))
