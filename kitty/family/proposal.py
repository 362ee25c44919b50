"""The one way to a set-up: from a party, a game and what they chose before. It changes nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Any, NamedTuple, Protocol

from kitty.core.game import AnyGame
from kitty.core.match import AnyMatch
from kitty.core.setup import ANIMALS, Player, Setup, Suggestion
from kitty.core.skill import nearest_level
from kitty.core.text import Problem
from kitty.family.chairs import GROWING, Chair, Choices, Rival, Who, chair_of, ids_in, players_of, uninvited
from kitty.family.ladder import with_rungs
from kitty.family.party import GROWN_UP, Party
from kitty.family.people import Family, Person
from kitty.games.catalogue import Entry, fitted, new_game


class Adviser(Protocol):
    """What a game's description says about setting it up."""

    def suggestions(self, players: Sequence[Player]) -> Mapping[str, Suggestion]: ...

    def seating_for(self, options: Mapping[str, str], players: list[Player]) -> list[Player]: ...


@dataclass(frozen=True)
class Request:
    entry: Entry
    adviser: Adviser
    party: Party
    choices: Choices = field(default_factory=Choices)
    layout: Any = None
    evening: Sequence[Chair] = ()
    """Its entrants, who keep their looks from one game to the next."""


class Proposal(NamedTuple):
    game: AnyGame
    chairs: tuple[Chair, ...]
    watching: tuple[Person, ...]
    """Those of the party who have no seat. A screen must say so."""
    suggested: Mapping[str, Suggestion]
    """The game's suggestions that stand, by the name of the option."""


def propose(family: Family, request: Request) -> Proposal:
    entry, choices, adviser = request.entry, request.choices, request.adviser
    chairs = _usable(family, entry, choices.chairs) or _first_seating(family, entry, request.party)
    chairs = with_rungs(family, entry, chairs, bool(request.evening))
    players = players_of(family, chairs, request.evening)
    seated = Party.of(family, ids_in(chairs))
    suggestions = adviser.suggestions(players)
    options = {option.name: seated.suggestion(option) for option in entry.rules.options}
    options |= {name: suggestion.value for name, suggestion in suggestions.items()}
    options |= {
        o.name: choices.options[o.name]
        for o in entry.rules.options
        if choices.options.get(o.name) in o.values
    }
    if (cast := adviser.seating_for(options, list(players))) != list(players):
        chairs = tuple(map(chair_of, cast))
        players = players_of(family, chairs, request.evening)
    bare = tuple(replace(player, head_start=0) for player in _with_rivals_grown(family, entry.id, players))
    game = _allowed(Setup(entry.id, bare, options, request.layout, choices.open_hands))
    game = _with_head_starts(family, game, chairs)
    return Proposal(
        game,
        chairs,
        tuple(person for person in request.party.people if person.id not in ids_in(chairs)),
        {name: each for name, each in suggestions.items() if game.setup.options[name] == each.value},
    )


def recall(
    family: Family, entry: Entry, adviser: Adviser, party: Party, before: Sequence[Choices]
) -> Choices:
    """The party's own seats and options, and the family's latest word on those that don't depend on who plays."""
    own = next((each for each in before if each.party == party.key), Choices(party.key))
    personal = {option.name for option in entry.rules.options if option.for_the_young}
    personal |= set(adviser.suggestions(players_of(family, seat(family, entry, party))))
    own = replace(own, chairs=_taking_turns(family, own.chairs))
    latest = before[-1].options if before else {}
    options = {name: value for name, value in latest.items() if name not in personal}
    return replace(own, options=options | {name: v for name, v in own.options.items() if name in personal})


def again(match: AnyMatch, before: Sequence[Choices], swap: bool, climbs: bool = False) -> Choices:
    """The same people and options. A head start that was the box's own is proposed afresh.

    For someone who `climbs` the ladder, so are the rivals.
    """
    setup, chairs = match.game.setup, [chair_of(player) for player in match.players]
    chairs = uninvited(chairs) if climbs else chairs
    own = next((each for each in reversed(before) if set(ids_in(chairs)) <= set(each.party)), Choices())
    proposed = [chair.people for chair in own.chairs if chair.people and chair.head_start is None]
    chairs = [replace(chair, head_start=None) if chair.people in proposed else chair for chair in chairs]
    return Choices(own.party, tuple(chairs[:: -1 if swap else 1]), dict(setup.options), setup.open_hands)


def for_a_round(
    family: Family, entry: Entry, entrants: Sequence[Chair], starter: Who, choices: Choices
) -> Choices:
    """Everyone in an evening's game, in their usual teams if they have any, with the starter first."""
    rivals = [chair for chair in entrants if chair.rival]
    party = Party.of(family, ids_in(entrants))
    is_everyone = not rivals and sorted(ids_in(choices.chairs)) == sorted(party.ids)
    usual = _usable(family, entry, choices.chairs) if is_everyone else ()
    chairs = list(usual or seat(family, entry, party, rivals))
    first = next((index for index, chair in enumerate(chairs) if starter in chair.who), 0)
    if chairs[first].people[1:] == (starter,):
        chairs[first] = replace(chairs[first], people=chairs[first].people[::-1])
    return replace(choices, chairs=(*chairs[first:], *chairs[:first]))


