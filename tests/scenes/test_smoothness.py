"""How often the loop draws, and what it is spared."""

from types import SimpleNamespace

import pytest

from kitty.family.activities import Menu
from kitty.ui import loop
from kitty.ui.looks import Art
from kitty.ui.stage import SLEEP, Stage
from tests.driver import Driver
from tests.playing import new_match


def pictures_in_a_second(driver, monkeypatch):
    """On a clock of our own, whose every sleep is a millisecond too long."""
    clock, drawn, draw = SimpleNamespace(now=0.0), [], Stage.draw

    def sleep(seconds):
        clock.now += seconds + 0.001
        driver.app.loop.running = clock.now < 2

    monkeypatch.setattr(loop, "time", SimpleNamespace(perf_counter=lambda: clock.now, sleep=sleep))
    monkeypatch.setattr(Stage, "draw", lambda stage: drawn.append(clock.now) or draw(stage))
    driver.app.loop.run(driver.app.step)
    return sum(moment > 1 for moment in drawn)


@pytest.mark.parametrize(
    ("is_still", "alone", "least", "most"), [(False, 9, 59, 61), (True, 9, 3, 5), (False, SLEEP + 9, 0, 0)]
)
def test_a_waiting_table_is_drawn_as_often_as_it_moves(driver, monkeypatch, is_still, alone, least, most):
    driver.box.change(reduced_motion=is_still)
    driver.app.play(new_match("goose", "human,human"))
    for _ in range(9):
        driver.tick(alone / 9)
    assert least <= pictures_in_a_second(driver, monkeypatch) <= most


def test_coming_home_paints_no_cover_again(monkeypatch):
    with Driver(size=(640, 375)) as driver:
        driver.draw()
        for place in (Menu.SETTINGS, Menu.FAMILY, Menu.FIRST_WELCOME):
            driver.box.open(place)
            driver.draw()
        painted, paint = [], Art.paint
        monkeypatch.setattr(Art, "paint", lambda art, scale: painted.append(art.name) or paint(art, scale))
        driver.box.go_home()
        driver.draw()
        assert [name for name in painted if name.startswith("covers/")] == []
