"""Where one can go in the box, as values. `scenes/router.py` opens the screen for each.

An activity says who takes part, whether it counts, where it is kept and what leaving it does. Bedtime, the
pause card, the ending and the album ask it, and never the screen.
"""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from kitty.core.game import Move
from kitty.core.match import AnyMatch
from kitty.core.setup import Player
from kitty.core.text import Text, text
from kitty.family.evening import Evening
from kitty.family.party import Party
from kitty.family.people import Family


class Place:
    closes_others: ClassVar[bool] = False
    """Whether only the home screen stays beneath it."""


class Menu(Place, Enum):
    CHOOSER = auto()
    SETTINGS = auto()
    BEDTIME = auto()
    FAMILY = auto()
    FIRST_WELCOME = auto()


@dataclass(frozen=True)
class Night(Place):
    closes_others = True


@dataclass(frozen=True)
class Scoreboard(Place):
    """Of the evening that is under way. Without one, the planning of one."""

    closes_others = True


@dataclass(frozen=True)
class Podium(Place):
    evening: Evening


@dataclass(frozen=True)
class SetUp(Place):
    game: str
    people: int | None = None
    """How many are to play, if not the party."""
    round: int | None = None
    """The id of the evening's round that is being set up."""


@dataclass(frozen=True)
class Start(Place):
    """The party's own game, resumed or begun at once."""

    game: str


@dataclass(frozen=True)
class Garden(Place):
    person: int | None
    """None is the guests'."""
    planting: str | None = None
    """The game whose sticker she has brought from its ending."""


@dataclass(frozen=True)
class Challenges(Place):
    """A game's puzzles or trick shots, with one person's stars."""

    game: str
    player: Player


class Counts(Enum):
    AS_A_GAME = auto()
    """In albums and tallies, and for the growing rival."""
    FOR_STARS = auto()
    FOR_NOTHING = auto()


class Onward(NamedTuple):
    """The button that leaves an activity."""

    name: Text
    icon: str


class Activity(Place):
    counts: ClassVar[Counts] = Counts.FOR_NOTHING

    @property
    def game(self) -> str:
        raise NotImplementedError

    @property
    def players(self) -> tuple[Player, ...]:
        return ()

    @property
    def slot(self) -> str | None:
        """Where its game is kept from one move to the next."""
        return None

    @property
    def then(self) -> Place | None:
        """What leaving it opens. With None, whatever it was opened over comes back."""
        return None

    @property
    def identity(self) -> Hashable:
        """The same for as long as a child would say that she is doing the same thing."""
        return self.then.identity if isinstance(self.then, Activity) else (type(self).__name__, self.game)

    @property
    def can_be_the_last_game(self) -> bool:
        return self.counts is not Counts.FOR_NOTHING

    @property
    def is_over(self) -> bool:
        return False


def party_slot(game_id: str, party: Party) -> str:
    """Each party has its own game in progress. Guests alone share one, as they share an album."""
    return "_".join([game_id, *map(str, party.key if party.has_a_member else ())])


@dataclass(frozen=True)
class Play(Activity):
    """A game for its own sake."""

    match: AnyMatch
    kept_in: str | None = None
    counts = Counts.AS_A_GAME
    closes_others = True

    @property
    def game(self) -> str:
        return self.match.game.setup.game

    @property
    def players(self) -> tuple[Player, ...]:
        return self.match.players

    @property
    def slot(self) -> str | None:
        return self.kept_in

    @property
    def identity(self) -> Hashable:
        return self.game, self.match.seed

    @property
    def is_over(self) -> bool:
        return self.match.result is not None

    @property
    def onward(self) -> Onward | None:
        """With None, its end offers the same again."""
        return None


@dataclass(frozen=True)
class EveningGame(Play):
    round: int = 0

    @property
    def then(self) -> Place:
        return Scoreboard()

    @property
    def onward(self) -> Onward:
        return Onward(text("Scoreboard"), "prizes/cup")


def challenge_slot(family: Family, game_id: str, index: int, person: int | None) -> str:
    """One for each album, so that nobody inherits another's misses."""
    return f"{game_id}-challenge-{index + 1}-{family.owner(person)}"


@dataclass(frozen=True)
class TrickShot(Play):
    """One of a game's challenges, played alone from the first seat. Its score is its stars."""

    index: int = 0
    list_name: Text = field(kw_only=True)
    counts = Counts.FOR_STARS
    closes_others = False

    @property
    def onward(self) -> Onward:
        return Onward(self.list_name, "star")


@dataclass(frozen=True)
class Rehearsal(Play):
    """A magic trick's lesson, which is the trick itself in another mode."""

    leads_to: Place | None = None
    counts = Counts.FOR_NOTHING
    closes_others = False

    @property
    def then(self) -> Place | None:
        return self.leads_to

    @property
    def identity(self) -> Hashable:
        return self.leads_to.identity if isinstance(self.leads_to, Activity) else (Lesson.__name__, self.game)

    @property
    def onward(self) -> Onward:
        return Onward(text("Play!"), "play")


@dataclass(frozen=True)
class Trial(Play):
    """A go at what is open in an editor, which waits beneath it."""

    counts = Counts.FOR_NOTHING
    closes_others = False

    @property
    def onward(self) -> Onward:
        return Onward(text("Back"), "pencil")


@dataclass(frozen=True)
class School(Play):
    """A magic trick that was set up in its Learn mode. It is kept like a game, and counts like a lesson."""

    counts = Counts.FOR_NOTHING


@dataclass(frozen=True)
class WhatIf(Play):
    """A finished game, taken up from one of its moves. It is neither kept nor counted."""

    counts = Counts.FOR_NOTHING
    closes_others = False

    @property
    def onward(self) -> Onward:
        return Onward(text("See it again"), "film")


@dataclass(frozen=True)
class _Looking(Activity):
    """At a match, for one of its seats. The match is never changed."""

    match: AnyMatch
    seat: int

    @property
    def game(self) -> str:
        return self.match.game.setup.game

    @property
    def players(self) -> tuple[Player, ...]:
        return self.match.players


@dataclass(frozen=True)
class Replay(_Looking):
    """A finished game, move by move."""


@dataclass(frozen=True)
class Coaching(_Looking):
    """The moves on which a finished game turned."""


@dataclass(frozen=True)
class Foresight(_Looking):
    """What could follow a hint, in a game that is under way."""

    move: Move


@dataclass(frozen=True)
class _OfAGame(Activity):
    game_id: str

    @property
    def game(self) -> str:
        return self.game_id


@dataclass(frozen=True)
class Lesson(_OfAGame):
    pupils: tuple[Player, ...] = ()
    leads_to: Place | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    """Of the game that it teaches."""

    @property
    def players(self) -> tuple[Player, ...]:
        return self.pupils

    @property
    def then(self) -> Place | None:
        return self.leads_to


@dataclass(frozen=True)
class Solving(_OfAGame):
    puzzle: str
    solver: Player
    counts = Counts.FOR_STARS

    @property
    def players(self) -> tuple[Player, ...]:
        return (self.solver,)

    @property
    def identity(self) -> Hashable:
        return Solving, self.game, self.puzzle


@dataclass(frozen=True)
class Editing(_OfAGame):
    """Its work is kept at every change, as the game's `Work`."""

    options: Mapping[str, str] = field(default_factory=dict)
    """They say which of the game's editors it is."""


@dataclass(frozen=True)
class Begin(Place):
    """A new game, after its lesson if someone at the table meets it for the first time."""

    play: Play
