"""Dragging, clicking and flicking, in the real scene."""

from dataclasses import replace

import pygame
import pytest

from kitty.core.grid import NAMED, OFF, mask_of, named
from kitty.core.setup import HINT_BUTTON
from kitty.physics.table import TOP_SPEED
from tests.driver import Driver
from tests.playing import changed, new_match

OUTSIDE = (-200, 300)


def draughts(driver, white, pink, **options):
    match = new_match("draughts", "human,human", **options)
    counters = tuple((*named(side), *[OFF] * (12 - len(named(side)))) for side in (white, pink))
    match = changed(match, counters=counters, kings=mask_of(()))
    match.players = tuple(replace(player, helps=(HINT_BUTTON,)) for player in match.players)
    driver.app.play(match)
    return match, lambda name: driver.scene.table.grid.point(NAMED[name])


def sprite(driver, id):
    return next(sprite for sprite in driver.box.frame() if sprite.id == id)


def test_targets_light_up_and_a_second_click_moves(driver):
    match, at = draughts(driver, "c3", "h8")
    driver.click(at("c3"))
    assert {s.at for s in driver.box.frame() if s.id.startswith("target/")} == {at("b4"), at("d4")}
    driver.click(at("d4"))
    assert match.log[0].move == ("move", named("c3 d4"))


def test_an_illegal_drop_glides_back_with_its_reason(driver):
    match, at = draughts(driver, "c3", "h8")
    driver.drag("piece/0/0", at("b2"))
    assert "Without a crown, you can’t go backwards." in driver.words()
    driver.tick(0.1)
    assert sprite(driver, "piece/0/0").at not in (at("b2"), at("c3"))
    driver.tick(1)
    assert (sprite(driver, "piece/0/0").at, match.log) == (at("c3"), [])


@pytest.mark.parametrize(
    "ending", ["released outside", "release lost", "focus lost", "right click", "escape"]
)
def test_a_piece_never_sticks_to_the_pointer(driver, ending):
    match, at = draughts(driver, "c3", "h8")
    driver.down(at("c3"))
    driver.move(at("d4"))
    let_go(driver, ending, at("d4"))
    driver.rest()
    assert (sprite(driver, "piece/0/0").at, match.log) == (at("c3"), [])


def let_go(driver, ending, point):
    if ending == "released outside":
        driver.up(OUTSIDE)
    elif ending == "release lost":
        driver.move(point, held=False)
    elif ending == "focus lost":
        driver.post(pygame.WINDOWFOCUSLOST)
    elif ending == "right click":
        driver.down(point, button=3)
    else:
        driver.key(pygame.K_ESCAPE)
    driver.up(point)
    driver.tick()


def test_a_chain_can_be_dragged_to_its_end_or_stopped_on_the_way(driver):
    match, at = draughts(driver, "c1", "d2 f4 h8")
    driver.drag("piece/0/0", at("g5"))
    assert match.log[0].move == ("move", named("c1 e3 g5"))
    match, at = draughts(driver, "c1", "d2 f4 h8")
    driver.drag("piece/0/0", at("e3"))
    assert (match.log, sprite(driver, "stop-here").at) == ([], at("e3"))
    driver.click(at("e3"))
    assert match.log[0].move == ("move", named("c1 e3"))


def test_the_player_chooses_between_two_routes_and_the_save_keeps_it(driver):
    match, at = draughts(driver, "e1", "d2 f2 d4 f4 h8")
    driver.drag("piece/0/0", at("e5"))
    assert (match.log, "Two ways lead there. Show me, hop by hop." in driver.words()) == ([], True)
    for square in ("g3", "e5", "e5"):
        driver.click(at(square))
    assert driver.box.storage.games.load("draughts").log[0].move == ("move", named("e1 g3 e5"))


def test_hint_and_undo(driver):
    match, at = draughts(driver, "c3", "d4")
    driver.click("button/hint")
    driver.tick(0.1)
    driver.tick(0.1)
    assert sprite(driver, "paw/0").at == at("e5")
    driver.drag("piece/0/0", at("b4"))
    driver.rest()
    driver.click("button/undo")
    driver.click("lose")
    driver.rest()
    assert (match.log, sprite(driver, "piece/0/0").at) == ([], at("c3"))


