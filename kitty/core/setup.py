"""Who plays, and with which options."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar

from kitty.core.text import Text

HUMAN = "human"
LEVELS = ("random", "gentle", "easy", "medium", "hard")
KINDS = (HUMAN, *LEVELS)
ANIMALS = ("cat", "rabbit", "bear", "fox", "frog", "panda", "owl", "mouse")
COLOURS = range(8)
"""The theme says what each looks like."""
NAME_LIMIT = 16

HELPS = ("take-backs", "hint-button", "hints", "counting", "aiming-line", "head-start", "still-parts")
TAKE_BACKS, HINT_BUTTON, HINTS, COUNTING, AIMING_LINE, HEAD_START, STILL_PARTS = HELPS
STEPS = 3

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Player:
    """A seat as the rules and the table see it. The name, animal, helps and colour are filled in from the
    family each time that a game opens; a save keeps them only for someone whom the box has forgotten.
    """

    kind: str = HUMAN
    animal: str = ANIMALS[0]
    name: str = ""
    """Empty for a player who goes by their animal."""
    helps: tuple[str, ...] = ()
    person: int | None = None
    """Who this is, member or guest. A computer has one only while it stands in for her."""
    skill: float | None = None
    """Of a rival that grows with a child. Its `kind` is then the nearest level."""
    head_start: int = 0
    """In steps, up to `STEPS`."""
    mate: "Player | None" = None
    """A second person, who takes every other turn of this seat."""
    colour: int = 0
    """One of `COLOURS`. A team wears its first person's."""
    hat: str = ""
    """The name of the shelf whose hat her animal wears, if any."""
    absent: "Player | None" = None
    """A partner who has left this seat, and may come back."""
    style: str = ""
    """Only a friend who plays as its rung of the ladder has one."""

    @property
    def people(self) -> tuple["Player", ...]:
        return (replace(self, mate=None), self.mate) if self.mate else (self,)

    @property
    def owners(self) -> tuple["Player", ...]:
        """The people whose seat it is, here or away. A rival's has none."""
        people = self.people if self.is_human or self.person is not None else ()
        return (*people, self.absent) if self.absent else people

    @property
    def is_human(self) -> bool:
        return self.kind == HUMAN

    def has(self, help: str) -> bool:
        """Whether either of the seat's people has this help."""
        return any(help in person.helps for person in self.people)


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    label: Text
    values: Mapping[str, Text]
    """Each value as the command line spells it, with its label. The first is the default."""
    for_the_young: Mapping[int, str] = field(default_factory=dict)
    """What the set-up screen suggests when the youngest is at most so old."""
    is_a_place: bool = False
    """Whether it says where the game is played, which is picked from pictures before each game."""
    reseats: bool = False
    """Whether the set-up screen seats the players anew for each value."""
    asks_grown_ups: bool = False
    """Whether it is picked like a place when only grown-ups play, who each know the game their own way."""

    def suggested(self, age: int | None) -> str:
        ages = [oldest for oldest in self.for_the_young if age is not None and age <= oldest]
        return self.for_the_young[min(ages)] if ages else self.default

    @property
    def default(self) -> str:
        return next(iter(self.values))


class Suggestion(NamedTuple):
    """The value of an option that a game prefers for these players, until someone chooses another."""

    value: str
    why: Text | None = None


@dataclass(frozen=True, slots=True)
class Preset:
    """Several options that together have a name of their own."""

    label: Text
    options: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Setup:
    game: str
    players: tuple[Player, ...]
    options: dict[str, str] = field(default_factory=dict)
    layout: Any = None
    """A circuit, course or sheet of the family's own, as plain values in tuples."""
    open_hands: bool = False
    """The people at the screen see every hand. Computer players still do not."""


def seated(*kinds: str) -> tuple[Player, ...]:
    """Players of these kinds, each with the next free animal and colour."""
    return tuple(
        Player(kind, ANIMALS[seat % len(ANIMALS)], colour=seat % len(COLOURS))
        for seat, kind in enumerate(kinds)
    )


def people_in(players: Iterable[Player]) -> list[Player]:
    """Those who are playing just now, one by one."""
    return [person for player in players if player.is_human for person in player.people]


def distinct(wishes: Sequence[T], among: Sequence[T]) -> list[T]:
    """Each gets their wish, unless an earlier one has it. They then get one that nobody has, while any is left."""
    given: list[T] = []
    for wish in wishes:
        is_free = wish in among and wish not in given
        given.append(wish if is_free else min(among, key=[*given, *set(wishes)].count))
    return given


def told_apart(players: Sequence[Player]) -> tuple[Player, ...]:
    """With a colour for each seat alone. People keep theirs before computers do."""
    order = sorted(range(len(players)), key=lambda seat: not players[seat].is_human)
    colours = dict(zip(order, distinct([players[seat].colour for seat in order], COLOURS), strict=True))
    return tuple(replace(player, colour=colours[seat]) for seat, player in enumerate(players))


def plain_name(name: str, limit: int = NAME_LIMIT) -> str:
    """Without what cannot be seen: controls, joiners, and marks that have no letter to stand on."""
    kept = ""
    for sign in unicodedata.normalize("NFC", name[: 8 * limit]):
        kind = unicodedata.category(sign)
        # In the alphabets of India and Thailand a vowel is a mark, and may carry another.
        is_vowel = "\u0900" <= sign <= "\u109f" and kind[0] == "M" and any(map(str.isalpha, kept[-2:]))
        is_accent = is_vowel or (unicodedata.combining(sign) and kept[-1:].isalpha())
        if is_accent or kind[0] not in "CM":
            kept += sign
    return kept.lstrip()[:limit]
