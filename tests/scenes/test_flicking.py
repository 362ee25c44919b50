"""Pushing, swiping and pulling in the real scene, what is shown of a shot, and what the box remembers."""

from math import cos, dist, pi, sin

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitty.cli import main
from kitty.core.match import Match
from kitty.core.setup import Setup, seated
from kitty.family.records import Record
from kitty.games.catalogue import open_game
from kitty.games.counters.flicking import flick
from kitty.tables.table import table_for
from kitty.ui.aim import Habit, Sling, ahead
from kitty.ui.layout import STAGE, Flick, Layout
from tests.driver import Driver, clicks, labels
from tests.playing import changed, new_match

COURSE = ((0, 0), (200, 0), (100, 105), (-100, -105))


def lawn(seats="human,human", **fields):
    return changed(new_match("golf", seats), **{"course": COURSE, "rollers": (), **fields})


def at(driver, id):
    return driver.scene.layout.sprites[id].at


def shown(driver):
    return {sprite.id: sprite for sprite in driver.box.frame()}


def drag_by(driver, id, across, down=0):
    x, y = at(driver, id)
    driver.drag(id, (x + across, y + down))
    return driver.scene.match.log[-1].move


def hold(driver, id, point):
    driver.down(at(driver, id))
    driver.move(point)
    driver.tick()


def events(match):
    return [event.name for event in match.news(None)]


@pytest.mark.parametrize("across", [120, -120])
def test_a_first_flick_goes_towards_the_target_whether_pushed_or_pulled(driver, across):
    driver.app.play(new_match("pousse-pousse", "human,human"))
    assert cos(drag_by(driver, "disc/0", across)[2]) > 0.99


def test_a_sideways_first_flick_goes_forwards_and_settles_no_habit(driver):
    driver.app.play(new_match("pousse-pousse", "human,human"))
    assert cos(drag_by(driver, "disc/3", -6, 40)[2]) > 0
    driver.rest()
    drag_by(driver, "disc/14", -22)
    driver.rest()
    assert cos(drag_by(driver, "disc/5", 22)[2]) > 0


def test_each_player_keeps_their_own_habit_of_flicking_and_the_button_changes_it(driver):
    driver.app.play(new_match("pousse-pousse", "human,human"))

    def goes_east(id, across):
        move = drag_by(driver, id, across)
        driver.rest()
        return cos(move[2]) > 0

    assert (goes_east("disc/5", 22), goes_east("disc/14", 22)) == (True, False)
    assert (goes_east("disc/5", -22), goes_east("disc/14", -22)) == (False, True)
    driver.click("button/swipe")
    assert goes_east("disc/6", -22)


def test_a_guests_habit_of_flicking_lasts_until_a_new_game(driver):
    driver.app.play(match := new_match("pousse-pousse", "human,human"))
    drag_by(driver, "disc/5", -22)
    driver.rest()
    drag_by(driver, "disc/14", 22)
    ways = []
    for game in (match, new_match("pousse-pousse", "human,human")):
        driver.app.play(game)
        ways.append(round(cos(drag_by(driver, "disc/6", 22)[2])))
    assert ways == [-1, 1]


def test_a_members_habit_of_flicking_is_there_next_time(home):
    ways = []
    for across in (-60, 60):
        with Driver(home) as driver:
            (zoe,) = driver.box.family.members or [driver.box.family.join("owl", 5)]
            setup = Setup("pousse-pousse", (zoe.player(), *seated("human")))
            driver.app.play(Match(open_game(setup), 1))
            ways.append(round(cos(drag_by(driver, "disc/0", across)[2])))
    assert ways == [1, -1]


@pytest.mark.parametrize("miss", [-45, 0, 45])
def test_a_golf_counter_that_is_carried_to_the_figurine_touches_it(driver, miss):
    driver.app.play(match := lawn(stages=(1, 0), counters=((-220, 60, 0.0), (-220, -60, 0.0))))
    x, y = at(driver, "base/1")
    driver.drag("disc/0", (x + miss, y))
    assert events(match) == ["flicked", "touched"]


def test_a_swiped_flick_slides_at_least_as_far_as_the_hand_went_and_further_if_quick(driver):
    slides = []
    for frames in (60, 6):
        driver.app.play(match := lawn(stages=(1, 0)))
        x, y = at(driver, "disc/0")
        driver.down((x, y))
        for frame in range(1, frames + 1):
            driver.tick(1 / 60)
            driver.move((x + 250 * frame / frames, y))
        driver.tick()
        assert "aim/trail/1" in shown(driver)
        driver.up((x + 250, y))
        driver.tick()
        slides.append(driver.scene.table.point(match.state.counters[0])[0] - x)
    assert slides[0] == pytest.approx(250, abs=10)
    assert slides[1] > 450


