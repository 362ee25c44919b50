"""The paw is never wrong, never cut off, and never on top of something else that can be chosen."""

from math import cos, radians, sin

import pytest

from kitty.core.cards import FACE_DOWN
from kitty.games.catalogue import GAMES
from kitty.games.patiences.perfect_order import WIDTH, row_suits
from kitty.players.thinker import Thinker
from kitty.teaching.lookup import puzzles_of
from kitty.ui.layout import Drag, Flick, Press
from kitty.ui.paw import PAW_LAP, paw
from tests.children import follow_the_paw, paw_on_screen, play_by_the_paw
from tests.driver import Driver
from tests.playing import new_match

PURE_SKILL = [game_id for game_id in GAMES if puzzles_of(game_id)]
FLICKING = ["pousse-pousse", "golf", "vise-juste"]


def thoughtful(effort):
    return Driver(thinker=Thinker(in_process=True, effort=effort))


@pytest.mark.parametrize("game_id", GAMES)
def test_the_paw_is_whole_and_keeps_off_what_it_points_at(driver, game_id):
    entry = GAMES[game_id]
    driver.app.play(new_match(game_id, ",".join(["human"] + ["easy"] * (entry.usual_players - 1))))
    scene, window, seen = driver.scene, driver.scene.layout.window, 0
    for _ in range(60):
        if driver.scene is not scene or driver.has_ended or seen == 3:
            break
        if not paw_on_screen(driver):
            driver.tick(1.0)
            continue
        seen += 1
        for gesture in driver.table_gestures():
            ends = [
                scene.layout.sprites[gesture.id].at,
                *([gesture.route[-1].at] if isinstance(gesture, Drag) else []),
            ]
            for seconds, point in zip((0, 0.95 * PAW_LAP), ends, strict=False):
                sprite = paw(scene.layout, gesture, None, seconds)[-1]
                width, height = (side * sprite.scale for side in sprite.look.size)
                turn = radians(sprite.angle)
                across = (width * abs(cos(turn)) + height * abs(sin(turn))) / 2
                down = (height * abs(cos(turn)) + width * abs(sin(turn))) / 2
                assert abs(sprite.x - window.x) + across <= window.width / 2 + 1, gesture.id
                assert abs(sprite.y - window.y) + down <= window.height / 2 + 1, gesture.id
                touched = scene.layout.sprites[gesture.id]
                assert touched.holds(sprite.at) if sprite.scale < 1 else not sprite.holds(point), gesture.id
                if isinstance(gesture, Press) and sprite.scale == 1:
                    # The towel under the coins is there to catch a near miss.
                    others = [g.id for g in driver.table_gestures() if g.id not in (gesture.id, "towel")]
                    assert not any(scene.layout.sprites[id].holds(sprite.at) for id in others), gesture.id
        follow_the_paw(driver)
    assert seen


@pytest.mark.parametrize("game_id", ["goose", "mini-memo", "war"])
def test_a_tap_on_the_paw_is_a_tap_on_what_it_means(driver, game_id):
    driver.app.play(match := new_match(game_id, "human,easy"))
    while not paw_on_screen(driver):
        driver.tick(1.0)
    meant, before = driver.scene.guide.move, len(match.log)
    sprite = next(sprite for sprite in driver.box.frame() if sprite.id == "paw")
    driver.tap((sprite.x, sprite.y + 0.4 * sprite.look.size[1] * sprite.scale * cos(radians(sprite.angle))))
    assert match.log[before].move == meant


def wins_by_the_paw(driver, game_id, games, **options):
    results = [
        play_by_the_paw(
            driver, new_match(game_id, ("human,random", "random,human")[seed % 2], seed, **options)
        )
        for seed in range(games)
    ]
    return sum(result.winners == (seed % 2,) for seed, result in enumerate(results))


@pytest.mark.parametrize("game_id", PURE_SKILL)
def test_a_child_who_follows_the_paw_beats_random(game_id):
    options = {"length": "short"} if any(o.name == "length" for o in GAMES[game_id].rules.options) else {}
    with thoughtful(0.02) as driver:
        assert wins_by_the_paw(driver, game_id, 1, **options) == 1


@pytest.mark.full
@pytest.mark.parametrize("game_id", PURE_SKILL)
def test_she_does_so_nine_times_in_ten(game_id):
    with thoughtful(0.05) as driver:
        assert wins_by_the_paw(driver, game_id, 10) >= 9


def test_the_paw_aims_a_shot_that_touches_the_figurine():
    with thoughtful(0.3) as driver:
        match = new_match("golf", "human", seed=1)
        assert play_by_the_paw(driver, match).scores[0] <= 5


@pytest.mark.parametrize("game_id", FLICKING)
def test_the_paw_shows_the_shot_that_it_was_advised(driver, game_id):
    driver.app.play(new_match(game_id, "human,human"))
    while not isinstance(driver.scene.guide.gesture(driver.scene.hand), Flick):
        follow_the_paw(driver) or driver.tick(13)
    assert driver.scene.guide.move[0] == "flick"


@pytest.mark.parametrize("seeds", [range(3, 6), pytest.param(range(6, 60), marks=pytest.mark.full)])
def test_the_paw_never_loses_perfect_order_where_a_safe_choice_showed(driver, seeds):
    for seed in seeds:
        match = new_match("perfect-order", "human", seed)
        if not play_by_the_paw(driver, match).winners:
            shown = match.previous_state.shown
            assert match.log[-1].move[0] == "turn"
            assert all(
                p // WIDTH in row_suits(shown) for p, card in enumerate(shown.grid) if card == FACE_DOWN
            )


@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 10), marks=pytest.mark.full)])
@pytest.mark.parametrize(("game_id", "options"), [("alliances", {"deal": "winnable"}), ("families", {})])
def test_the_paw_wins_the_other_patiences_that_have_choices(driver, game_id, options, seeds):
    for seed in seeds:
        assert play_by_the_paw(driver, new_match(game_id, "human", seed, **options)).winners == (0,)


@pytest.mark.parametrize("seeds", [range(1, 3), pytest.param(range(3, 13), marks=pytest.mark.full)])
@pytest.mark.parametrize("game_id", [entry.id for entry in GAMES.values() if entry.family == "magic"])
def test_a_magician_who_follows_the_paw_succeeds(driver, game_id, seeds):
    seats = ",".join(["human"] + ["hard"] * (GAMES[game_id].min_players - 1))
    for seed in seeds:
        assert play_by_the_paw(driver, new_match(game_id, seats, seed, mode="perform")).winners == (0,)
