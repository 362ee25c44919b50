"""A child who repeats every press, two to ten times, 100 to 500 ms apart."""

from random import Random

import pygame
import pytest

from kitty.core.game import DEALER
from kitty.core.match import Match
from kitty.family.people import Birth, Person
from kitty.games.catalogue import GAMES
from kitty.players.simulation import play_on
from kitty.scenes.play.results import ONWARD
from kitty.scenes.table.phase import Phase
from kitty.ui.layout import Flick, Press, makes
from tests.driver import AGES, Driver, clicks, plant_an_evening
from tests.playing import changed, let_deal, new_match, roll

SMALL = (640, 375)


class Drummer(Driver):
    """Every click is followed by its repeats, none of which may leave the screen or lift a curtain."""

    rng = None

    def click(self, target):
        if not self.rng:
            return super().click(target)
        self.tap(point := self.point_on(target) if isinstance(target, str) else target)
        self.drum(point, self.rng.randint(1, 9))

    def drum(self, point, times):
        self.is_deliberate = False
        for _ in range(times):
            self.tick(self.rng.uniform(0.1, 0.5))
            scenes, was_covered = list(self.box.scenes), getattr(self.scene, "phase", None) is Phase.COVERED
            self.tap((point[0] + self.rng.uniform(-5, 5), point[1] + self.rng.uniform(-5, 5)))
            assert self.box.scenes[: len(scenes)] == scenes
            assert self.scene is scenes[-1]
            assert not was_covered or self.scene.viewer is None
        self.is_deliberate = True

    def play_a_little(self, presses, script=()):
        scene, match = self.scene, self.scene.match
        for _ in range(40 * presses):
            gestures = self.table_gestures()
            if self.scene is not scene or self.has_ended or not presses:
                return
            if scene.is_moving or not gestures:
                self.tick(0.7 if match.game.real_time else AGES)
                continue
            wanted = [g for step in script[len(match.log) :][:1] for g in gestures if makes(g, step.move)]
            lit = [g for g in gestures if getattr(g, "glow", True)]
            gesture, presses = (wanted or lit or gestures)[0], presses - 1
            if isinstance(gesture, Flick):
                self.make(gesture, script[len(match.log)].move if wanted else None)
                continue
            self.click(gesture.id)
            if not isinstance(gesture, Press) and gesture in scene.hand.gestures:
                if not scene.hand.selection:
                    self.tap(gesture.id)  # Her repeats have put it down again.
                self.click(gesture.route[-1].at)
                scene.hand.cancel()


@pytest.mark.parametrize("entry", GAMES.values(), ids=lambda entry: entry.id)
@pytest.mark.parametrize("presses", [5, pytest.param(60, marks=pytest.mark.full)])
def test_drumming_on_a_table_shows_no_hand_and_skips_no_result(entry, presses):
    whole = new_match(entry.id, ",".join(["human"] * entry.min_players), seed=2)
    for _ in play_on(whole, 0.001) if not whole.game.real_time else ():
        pass
    with Drummer(size=SMALL) as driver:
        driver.rng = Random(entry.id)
        driver.app.play(match := Match(whole.game, 2))
        driver.play_a_little(presses)
        assert match.result or driver.box.storage.games.load(entry.id).log == match.log
        if not whole.result:
            return
        last = max(index for index, step in enumerate(whole.log) if step.seat != DEALER)
        driver.app.play(match := Match(whole.game, 2))
        for step in whole.log[:last]:
            match.play(*step)
        driver.app.play(match)
        driver.play_a_little(4, whole.log)
        if match.result and not driver.has_ended:
            driver.down(where := ONWARD)  # "Play again" is about to come here.
            driver.up(where)
            driver.tick()
            while not driver.has_ended:
                driver.drum(where, 1)
            driver.drum(where, 9)
        assert driver.has_ended == bool(match.result)


MENUS = [
    "",
    "corner/sandwich",
    "corner/sandwich start",
    "corner/sandwich seat/0",
    "corner/sandwich options",
    "corner/sandwich more",
    "corner/sandwich kept",
    "corner/sandwich rules",
    "corner/sandwich resume",
    "corner/sandwich resume button/pause",
    "corner/sandwich resume button/pause flag",
    "corner/sandwich resume button/pause again",
    "button/settings",
    "button/family",
    "button/family edit/1",
    "button/family add",
    "button/family member/1",
    "garden",
    "door",
    "button/family book",
    "button/evening",
    "choose",
]


@pytest.mark.parametrize("path", MENUS)
def test_drumming_in_a_menu_goes_one_screen_further_and_loses_no_game(path):
    with Drummer(size=SMALL) as driver:
        box, storage, rng, pressed = driver.box, driver.box.storage, Random(path), set()
        while True:
            kept, driver.rng = new_match("sandwich", "human,human"), None
            kept.play(0, kept.moves(0)[0])
            storage.games.keep(kept, "sandwich_1")
            box.family.people[:] = [Person(1, "owl", birth=Birth.of(9))]
            box.family.next_id = max(2, box.family.next_id)
            plant_an_evening(storage, "goose")
            box.go_home()
            box.change(shelf="board", full_screen=False)
            clicks(driver, *path.split())
            ids = [g.id for g in driver.scene.hand.gestures if isinstance(g, Press) and g.id not in pressed]
            if not ids:
                break
            pressed.add(ids[0])
            driver.rng = rng
            driver.click(ids[0])
            if ids[0] in ("lose", "undo"):
                assert storage.games.take_back("sandwich_1")[0].log == kept.log
            elif ids[0] != "button/undo":
                assert storage.games.load("sandwich_1").log == kept.log, ids[0]
            assert storage.evening and box.family.members


@pytest.mark.parametrize(
    ("game_id", "seats"),
    [(id, "human,easy") for id in ("goose", "war", "flea", "sparrow", "progression")]
    + [("master-ace", "human")],
)
def test_drumming_on_a_die_or_a_pack_plays_on(game_id, seats):
    with Drummer(size=SMALL) as driver:
        let_deal(match := new_match(game_id, seats, seed=3))
        driver.app.play(match)
        point = driver.point_on(driver.table_gestures()[0].id)
        driver.rng = Random(1)
        driver.click(point)
        driver.drum(point, 60)
        assert sum(step.seat == 0 for step in match.log) >= 3


def test_a_deliberate_tap_on_a_new_screen_needs_no_wait(driver):
    driver.box.family.guest_album.teach("goose", is_learnt=True)
    driver.click("corner/goose")
    driver.is_deliberate = False
    driver.tick(0.3)
    driver.click("start")
    driver.tick(0.3)
    driver.click("die")
    assert len(driver.scene.match.log) == 1


def test_a_card_that_has_only_just_come_takes_no_press(driver):
    roll(match := changed(new_match("flea", "human,human"), scores=(29, 0)), 1)
    driver.app.play(match)
    while not driver.has_ended:
        driver.tick(0.1)
    driver.is_deliberate = False
    driver.click("again")
    assert driver.has_ended


def test_hammering_enter_neither_lifts_a_curtain_nor_skips_an_ending(driver):
    def hammer():
        driver.key(pygame.K_RETURN)
        driver.is_deliberate = False
        for _ in range(30):
            driver.tick(0.3)
            driver.key(pygame.K_RETURN)
        driver.is_deliberate = True

    let_deal(match := new_match("polignac", "human,human,human"))
    driver.app.play(match)
    driver.click("curtain/lift")
    hammer()
    assert (len(match.log), driver.scene.viewer) == (2, None)
    driver.app.play(changed(new_match("flea", "human,human"), scores=(29, 0)))
    hammer()
    assert driver.has_ended
