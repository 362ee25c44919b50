"""What must hold after each step."""

import json
from collections import Counter
from math import dist

from hypothesis.stateful import invariant

from kitty.core.comfort import Comfort
from kitty.family.kept_games import PILE_LIMIT
from kitty.scenes.bedtime.night import NightScene
from kitty.scenes.play.scene import PlayScene
from tests.family.life.alone import Alone
from tests.family.life.evenings import Evenings
from tests.family.life.games import Games
from tests.family.life.parents import Parents
from tests.family.life.people import People
from tests.family.life.walker import PLAYED, awake, playing
from tests.family.model import GUESTS


class Life(People, Games, Evenings, Alone, Parents):
    @invariant()
    def everyone_is_as_she_was(self):
        family, model = self.box.family, self.model
        assert {person.id: person.name for person in (*family.members, *family.removed)} == model.names
        assert [person.id for person in family.removed] == model.removed
        for id in model.names:
            assert family.person(id).comfort == Comfort(**model.comforts[id])
            assert {line: getattr(family.person(id), line) for line in model.cards[id]} == model.cards[id]
        assert {name: getattr(self.box.settings, name) for name in model.settings} == model.settings
        assert not model.key or self.box.bindings.keys[model.key[0]] == model.key[1]
        if playing(self):
            for player, seat in zip(self.match.players, self.game.seats, strict=True):
                here = player.people if player.is_human else ()
                assert sorted(person.person for person in here) == sorted(seat.here)
                assert all(p.name == model.names.get(p.person, "") for p in here)
            assert len({player.colour for player in self.match.players}) == len(self.match.players)

    @invariant()
    def every_result_is_counted_once(self):
        family, model = self.box.family, self.model
        albums = {id: family.person(id).album for id in model.names} | {GUESTS: family.guest_album}
        totals = {(who, id): album.total(id) for who, album in albums.items() for id in PLAYED}
        assert +Counter({key: total.played for key, total in totals.items()}) == +model.played
        assert +Counter({key: total.won for key, total in totals.items()}) == +model.won
        assert Counter(family.tallies) == model.tallies
        assert {(who, name): n for who, a in albums.items() for name, n in a.stars.items()} == model.stars
        medals = {
            (who, animal) for who, album in albums.items() for animal in album.medals.get("draughts", ())
        }
        assert model.medals <= medals, "a medal is lost"
        assert all(model.won[who, "draughts"] for who, _ in medals), "a medal came without a win"
        model.medals = medals
        for (who, id), place in model.garden.items():
            assert dist(albums[who].page[id], place) < 6
        evening = self.storage.evening
        assert (evening and {who: evening.cups(who) for who in evening.who}) == (
            model.cups and dict(model.cups)
        )
        assert [sorted(past.cups) for past in self.storage.evenings] == model.book

    @invariant()
    def no_game_is_lost(self):
        games, found, is_full = self.storage.games, {}, False
        rounds = self.storage.evening.rounds if self.storage.evening else ()
        for slot in (
            *(slot for id in PLAYED for slot in games.slots_of(id)),
            *(round.slot for round in rounds),
        ):
            pile = [json.loads(bytes(each.game)) for each in games.pile(slot)]
            is_full |= len(pile) == PILE_LIMIT
            kept = self.storage.store.read(f"games/{slot}.json", json.loads)
            for save in filter(None, [*pile, kept]):
                assert save["seed"] not in found, "a game is kept twice"
                found[save["seed"]] = len(save["log"])
        begun = {seed: len(game.log) for seed, game in self.model.games.items() if game.log is not None}
        for seed in begun.keys() - found.keys() if is_full else ():
            del begun[seed], self.model.games[seed]
        assert found == begun

    @invariant()
    def no_hand_is_shown_unasked(self):
        scenes = [scene for scene in self.box.scenes if isinstance(scene, PlayScene)]
        if not scenes or scenes[0].match.game.setup.game != "polignac" or self.match.result:
            return
        shown = {sprite.id.rpartition("/")[2] for sprite in self.box.frame()}
        alone = [index for index, seat in enumerate(self.game.seats) if seat.here or seat.away]
        for seat, hand in enumerate(self.match.state.hands):
            # The last card of a deal is no secret from anyone who can count.
            if len(hand) > 1 and shown & set(hand):
                assert seat == self.model.asked or [seat] == alone, "a hand is on the screen unasked"

    @invariant()
    def night_falls_after_the_last_game_and_not_before(self):
        if awake(self):
            assert not isinstance(self.driver.scene, NightScene)
        elif self.model.bedtime == "night":
            self.driver.tick()
            assert isinstance(self.driver.scene, NightScene), "the last game was left, and night did not fall"
        else:
            assert self.match.seed == self.model.bedtime
