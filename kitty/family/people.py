"""Everyone whom the box knows. A person owns all that is hers; anything else refers to her by her id."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from kitty.core import clock
from kitty.core.comfort import USUAL, Comfort
from kitty.core.setup import ANIMALS, COLOURS, Player
from kitty.core.validation import FORMAT
from kitty.family.records import Album, Count

FAMILY_LIMIT = 12
LITTLE = 6
"""Up to this age, unless a parent says otherwise."""
Animal = Annotated[str, Meta(pattern=f"^({'|'.join(ANIMALS)})\\Z")]


class Status(StrEnum):
    MEMBER = "member"
    GUEST = "guest"
    REMOVED = "removed"
    """Taken out of the family, and kept whole so that she can be brought back."""


@dataclass(frozen=True, slots=True)
class Birth:
    year: Annotated[int, Meta(ge=1, le=9999)]
    month: Annotated[int, Meta(ge=1, le=12)]
    is_given: bool = False
    """Whether someone gave the month. Otherwise it was worked out from an age."""

    @classmethod
    def of(cls, age: int, month: int | None = None) -> "Birth":
        """Without a month she is taken to be half-way to her next birthday, which errs by the least."""
        today = clock.today()
        born_in = month or (today.month + 5) % 12 + 1
        return cls(today.year - age - (today.month < born_in), born_in, month is not None)

    @property
    def age(self) -> int:
        today = clock.today()
        return max(0, today.year - self.year - (today.month < self.month))


@dataclass
class Person:
    id: Count
    animal: Animal
    name: str = ""
    colour: Annotated[int, Meta(ge=0, le=COLOURS[-1])] = 0
    birth: Birth | None = None
    """A guest's is not known."""
    helps: tuple[str, ...] = ()
    album: Album = field(default_factory=Album)
    status: Status = Status.MEMBER
    little: bool | None = None
    """What a parent has said, if her age is not to decide."""
    pushes: bool | None = None
    """Whether she pushes a flick or pulls it back; None until her first."""
    wished: int = 0
    """The last year in which Kitty wished her a happy birthday."""
    visited: date | None = None
    """The last day on which a guest played."""
    comfort: Comfort = USUAL

    @property
    def is_guest(self) -> bool:
        return self.status is Status.GUEST

    @property
    def age(self) -> int | None:
        return self.birth.age if self.birth else None

    @property
    def playing_age(self) -> int | None:
        """Her age, moved to the side of `LITTLE` that a parent has chosen."""
        if self.age is None or self.little is None:
            return self.age
        return min(self.age, LITTLE) if self.little else max(self.age, LITTLE + 1)

    @property
    def is_little(self) -> bool:
        return self.playing_age is not None and self.playing_age <= LITTLE

    @property
    def is_owed_a_wish(self) -> bool:
        today, birth = clock.today(), self.birth
        return (
            birth is not None and birth.is_given and birth.month == today.month and self.wished != today.year
        )

    def player(self) -> Player:
        return Player(
            animal=self.animal,
            name=self.name,
            helps=self.helps,
            person=self.id,
            colour=self.colour,
            hat=self.album.hat,
        )


@dataclass(frozen=True)
class PastEvening:
    day: date
    players: tuple[Player, ...]
    games: tuple[str, ...]
    cups: tuple[Count, ...]
    winners: tuple[tuple[Count, ...], ...] = ()
    """Of each game, by their places in `players`. Format 1 did not keep them."""

    def __post_init__(self) -> None:
        is_drawable = all(p.animal in ANIMALS and p.colour in COLOURS for p in self.players)
        if not 0 < len(self.cups) == len(self.players) or not is_drawable:
            raise ValueError("not an evening")


@dataclass(frozen=True)
class Book:
    evenings: list[PastEvening] = field(default_factory=list)
    format: int = FORMAT


