"""The die as a thing that is thrown, and pieces that are hopped by hand."""

from itertools import pairwise
from math import cos, dist, sin, tau
from random import Random

import pygame
import pytest

from kitty.core.game import ROLL
from kitty.games.catalogue import GAMES
from kitty.players.simulation import play_on
from kitty.scenes.table.phase import Phase
from kitty.tables.table import AREA
from kitty.tables.throwing.cube import NORMALS, Cube
from kitty.ui.layout import Layer, Press
from tests.driver import Driver, labels
from tests.playing import changed, new_match, roll

WITH_DICE = [e.id for e in GAMES.values() if e.family in ("dice", "guests")] + [
    "goose",
    "riders",
    "formula-one",
    "golf",
]
SMOOTH = 0.62
"""Radians in a sixtieth of a second: well under the quarter turn at which one face would be taken for the next."""


def box(sprite):
    width, height = sprite.look.size
    return pygame.FRect(sprite.x - width / 2, sprite.y - height / 2, width, height)


def hurl(driver, id, direction, speed):
    x, y = driver.point_on(id)
    driver.down((x, y))
    for frame in range(1, 9):
        reach = 20 + speed * frame / 60
        driver.move(
            end := (
                min(1279, max(1, x + reach * cos(direction))),
                min(719, max(1, y + reach * sin(direction))),
            )
        )
        driver.tick(1 / 60)
    driver.up(end)
    driver.tick()


def frames_of(scene, id, seconds=1.3):
    return [s for frame in range(round(seconds * 60)) for s in scene.show.frame(frame / 60) if s.id == id]


def test_opposite_faces_add_up_to_seven():
    assert all(tuple(-part for part in NORMALS[value]) == NORMALS[7 - value] for value in range(1, 7))


@pytest.mark.parametrize("throws", [4, pytest.param(60, marks=pytest.mark.full)])
@pytest.mark.parametrize("game_id", WITH_DICE)
def test_a_throw_ends_clear_of_everything_on_the_logged_value_and_turns_smoothly(game_id, throws):
    """Under `--full`, 1,020 throws."""
    rng, entry = Random(game_id), GAMES[game_id]
    with Driver(size=(640, 375)) as driver:
        while throws:
            seats = rng.choice([max(2, entry.min_players), entry.max_players])
            driver.app.play(match := new_match(game_id, ",".join(["human"] * seats), rng.randrange(999)))
            scene = driver.scene
            for _ in range(12):
                driver.rest(3)
                if (
                    match.result
                    or not throws
                    or (ROLL not in match.moves(match.turn[0]) and game_id == "golf")
                ):
                    break
                if ROLL not in match.moves(seat := match.turn[0]):
                    driver.play(match.game.sample(match.state, seat, rng))
                    continue
                ids, length = (
                    [
                        g.id
                        for g in scene.hand.gestures
                        if isinstance(g, Press) and ROLL in (g.action, g.release)
                    ],
                    len(match.log),
                )
                hurl(driver, ids[0], rng.uniform(0, tau), rng.choice([0, 150, 600, 1500, 4000]))
                luck, throws = match.log[length].luck, throws - 1
                for id, value in zip(ids, luck if len(ids) > 1 else [luck], strict=True):
                    assert_well_thrown(scene, id, value)


def assert_well_thrown(scene, id, value):
    frames = frames_of(scene, id, 1.21)
    turns = [frame.look.turn for frame in frames if isinstance(frame.look, Cube)]
    assert max(after.after(before.back).angle for before, after in pairwise(turns)) < SMOOTH
    if (die := scene.layout.sprites.get(id)) is None:
        return
    assert (die.look.value, die.look.tilt) == (value, pytest.approx(0, abs=1e-3))
    assert pygame.FRect(0, AREA.y - AREA.height / 2, AREA.width, AREA.height).contains(box(die))
    touched = {gesture.id for gesture in scene.layout.gestures}
    for other in scene.layout.sprites.values():
        matters = other.id in touched or other.look.is_alive or labels([other]) or other.z > 1
        if other.layer == Layer.TABLE and other is not die and matters and not isinstance(other.look, Cube):
            assert not box(die).inflate(-6, -6).colliderect(box(other)), other.id
        assert (
            other is die or not isinstance(other.look, Cube) or dist(other.at, die.at) > die.look.width * 0.8
        )


def test_a_die_leaves_the_way_the_hand_went_and_stays_where_it_stops(driver):
    driver.app.play(new_match("evil-one", "human,human"))
    scene, home = driver.scene, driver.scene.layout.sprites["die"].at
    hurl(driver, "die", tau * 0.56, 1000)
    first, later = frames_of(scene, "die")[0:13:12]
    rest = scene.layout.sprites["die"]
    assert later.x < first.x - 100
    assert dist(rest.at, home) > 400
    driver.rest()
    assert (scene.phase, scene.layout.sprites["die"]) == (Phase.WAITING, rest)


