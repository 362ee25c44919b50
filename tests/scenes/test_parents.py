"""The parents' own code, and a bedtime that comes every day."""

from kitty.scenes.bedtime.night import NightScene
from kitty.scenes.home.settings import SettingsScene
from tests.driver import Driver, clicks, pass_the_gate

HOUR = 3600


def enter(driver, code):
    clicks(driver, *(f"digit/{digit}" for digit in code))


def choose_a_code(driver, first, second):
    clicks(driver, "button/settings", "gate", "code")
    enter(driver, first)
    enter(driver, second)


def test_only_their_code_opens_the_gate_until_it_is_reset_as_the_manual_says(home):
    with Driver(home) as driver:
        choose_a_code(driver, "3317", "3317")
    with Driver(home) as driver:
        for code, opens in (("1234", False), ("3317", True)):
            driver.click("button/settings")
            assert "word/0" not in driver.scene.layout.sprites
            enter(driver, code)
            assert isinstance(driver.scene, SettingsScene) == opens
    (home / "reset-code").mkdir()
    with Driver(home) as driver:
        clicks(driver, "button/settings", "gate")
        assert isinstance(driver.scene, SettingsScene)
    assert not (home / "reset-code").exists()


def test_a_code_that_was_mistyped_is_not_kept(driver):
    choose_a_code(driver, "3317", "3371")
    driver.box.go_home()
    clicks(driver, "button/settings", "gate")
    assert isinstance(driver.scene, SettingsScene)


def test_the_grown_ups_play_on_without_cancelling_tomorrows_bedtime(home, now):
    def is_night(hours_later):
        now.seconds += hours_later * HOUR
        driver.tick()
        return isinstance(driver.scene, NightScene)

    with Driver(home) as driver:
        clicks(driver, "button/settings", "gate", "bedtime", "daily/more")
        assert "At 20:00" in driver.words()
        driver.box.go_home()
        assert [is_night(0.9), is_night(0.2)] == [False, True]
        driver.click("wake")
        pass_the_gate(driver)
        assert [is_night(0), is_night(5)] == [False, False]
    with Driver(home) as driver:
        assert [is_night(12), is_night(7), is_night(8), is_night(2)] == [False, True, True, False]