def test_a_flick_that_is_held_against_the_edge_goes_on_to_full_strength(driver):
    driver.app.play(match := lawn())
    edge = 1, at(driver, "disc/0")[1]
    hold(driver, "disc/0", edge)
    assert driver.scene.hand.aim.strength < 0.6
    assert "aim/band/1" in shown(driver)
    for _ in range(20):
        driver.tick(0.1)
    driver.up(edge)
    driver.tick()
    assert match.log[0].move[2:] == (0.0, 1.0)


@given(st.integers(23, 1073), st.integers(110, 698), st.floats(-pi, pi), st.floats(0, 3), st.booleans())
def test_no_pixel_of_a_flick_moves_the_resting_place_more_than_eight(x, y, way, seconds, pushes):
    match, layout = lawn(), Layout()
    table_for(match.game).lay(layout, match.sight(0))
    (gesture,) = (gesture for gesture in layout.gestures if isinstance(gesture, Flick))
    sling = Sling(gesture, (x, y), (x, y), STAGE, Habit(pushes, True))

    def rest(point):
        sling.move(point, 0)
        aim = sling.aim()
        return ahead((x, y), aim.direction, gesture.reach(aim.strength))

    points = [(x + far * cos(way), y + far * sin(way)) for far in range(17, 1500, 3)]
    points = [point for point in points if STAGE.holds(point)]
    for pause in (0, seconds):
        rest(points[-1])
        sling.linger(pause)
        for px, py in points[::9]:
            assert max(dist(rest((px, py)), rest((px + a, py + b))) for a, b in ((1, 0), (0, 1), (1, 1))) <= 8
    rest(points[-1])
    sling.linger(10)
    assert sling.aim().strength == pytest.approx(1, abs=1e-3)


def test_the_line_of_a_flick_stops_at_the_figurine_which_flinches_if_it_would_fall(driver):
    driver.app.play(lawn(counters=((-100, 0, 0.0), (-220, 60, 0.0))))
    x, y = at(driver, "base/0")
    hold(driver, "disc/0", (x, y))
    assert abs(shown(driver)["figurine/0"].angle) < 5
    driver.move((x + 200, y))
    driver.tick()
    sprites = shown(driver)
    assert sprites["figurine/0"].angle > 10
    assert x - 90 < sprites["aim/rest"].x < x - 50
    assert max(sprite.x for id, sprite in sprites.items() if id.startswith("aim/line/")) < x - 50


def test_a_golf_figurine_hardly_overhangs_its_base(driver):
    for match in (lawn(), new_match("golf", "human", course="garden")):
        driver.app.play(match)
        base, figurine = (driver.scene.layout.sprites[id] for id in ("base/0", "figurine/0"))
        assert (base.y - base.look.size[1] / 2) - (figurine.y - figurine.look.size[1] / 2) < 12


@pytest.mark.parametrize(
    ("pinks", "is_replayed"),
    [([(185, 0), (0, 99)], False), ([(185, 0)], True), ([(185, -14), (185, 14), (0, 99)], True)],
)
def test_a_flick_that_wins_or_takes_several_is_replayed(driver, pinks, is_replayed):
    counters = [
        (60.0, 0.0, 0.0),
        (-99.0, 0.0, 0.0),
        *[None] * 7,
        *((x, y, 0.0) for x, y in pinks),
        *[None] * 9,
    ]
    driver.app.play(changed(new_match("pousse-pousse", "human,human"), counters=tuple(counters[:18])))
    driver.pull("disc/0", 0.0, 0.9)
    show = driver.scene.show
    frames = [{sprite.id: sprite for sprite in show.frame(step / 20)} for step in range(int(show.end * 20))]
    slowly = [frame["disc/0"].x for frame in frames if "replay" in frame]
    assert (len(slowly) > 15 and slowly[0] < slowly[-1] - 100) == is_replayed


def test_a_vise_juste_handful_flies_and_what_overshoots_is_seen_to_be_lost(driver):
    driver.app.play(changed(new_match("vise-juste", "human,human"), stake=1))
    driver.pull("hand", 0.0, 1.0)
    show = driver.scene.show
    assert max(sprite.lift for sprite in show.frame(0.1) if sprite.id == "disc/0") > 30
    assert [sprite.alpha for sprite in show.frame(1.0) if sprite.id.startswith("disc/")] == [0, 0]


def test_a_computer_that_topples_a_golf_figurine_is_named(driver, heard):
    driver.app.play(match := lawn("human,easy", seat=1, counters=((-220, 60, 0.0), (-100, 0, 0.0))))
    match.play(1, flick(1, 0.0, 0.7))
    driver.scene.show_move()
    driver.rest(1)
    assert "Pompon misses a turn." in heard


def test_a_perfect_round_of_golf_is_noticed(driver, heard):

    driver.app.play(match := lawn(course=((0, 0), (-150, -100), (-150, 100), (120, 105))))
    for stage in range(4):
        driver.drag("disc/0", at(driver, f"base/{stage}"))
        driver.rest(2)
        assert match.state.stages[0] == stage + 1
    assert match.result.winners == (0,)
    assert "Four in a row: a perfect round!" in heard