@dataclass
class Family:
    format: int = FORMAT
    people: list[Person] = field(default_factory=list)
    next_id: Count = 1
    """No id is given twice."""
    guest_album: Album = field(default_factory=Album)
    """Guests come and go, and what they earn stays here."""
    tallies: dict[str, Count] = field(default_factory=dict)
    """Under "1>2/goose", how often person 1 has won a game of goose that person 2 lost."""

    def __post_init__(self) -> None:
        ids = [person.id for person in self.people]
        if len(set(ids)) < len(ids) or len(self.members) > FAMILY_LIMIT:
            raise ValueError("not a family")
        self.next_id = max([self.next_id, *(id + 1 for id in ids)])

    @property
    def members(self) -> list[Person]:
        return sorted((p for p in self.people if p.status is Status.MEMBER), key=lambda person: person.id)

    @property
    def guests(self) -> list[Person]:
        return [person for person in self.people if person.is_guest]

    @property
    def removed(self) -> list[Person]:
        """The latest last."""
        return [person for person in self.people if person.status is Status.REMOVED]

    def person(self, id: int | None) -> Person | None:
        return next((person for person in self.people if person.id == id), None)

    def present(self, ids: Iterable[int | None]) -> list[Person]:
        """Those of them who can be given a seat."""
        return [p for p in map(self.person, ids) if p and p.status is not Status.REMOVED]

    def album_of(self, id: int | None) -> Album:
        person = self.person(id)
        return self.guest_album if person is None or person.is_guest else person.album

    def owner(self, id: int | None) -> str:
        """Of her album, as the name of a file has it."""
        return "guests" if self.album_of(id) is self.guest_album else str(id)

    def is_big(self, id: int | None) -> bool:
        """A guest may be of any age, and is neither big nor little."""
        person = self.person(id)
        return person is not None and person.age is not None and not person.is_little

    def wins(self, one: int, other: int, game_id: str = "") -> int:
        """In one game, or in all."""
        pair = f"{one}>{other}/"
        if game_id:
            return self.tallies.get(pair + game_id, 0)
        return sum(count for key, count in self.tallies.items() if key.startswith(pair))

    # Coming and going.

    def join(self, animal: str, age: int, helps: tuple[str, ...] = (), name: str = "") -> Person:
        colour = min(COLOURS, key=[member.colour for member in self.members].count)
        return self._add(Person(self.next_id, animal, name, colour, Birth.of(age), helps))

    def remove(self, member: Person) -> None:
        self.people.remove(member)
        self.people.append(member)
        member.status = Status.REMOVED

    def bring_back(self, person: Person) -> None:
        if len(self.members) < FAMILY_LIMIT:
            person.status = Status.MEMBER

    def new_guest(self, beside: Collection[int] = (), animal: str | None = None) -> Person:
        """With an animal and a colour that neither the members nor the people `beside` her have."""
        others = self.present(beside) * 2 + self.members
        animal = animal or min(ANIMALS, key=[person.animal for person in others].count)
        colour = min(COLOURS, key=[person.colour for person in others].count)
        # Poking a seat must not fill the family's file with guests who never played.
        self.people = [p for p in self.people if not p.is_guest or p.visited or p.name or p.id in beside]
        return self._add(Person(self.next_id, animal, colour=colour, status=Status.GUEST))

    def admit(self, player: Player) -> Player:
        """The player, known to the box. A stranger, or a guest of another day, becomes a guest again."""
        person = self.person(player.person)
        if person is None:
            is_ours = player.person is not None and 0 < player.person < self.next_id
            id = player.person if player.person is not None and is_ours else self.next_id
            colour = player.colour % len(COLOURS)
            person = self._add(
                Person(id, player.animal, player.name, colour, helps=player.helps, status=Status.GUEST)
            )
        if person.is_guest:
            person.visited = clock.today()
        return replace(player, person=person.id)

    def end_visits(self, staying: Collection[int]) -> None:
        """Forget the guests who have not played today."""
        today = clock.today()
        self.people = [p for p in self.people if not p.is_guest or p.visited == today or p.id in staying]

    def _add(self, person: Person) -> Person:
        self.people.append(person)
        self.next_id = max(self.next_id, person.id + 1)
        return person
