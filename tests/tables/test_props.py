"""The marks in a scenery's file, and what a touch on a prop does."""

from shutil import copytree

import pytest

from kitty.core.assets import ASSETS
from kitty.scenes.table.ending import Ending
from kitty.tables import scenery_file as files
from kitty.tables.scenery import PAGE, lay_scenery, place
from kitty.tables.table import table_for
from kitty.ui import svg
from kitty.ui.layout import STAGE, Layout
from kitty.ui.particles import Particles
from kitty.ui.show import Show
from tests.conformance.test_living_tables import assert_alive, laid
from tests.diagrams import go, position
from tests.playing import changed, new_match

SCENERIES = sorted(
    path.relative_to(svg.ART / "scenery").with_suffix("").as_posix()
    for path in (svg.ART / "scenery").rglob("*.svg")
    if path.parent.name != "parts"
)
RED, BLUE, GREEN = "#FF0000", "#0000FF", "#00FF00"
SAMPLE = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1272 624"><g transform="translate(-4 -92)">
<rect x="0" y="88" width="1280" height="632" fill="{GREEN}"/>
<rect x="40" y="200" width="40" height="40" fill="{BLUE}"/>
<rect x="40" y="300" width="40" height="40" fill="{BLUE}" data-once=""/>
<g transform="translate(200 0) scale(-1 1)">
<rect x="100" y="400" width="60" height="20" fill="{RED}" transform="rotate(90 130 410)" data-prop="post" data-loop="sway"/>
</g>
<circle cx="500" cy="300" r="20" fill="none" data-place="den"/>
</g></svg>"""


@pytest.fixture
def sample(tmp_path, monkeypatch):
    copytree(svg.ART / "scenery/parts", tmp_path / "scenery/parts")
    (tmp_path / "scenery/sample.svg").write_text(SAMPLE)
    monkeypatch.setattr(files.svg, "ART", tmp_path)
    lay_scenery(layout := Layout(STAGE._replace(width=1680)), "sample")
    return layout


def colour_at(sprite, x, y):
    picture = sprite.look.paint(1)
    pixel = picture.get_at(
        (round(x - sprite.x + picture.width / 2), round(y - sprite.y + picture.height / 2))
    )
    return "#{:02X}{:02X}{:02X}".format(*pixel)


def test_a_prop_is_lifted_out_and_laid_where_it_was_drawn(sample):
    post = sample.sprites["prop/post"]
    assert (*post.at, *post.look.size) == pytest.approx((70, 410, 20, 60))
    assert (colour_at(post, 70, 385), colour_at(sample.sprites["scenery"], 70, 385)) == (RED, GREEN)
    assert place("sample", "den") == (500, 300, 40, 40)


def test_the_margin_mirrors_the_page_without_what_is_there_once(sample):
    scenery = sample.sprites["scenery"]
    assert [colour_at(scenery, -50, y) for y in (220, 320, 410)] == [BLUE, GREEN, GREEN]


@pytest.mark.parametrize("name", SCENERIES)
def test_every_mark_names_a_motion_and_a_sound_that_exist(name):
    lay_scenery(layout := Layout(), name, PAGE)
    assert all((ASSETS / "sounds" / f"{poke.sound}.opus").exists() for poke in layout.pokes.values())


@pytest.mark.parametrize("course", ["garden", "playroom", "funfair", "seaside", "ours"])
def test_every_hole_lives(course):
    match = new_match("golf", 2, course=course)
    for played, hole in enumerate(match.game.holes):
        there = changed(match, cards=((1,) * played + (0,),) * 2, counters=((*hole.tee, 0.0),) * 2)
        assert_alive(laid(there)[0])


@pytest.mark.parametrize("arena", ["rink", "pond", "bumpers", "islands", "burrow"])
def test_every_arena_lives_and_has_a_fan_for_each_side(arena):
    layout = laid(new_match("pousse-pousse", arena=arena))[0]
    assert_alive(layout)
    assert {"prop/fan/0", "prop/fan/1"} <= set(layout.sprites)


def test_drumming_on_a_prop_never_throws_it_higher(driver):
    driver.app.play(new_match("koreno", "human,human"))
    duck, highest = driver.scene.layout.sprites["prop/duck"], []
    for _ in range(8):
        driver.click(duck.at)
        driver.tick(0.1)
        highest.append(duck.y - next(s for s in driver.box.frame() if s.id == duck.id).y)
    assert 10 < max(highest) < 35


def test_with_reduced_motion_a_prop_keeps_still_and_still_sounds(driver, monkeypatch):
    driver.app.play(new_match("koreno", "human,human"))
    driver.box.still, heard = True, []
    monkeypatch.setattr(driver.box.sounds, "play", heard.append)
    duck = driver.scene.layout.sprites["prop/duck"]
    driver.click(duck.at)
    driver.tick(0.2)
    assert heard == ["quack"]
    assert duck in driver.box.frame()


@pytest.mark.parametrize(("seats", "is_cheered"), [("human,easy", True), ("easy,human", False)])
def test_nothing_rains_down_for_a_computer(seats, is_cheered):
    match = go(position("italian-draughts", "b3", "c4", seats=seats), "b3-d5")
    layout, _, sight = laid(match)
    show = Show(layout.sprites.values(), layout)
    Ending(table_for(match.game), sight).script(show)
    assert any(isinstance(cue, Particles) for _, cue in show.cues) == is_cheered


def test_a_flick_on_the_round_rink_is_aimed_at_the_nearest_rival():
    layout = laid(new_match("pousse-pousse", "human,easy,easy,easy"))[0]
    own = {flick.id for flick in layout.gestures}
    rivals = {s.at for id, s in layout.sprites.items() if id.startswith("disc/") and id not in own}
    assert len(goals := {flick.goal for flick in layout.gestures}) > 1
    assert goals <= rivals


def test_a_touch_that_the_game_wants_never_reaches_the_prop_under_it(driver, monkeypatch):
    driver.app.play(changed(new_match("goose", "human,human"), squares=(8, 0)))
    driver.click("die")
    driver.rest(1)
    heard = []
    monkeypatch.setattr(driver.box.sounds, "play", lambda name, volume=1: heard.append(name))
    sprites = driver.scene.layout.sprites
    first = sprites["step/figure/0/1"].at
    assert sprites["prop/scene/9"].holds(first)
    driver.click(first)
    assert heard
    assert "honk" not in heard
