"""Seats as the family chooses them, by reference, and the players that they make for a table."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated

from msgspec import Meta

from kitty.core.setup import ANIMALS, COLOURS, LEVELS, STEPS, Player, distinct
from kitty.core.skill import RUNGS, nearest_level
from kitty.family.people import Animal, Family

GROWING = "growing"
"""The level of a rival that follows a member's results."""
ON_THE_LADDER = "ladder"
"""The level of a friend that plays as strongly as its place on the ladder says."""

Who = int | str
"""A person by her id, or a rival by its animal."""


@dataclass(frozen=True, slots=True)
class Rival:
    animal: Animal
    level: Annotated[str, Meta(pattern=f"^({'|'.join((GROWING, ON_THE_LADDER, *LEVELS))})\\Z")] = "easy"
    is_invited: bool = False
    """Whether someone asked for this one. The others take turns to come."""


@dataclass(frozen=True, slots=True)
class Chair:
    """One person, two, or a rival."""

    people: Annotated[tuple[int, ...], Meta(max_length=2)] = ()
    rival: Rival | None = None
    head_start: Annotated[int, Meta(ge=0, le=STEPS)] | None = None
    """None leaves it to the box to propose."""

    def __post_init__(self) -> None:
        if bool(self.people) == bool(self.rival):
            raise ValueError("a chair holds people or a rival")

    @property
    def who(self) -> tuple[Who, ...]:
        return (self.rival.animal,) if self.rival else self.people


@dataclass(frozen=True, slots=True)
class Choices:
    """What one party decided for one game. Whatever it leaves out is proposed afresh each time."""

    party: tuple[int, ...] = ()
    """In the order of their ids."""
    chairs: tuple[Chair, ...] = ()
    options: dict[str, str] = field(default_factory=dict)
    open_hands: bool = False


def ids_in(chairs: Iterable[Chair]) -> list[int]:
    return [id for chair in chairs for id in chair.people]


def uninvited(chairs: Iterable[Chair]) -> list[Chair]:
    return [replace(c, rival=replace(c.rival, is_invited=False)) if c.rival else c for c in chairs]


def chair_of(player: Player) -> Chair:
    """Of whoever plays the seat just now."""
    if player.is_human and (ids := tuple(p.person for p in player.people if p.person is not None)):
        return Chair(ids, head_start=player.head_start)
    if player.style:
        return Chair(rival=Rival(player.animal, ON_THE_LADDER, is_invited=True))
    level = GROWING if player.skill is not None else "easy" if player.is_human else player.kind
    return Chair(rival=Rival(player.animal, level), head_start=player.head_start)


def players_of(family: Family, chairs: Sequence[Chair], evening: Sequence[Chair] = ()) -> tuple[Player, ...]:
    """Whoever is in the `evening` looks the same in each of its games."""
    looks = looks_of(family, evening)

    def player(chair: Chair) -> Player:
        if chair.rival and chair.rival.level == ON_THE_LADDER:
            animal, skill, style = RUNGS[chair.rival.animal]
            return Player(nearest_level(skill), animal, skill=skill, style=style, colour=-1)
        if rival := chair.rival:
            look, is_growing = (
                looks.get(rival.animal, Player(animal=rival.animal, colour=-1)),
                rival.level == GROWING,
            )
            return replace(
                look, kind="easy" if is_growing else rival.level, skill=1.0 if is_growing else None
            )
        first, *mate = (Player(person=id) for id in chair.people)
        return replace(first, mate=mate[0] if mate else None)

    return as_now(family, [replace(player(c), head_start=c.head_start or 0) for c in chairs], looks)


def looks_of(family: Family, evening: Sequence[Chair]) -> dict[Who, Player]:
    players = players_of(family, evening) if evening else ()
    return {chair.who[0]: player for chair, player in zip(evening, players, strict=True)}


def as_now(
    family: Family, players: Sequence[Player], looks: Mapping[Who, Player] | None = None
) -> tuple[Player, ...]:
    """With each person's name, animal, colour and helps as they are today.

    Where two have the same animal or colour, the later to come takes a free one: members before guests,
    and rivals last. Those who have `looks` keep them, and a friend on the ladder is always itself.
    """
    given = looks or {}

    def own(player: Player) -> Player:
        person = family.person(player.person)
        now = given.get(person.id, person.player()) if person else player
        return replace(
            player, animal=now.animal, name=now.name, helps=now.helps, colour=now.colour, hat=now.hat
        )

    rows = [[own(each) for each in (*p.people, *filter(None, [p.absent]))] for p in players]

    def precedence(place: tuple[int, int]) -> tuple[object, ...]:
        player = rows[place[0]][place[1]]
        person = family.person(player.person)
        if person is None:
            return 3, not player.is_human, place
        return (0 if person.id in given else 2 if person.is_guest else 1), False, (person.id, 0)

    places = sorted(((seat, n) for seat, row in enumerate(rows) for n in range(len(row))), key=precedence)
    for (seat, n), animal in zip(
        places, distinct([rows[s][n].animal for s, n in places], ANIMALS), strict=True
    ):
        if not rows[seat][n].style:
            rows[seat][n] = replace(rows[seat][n], animal=animal)
    seats = [seat for seat, n in places if n == 0]
    colours = dict(zip(seats, distinct([rows[seat][0].colour for seat in seats], COLOURS), strict=True))
    return tuple(
        replace(
            row[0],
            colour=colours[seat],
            mate=row[1] if was.mate else None,
            absent=row[-1] if was.absent else None,
        )
        for seat, (row, was) in enumerate(zip(rows, players, strict=True))
    )


def admitted(family: Family, players: Sequence[Player], began: Sequence[Player]) -> list[Player]:
    """With an identity for everyone whose seat it is, as a game from the command line or an old save needs."""

    def known(player: Player) -> Player:
        mate, absent = (other and known(other) for other in (player.mate, player.absent))
        return replace(family.admit(player), mate=mate, absent=absent)

    return [
        known(now) if now.owners or first.is_human else now for now, first in zip(players, began, strict=True)
    ]


def after_leaving(player: Player, person: int | None) -> Player:
    """Her partner plays on alone; without one, the computer stands in for her."""
    if not player.mate:
        return replace(player, kind="easy")
    gone, staying = sorted(player.people, key=lambda each: each.person != person)
    return replace(staying, head_start=player.head_start, absent=gone)


def after_returning(player: Player, person: int | None) -> Player:
    back, *others = sorted(
        (
            Player(animal=p.animal, name=p.name, helps=p.helps, person=p.person, colour=p.colour)
            for p in player.owners
        ),
        key=lambda each: each.person != person,
    )
    partner = others[0] if others else None
    if player.is_human and partner:
        return replace(partner, head_start=player.head_start, mate=back)
    return replace(back, head_start=player.head_start, absent=partner)
