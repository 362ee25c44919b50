"""What someone does alone: puzzles, lessons, replays, editors and the garden."""

from hypothesis import strategies as st

from kitty.scenes.table.phase import Phase
from tests.family.life.walker import PLAYED, Walker, any_one, awake, pick, step


class Alone(Walker):
    @step(lambda self: self.model.bedtime is None, index=st.integers(0, 1), with_the_paw=st.booleans())
    def solve_a_puzzle(self, index, with_the_paw):
        self.open_set_up("draughts")
        person = next((p.person for p in self.driver.scene.form.setup.players if p.is_human), None)
        self.click("challenges")
        self.click("rules/0", f"puzzle/challenge-{index + 1}")
        puzzle = self.driver.scene
        while not puzzle.is_solved:
            self.driver.tick(0.5)
            if puzzle.phase is Phase.WAITING:
                self.click(*["button/hint"] * with_the_paw)
                self.driver.play(puzzle.good_move)
        key = self.model.album(person), f"draughts/challenge-{index + 1}"
        self.model.helped |= {key} if with_the_paw else set()
        self.model.stars[key] = max(self.model.stars[key], 1 if key in self.model.helped else 3)

    @step(lambda self: self.model.bedtime is None, strength=st.sampled_from([0.1, 0.9]))
    def try_a_trick_shot(self, strength):
        self.open_set_up("pousse-pousse")
        self.click("challenges", "challenge/1")
        match = self.match
        self.driver.pull("disc/0", 0 if strength > 0.5 else 3, strength)
        self.driver.rest()
        if match.result:
            key = self.model.album(match.players[0].person), "pousse-pousse/challenge-2"
            self.model.stars[key] = max(self.model.stars[key], match.result.scores[0])
        self.go_home()

    @step(awake, game_id=st.sampled_from([*PLAYED, "found-card"]))
    def look_at_a_lesson(self, game_id):
        """It is no game: it counts for nothing, replaces no kept game, and is not the last before bed."""
        self.open_set_up(game_id)
        self.click("more", "rules")
        self.driver.rest(2)
        self.go_home()

    @step(awake, number=any_one)
    def move_a_tyre(self, number):
        def tyres():
            return [self.driver.scene.layout.sprites[id].at for id in self.offered("tyres/")]

        self.open_set_up("formula-one")
        self.click("more", "editor")
        before = tyres()
        assert before == (self.model.tyres or before), "the circuit is not as it was left"
        self.driver.make(pick([g for g in self.driver.table_gestures() if g.id.startswith("tyres/")], number))
        self.model.tyres = tyres()
        assert self.model.tyres != before

    @step(awake, number=any_one, takes_it_up=st.booleans())
    def see_a_game_again(self, number, takes_it_up):
        """The invariants then say that nothing was counted, kept or lost by it."""
        self.go_home()
        self.click("button/family", "book", "games")
        self.click(button := pick(self.offered("member/"), number))
        kept, shown = self.model.replays[button.partition("/")[2]], len(self.offered("game/"))
        assert min(kept, 1) <= shown <= kept
        if games := self.offered("game/"):
            self.click(pick(games, number), "button/right", "button/left")
            if takes_it_up and "take-up" in self.driver.offered():
                self.click("take-up")
                self.driver.rest()
            self.go_home()

    @step(
        awake,
        changes=st.lists(
            st.sampled_from(["kit/sand", "kit/mill", "button/again", "button/undo", "button/play"]),
            max_size=4,
        ),
    )
    def make_a_hole(self, changes):
        self.open_set_up("golf")
        self.click("course/garden", "editor")
        history = self.model.pieces = self.model.pieces or [3]
        assert len(self.offered("piece/")) == history[-1], "the hole is not as it was left"
        for change in changes:
            self.click(change)
            self.driver.rest(1)
            if change == "button/play":
                if self.driver.scene.is_game:
                    self.box.leave()
            elif change == "button/undo":
                del history[max(1, len(history) - 1) :]
            elif (count := 2 if change == "button/again" else min(18, history[-1] + 1)) != history[-1]:
                history.append(count)
            assert len(self.offered("piece/")) == history[-1]

    @step(awake, number=any_one, x=st.integers(2, 11), y=st.integers(2, 6))
    def tend_the_garden(self, number, x, y):
        self.go_home()
        album = self.model.album(next(iter(self.box.audience.ids), None))
        self.click("garden")
        living = self.offered("sticker/")
        assert living == sorted(
            f"sticker/{id}" for (whose, id), n in self.model.played.items() if whose == album and n
        )
        if living:
            sticker = max(living, key=lambda id: self.driver.scene.layout.sprites[id].z)
            self.driver.drag(sticker, (100 * x, 100 * y))
            self.model.garden[album, sticker.partition("/")[2]] = 100 * x, 100 * y
            self.click(pick(self.offered("hat/"), number))
