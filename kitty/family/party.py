"""Who is at the table, and what suits them. Screens ask the party; none of them tests an age."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from kitty.core.setup import COUNTING, Option
from kitty.family.diaries import Diaries
from kitty.family.people import LITTLE, Family, Person
from kitty.games.catalogue import GAMES, Entry

GROWN_UP = 12
"""From this age, being older is no advantage."""
YOUNGEST_GAMES = 4
ON_THEIR_SHELF = 15


def room_for(entry: Entry) -> int:
    """The most people, in teams where there can be any."""
    return entry.max_players * (2 if entry.takes_teams else 1)


@dataclass(frozen=True)
class Party:
    people: tuple[Person, ...]
    """Youngest first. A guest, whose age is not known, comes between the children and the grown-ups."""

    @classmethod
    def of(cls, family: Family, ids: Iterable[int | None]) -> "Party":
        people = family.present(dict.fromkeys(ids))
        return cls(tuple(sorted(people, key=lambda person: GROWN_UP if person.age is None else person.age)))

    @property
    def ids(self) -> list[int]:
        return [person.id for person in self.people]

    @property
    def key(self) -> tuple[int, ...]:
        return tuple(sorted(self.ids))

    @cached_property
    def _ages(self) -> list[int]:
        return [person.playing_age for person in self.people if person.playing_age is not None]

    @property
    def youngest(self) -> int | None:
        return min(self._ages, default=None)

    @property
    def has_a_little_one(self) -> bool:
        return any(person.is_little for person in self.people)

    @property
    def reads_sums(self) -> bool:
        """Whether there is no little one, or one who is learning to count."""
        return not self.has_a_little_one or any(COUNTING in person.helps for person in self.people)

    @property
    def has_a_member(self) -> bool:
        return any(not person.is_guest for person in self.people)

    def suggestion(self, option: Option) -> str:
        return option.suggested(self.youngest)

    def is_asked(self, option: Option) -> bool:
        """Whether a tile asks for it before each game."""
        return option.is_a_place or (option.asks_grown_ups and (self.youngest or 0) > GROWN_UP)

    def can_follow(self, entry: Entry) -> bool:
        """Whether the youngest can play it by herself."""
        return self.youngest is None or entry.age <= max(self.youngest, YOUNGEST_GAMES)

    def needs_a_partner(self, entry: Entry) -> bool:
        """Whether the youngest can play this game of skill only beside an older one, who is there."""
        is_possible = len(self.people) > 2 and entry.takes_teams and entry.thinking
        return is_possible and not self.can_follow(entry) and entry.age <= max(self._ages)

    def suits(self, entry: Entry) -> bool:
        return len(self.people) <= room_for(entry) and (self.can_follow(entry) or self.needs_a_partner(entry))

    def own_games(self) -> list[Entry]:
        """All that the youngest can follow, in an order that only her growing adds to."""
        return sorted(filter(self.can_follow, GAMES.values()), key=lambda entry: entry.age)

    def recent(self, diaries: Diaries) -> list[str]:
        """The youngest's last games, the latest first."""
        return [id for id in diaries.of(self.ids[0] if self.people else None).recent if id in GAMES]

    def shelf(self, theirs: Sequence[str]) -> list[Entry]:
        """`theirs`, and the games nearest the youngest's age from each shelf in turn. Playing one moves nothing."""
        age, turns = min(LITTLE, self.youngest or LITTLE), Counter[str]()

        def turn(entry: Entry) -> int:
            turns[entry.family] += 1
            return turns[entry.family]

        nearest = sorted(
            filter(self.suits, GAMES.values()), key=lambda entry: abs(min(LITTLE, entry.age) - age)
        )
        games = dict.fromkeys([*(GAMES[id] for id in theirs if id in GAMES), *sorted(nearest, key=turn)])
        return sorted(list(games)[:ON_THEIR_SHELF], key=lambda entry: entry.number)
