"""Where one feature meets another."""

import pygame

from kitty.core.comfort import USUAL
from kitty.scenes.table.guide import LAPS
from kitty.ui.paw import PAW_LAP
from tests.driver import clicks, play_for_me, welcome


def press_twice(driver, id):
    driver.tick(2)
    place, driver.is_deliberate = driver.point_on(id), False
    for _ in range(2):
        driver.tap(place)
        driver.tick(1.1)
    driver.is_deliberate = True


def test_a_late_second_press_answers_nothing_while_someone_joins(driver):
    driver.app.begin()
    press_twice(driver, "animal/owl")
    assert not driver.box.family.members
    clicks(driver, "back", "animal/fox", "age/18")
    press_twice(driver, "comfort")
    driver.click("done")
    press_twice(driver, "name")
    driver.key(pygame.K_RETURN)
    (member,) = driver.box.family.members
    assert (member.animal, member.comfort, member.name) == ("fox", USUAL, "")


def test_the_pause_card_shows_a_newcomer_in_her_seat(driver):
    welcome(driver, fox=9, bear=18)
    clicks(driver, "face/2", "shelf/board", "tile/draughts", "button/pause")
    seat = next(seat for seat, p in enumerate(driver.box.in_hand.players) if not p.is_human)
    clicks(driver, f"seat/{seat}", "member/2")
    assert "I’ll play here!" not in [line.replace("'", "’") for line in driver.words()]


def test_a_touch_sets_a_resting_paw_going(driver):
    welcome(driver, owl=4)
    driver.click("tile/goose")

    def paw_places(seconds):
        places = set()
        for _ in range(int(seconds * 5)):
            driver.tick(0.2)
            places.add(tuple(driver.scene.guide.sprites(driver.scene.hand, False)))
        return places

    paw_places(15 + LAPS * PAW_LAP)
    assert len(paw_places(2)) == 1
    driver.tap((640, 60))
    assert len(paw_places(2)) > 1


def test_the_end_says_who_won_once(driver):
    welcome(driver, fox=9)
    clicks(driver, "shelf/dice", "tile/flea")
    play_for_me(driver)
    driver.rest()
    driver.scene.banner = driver.scene.banner._replace(words=driver.scene.ending.headline)
    driver.scene.refresh()
    assert sum("win" in line for line in driver.words()) == 1


def test_a_grandmother_finds_her_hundred_squares_from_the_tile(driver):
    welcome(driver, bear=18)
    clicks(driver, "shelf/board", "tile/draughts", "place/10")
    assert driver.scene.game.setup.options["board"] == "10"
