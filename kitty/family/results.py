"""Counting an activity that has ended, once and for the right people, and taking a stopped game back."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import permutations

from kitty.core.match import AnyMatch
from kitty.core.result import Result
from kitty.core.setup import Player, people_in
from kitty.family.activities import Counts, EveningGame, Play, Trial, TrickShot, WhatIf
from kitty.family.chairs import uninvited
from kitty.family.evening import Round
from kitty.family.ladder import medals_won
from kitty.family.people import Family
from kitty.family.records import MOST, Album
from kitty.family.storage import Storage


class End(Enum):
    PLAYED_OUT = auto()
    DECIDED = auto()
    """Ended early because nobody could catch the winner. It is a win, with no score to remember."""
    STOPPED = auto()
    """No album counts it, though its leader takes an evening's cup. It can be taken up again."""


def finish(
    storage: Storage, play: Play, record_name: str, end: End = End.PLAYED_OUT, feats: Collection[int] = ()
) -> list[str]:
    """The result comes and the game goes in one step. `feats` are the seats that did the game's.

    Gives the animals of the friends whose medals it has newly earned.
    """
    if isinstance(play, WhatIf):
        return []
    medals: list[str] = []
    match, family, players = play.match, storage.family, play.players
    assert match.result is not None
    result = Result(()) if end is End.STOPPED else replace(match.result, reason=None)
    result = result if end is End.PLAYED_OUT else replace(result, scores=None)
    with storage.store.together():
        if isinstance(play, TrickShot):
            family.album_of(players[0].person).award(play.game, play.index, (result.scores or (0,))[0])
        elif play.counts is Counts.AS_A_GAME:
            if end is not End.STOPPED:
                if not match.game.has_one_side:
                    _grow_rivals(family, play.game, players, result)
                _count(family, record_name, players, result, feats)
                storage.diaries.note_finished(match)
                medals = _award_medals(storage, match)
        elif players[0].is_human and not isinstance(play, Trial):
            family.album_of(players[0].person).teach(play.game, is_learnt=True)
        storage.keep_family()
        if isinstance(play, EveningGame) and storage.evening:
            winners = () if end is End.STOPPED and match.result.shared else match.result.winners
            storage.evening.count(storage.evening.round(play.round), players, winners)
            storage.keep_evening()
        if play.slot and storage.games.holds(match):
            storage.games.clear(play.slot)
        if play.slot and end is End.STOPPED:
            storage.games.pile_on(play.slot, match, result=result)
    return medals


def _award_medals(storage: Storage, match: AnyMatch) -> list[str]:
    """A friend who was asked for, and is now beaten, gives way to the next."""
    game_id, new = match.game.setup.game, []
    for person, animal in medals_won(match):
        medals = storage.family.album_of(person).medals
        if animal not in medals.get(game_id, ()):
            medals[game_id] = (*medals.get(game_id, ()), animal)
            new.append(animal)
            remembered = storage.settings.choices.get(game_id, [])
            remembered[:] = [
                replace(each, chairs=tuple(uninvited(each.chairs))) if person in each.party else each
                for each in remembered
            ]
            storage.keep_settings()
    return new


def take_back(storage: Storage, slot: str, place: int = -1) -> AnyMatch | None:
    """A game that was put away from a slot, the last unless said. What was counted for it is counted no more."""
    with storage.store.together():
        if not (taken := storage.games.take_back(slot, place)):
            return None
        match, put_away = taken
        if put_away.result and put_away.record_name:
            _uncount(storage.family, put_away.record_name, match.players, put_away.result)
            storage.keep_family()
        for round in storage.evening.rounds if storage.evening else ():
            if round.slot == slot:
                round.winners = None
                storage.keep_evening()
    return match


def was_stopped(storage: Storage, round: Round) -> bool:
    return round.winners is not None and any(each.result for each in storage.games.pile(round.slot)[-1:])


def _albums(family: Family, players: Sequence[Player]) -> list[tuple[Album, list[int]]]:
    """Each album once, with the seats of its people. The guests share one."""
    albums: dict[int, tuple[Album, list[int]]] = {}
    for seat, player in enumerate(players):
        for person in people_in([player]):
            album = family.album_of(person.person)
            albums.setdefault(id(album), (album, []))[1].append(seat)
    return list(albums.values())


def _has_won(result: Result, seats: Sequence[int]) -> bool:
    return not result.shared and any(seat in result.winners for seat in seats)


def _count(
    family: Family, name: str, players: Sequence[Player], result: Result, feats: Collection[int]
) -> None:
    for album, seats in _albums(family, players):
        # A score made with a head start is no personal best.
        scores = [result.scores[seat] for seat in seats if result.scores and not players[seat].head_start]
        record = album.record(name).after(_has_won(result, seats), *scores)
        album.records[name] = replace(record, feat=record.feat or any(seat in feats for seat in seats))
    _tally(family, name, players, result, 1)


def _uncount(family: Family, name: str, players: Sequence[Player], result: Result) -> None:
    """Format 1 counted a stopped game as a win, so there may be one to take off."""
    for album, seats in _albums(family, players):
        album.records[name] = album.record(name).before(_has_won(result, seats))
    _tally(family, name, players, result, -1)


def _tally(family: Family, name: str, players: Sequence[Player], result: Result, more: int) -> None:
    """Between members: a guest's would outlast her."""
    won = {
        person.person: seat in result.winners
        for seat, player in enumerate(players)
        for person in people_in([player])
        if family.album_of(person.person) is not family.guest_album
    }
    for one, other in permutations(won, 2):
        if won[one] and not won[other]:
            key = f"{one}>{other}/{name.partition('/')[0]}"
            family.tallies[key] = max(0, min(MOST, family.tallies.get(key, 0) + more))


def _grow_rivals(family: Family, game_id: str, players: Sequence[Player], result: Result) -> None:
    """Before the game is counted. It goes by whether any of the people beat the growing rival."""
    if all(player.skill is None or player.style for player in players):
        return
    is_drawn = result.shared or not result.winners
    won = None if is_drawn else any(players[seat].is_human for seat in result.winners)
    for person in family.present(player.person for player in people_in(players)):
        if person.age is not None:
            record = person.album.record(game_id)
            person.album.records[game_id] = record.grown(record.rival_for(person.age), won)
