"""How a step is chosen, and the getting about that all steps share."""

import os
import shutil
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import pygame
from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule

from kitty.core.game import DEALER
from kitty.games.catalogue import GAMES
from kitty.scenes.bedtime.night import NightScene
from kitty.scenes.common.confirm import ConfirmScene
from kitty.scenes.home.shelves import HomeScene
from kitty.scenes.lessons.goal import GoalScene
from kitty.scenes.lessons.practice import PracticeScene
from kitty.scenes.play.scene import PlayScene
from kitty.scenes.table.phase import Phase
from tests.driver import AGES, Driver, clicks, pass_the_gate
from tests.family.model import Game, Model, Seat

PLAYED = ("flea", "polignac", "draughts", "big-heart")
SHORT = ("flea", "big-heart")
"""Quick enough to be played to their end."""
HOUR, DAY = 3600, 24 * 3600
any_one = st.integers(0, 719)


def pick(things, number):
    things = list(things)
    return things[number % len(things)]


def awake(self):
    return self.model.bedtime in (None, "one more")


def playing(self):
    return isinstance(self.driver.scene, PlayScene) and not self.driver.scene.match.result


STEPS, TAKEN = [], Counter()


def step(is_possible, weight=1, **strategies):
    """A long step is given less `weight`, and one that is seldom possible more."""

    def add(method):
        STEPS.append((method, is_possible, weight, strategies))
        return method

    return add


class Walker(RuleBasedStateMachine):
    now = None
    """The clock, which stands at seven in the evening between steps."""

    def __init__(self):
        super().__init__()
        self.folder, self.model = Path(tempfile.mkdtemp()), Model()
        self.rng = Random(os.environ.get("KITTY_GAMES_SEED", "0"))
        self.open_the_box()

    def open_the_box(self):
        self.driver = Driver(self.folder, size=(640, 375))
        self.driver.skips_lessons = False
        self.box, self.storage = self.driver.box, self.driver.box.storage
        self.driver.tick()

    def teardown(self):
        self.driver.app.close()
        shutil.rmtree(self.folder)

    @rule(data=st.data(), salt=any_one)
    def take_a_step(self, data, salt):
        """Hypothesis's own choice of rules would often repeat one for a whole life, so all that it has drawn picks."""
        self.rng.seed(f"{self.rng.random()}/{salt}")
        steps = [each for each in STEPS if each[1](self)]
        [(method, _, _, strategies)] = self.rng.choices(steps, [each[2] for each in steps])
        note(method.__name__)
        TAKEN[method.__name__] += 1
        method(self, **{name: data.draw(strategy, label=name) for name, strategy in strategies.items()})

    # Getting about.

    def click(self, *ids):
        clicks(self.driver, *ids)

    def offered(self, prefix=""):
        return sorted(id for id in self.driver.offered() if id.startswith(prefix))

    def pass_the_gate(self):
        assert ("word/0" in self.driver.scene.layout.sprites) == (not self.model.code)
        if self.model.code:
            self.click(*(f"digit/{digit}" for digit in self.model.code))
        else:
            pass_the_gate(self.driver)

    def open_the_settings(self):
        self.go_home()
        self.click("button/settings")
        self.pass_the_gate()

    def go_home(self):
        self.model.asked = None
        for _ in range(10):
            if isinstance(self.driver.scene, HomeScene | NightScene):
                assert not (awake(self) and isinstance(self.driver.scene, NightScene)), "night came too soon"
                if not awake(self):
                    self.model.bedtime = "night"
                return
            if ways := [id for id in ("night", "home", "onward") if id in self.driver.offered()]:
                self.click(ways[0])
            else:
                self.driver.key(pygame.K_ESCAPE)
        raise AssertionError("there is no way home")

    def open_set_up(self, game_id):
        self.go_home()
        self.click(f"shelf/{GAMES[game_id].family}", f"corner/{game_id}")

    def pause(self):
        self.click("button/pause")
        if "door" in self.driver.offered():
            self.click("door")
        self.model.asked = None

    @property
    def match(self):
        return next(scene.match for scene in self.box.scenes if isinstance(scene, PlayScene))

    @property
    def game(self):
        return self.model.games[self.match.seed]

    def sit_down(self, in_evening=False):
        """A game has come onto the table."""
        match = self.match
        if match.seed not in self.model.games:
            seats = [
                Seat([p.person for p in player.people]) if player.is_human else Seat([], player.animal)
                for player in match.players
            ]
            # An evening's rival keeps its cups though someone has since taken its animal.
            chairs = self.storage.evening.round(self.box.in_hand.round).chairs if in_evening else ()
            for seat, chair in zip(seats, chairs, strict=False):
                seat.rival = seat.rival and chair.rival and chair.rival.animal
            self.model.games[match.seed] = Game(match.game.setup.game, seats, in_evening)
        self.model.welcome(self.game)
        self.model.asked = None
        if self.model.bedtime == "one more":
            self.model.bedtime = match.seed

    def start(self, takes_the_lesson, in_evening=False):
        shown = [
            [person.person for person in player.people] for player in self.driver.scene.form.setup.players
        ]
        at_table = self.driver.scene.form.seating.party.ids
        watching = [int(id.partition("/")[2]) for id in self.offered("watching/")]
        assert {*watching, *(id for seat in shown for id in seat)} >= set(at_table), "someone is left out"
        self.click("start")
        if isinstance(self.driver.scene, ConfirmScene):
            self.click("lose")
        self.go_through_the_lesson(takes_the_lesson)
        assert isinstance(self.driver.scene, PlayScene), "the game did not open"
        assert [[person.person for person in player.people] for player in self.match.players] == shown
        self.sit_down(in_evening)

    def go_through_the_lesson(self, takes_it):
        if isinstance(self.driver.scene, GoalScene):
            self.click("learn" if takes_it else "skip")
        if isinstance(self.driver.scene, PracticeScene):
            self.click("button/eye")
        for _ in range(400):
            if isinstance(self.driver.scene, PracticeScene):
                self.driver.tick(AGES)

    def let_time_pass(self):
        """Until a person is waited for, or the results are up."""
        match = self.match
        for _ in range(6):
            scene = self.driver.scene
            if (
                not isinstance(scene, PlayScene)
                or scene.results
                or scene.phase in (Phase.WAITING, Phase.COVERED, Phase.ASKING)
            ):
                break
            self.driver.tick(AGES)
            self.no_hand_is_shown_unasked()
        self.note(match)

    def note(self, match):
        if (game := self.model.games.get(match.seed)) is None or game.is_stopped:
            return
        movers = {line.seat for line in match.log} - {DEALER}
        if game.log is not None or any(game.seats[seat].here or game.seats[seat].away for seat in movers):
            game.log = list(match.log)
        if match.result:
            self.model.end(match.seed, match.result, match.is_stopped)

    def finish_the_game(self, number=0):
        for _ in range(2000):
            if self.driver.has_ended:
                return
            self.make_a_move(number)
        raise AssertionError("the game does not end")

    def make_a_move(self, number):
        scene, match = self.driver.scene, self.match
        if scene.phase is Phase.COVERED:
            self.model.asked = match.turn[0]
            self.click("curtain/lift")
        elif scene.phase is Phase.ASKING:
            self.driver.make(self.rng.choice(self.driver.table_gestures()))
        elif scene.phase is Phase.WAITING:
            self.driver.play(pick(match.moves(match.turn[0]), number))
        self.let_time_pass()
        if isinstance(self.driver.scene, ConfirmScene):
            self.click("keep")
