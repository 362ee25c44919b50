"""The window, and every kind of pointer and keyboard."""

import pygame
import pytest

from kitty.core.text import text
from kitty.scenes.common.typing_in import TypingScene
from kitty.ui import native
from tests.driver import Driver
from tests.playing import new_match


@pytest.fixture
def match(driver):
    driver.app.play(match := new_match("goose", "human,human"))
    return match


def finger(driver, kind, point, id):
    driver.take_a_breath()
    x, y = driver.box.canvas.to_pixel(point)
    driver.post(kind, x=x / 1024, y=y / 600, finger_id=id, touch_id=1)
    driver.tick()


@pytest.mark.parametrize("thumb", [(20, 700), (44, 44)], ids=["in a corner", "on a button"])
def test_a_resting_thumb_blocks_nothing(driver, match, thumb):
    finger(driver, pygame.FINGERDOWN, thumb, 1)
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        finger(driver, kind, driver.point_on("die"), 2)
    finger(driver, pygame.FINGERUP, thumb, 1)
    assert len(driver.scene.match.log) == 1


@pytest.mark.parametrize(("button", "moves"), [(2, 1), (3, 1), (6, 1), (pygame.BUTTON_WHEELUP, 0)])
def test_any_mouse_button_presses(driver, match, button, moves):
    driver.down(point := driver.point_on("die"), button)
    driver.post(pygame.MOUSEBUTTONUP, pos=driver.box.canvas.to_pixel(point), button=button)
    driver.tick()
    assert len(match.log) == moves


def test_the_keypad_has_arrows(driver):
    driver.key(pygame.K_KP6)
    first = driver.scene.keys.focus
    driver.key(pygame.K_KP6)
    assert None is not first != driver.scene.keys.focus


def test_alt_enter_is_full_screen_and_not_a_roll(driver, match):
    driver.key(pygame.K_RETURN, mod=pygame.KMOD_LALT)
    assert (driver.box.settings.full_screen, match.log) == (True, [])


def test_quit_never_takes_the_place_of_full_screen(driver):
    driver.click("door")
    place = driver.point_on("button/fullscreen")
    driver.click(place)
    driver.draw()
    assert "button/quit" in driver.offered()
    assert driver.scene.hand.sprite_at(place).id == "button/fullscreen"


def test_what_the_desktop_does_to_the_window_is_read_and_comes_back(home, monkeypatch):
    with Driver(home) as driver:
        driver.app.window.size = (800, 500)
        driver.rest()
        monkeypatch.setattr(native, "window_flags", lambda _: native.MAXIMISED)
        driver.post(pygame.WINDOWMAXIMIZED)
        driver.tick()
    with Driver(home, size=None) as driver:
        assert (driver.app.window.size, driver.box.settings.maximised) == ((800, 500), True)


@pytest.mark.parametrize(("left_at", "is_back"), [((90, 70), True), ((5000, 70), False), ((90, -300), False)])
def test_the_window_comes_back_to_its_place_unless_no_display_is_there(home, left_at, is_back):
    with Driver(home, size=(800, 500)) as driver:
        driver.app.window.position = left_at
        driver.post(pygame.WINDOWMOVED)
        driver.rest()
    with Driver(home, size=None) as driver:
        assert (driver.app.window.position == left_at) == is_back


def test_a_minimised_table_waits(driver):
    driver.app.play(match := new_match("goose", "easy,easy"))
    driver.post(pygame.WINDOWMINIMIZED)
    driver.rest(6)
    assert len(match.log) <= 1
    driver.post(pygame.WINDOWRESTORED)
    driver.rest(6)
    assert len(match.log) > 1


def test_the_letter_being_composed_is_shown_and_enter_keeps_it(driver):
    names = []
    driver.box.push(TypingScene(driver.box, text("What is your name?"), "", names.append))
    driver.post(pygame.TEXTINPUT, text="Дени")
    driver.post(pygame.TEXTEDITING, text="с", start=0, length=1)
    driver.tick()
    assert "Денис|" in driver.words()
    driver.key(pygame.K_RETURN)
    assert names == ["Денис"]