def test_a_second_tap_hurries_a_throw(driver):
    def frames_until_still(taps_again):
        driver.app.play(new_match("progression", "human,human"))
        driver.click(point := driver.point_on("die"))
        if taps_again:
            driver.click(point)
        return sum(driver.tick(0.05) or driver.scene.is_moving for _ in range(60))

    assert frames_until_still(True) < frames_until_still(False) / 2


def test_the_counters_are_tossed_by_a_drag_and_lie_apart_where_they_fall(driver):
    driver.app.play(match := new_match("five-gold-coins", "human,human"))
    before = [driver.scene.layout.sprites[f"counter/{place}"].at for place in range(6)]
    driver.drag("counter/0", (200, 640))
    driver.rest()
    sprites = driver.scene.layout.sprites
    after = [sprites[f"counter/{place}"] for place in range(6)]
    assert len(match.log) == 1
    assert all(box(sprites["towel"]).contains(box(counter)) and counter.at not in before for counter in after)
    assert min(dist(one.at, other.at) for one in after for other in after if one is not other) > 80


@pytest.mark.parametrize(
    ("game_id", "piece"), [("goose", "figure/0"), ("riders", "horse/0/1"), ("lucky-pigs", "pig/0")]
)
def test_a_child_hops_her_own_piece_while_the_voice_counts(driver, heard, game_id, piece):
    match = new_match(
        game_id,
        "human,human",
        seed=next(s for s in range(99) if new_match("flea", seed=s).rng(None).randint(1, 6) == 4),
    )
    if game_id == "lucky-pigs":
        match = changed(match, farm=match.state.farm._replace(steps=(2, 0, 0, 0)))
    driver.app.play(match)
    driver.click("die")
    driver.tick(1.6)
    driver.tick(0.4)
    heard.clear()
    last = driver.scene.layout.sprites[f"step/{piece}/4"].at
    driver.click(f"step/{piece}/1")
    driver.tick(1)
    if game_id == "riders":  # There, to take hold of a horse is to choose it.
        driver.click(f"step/{piece}/2")
    else:
        driver.drag(piece, driver.scene.layout.sprites[f"step/{piece}/2"].at)
    driver.tick(1)
    driver.click(f"step/{piece}/4")
    driver.rest(2)
    assert [word for word in heard if word.isdigit()] == ["1", "2", "4"]
    assert dist(driver.scene.layout.sprites[piece].at, last) < 30
    assert match.turn == (1,)


def test_a_goose_that_is_left_alone_hops_by_itself(driver):
    driver.app.play(new_match("goose", "human,human"))
    driver.click("die")
    driver.tick(3)
    assert driver.scene.phase is Phase.ASKING
    driver.rest()
    assert driver.scene.phase is Phase.WAITING


def test_a_lit_square_drives_the_only_car(driver):
    roll(match := new_match("formula-one", "human,human"), 3)
    driver.app.play(match)
    move = match.moves(0)[-1]
    driver.click(driver.scene.table.grid.point(move[1][-1]))
    assert match.log[-1].move == move


def test_kibble_shows_where_the_cat_would_go_and_takes_a_die_on_the_dots(driver):
    match = new_match("kibble", "human,human")
    pages = ((), (), (1,), (), (), ()), match.state.pages[1]
    driver.app.play(match := changed(match, pages=pages, dice=(6, 6), waiting=(0, 1)))
    sprites = driver.scene.layout.sprites
    assert "ghost/-5" in sprites
    driver.drag("die/0", (sprites["prize/0/2"].x - 70, sprites["prize/0/2"].y))
    assert match.state.cat == -5


def test_kitty_offers_once_to_finish_a_game_that_is_won(driver):
    def open_it():
        match = new_match("royal-family", "human,easy")
        driver.app.play(changed(match, coins=(13, 2)))

    open_it()
    driver.click("keep")
    driver.click("die")
    driver.rest(2)
    assert driver.scene.phase is Phase.WAITING
    open_it()
    driver.click("lose")
    driver.rest()
    assert driver.has_ended
    assert driver.box.family.guest_album.records["royal-family"].won == 1


@pytest.mark.parametrize("game_id", ["royal-family", "lucky-pigs", "six-throws", "sparrow", "mini-memo"])
def test_whoever_is_out_of_reach_does_win(game_id):
    claims = 0
    for seed in range(12):
        match = new_match(game_id, seed=seed)
        sure = {
            seat
            for _ in play_on(match)
            for seat in match.game.seats
            if match.game.is_out_of_reach(match.state, seat)
        }
        assert not sure or (sure, match.result.shared) == (set(match.result.winners), False)
        claims += len(sure)
    assert claims
