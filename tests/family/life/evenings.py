"""Games evenings."""

from collections import Counter

from hypothesis import strategies as st

from kitty.games.catalogue import GAMES
from kitty.scenes.common.confirm import ConfirmScene
from kitty.scenes.play.scene import PlayScene
from tests.driver import AGES
from tests.family.life.walker import SHORT, Walker, any_one, awake, pick, playing, step


class Evenings(Walker):
    @step(awake, number=any_one, pokes=st.lists(any_one, max_size=1), takes_the_lesson=st.booleans())
    def go_on_with_the_evening(self, number, pokes, takes_the_lesson):
        self.go_home()
        self.click("button/evening")
        if self.model.cups is None:
            self.click("next")
            planner = self.driver.scene
            planner.chosen = [GAMES[id] for id in (pick(SHORT, number), "flea", "big-heart")]
            self.click("start")
            self.model.cups = Counter(dict.fromkeys(self.storage.evening.who, 0))
        if "playoff" in self.driver.offered() and number % 2:
            self.click("playoff")
        elif self.storage.evening.next is None:
            self.click("next")
            while "done" not in self.driver.offered():
                self.driver.tick(AGES)
            self.click("done")
            self.close_the_evening(was_played=True)
            return
        self.click("next")
        if isinstance(self.driver.scene, PlayScene):
            self.take_up(in_evening=True)
        else:
            self.change_the_seats(pokes)
            self.start(takes_the_lesson, in_evening=True)
        self.play(2, 0)

    @step(lambda self: awake(self) and self.model.cups is not None, number=any_one)
    def change_the_evening(self, number):
        self.go_home()
        self.click("evening")
        if stopped := self.offered("undo/"):
            self.click(pick(stopped, number))
            self.take_up(in_evening=True)
        elif "skip" in self.driver.offered():
            self.click("skip")
            if isinstance(self.driver.scene, ConfirmScene):
                self.click("lose")

    @step(lambda self: awake(self) and self.model.cups is not None, change=st.sampled_from(["add", "swap"]))
    def pick_another_game(self, change):
        self.go_home()
        self.click("evening")
        if change not in self.driver.offered():
            return
        evening = self.storage.evening
        games = [round.game for round in evening.rounds]
        place = len(games) if change == "add" else evening.rounds.index(evening.next)
        games[place : place + 1] = ["flea"]
        self.click(change)
        while "tile/flea" not in self.driver.offered():
            self.click("page/next")
        self.click("tile/flea")
        if isinstance(self.driver.scene, ConfirmScene):
            self.click("lose")
        assert [round.game for round in evening.rounds] == games

    @step(lambda self: awake(self) and self.model.cups is not None, weight=0.4, number=any_one)
    def play_the_evening_out(self, number):
        while awake(self) and self.model.cups is not None:
            self.go_on_with_the_evening(number, [], takes_the_lesson=False)
            if playing(self):
                self.play_to_the_end(again=False)
            self.every_result_is_counted_once()

    @step(lambda self: awake(self) and self.model.cups is not None, goes_on=st.booleans())
    def end_the_evening(self, goes_on):
        self.go_home()
        was_played = any(round.winners is not None for round in self.storage.evening.rounds)
        self.click("evening", "end", "keep" if goes_on else "lose")
        if not goes_on:
            self.pass_the_gate()
            self.close_the_evening(was_played)

    def close_the_evening(self, was_played):
        self.model.book += [sorted(self.model.cups.values())] * was_played
        self.model.cups = None