def test_a_golf_course_keeps_a_personal_best(driver, heard):
    driver.box.family.guest_album.records["golf/garden"] = Record(1, 1, 30, 30)
    match = changed(
        new_match("golf", "human", course="garden"), cards=((3,) * 8 + (1,),), counters=((0, -58, 0.0),)
    )
    driver.app.play(match)
    driver.click("sign")
    assert "30" in driver.words()
    driver.click("card")
    driver.drag("disc/0", at(driver, "base/0"))
    driver.rest()
    assert driver.box.family.guest_album.records["golf/garden"].lowest == 26
    assert "That’s a new record!" in heard


def test_a_pousse_pousse_trick_puts_stars_in_the_album_and_spares_the_kept_game(driver):
    driver.app.play(kept := new_match("pousse-pousse", "human,human"))
    drag_by(driver, "disc/5", 30)
    driver.box.go_home()
    clicks(driver, "shelf/counters", "corner/pousse-pousse", "challenges", "challenge/1")
    drag_by(driver, "disc/0", 20)
    driver.rest()
    drag_by(driver, "disc/0", 250)
    driver.rest()
    driver.click("onward")
    assert "challenge/2" in driver.offered()
    assert driver.box.storage.games.load("pousse-pousse").log == kept.log
    driver.box.go_home()
    clicks(driver, "button/family", "member/guests")
    assert [label.content for label in labels([driver.scene.layout.sprites["stars/pousse-pousse"]])] == ["3"]


def test_a_golf_figurine_goes_where_it_is_put(driver):
    clicks(driver, "shelf/counters", "corner/golf", "editor")
    x, y = at(driver, "figurine/0")
    driver.drag("figurine/0", (x - 13, y + 17))
    assert dist(at(driver, "figurine/0"), (x - 13, y + 17)) < 2
    driver.rest()
    driver.drag("figurine/0", (x, y))
    driver.rest()
    clicks(driver, "button/check", "start")
    assert driver.scene.table.point(driver.scene.match.state.course[0]) == pytest.approx((x, y))


def test_the_familys_golf_holes_are_made_from_the_kit_and_kept(home):
    with Driver(home) as driver:
        clicks(driver, "shelf/counters", "corner/golf", "course/garden", "editor")
        for id, point in (("piece/2", (1180, 430)), ("kit/rail", (548, 299)), ("kit/water", (170, 404))):
            driver.drag(id, point)
            driver.rest()
        clicks(driver, "piece/2", "button/check")
        assert "too-near/0" in driver.scene.layout.sprites
        driver.drag("piece/0", (170, 584))
        driver.rest()
        clicks(driver, "hole/1", "kit/tunnel", "button/check")
    with Driver(home) as driver:
        clicks(driver, "shelf/counters", "corner/golf", "start")
        first, second = driver.scene.game.holes
        assert (first.tee, first.parts[0].points) == ((-180, 86), ((-50, -50), (50, -50)))
        assert [type(part).__name__ for part in second.parts] == ["Tunnel", "Rail"]


def test_the_keyboard_carries_a_golf_figurine(driver):
    clicks(driver, "shelf/counters", "corner/golf", "editor")
    x, y = at(driver, "figurine/0")
    driver.choose("figurine/0")
    driver.key(pygame.K_LEFT, mod=pygame.KMOD_SHIFT)
    assert at(driver, "figurine/0") == pytest.approx((x - 21, y))


def test_golf_has_a_rival_unless_it_is_asked_not_to(driver, tmp_path):
    pictures = []
    for seats in ([], ["--seats", "human,easy"], ["--seats", "human"]):
        assert main(["screenshot", "golf", str(tmp_path / "golf.png"), "--size", "320x320", *seats]) == 0
        pictures.append((tmp_path / "golf.png").read_bytes())
    assert pictures[0] == pictures[1] != pictures[2]
    clicks(driver, "shelf/counters", "corner/golf", "start")
    assert len(driver.scene.players) == 2


def test_the_richer_vise_juste_player_stands_higher(driver):
    driver.app.play(changed(new_match("vise-juste", "human,human"), purses=(9, 15)))
    sprites = driver.scene.layout.sprites
    assert sprites["badge/0"].y - sprites["badge/1"].y > 60


def test_the_bold_stakes_of_vise_juste_come_when_asked_for(driver):
    driver.app.play(match := new_match("vise-juste", "human,human"))
    assert "stake/12" not in driver.scene.layout.sprites
    driver.click("stake/more")
    driver.rest()
    driver.click("stake/12")
    assert match.state.stake == 12


def test_vise_juste_leaves_the_paw_to_the_guide(driver):
    match = new_match("vise-juste", "human,human")
    driver.app.play(match)
    driver.rest()
    if "way/arrow" not in driver.scene.layout.sprites:
        driver.play(match.moves(match.turn[0])[0])
        driver.rest()
    sprites = driver.scene.layout.sprites
    assert "way/arrow" in sprites
    assert not [id for id, sprite in sprites.items() if getattr(sprite.look, "name", "") == "paw"]