@pytest.mark.parametrize("button", ["hint", "pause", "rules"])
def test_after_a_detour_the_keyboard_is_back_on_the_table(driver, button):
    draughts(driver, "c3", "d4")
    driver.choose(f"button/{button}")
    if button != "hint":
        driver.key(pygame.K_ESCAPE)
    assert driver.scene.keys.focus == "piece/0/0"


def test_the_band_can_be_reached_by_keyboard_during_a_show(driver):
    driver.app.play(new_match("magic-21", "human,easy"))
    driver.click("die")
    driver.choose("button/computer")
    assert driver.scene.director.plays_for == {0}


def test_enter_does_not_press_a_button_that_was_chosen_before_the_mouse_took_over(driver):
    driver.app.play(match := new_match("magic-21", "human,human"))
    driver.choose("button/speak")
    driver.click("button/speak")
    driver.key(pygame.K_RETURN)
    assert len(match.log) == 1


def test_the_paw_guides_a_first_game_and_comes_back_when_a_child_hesitates(driver):
    def has_paw():
        return any(sprite.id == "paw" for sprite in driver.box.frame())

    driver.app.play(new_match("magic-21", "human,human"))
    for turn in range(4):
        driver.tick(1)
        assert has_paw() == (turn < 3)
        driver.click("die")
        driver.tick(0)
        driver.tick(8)
    driver.tick(12)
    assert has_paw()


@pytest.mark.parametrize("size", [(1024, 600), (3840, 2160), (700, 900)])
def test_clicks_land_on_their_target_at_any_size(size):
    with Driver(size=size) as driver:
        match, at = draughts(driver, "c3", "h8")
        driver.drag("piece/0/0", at("b4"))
        driver.draw()
        assert len(match.log) == 1


def flicking(driver):
    match = new_match("pousse-pousse", "human,human")
    driver.app.play(match)
    return match, driver.scene.layout.sprites["disc/5"].at


@pytest.mark.parametrize("ending", ["release lost", "focus lost", "right click", "escape"])
def test_no_flick_fires_by_itself(driver, ending):
    match, (x, y) = flicking(driver)
    driver.down((x, y))
    driver.move((x - 100, y))
    driver.tick()
    assert sprite(driver, "aim/head").x > x
    let_go(driver, ending, (x - 100, y))
    assert match.log == []


def test_a_release_outside_the_window_still_flicks(driver):
    match, (x, y) = flicking(driver)
    driver.down((x, y))
    driver.move((x - 50, y))
    driver.up((-300, y))
    driver.tick()
    assert match.log[0].move == ("flick", 5, 0.0, 1.0)


def test_a_shot_is_the_same_at_any_frame_rate_and_size():
    logs = []
    for rate, size in ((30, (1024, 600)), (60, (1280, 720)), (144, (1920, 1080))):
        with Driver(size=size) as driver:
            match, _ = flicking(driver)
            driver.pull("disc/0", 0.1, 0.9)
            while driver.scene.is_moving:
                driver.tick(1 / rate)
            logs.append((match.log, [sprite(driver, f"disc/{n}").at for n in range(18)]))
    assert logs[0] == logs[1] == logs[2]
    assert logs[0][0][0].luck[1], "the shot hits something"


def test_harder_hits_click_louder(driver):
    volumes = []
    for speed in (900, 1300):
        flicking(driver)
        driver.pull("disc/0", 0.0, speed / TOP_SPEED)
        volumes.append(next(cue.volume for _, cue in driver.scene.show.cues if cue[0] == "click"))
    assert volumes[0] < volumes[1]


def test_a_move_made_before_the_last_show_ends_is_still_shown(driver):
    match = new_match("seesaw", "human,human")
    driver.app.play(match)
    driver.click("die")
    driver.tick(driver.scene.show.end - 0.1)
    driver.click("die")
    assert len(match.log) == 2
    assert "rolled/0/1" not in {sprite.id for sprite in driver.scene.picture()}
    driver.rest()
    assert "rolled/0/1" in {sprite.id for sprite in driver.scene.picture()}
