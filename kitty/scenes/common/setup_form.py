"""A game that is being set up. It holds only what has been chosen; the rest is proposed afresh after each change."""

from collections.abc import Mapping
from dataclasses import replace

from kitty.core.game import AnyGame
from kitty.core.setup import Option, Setup
from kitty.core.text import Text
from kitty.family.activities import Begin, EveningGame, party_slot
from kitty.family.chairs import ids_in
from kitty.family.party import Party
from kitty.family.proposal import Request, for_a_round, propose, recall
from kitty.family.seating import Seating
from kitty.family.storage import Storage
from kitty.games.catalogue import find, offered, open_game
from kitty.scenes.common.new_games import free_play, new_match
from kitty.tables.description import description_of
from kitty.tables.editor import Editor


class SetupForm:
    def __init__(
        self, storage: Storage, game_id: str, people: int | None = None, round: int | None = None
    ) -> None:
        """For the party, or for so many `people`, or for a `round` of the evening."""
        self._storage, self._family = storage, storage.family
        self.entry, self.description = find(game_id), description_of(game_id)
        self._evening = evening = storage.evening if round is not None else None
        self.round = evening.round(round) if evening and round is not None else None
        family, entry, party = self._family, self.entry, self._party(people)
        before = storage.settings.choices.get(game_id, ())
        self._recalled = self._choices = recall(family, entry, self.description, party, before)
        if evening and self.round:
            playing, starter = evening.playing(self.round), evening.starter(self.round)
            self._choices = for_a_round(family, entry, playing, starter, self._choices)
        self._layout = storage.work(game_id).playable if self.description.editor else None
        self.proposal = self.first = propose(family, self._request(party))
        sizes = range(entry.min_players, entry.max_players + 1)
        self.seating = Seating(family, party, self.proposal.chairs, sizes, entry.takes_teams)

    def _party(self, size: int | None) -> Party:
        family = self._family
        if self._evening and self.round:
            return Party.of(family, ids_in(self._evening.playing(self.round)))
        ids = self._storage.gather().ids[:size]
        while size and len(ids) < size:
            others = [member for member in family.members if member.id not in ids]
            ids.append((others[0] if others else family.new_guest(ids)).id)
        return Party.of(family, ids)

    def _request(self, party: Party) -> Request:
        entrants = self._evening.entrants if self._evening else ()
        return Request(self.entry, self.description, party, self._choices, self._layout, entrants)

    def update(self) -> None:
        """After the seating, an option or a person has changed."""
        seating = self.seating
        self._choices = replace(self._choices, party=seating.party.key, chairs=tuple(seating.chairs))
        self.proposal = propose(self._family, self._request(seating.party))
        seating.chairs = list(self.proposal.chairs)

    @property
    def game(self) -> AnyGame:
        return self.proposal.game

    @property
    def setup(self) -> Setup:
        return self.game.setup

    @property
    def slot(self) -> str:
        return party_slot(self.entry.id, self.seating.party)

    # Options.

    def choose(self, options: Mapping[str, str]) -> None:
        self._choices = replace(self._choices, options={**self._choices.options, **options})
        self.update()

    def show_hands(self, are_open: bool) -> None:
        self._choices = replace(self._choices, open_hands=are_open)
        self.update()

    def values(self, option: Option) -> dict[str, Text]:
        """Those that make a difference at this table."""
        return next((dict(each.values) for each in offered(self.game) if each.name == option.name), {})

    def game_with(self, options: Mapping[str, str]) -> AnyGame:
        return open_game(replace(self.setup, options={**self.setup.options, **options}))

    def editor(self, options: Mapping[str, str]) -> type[Editor] | None:
        return self.description.editor and self.description.variant(self.game_with(options)).editor

    def take_up_work(self, editor: type[Editor]) -> None:
        """What the family has just made is what it wants to play."""
        if (layout := self._storage.work(self.entry.id).playable) != self._layout:
            self._layout = layout
            self.choose(editor.options)
            self._remember()

    # Beginning.

    def _remember(self) -> None:
        """Seats that were only proposed are not a choice: they go on following the children's ages."""
        storage, choices = self._storage, replace(self._choices, party=self.seating.party.key)
        if self.proposal.chairs == self.first.chairs:
            choices = replace(choices, chairs=self._recalled.chairs)
        if choices != self._recalled:
            storage.settings.remember(self.entry.id, choices)
        if not self.round:
            storage.settings.at_table = self.seating.party.ids
        with storage.store.together():
            players = [person.player() for person in self.seating.party.people]
            storage.admit(players, players)
            storage.keep_settings()

    def begin(self, options: Mapping[str, str] | None = None) -> Begin:
        """The party's kept game is put away. `options` hold for this game only."""
        self._remember()
        request = self._request(self.seating.party)
        choices = replace(request.choices, options={**request.choices.options, **(options or {})})
        match = new_match(
            propose(self._family, replace(request, choices=choices)).game if options else self.game
        )
        if self.round:
            self.round.chairs = self.proposal.chairs
            self._storage.keep_evening()
            return Begin(EveningGame(match, self.round.slot, self.round.id))
        self._storage.games.put_away(self.slot)
        return Begin(free_play(match, self.slot))
