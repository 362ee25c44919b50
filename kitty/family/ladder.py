"""The ladder of the eight friends: whom a big player meets next, and what earns a medal."""

from collections.abc import Sequence
from dataclasses import replace

from kitty.core.match import AnyMatch
from kitty.core.setup import HINTS
from kitty.core.skill import LADDER, RUNGS
from kitty.family.chairs import GROWING, ON_THE_LADDER, Chair, Rival, ids_in
from kitty.family.party import Party
from kitty.family.people import Family, Person
from kitty.games.catalogue import Entry


def next_rung(person: Person, game_id: str) -> int:
    """The one above her highest medal. Before her first, the one nearest the rival that grew with her."""
    beaten = [
        place for place, rung in enumerate(LADDER) if rung.animal in person.album.medals.get(game_id, ())
    ]
    if beaten:
        return min(beaten[-1] + 1, len(LADDER) - 1)
    skill = person.album.record(game_id).rival_for(person.age or 0)
    return min(range(len(LADDER)), key=lambda place: abs(LADDER[place].skill - skill))


def with_rungs(family: Family, entry: Entry, chairs: Sequence[Chair], is_evening: bool) -> tuple[Chair, ...]:
    """Where the ladder holds, each rival is on it, and those that nobody asked for are the next to beat.

    An evening's rivals keep the level that they came with, from one game to the next.
    """
    party = Party.of(family, ids_in(chairs))
    holds = entry.ladder and party.has_a_member and not party.has_a_little_one and not is_evening
    due = min((next_rung(p, entry.id) for p in party.people if not p.is_guest), default=0)
    asked = [chair.rival.animal for chair in chairs if chair.rival and chair.rival.is_invited]
    nearest = sorted(range(len(LADDER)), key=lambda place: abs(place - due))
    free = (LADDER[place].animal for place in nearest if LADDER[place].animal not in asked)

    def placed(rival: Rival) -> Rival:
        if holds:
            return Rival(rival.animal if rival.is_invited else next(free), ON_THE_LADDER, rival.is_invited)
        if rival.level == ON_THE_LADDER:
            return replace(rival, level=GROWING if party.has_a_member else "easy")
        return rival

    return tuple(replace(chair, rival=placed(chair.rival)) if chair.rival else chair for chair in chairs)


def is_helped(match: AnyMatch, seat: int) -> bool:
    """Only by a help that was used."""
    player, game = match.players[seat], match.game
    return seat in match.helped or any(map(player.has, game.helps)) or game.setup.open_hands


def medals_won(match: AnyMatch) -> list[tuple[int | None, str]]:
    """The winner, with each friend whom she has beaten by herself, from the first move to the last."""
    result, began = match.result, match.game.setup.players
    if not result or result.shared or len(result.winners) != 1 or match.origin:
        return []
    (seat,) = result.winners
    player = match.players[seat]
    is_her_own = player.is_human and began[seat].is_human and len(player.owners) == 1
    if not is_her_own or player.head_start or player.has(HINTS) or is_helped(match, seat):
        return []
    return [(player.person, each.animal) for each in match.players if each.style and each.animal in RUNGS]
