"""The ways out of a game. Those that would cost it ask first, and can be taken back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from kitty.core.game import Seat, put
from kitty.core.match import AnyMatch
from kitty.core.setup import Player
from kitty.core.text import text
from kitty.family import results
from kitty.family.activities import Counts, EveningGame, Lesson, Play
from kitty.family.chairs import after_leaving, after_returning, chair_of
from kitty.family.people import Person
from kitty.family.results import End
from kitty.scenes.box import Box
from kitty.scenes.common.confirm import Answer, ConfirmScene, ask_to_replace
from kitty.scenes.common.new_games import free_play, new_match, rematch
from kitty.scenes.common.people_row import NewcomerScene
from kitty.scenes.common.tiles import cover_name
from kitty.scenes.play.recorder import Recorder
from kitty.tables.seats import name_of


@dataclass(frozen=True)
class Exits:
    box: Box
    play: Play
    recorder: Recorder
    stop: Callable[[End], None]
    reseated: Callable[[], None]

    def show_rules(self) -> None:
        self.box.open(Lesson(self.play.game, self.play.players, options=self.play.match.game.setup.options))

    def _turn_to(self, match: AnyMatch) -> None:
        play = self.play
        self.box.leave(free_play(match, play.slot) if play.onward is None else replace(play, match=match))

    def again(self, options: Mapping[str, str] | None = None, climbs: bool = False) -> None:
        storage, play = self.box.storage, self.play
        is_fixed = play.onward is not None and play.counts is not Counts.AS_A_GAME
        match = new_match(play.match.game) if is_fixed else rematch(storage, play, options, climbs)
        with storage.store.together():
            if play.slot and storage.games.holds(play.match):
                storage.games.put_away(play.slot)
            if isinstance(play, EveningGame) and storage.evening:
                storage.evening.round(play.round).chairs = tuple(map(chair_of, match.players))
                storage.keep_evening()
        self._turn_to(match)

    def ask_again(self) -> None:
        if self.recorder.is_begun:
            ask_to_replace(self.box, self.play.game, self.again)
        else:
            self.again()

    @property
    def has_way_back(self) -> bool:
        return self.play.slot is not None and self.box.storage.games.has_pile(self.play.slot)

    def take_back(self) -> None:
        if self.play.slot and (match := results.take_back(self.box.storage, self.play.slot)):
            self._turn_to(match)

    def ask_to_stop(self) -> None:
        def stop() -> None:
            self.box.pop()
            self.stop(End.STOPPED)

        keep = Answer(text("No, keep playing"), cover_name(self.play.game), "play")
        end = Answer(text("Yes, stop"), "icons/flag", "check")
        self.box.push(ConfirmScene(self.box, text("Shall we stop this game now?"), keep, end, stop))

    def offer_to_finish(self) -> None:
        keep = Answer(text("No, keep playing"), cover_name(self.play.game), "play")
        end = Answer(text("Yes, I've won!"), "icons/crown", "flag")
        question, how = (
            text("Nobody can catch you now! Shall we finish?"),
            text("To finish, touch the crown."),
        )
        self.box.push(ConfirmScene(self.box, question, keep, end, partial(self.stop, End.DECIDED), how))

    def ask_to_undo(self, mover: Player, undo: Callable[[], None]) -> None:
        """Going back past someone's move needs that person's yes."""
        keep = Answer(text("No, I keep it"), f"animals/{mover.animal}", "play")
        back = Answer(text("Yes, take it back"), "icons/undo", "undo")
        question = text("{name}, shall we take your move back?", name=name_of(mover))
        self.box.push(ConfirmScene(self.box, question, keep, back, undo))

    # Coming and going.

    def leave_seat(self, seat: Seat, person: int | None) -> None:
        self._reseat(seat, after_leaving(self.play.players[seat], person))

    def come_back(self, seat: Seat, person: int | None) -> None:
        self._reseat(seat, after_returning(self.play.players[seat], person))

    def offer_seat(self, seat: Seat) -> None:
        """A rival's, to someone who has no seat in this game."""
        box = self.box
        playing = [o.person for player in self.play.players for o in player.owners if o.person is not None]

        def welcome(who: Person) -> None:
            self._reseat(seat, replace(who.player(), head_start=self.play.players[seat].head_start))

        box.push(NewcomerScene(box, playing, welcome))

    def _reseat(self, seat: Seat, player: Player) -> None:
        self.recorder.reseat(put(self.play.players, seat, player))
        self.reseated()