# Seats.


def seat(family: Family, entry: Entry, party: Party, rivals: Sequence[Chair] = ()) -> tuple[Chair, ...]:
    """Youngest first. When seats are short, or the youngest needs a partner, the young team up with the old."""
    seats = min(entry.max_players, len(party.people) - party.needs_a_partner(entry))
    seats = max(seats, entry.min_players)
    ids = party.ids[: seats * (2 if entry.takes_teams else 1)]
    teams = max(0, len(ids) - seats)
    chairs = [Chair((ids[index], ids[-1 - index])) for index in range(teams)]
    chairs += [Chair((id,)) for id in ids[teams : len(ids) - teams]]
    chairs += rivals[: entry.max_players - len(chairs)]
    while len(chairs) < entry.usual_players:
        chairs.append(new_rival(family, chairs))
    return tuple(chairs)


def _first_seating(family: Family, entry: Entry, party: Party) -> tuple[Chair, ...]:
    played = sum(family.album_of(id).total(entry.id).played for id in party.ids[:1])
    return seat(family, entry, party)[:: -1 if entry.rules.alternates and played % 2 else 1]


def new_rival(family: Family, beside: Sequence[Chair]) -> Chair:
    """The friend whose turn it is, of those whose animal nobody at the table has. Beside a member it grows with her."""
    party = Party.of(family, ids_in(beside))
    here = [*(person.animal for person in party.people), *(c.rival.animal for c in beside if c.rival)]
    free = [animal for animal in ANIMALS if animal not in here] or list(ANIMALS)
    turn = sum(record.played for id in party.ids[:1] for record in family.album_of(id).records.values())
    return Chair(rival=Rival(free[turn % len(free)], GROWING if party.has_a_member else "easy"))


def _taking_turns(family: Family, chairs: Sequence[Chair]) -> tuple[Chair, ...]:
    """With today's friends, at the levels that were chosen."""
    now = list(chairs)
    for seat, chair in enumerate(chairs):
        if chair.rival and not chair.rival.is_invited:
            settled = [c for at, c in enumerate(now) if at < seat or not c.rival or c.rival.is_invited]
            now[seat] = replace(
                chair, rival=replace(chair.rival, animal=str(new_rival(family, settled).who[0]))
            )
    return tuple(now)


def _usable(family: Family, entry: Entry, chairs: Sequence[Chair]) -> tuple[Chair, ...]:
    """All of them, or none if someone in them has gone or the game can't take them."""
    ids = ids_in(chairs)
    are_here = len(set(ids)) == len(ids) == len(family.present(ids))
    fit = entry.min_players <= len(chairs) <= entry.max_players
    return tuple(chairs) * (are_here and fit and (entry.takes_teams or all(len(c.who) == 1 for c in chairs)))


def _with_rivals_grown(family: Family, game_id: str, players: Sequence[Player]) -> list[Player]:
    """Each growing rival plays at the skill that suits the member who needs it lowest."""
    people = family.present(person.person for player in players for person in player.people)
    skills = (p.album.record(game_id).rival_for(p.age) for p in people if p.age is not None)
    skill = min(skills, default=1.0)
    return [
        p if p.skill is None or p.style else replace(p, kind=nearest_level(skill), skill=skill)
        for p in players
    ]


def _allowed(setup: Setup) -> AnyGame:
    """Without an option that these seats can't use, or a layout that the rules no longer take. Both stay stored."""
    try:
        return new_game(fitted(setup))
    except Problem:
        return new_game(fitted(replace(setup, layout=None)))


# Head starts.


def steps_behind(family: Family, game_id: str, chairs: Sequence[Chair]) -> list[int]:
    """A step for every two years behind the eldest seat, and one for every two games lost to it on balance.

    A team is as old as its two people are on average. Rivals and guests get none, and count for nothing.
    """
    ages = {
        seat: fmean(known)
        for seat, chair in enumerate(chairs)
        if (known := [min(p.age, GROWN_UP) for p in family.present(chair.people) if p.age is not None])
    }
    if not ages:
        return [0] * len(chairs)
    eldest = max(ages, key=lambda seat: ages[seat])

    def behind(seat: int) -> int:
        one, other = chairs[eldest].people[0], chairs[seat].people[0]
        lost = family.wins(one, other, game_id) - family.wins(other, one, game_id)
        return int((ages[eldest] - ages[seat]) / 2) + int(lost / 2)

    least = min(map(behind, ages))
    return [behind(seat) - least if seat in ages else 0 for seat in range(len(chairs))]


def _with_head_starts(family: Family, game: AnyGame, chairs: Sequence[Chair]) -> AnyGame:
    behind = steps_behind(family, game.setup.game, chairs)
    # Where the game allows fewer steps than the ages ask for, the youngest still gets the most.
    furthest = max(game.fair_steps, 1, *behind)
    wanted = [
        steps * game.fair_steps // furthest if chair.head_start is None else chair.head_start
        for chair, steps in zip(chairs, behind, strict=True)
    ]
    if not any(wanted):
        return game
    players = game.setup.players
    given = (replace(player, head_start=steps) for player, steps in zip(players, wanted, strict=False))
    return new_game(fitted(replace(game.setup, players=(*given, *players[len(wanted) :]))))
