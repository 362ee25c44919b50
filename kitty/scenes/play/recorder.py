"""Keeps a game after each move, and has it counted once at its end."""

from collections.abc import Sequence

from kitty.core.game import DEALER
from kitty.core.setup import COUNTING, Player, people_in
from kitty.family import results
from kitty.family.activities import Counts, EveningGame, Play
from kitty.family.bests import bests, keep_bests
from kitty.family.chairs import as_now, looks_of
from kitty.family.records import Record
from kitty.family.results import End
from kitty.family.storage import Storage
from kitty.scenes.play.goes import goer
from kitty.scenes.table.habits import context_of
from kitty.scenes.table.presenter import last_move
from kitty.tables.description import description_of
from kitty.tables.table import AnyTable, table_for


class Recorder:
    def __init__(self, storage: Storage, play: Play) -> None:
        self._storage, self._play, self._match = storage, play, play.match
        self._seat(play.players)
        self._note_who_plays()
        self.end = End.PLAYED_OUT
        self.medals: list[str] = []
        """The animals of the friends whose medals this game has earned."""
        self._is_counted = False
        self._record_name = play.game

    def _seat(self, players: Sequence[Player]) -> None:
        """Everyone as she is today."""
        storage, match = self._storage, self._match
        evening = storage.evening if isinstance(self._play, EveningGame) else None
        with storage.store.together():
            known = storage.admit(players, match.game.setup.players)
            if evening:
                evening.welcome(known)
                storage.keep_evening()
        match.players = as_now(
            storage.family, known, looks_of(storage.family, evening.entrants if evening else ())
        )

    def _note_who_plays(self) -> None:
        storage, play = self._storage, self._play
        family = storage.family
        self._albums = [dict(family.album_of(player.person).records) for player in play.players]
        if play.counts is Counts.AS_A_GAME and play.slot:
            for person in people_in(play.players):
                storage.diaries.note_opened(person.person, play.game)
        self._bests = bests(family, play.game)
        self._first_timers = [
            person.person
            for person in people_in(play.players)
            if not family.album_of(person.person).total(play.game).played
        ]
        self._hats = {id: family.album_of(id).hats for id in self._first_timers}

    def new_table(self) -> AnyTable:
        match = self._match
        family, last = self._storage.family, None
        if match.log and match.pending.shown is not None and (seat := match.log[-1].seat) != DEALER:
            mover = goer(match, seat, is_still_moving=True)
            last = last_move(match, seat, mover.is_human, COUNTING in mover.helps)
        context = context_of(family, match.players)._replace(albums=self._albums, bests=self._bests)
        table = table_for(match.game, context._replace(pending=match.pending, last=last))
        match.pending = table.pending
        self._record_name = table.record_name()
        return table

    @property
    def is_someones_first(self) -> bool:
        return bool(self._first_timers)

    @property
    def new_sticker(self) -> tuple[int | None, Record] | None:
        """The first of those who have just earned the game's, with her record."""
        if self._play.counts is not Counts.AS_A_GAME or self.end is End.STOPPED:
            return None
        family = self._storage.family
        return next(((id, family.album_of(id).total(self._play.game)) for id in self._first_timers), None)

    @property
    def has_new_hat(self) -> bool:
        return any(self._storage.family.album_of(id).hats != hats for id, hats in self._hats.items())

    @property
    def is_begun(self) -> bool:
        """Merely opening a new game does not replace the one that was kept."""
        match = self._match
        movers = (match.players[line.seat] for line in match.log if line.seat != DEALER)
        return self._storage.games.holds(match) or bool(match.origin) or any(p.owners for p in movers)

    def keep(self) -> None:
        if not self._match.result:
            if self._play.slot and self.is_begun:
                self._storage.games.keep(self._match, self._play.slot)
        elif not self._is_counted:
            self._is_counted = True
            self._keep_bests()
            self.medals = results.finish(
                self._storage, self._play, self._record_name, self.end, self._feats()
            )

    def _keep_bests(self) -> None:
        match, play = self._match, self._play
        description = description_of(play.game).variant(match.game)
        for seat, player in enumerate(match.players if play.counts is Counts.AS_A_GAME else ()):
            if player.is_human:
                scores = description.bests(match.game, match.sight(seat), seat)
                keep_bests(self._storage.family, play.game, player, scores)

    def _feats(self) -> list[int]:
        match, feat = self._match, description_of(self._play.game).feat
        return [
            seat for seat in match.game.seats if feat and feat.is_done(match.game, match.sight(seat), seat)
        ]

    def stop(self, end: End) -> None:
        self.end = end
        self._match.stop()
        self.keep()

    def reseat(self, players: Sequence[Player]) -> None:
        match = self._match
        # Whoever comes back to her seat may find that the computer has played well for her.
        movers = {line.seat for line in match.log}
        match.helped |= {
            s for s in movers - {DEALER} if match.players[s].owners and not match.players[s].is_human
        }
        self._seat(players)
        self._note_who_plays()
        self.keep()
