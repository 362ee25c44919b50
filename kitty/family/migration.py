"""From format 1, in which a person was copied wherever she sat, to the present one.

A game's own file needs nothing here: `read_json` renames one field, and its guests get an identity as it opens.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import Annotated, Any

from msgspec import Meta

from kitty.core import saves
from kitty.core.comfort import Comfort
from kitty.core.setup import ANIMALS, COLOURS, COUNTING, KINDS, STEPS, Player, Setup, people_in
from kitty.family.activities import challenge_slot, party_slot
from kitty.family.chairs import Chair, Choices, Who, chair_of, ids_in
from kitty.family.evening import MOST_GAMES, Evening, Round
from kitty.family.kept_games import KeptGames
from kitty.family.party import Party
from kitty.family.people import FAMILY_LIMIT, Animal, Birth, Family, PastEvening, Person, Status
from kitty.family.records import MOST, MOST_STARS, Across, Album, Count, Record
from kitty.family.settings import Settings
from kitty.games.catalogue import GAMES


@dataclass
class OldMember:
    id: Count
    animal: Animal
    name: str = ""
    age: Annotated[int, Meta(ge=1, le=120)] = 5
    helps: tuple[str, ...] = ()
    records: dict[str, Record] = field(default_factory=dict)
    pushes: bool | None = None
    page: dict[str, tuple[Across, Across]] = field(default_factory=dict)


@dataclass
class OldFamily:
    members: Annotated[list[OldMember], Meta(max_length=FAMILY_LIMIT)] = field(default_factory=list)
    next_id: Count = 1
    records: dict[str, Record] = field(default_factory=dict)
    removed: OldMember | None = None
    evenings: list[PastEvening] = field(default_factory=list)
    tallies: dict[str, Count] = field(default_factory=dict)
    guests_push: dict[str, bool] = field(default_factory=dict)

    def __post_init__(self) -> None:
        ids = [member.id for member in (*self.members, self.removed) if member]
        if len(set(ids)) < len(ids) or MOST in (*ids, self.next_id):
            raise ValueError("not a family")


@dataclass
class OldSettings(Settings):
    count_myself: bool = False
    text_size: Annotated[float, Meta(ge=1, le=1.5)] = 1.0
    setups: dict[str, Setup] = field(default_factory=dict)


@dataclass
class OldEvening:
    players: Annotated[tuple[Player, ...], Meta(min_length=2)]
    games: Annotated[list[str], Meta(min_length=1, max_length=MOST_GAMES + 1)]
    winners: list[tuple[int, ...]] = field(default_factory=list)
    playoff: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        seats = {seat for some in (*self.winners, self.playoff) for seat in some}
        who = {player.person or player.animal for player in self.players}
        is_sound = seats <= set(range(len(self.players))) and len(who) == len(self.players)
        if not (is_sound and all(map(_is_known, self.players)) and set(self.games) <= set(GAMES)):
            raise ValueError("not an evening")


def _is_known(player: Player) -> bool:
    return player.head_start in range(STEPS + 1) and all(
        person.kind in KINDS and person.animal in ANIMALS for person in player.people
    )


def _album(records: dict[str, Record], page: dict[str, tuple[int, int]]) -> Album:
    """Puzzles and trick shots counted as games. The stickers and rims that they earned stay."""
    album = Album({name: record for name, record in records.items() if "/challenge-" not in name}, page=page)
    for name, record in records.items():
        if name not in album.records:
            game_id = name.partition("/")[0]
            album.stars[name] = max(0, min(MOST_STARS, record.highest or 0))
            game = album.record(game_id)
            album.records[game_id] = replace(
                game,
                played=min(MOST, game.played + record.played),
                won=min(MOST, game.won + record.won),
                feat=game.feat or record.feat,
            )
    return album


def _family(old: OldFamily) -> Family:
    people = [
        Person(
            member.id,
            member.animal,
            member.name,
            index % len(COLOURS),
            Birth.of(member.age),
            member.helps,
            _album(member.records, member.page),
            Status.REMOVED if member is old.removed else Status.MEMBER,
            pushes=member.pushes,
        )
        for index, member in enumerate(filter(None, (*old.members, old.removed)))
    ]
    guests = _album(old.records, {})
    return Family(people=people, next_id=old.next_id, guest_album=guests, tallies=old.tallies)


class Upgrade:
    """Each method gives back unchanged what is already in the present format."""

    def __init__(self, family: Family | OldFamily, games: KeptGames) -> None:
        self.family = _family(family) if isinstance(family, OldFamily) else family
        self.layouts: dict[str, Any] = {}
        """The family's holes and circuit, which were kept in the last set-ups."""
        self._games, self._is_old = games, isinstance(family, OldFamily)
        self._pushes = family.guests_push if isinstance(family, OldFamily) else {}
        self._guests: dict[tuple[str, str], int] = {}

    def _known(self, player: Player) -> Player:
        """Format 1 told guests apart by their animal and their name."""
        mate = player.mate and self._known(player.mate)
        if self.family.person(player.person) or not (player.is_human or player.person):
            return replace(player, mate=mate)
        if (key := (player.animal, player.name)) not in self._guests:
            colour = min(COLOURS, key=[person.colour for person in self.family.people].count)
            self.family.admit(replace(player, person=None, colour=colour))
            guest = self.family.people[-1]
            guest.pushes, self._guests[key] = self._pushes.get(guest.animal), guest.id
        return replace(player, person=self._guests[key], mate=mate)

    def settings(self, old: Settings) -> Settings:
        if not isinstance(old, OldSettings):
            return old
        settings = Settings(**{f.name: getattr(old, f.name) for f in fields(Settings) if f.name != "format"})
        party: tuple[int, ...] = ()
        for game_id, setup in old.setups.items():
            if game_id not in GAMES:
                continue
            # A head start was proposed afresh each time, so none of them was a choice.
            players = [self._known(player) for player in setup.players if _is_known(player)]
            chairs = tuple(replace(chair_of(player), head_start=None) for player in players)
            party = tuple(sorted(ids_in(chairs)))
            settings.remember(game_id, Choices(party, chairs, setup.options, setup.open_hands))
            if setup.layout is not None:
                self.layouts[game_id] = saves.frozen(setup.layout)
        # With nobody at the table, the box seated whoever had played last.
        settings.at_table = settings.at_table or list(party)
        # These two were for everyone, and are now each person's own.
        if (old.count_myself or old.text_size > 1) and not self.family.people:
            settings.at_table = [self._known(Player()).person or 0]
        for person in self.family.people:
            person.helps = tuple(dict.fromkeys((*person.helps, *[COUNTING] * old.count_myself)))
            person.comfort = person.comfort | Comfort(large=old.text_size)
        return settings

    def evening(self, old: Evening | OldEvening | None) -> Evening | None:
        if not isinstance(old, OldEvening):
            return old
        players = [self._known(replace(player, mate=None)) for player in old.players]
        entrants = [replace(chair_of(player), head_start=None) for player in players]
        evening = Evening.planned(entrants, old.games)
        who = evening.who
        for round, winners in zip(evening.rounds, old.winners, strict=False):
            round.winners = tuple(who[seat] for seat in winners)
        evening.rounds[-1].only = tuple(who[seat] for seat in old.playoff)
        by_animal = {player.animal: chair for player, chair in zip(players, entrants, strict=True)}
        self._move_games(evening, by_animal)
        return evening

    def _move_games(self, evening: Evening, by_animal: dict[str, Chair]) -> None:
        """The evening had one slot, and now each of its games has its own."""
        games, played = self._games, [round for round in evening.rounds if round.winners is not None]

        def identified(player: Player) -> Player:
            who: Who | None = by_animal[player.animal].who[0] if player.animal in by_animal else None
            person = player.person or (who if isinstance(who, int) else None)
            return replace(player, person=person, mate=player.mate and identified(player.mate))

        def move(round: Round | None, is_piled: bool) -> None:
            taken = games.take_back("evening") if is_piled else None
            if match := games.load("evening"):
                match.players = tuple(map(identified, match.players))
                counted = taken[1] if taken else None
                if round is None or round.game != match.game.setup.game:
                    round = None
                else:
                    began = map(identified, match.game.setup.players)
                    round.chairs = tuple(map(chair_of, began))
                slot = round.slot if round else match.game.setup.game
                if counted:
                    games.pile_on(slot, match, counted.record_name, counted.result)
                elif round:
                    games.keep(match, slot)
                else:
                    games.pile_on(slot, match)
                games.clear("evening")

        move(evening.next, is_piled=False)
        was_stopped = any(each.result for each in games.pile("evening"))
        move(played[-1] if was_stopped and played else evening.next, is_piled=True)

    def games(self) -> None:
        if self._is_old:
            self._challenge()
            for game_id in GAMES:
                self._games.rename(game_id, partial(self._own_slot, game_id))

    def _own_slot(self, game_id: str, players: Sequence[Player]) -> str:
        """Each game had one slot. One with a guest in it stays there, since nobody knows who she was."""
        ids = [person.person for person in people_in(players)]
        return game_id if None in ids else party_slot(game_id, Party.of(self.family, ids))

    def _challenge(self) -> None:
        """One slot held the last trick shot, or the last trick's lesson."""
        games = self._games
        if match := games.load("challenge"):
            setup = match.game.setup
            match setup.layout:
                case ("trick", int(index)):
                    games.keep(match, challenge_slot(self.family, setup.game, index, setup.players[0].person))
                case _:
                    games.pile_on(setup.game, match)
            games.clear("challenge")
