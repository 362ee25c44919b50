"""Setting games up and playing them."""

import pygame
from hypothesis import strategies as st

from kitty.family.party import room_for
from kitty.games.catalogue import GAMES
from kitty.scenes.common.confirm import ConfirmScene
from kitty.scenes.play.pause import PauseScene
from tests.family.life.walker import PLAYED, SHORT, Walker, any_one, awake, pick, playing, step


class Games(Walker):
    def change_the_seats(self, pokes):
        for number in pokes:
            self.click(
                button := pick(
                    self.offered("seat/") + self.offered("players/") + self.offered("watching/"), number
                )
            )
            if button.startswith("seat/"):
                changes = ("member/", "guest", "computer", "mate", "first", "steps/")
                self.click(pick([id for id in self.offered() if id.startswith(changes)], number // 7), "done")

    @step(
        awake,
        game_id=st.sampled_from(PLAYED),
        pokes=st.lists(any_one, max_size=3),
        takes_the_lesson=st.booleans(),
    )
    def set_up(self, game_id, pokes, takes_the_lesson):
        self.open_set_up(game_id)
        self.change_the_seats(pokes)
        self.start(takes_the_lesson)
        self.play(3, 0)

    @step(awake, number=any_one)
    def play_cards_with_a_guest(self, number):
        self.open_set_up("polignac")
        self.click("seat/1", "guest", "done")
        self.start(takes_the_lesson=False)
        self.let_time_pass()
        self.change_hands(number, number)

    @step(awake, game_id=st.sampled_from(PLAYED), takes_the_lesson=st.booleans())
    def tap_a_tile(self, game_id, takes_the_lesson):
        self.go_home()
        party = self.box.audience.ids
        self.click(f"shelf/{GAMES[game_id].family}", f"tile/{game_id}")
        if boards := self.offered("place/"):
            self.click(self.rng.choice(boards))
        self.go_through_the_lesson(takes_the_lesson)
        if not playing(self):
            assert len(party) > room_for(GAMES[game_id]), "the tile did nothing"
        elif self.match.seed in self.model.games:
            assert self.game.log == self.match.log and not self.game.is_stopped
            self.take_up(in_evening=False)
        else:
            self.sit_down()
            self.play(2, 0)

    @step(awake, game_id=st.sampled_from(PLAYED))
    def mark_a_favourite_and_search(self, game_id):
        self.open_set_up(game_id)
        self.click("more", "favourite")
        was = self.model.settings["favourites"]
        self.model.settings["favourites"] = now = [id for id in was if id != game_id] + [game_id] * (
            game_id not in was
        )
        self.go_home()
        self.click("choose", "favourites")
        while self.driver.scene.wish.players or self.driver.scene.wish.age:
            self.click("players" if self.driver.scene.wish.players else "age")
        assert self.offered("tile/") == sorted(f"tile/{id}" for id in now)

    @step(awake, game_id=st.sampled_from(PLAYED), number=any_one)
    def take_up_a_kept_game(self, game_id, number):
        self.open_set_up(game_id)
        self.click("more")
        if "kept" in self.driver.offered():
            self.click("kept")
            self.click(pick(self.offered("kept/"), number))
            self.take_up(in_evening=False)

    def take_up(self, in_evening):
        assert self.match.log == self.game.log, "the game is not where it was left"
        self.model.take_back(self.match.seed, in_evening)
        self.sit_down(in_evening)

    @step(playing, weight=3, moves=st.integers(1, 5), number=any_one)
    def play(self, moves, number):
        for _ in range(moves):
            if playing(self):
                self.make_a_move(number)
                self.no_hand_is_shown_unasked()

    @step(lambda self: playing(self) and self.game.id in SHORT, weight=2, again=st.booleans())
    def play_to_the_end(self, again):
        in_evening = self.game.in_evening
        self.finish_the_game()
        assert ("again" in self.driver.offered()) == (awake(self) and not in_evening)
        if again and "again" in self.driver.offered():
            self.click("again")
            self.sit_down()

    @step(lambda self: playing(self) and self.game.log, weight=3, changes_her_mind=st.booleans())
    def stop(self, changes_her_mind):
        match, in_evening = self.match, self.game.in_evening
        self.pause()
        self.click("flag", "lose")
        self.let_time_pass()
        assert self.driver.has_ended and match.is_stopped
        if changes_her_mind:
            self.click("undo")
            self.take_up(in_evening)

    @step(lambda self: playing(self) and awake(self), weight=3, goes_back=st.booleans())
    def start_again_or_go_back(self, goes_back):
        in_evening = self.game.in_evening
        self.pause()
        if goes_back and "undo" in self.driver.offered():
            self.click("undo")
            self.take_up(in_evening)
            return
        self.click("again")
        if isinstance(self.driver.scene, ConfirmScene):
            self.click("lose")
        self.sit_down(in_evening)

    @step(lambda self: playing(self) and "button/undo" in self.driver.offered(), weight=6)
    def undo(self):
        self.click("button/undo")
        if isinstance(self.driver.scene, ConfirmScene):
            self.model.asked = None
            self.click("lose")
        # Cards that everyone saw played slide back to their hands.
        self.driver.scene.drop_show()
        self.note(self.match)

    @step(playing, weight=3, tool=st.sampled_from(["hint", "rules", "speak", "computer"]))
    def ask_kitty(self, tool):
        if f"button/{tool}" not in self.driver.offered():
            return
        table, log = self.driver.scene, list(self.match.log)
        self.click(f"button/{tool}")
        if tool == "computer":
            self.let_time_pass()
            self.go_home()
            return
        self.driver.tick()
        while self.driver.scene is not table:
            self.driver.key(pygame.K_ESCAPE)
        assert self.match.log[: len(log)] == log
        self.let_time_pass()

    @step(lambda self: self.model.bedtime is None, weight=0.15, number=any_one)
    def play_draughts_and_learn_from_it(self, number):
        self.open_set_up("draughts")
        self.click("length/short")
        self.driver.key(pygame.K_ESCAPE)
        self.start(takes_the_lesson=False)
        self.finish_the_game(number)
        if "coach" in self.driver.offered():
            self.click("coach")
            self.driver.rest(8)
            if move := self.driver.scene.good_move:
                self.driver.play(move)

    @step(playing, weight=3, number=any_one, newcomer=any_one)
    def change_hands(self, number, newcomer):
        match, game = self.match, self.game
        self.pause()
        _, index, *mate = (button := pick(self.offered("seat/"), number)).split("/")
        seat, owners = game.seats[int(index)], match.players[int(index)].owners
        self.click(button)
        if not owners:
            self.click(pick([*self.offered("member/"), "guest"], newcomer))
            assert match.players[int(index)].person not in game.everyone
            seat.here, seat.rival = [match.players[int(index)].person], None
        else:
            person = sorted(owner.person for owner in owners)[len(mate)]
            source, goal = (seat.here, seat.away) if person in seat.here else (seat.away, seat.here)
            source.remove(person)
            goal.append(person)
        self.model.welcome(game)
        self.note(match)
        assert isinstance(self.driver.scene, PauseScene), "the game did not go on"
        self.click("resume")
        self.no_hand_is_shown_unasked()
        self.let_time_pass()

    @step(
        awake,
        game_id=st.sampled_from(SHORT),
        guests=st.booleans(),
        deed=st.sampled_from(["end", "stop", "go back"]),
        number=any_one,
    )
    def see_a_game_through(self, game_id, guests, deed, number):
        """Most steps leave the table, so by themselves they seldom do several things to one game."""
        self.open_set_up(game_id)
        for seat in (0, 1) * guests:
            self.click(f"seat/{seat}")
            self.click(*["guest"] * ("guest" in self.driver.offered()), "done")
        self.start(takes_the_lesson=False)
        self.play(2, number)
        if playing(self) and self.game.log and deed == "stop":
            self.stop(changes_her_mind=False)
        elif playing(self) and awake(self) and deed == "go back":
            self.start_again_or_go_back(goes_back=False)
            self.play(2, number)
            if playing(self):
                self.start_again_or_go_back(goes_back=True)
        elif playing(self):
            self.play_to_the_end(again=False)
