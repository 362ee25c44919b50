"""A parent calls bedtime."""

import pygame

from kitty.scenes.bedtime.night import NightScene
from kitty.scenes.home.shelves import HomeScene
from kitty.scenes.play.scene import PlayScene
from tests.driver import Driver, clicks, pass_the_gate, play_for_me

HOUR = 3600


def call(driver, when):
    driver.click("button/settings")
    pass_the_gate(driver)
    clicks(driver, "bedtime", when, "button/back")
    driver.draw()


def test_it_is_off_until_a_parent_calls_it(driver, now):
    now.seconds += 4 * HOUR
    driver.draw()
    assert isinstance(driver.scene, HomeScene)


def test_the_last_game_is_finished_and_then_they_sleep_until_a_parent_wakes_them(driver, now, heard):
    call(driver, "last")
    clicks(driver, "corner/goose", "start")
    driver.draw()
    assert "This is the last game. Then we go to sleep." in driver.words()
    play_for_me(driver)
    assert "again" not in driver.offered()
    driver.click("night")
    driver.draw()
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.scene, NightScene)
    driver.click("wake")
    pass_the_gate(driver)
    driver.draw()
    assert isinstance(driver.scene, HomeScene)


def test_kitty_warns_a_long_game_is_kept_and_the_night_lasts_until_morning(home, now):
    with Driver(home) as driver:
        call(driver, "in/10")
        clicks(driver, "corner/goose", "start", "die")
        now.seconds += 540
        driver.draw()
        assert "It’s nearly bedtime." in driver.words()
        for seconds in (120, 700):
            assert isinstance(driver.scene, PlayScene)
            now.seconds += seconds
            driver.draw()
        assert isinstance(driver.scene, NightScene)
    with Driver(home) as driver:
        now.seconds += 6 * HOUR
        driver.draw()
        assert isinstance(driver.scene, NightScene)
        now.seconds += 6 * HOUR
        driver.draw()
        assert isinstance(driver.scene, HomeScene)
        assert driver.box.storage.games.load("goose").log
