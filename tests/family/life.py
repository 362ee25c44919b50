"""A family's life, lived through the real screens and checked against the model after each step."""

import json
import shutil
import tempfile
from collections import Counter
from math import dist
from pathlib import Path
from random import Random

import pygame
from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from kitty.core.comfort import Comfort
from kitty.core.game import DEALER
from kitty.core.setup import ANIMALS
from kitty.family.kept_games import PILE_LIMIT
from kitty.family.party import room_for
from kitty.games.catalogue import GAMES
from kitty.scenes.bedtime.night import NightScene
from kitty.scenes.common.confirm import ConfirmScene
from kitty.scenes.home.shelves import HomeScene
from kitty.scenes.lessons.goal import GoalScene
from kitty.scenes.lessons.practice import PracticeScene
from kitty.scenes.play.pause import PauseScene
from kitty.scenes.play.scene import PlayScene
from kitty.scenes.table.phase import Phase
from tests.driver import AGES, Driver, clicks, pass_the_gate
from tests.family.model import GUESTS, Game, Model, Seat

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


STEPS = []


def step(is_possible, **strategies):
    def add(method):
        STEPS.append((method, is_possible, strategies))
        return method

    return add


class Life(RuleBasedStateMachine):
    steps = 0
    now = None
    """The clock, which stands at seven in the evening between steps."""

    def __init__(self):
        super().__init__()
        self.folder, self.model = Path(tempfile.mkdtemp()), Model()
        self.rng = Random(0)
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
        method, _, strategies = self.rng.choice([each for each in STEPS if each[1](self)])
        note(method.__name__)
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
                or scene.phase in (Phase.WAITING, Phase.COVERED)
            ):
                break
            self.driver.tick(AGES)
            self.no_hand_is_shown_unasked()
        self.note(match)

    def note(self, match):
        if (game := self.model.games.get(match.seed)) is None or game.counted_for is not None:
            return
        movers = {line.seat for line in match.log} - {DEALER}
        if game.log is not None or any(game.seats[seat].here or game.seats[seat].away for seat in movers):
            game.log = list(match.log)
        if match.result:
            self.model.end(match.seed, match.result, match.is_stopped)

    def make_a_move(self, number):
        scene, match = self.driver.scene, self.match
        if scene.phase is Phase.COVERED:
            self.model.asked = match.turn[0]
            self.click("curtain/lift")
        elif scene.phase is Phase.WAITING:
            self.driver.play(pick(match.moves(match.turn[0]), number))
        self.let_time_pass()
        if isinstance(self.driver.scene, ConfirmScene):
            self.click("keep")

    # People.

    @initialize(ages=st.lists(st.sampled_from([4, 9, 18]), max_size=4))
    def move_in(self, ages):
        for age in ages:
            self.join(0, age)

    @step(
        lambda self: awake(self) and len(self.box.family.members) < 6,
        number=any_one,
        age=st.sampled_from([4, 7, 9, 18]),
    )
    def join(self, number, age):
        self.go_home()
        self.click("button/family", "add")
        self.click(pick(self.offered("animal/"), number), f"age/{age}", "done")
        self.model.names[self.box.family.members[-1].id] = ""

    @step(
        lambda self: awake(self) and self.box.family.members,
        number=any_one,
        name=st.sampled_from(["Zoé", "Papa", "100% {x}"]),
        animal=st.sampled_from(ANIMALS[:3]),
    )
    def rename(self, number, name, animal):
        self.go_home()
        id = pick(self.box.family.members, number).id
        self.click("button/family", f"edit/{id}", f"animal/{animal}", f"colour/{number % 3}", "name")
        for _ in self.model.names[id]:
            self.driver.key(pygame.K_BACKSPACE)
        self.driver.post(pygame.TEXTINPUT, text=name)
        self.click("done", "done")
        self.model.names[id] = name

    @step(
        lambda self: awake(self) and self.box.family.members,
        number=any_one,
        comfort=st.sampled_from(["plain", "captions", "spoken"]),
        is_on=st.booleans(),
    )
    def change_a_comfort(self, number, comfort, is_on):
        self.go_home()
        id = pick(self.box.family.members, number).id
        self.click("button/family", f"edit/{id}", "comfort", f"{comfort}/{is_on}", "done", "done")
        self.model.comforts[id][comfort] = is_on

    @step(lambda self: awake(self) and self.box.family.members, number=any_one)
    def come_or_go(self, number):
        self.go_home()
        self.click(pick(self.offered("face/"), number))

    @step(lambda self: awake(self) and self.box.family.members, number=any_one)
    def remove(self, number):
        self.go_home()
        id = pick(self.box.family.members, number).id
        self.click("button/family", f"edit/{id}", "delete")
        self.pass_the_gate()
        self.click("lose")
        self.model.removed.append(id)

    @step(lambda self: awake(self) and self.model.removed, number=any_one)
    def bring_back(self, number):
        self.go_home()
        self.click("button/family")
        self.click(button := pick(self.offered("undo/"), number))
        self.model.removed.remove(int(button.partition("/")[2]))

    # Games.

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
            assert self.game.log == self.match.log and self.game.counted_for is None
            self.take_up(in_evening=False)
        else:
            self.sit_down()
            self.play(2, 0)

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

    @step(playing, moves=st.integers(1, 5), number=any_one)
    def play(self, moves, number):
        for _ in range(moves):
            if playing(self):
                self.make_a_move(number)
                self.no_hand_is_shown_unasked()

    @step(lambda self: playing(self) and self.game.id in SHORT, again=st.booleans())
    def play_to_the_end(self, again):
        in_evening = self.game.in_evening
        while not self.driver.has_ended:
            self.make_a_move(0)
        assert ("again" in self.driver.offered()) == (awake(self) and not in_evening)
        if again and "again" in self.driver.offered():
            self.click("again")
            self.sit_down()

    @step(lambda self: playing(self) and self.game.log, changes_her_mind=st.booleans())
    def stop(self, changes_her_mind):
        match, in_evening = self.match, self.game.in_evening
        self.pause()
        self.click("flag", "lose")
        self.let_time_pass()
        assert self.driver.has_ended and match.is_stopped
        if changes_her_mind:
            self.click("undo")
            self.take_up(in_evening)

    @step(lambda self: playing(self) and awake(self), goes_back=st.booleans())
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

    @step(
        lambda self: playing(self) and "button/undo" in self.driver.offered(),
    )
    def undo(self):
        self.click("button/undo")
        if isinstance(self.driver.scene, ConfirmScene):
            self.model.asked = None
            self.click("lose")
        # Cards that everyone saw played slide back to their hands.
        self.driver.scene.drop_show()
        self.note(self.match)

    @step(playing, number=any_one, newcomer=any_one)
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

    # Evenings.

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
        if self.storage.evening.next is None:
            self.end_the_evening()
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

    @step(
        lambda self: awake(self) and self.model.cups is not None,
    )
    def end_the_evening(self):
        self.go_home()
        was_played = any(round.winners is not None for round in self.storage.evening.rounds)
        self.click("evening", "end", "lose")
        self.pass_the_gate()
        self.model.book += [sorted(self.model.cups.values())] * was_played
        self.model.cups = None

    # Alone.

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

    # Parents, and being killed.

    @step(awake, code=st.sampled_from(["3317", "9999"]), is_lost=st.booleans())
    def choose_or_drop_a_code(self, code, is_lost):
        if self.model.code and is_lost:
            (self.folder / "reset-code").mkdir()
            self.model.code = ""
        self.open_the_settings()
        self.model.code = "" if self.model.code else code
        self.click("code", *(f"digit/{digit}" for digit in self.model.code * 2))

    @step(awake, intent=st.sampled_from(["ask", "slap"]), key=st.sampled_from([pygame.K_m, pygame.K_p]))
    def change_a_key(self, intent, key):
        self.open_the_settings()
        self.click("controls", f"{intent}/keys")
        self.driver.key(key)
        self.model.key = key, intent

    @step(lambda self: self.model.bedtime is None)
    def live_until_the_daily_bedtime(self):
        """The grown-ups played on after each earlier one."""
        self.open_the_settings()
        self.click("bedtime", *["daily/more"] * (not self.model.goes_to_bed_daily))
        self.model.goes_to_bed_daily = True
        self.go_home()
        self.now.seconds += DAY + 2 * HOUR
        self.model.bedtime = "night"
        self.go_to_bed_and_be_woken()
        self.now.seconds -= 2 * HOUR

    @step(
        lambda self: self.model.bedtime is None,
    )
    def allow_one_last_game(self):
        self.go_home()
        self.click("button/bedtime")
        self.pass_the_gate()
        self.click("last")
        self.model.bedtime = "one more"

    @step(
        lambda self: not awake(self),
    )
    def go_to_bed_and_be_woken(self):
        self.go_home()
        self.driver.tick()
        assert isinstance(self.driver.scene, NightScene)
        self.click("wake")
        self.pass_the_gate()
        self.driver.tick()
        self.model.bedtime = None

    @step(lambda _: True)
    def be_killed(self):
        """Nothing more is written than was on its way to the disk."""
        self.storage.store.flush()
        shutil.copytree(self.folder, after := Path(tempfile.mkdtemp()), dirs_exist_ok=True)
        self.teardown()
        self.folder, self.model.asked = after, None
        self.model.bedtime = self.model.bedtime if awake(self) else "night"
        self.open_the_box()
        assert not self.storage.store.notices and not self.box.notices

    # What must hold after each step.

    @invariant()
    def everyone_is_as_she_was(self):
        Life.steps += 1
        family, model = self.box.family, self.model
        assert {person.id: person.name for person in (*family.members, *family.removed)} == model.names
        assert [person.id for person in family.removed] == model.removed
        for id in model.names:
            assert family.person(id).comfort == Comfort(**model.comforts[id])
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
        elif self.model.bedtime != "night":
            assert self.match.seed == self.model.bedtime
