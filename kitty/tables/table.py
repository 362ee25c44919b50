"""How a game is laid out, touched and animated. `docs/adding-a-game.md` walks through an example."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple

from kitty.core.game import DEALER, AnyGame, Event, Move, Seat, Sight, V
from kitty.core.pending import NOTHING, Pending
from kitty.core.setup import Player
from kitty.core.text import Text, text
from kitty.family.bests import Best
from kitty.family.records import Record
from kitty.tables.asking import Asker, LastMove
from kitty.tables.description import Description, G, description_of
from kitty.tables.finale import honour
from kitty.tables.lead import lay_rosette
from kitty.tables.seats import badge, colour_of, name_of
from kitty.ui import theme
from kitty.ui.layout import STAGE, Action, Layout, Point, Press, Spot, below_band
from kitty.ui.show import Show

AREA = below_band(STAGE)
"""The stage below the band."""


class Privacy(Enum):
    """What a person's turn needs, where hands are secret and several people share the screen."""

    CURTAIN = auto()
    OPEN = auto()
    """There is nothing to hide: their hand is simply shown."""
    BLIND = auto()
    """There is nothing to choose: the table is laid out for the room, with their move."""


class Context(NamedTuple):
    """What a table is told as it is made."""

    players: tuple[Player, ...]
    """Who holds each seat now. The rules know only who began."""
    albums: Sequence[Mapping[str, Record]] = ()
    """Each seat's records before this game, by name."""
    pending: Pending = NOTHING
    last: LastMove[Any] | None = None
    """These two, in a game that is resumed."""
    shows_sums: bool = True
    """Whether sums and odds are shown: not to a little one, unless she is learning to count."""
    little: Collection[Seat] = ()
    """The seats at which a little one plays."""
    bests: Mapping[str, Best] = {}
    """The family's records at what it has made, by name."""


class Table(Description[G, V], Asker[V], ABC):
    curtain: ClassVar[Spot] = Spot(640, 630, 900, 172)
    """What the curtain covers, in a game with secret hands."""

    def __init__(self, game: G, context: Context) -> None:
        Description.__init__(self, game, context.albums)
        sides = [game.side_of(seat) for seat in game.seats]
        self.players = tuple(
            replace(player, colour=context.players[sides.index(side)].colour)
            for player, side in zip(context.players, sides, strict=True)
        )
        """Who holds each seat now. Partners wear the colour of the first of them."""
        self.shows_sums, self.little = context.shows_sums, context.little
        Asker.__init__(self, context.pending, context.last)

    @abstractmethod
    def lay(self, layout: Layout, sight: Sight[V]) -> None:
        """Put everything where it rests, and offer a gesture for each of `sight.moves`."""

    def set_out(self, layout: Layout, sight: Sight[V]) -> None:
        """The table, with the rosette on whoever leads."""
        self.lay(layout, sight)
        sight = self.last.before if self.is_asking and self.last else sight
        if self.is_contest and not self.game.has_one_side and "rosette" not in layout.sprites:
            lay_rosette(layout, sight, self.players)

    def keeps_back(self, layout: Layout, seat: Seat | None) -> bool:
        """Whether the answer must not show yet, since this seat's little one is still looking for it."""
        layout.is_riddle |= seat in self.little and not self.is_stuck
        return seat in self.little and not self.is_stuck

    def offer_to_find(
        self, layout: Layout, seat: Seat, right: Mapping[str, Action], among: Iterable[str]
    ) -> None:
        """Each of these sprites takes a touch, and the right ones glow once she is stuck."""
        glows = not self.keeps_back(layout, seat)
        for id in dict.fromkeys((*among, *right)):
            layout.offer(Press(id, right.get(id, self.miss), glow=glows and id in right))

    @abstractmethod
    def prompt(self, sight: Sight[V]) -> Text:
        """What the person whose turn it is should do. The band adds who that is."""

    def moved(self, last: LastMove[V]) -> None:
        super().moved(last)
        self.notice(last.before.view, last.after, last.news)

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
    def kittys_seats(self) -> tuple[Seat, ...]:
        """The computers' seats in which it is Kitty herself who plays."""
        return ()

    def narration(self, sight: Sight[V]) -> Text | None:
        """Words that the table shows, for the voice to read whenever they change."""
        return None

    @property
    def haste(self) -> float:
        """How many times faster the computers' moves pass just now, since the people would only be waiting."""
        return 1.0

    def is_a_formality(self, sight: Sight[V]) -> bool:
        """Whether a game without choices is already won, so that its last moves are made for her, quickly."""
        return False

    def needs_the_paw(self, seat: Seat) -> bool:
        """Whether this seat's last moves have got it nowhere, so that the paw comes unasked."""
        return False

    def why_no_hint(self, sight: Sight[V]) -> Text | None:
        return None

    def finale(self, show: Show, sight: Sight[V]) -> None:
        """Script the end, on the table, before the buttons come over it."""
        honour(show, sight, self.players)

    def waiting(self, sight: Sight[V]) -> Text | None:
        """The band's words while it is no person's turn. With None, the band stays as it was."""
        return text("is playing…") if sight.turn and sight.turn[0] != DEALER else None

    def name(self, seat: Seat) -> Text:
        return text("Kitty") if seat in self.kittys_seats else name_of(self.players[seat])

    def heads(self, seat: Seat) -> int:
        """How many people its name stands for, so that a verb can agree."""
        return len(self.players[seat].people)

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

    def badge_at(
        self, layout: Layout, sight: Sight[V], seat: Seat, spot: Spot, score: int | str | None = None
    ) -> None:
        self.badge(layout, sight, seat, *spot.at, score, spot.width)


AnyTable = Table[Any, Any]


def table_for(game: AnyGame, context: Context | None = None) -> AnyTable:
    table = description_of(game.setup.game).variant(game)
    assert issubclass(table, Table)
    return table(game, context or Context(game.setup.players))
