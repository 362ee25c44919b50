"""Every game is finished, and every screen reached, by pad alone and by one switch alone; and by a hand that shakes."""

from math import pi

import pygame
import pytest

from kitty.core.comfort import Comfort
from kitty.games.catalogue import GAMES
from kitty.players import computer
from kitty.scenes.common.gate import WORDS
from kitty.scenes.home.controls import ControlsScene
from kitty.scenes.lessons.goal import GoalScene
from kitty.scenes.table.phase import Phase
from kitty.ui.aim import ahead
from kitty.ui.layout import Drag, Flick, makes
from kitty.ui.steady import FULL_STRENGTH
from tests.conformance.test_legibility import MENUS
from tests.conformance.test_tables import play_to_the_end
from tests.driver import AGES, Driver
from tests.hands import A, PadDriver, ShakyDriver, SwitchDriver, X
from tests.playing import let_deal, new_match

QUICK = ("flea", "wolf-and-sheep", "pousse-pousse")
each_hand = pytest.mark.parametrize("hand", [PadDriver, SwitchDriver])
UNLIKE = (
    "goose",
    "wolf-and-sheep",
    "riders",
    "polignac",
    "mini-memo",
    "pousse-pousse",
    "grand-series",
    "six-throws",
    "old-bachelor",
    "sultan",
)


def sweep(ids, quick):
    return [pytest.param(id, marks=[pytest.mark.full] * (id not in quick)) for id in ids]


@each_hand
@pytest.mark.parametrize("game_id", sweep(GAMES, QUICK))
def test_a_whole_game(hand, game_id):
    entry = GAMES[game_id]
    short = {"length": "short"} if any(option.name == "length" for option in entry.rules.options) else {}
    with hand(size=(640, 375)) as driver:
        play_to_the_end(
            driver,
            new_match(game_id, ",".join(["human", *["random"] * (entry.min_players - 1)]), **short),
            True,
        )


def walk(driver, ids):
    """The screen that these presses lead to, with no pointer."""
    for id in ids:
        for door in ("door", "shelves", "more", "options"):
            if (
                id not in driver.offered()
                and door in driver.offered()
                and (door != "door" or id.startswith("button/"))
            ):
                driver.choose(door)
        if id == "gate":
            sprites = driver.scene.layout.sprites
            for digit in [WORDS.index(sprites[f"word/{n}"].look.content) + 1 for n in range(4)]:
                driver.choose(f"digit/{digit}")
        else:
            driver.choose(id)
        if isinstance(driver.scene, GoalScene) and id != "rules":
            driver.choose("skip")


@each_hand
@pytest.mark.parametrize("menu", sweep(MENUS, ("member", "controls", "pause")))
def test_every_screen(hand, menu):
    with Driver(size=(640, 375)) as mouse:
        for id in MENUS[menu]:
            mouse.click(id)
        wanted = type(mouse.scene)
    with hand(size=(640, 375)) as driver:
        walk(driver, MENUS[menu])
        assert type(driver.scene) is wanted


@each_hand
def test_a_hole_is_built(hand):
    with hand(size=(640, 375)) as driver:
        walk(driver, ("shelf/counters", "corner/golf", "options", "course/garden", "done", "editor"))
        had = driver.offered()
        driver.choose("kit/sand")
        driver.rest()
        (piece,) = (id for id in driver.offered() - had if id.startswith("piece/"))
        was = driver.scene.layout.sprites[piece].x
        for id in (piece, "nudge/left", "nudge/left"):
            driver.choose(id)
            driver.rest()
        assert driver.scene.layout.sprites[piece].x < was - 20


@pytest.mark.parametrize(("comfort", "they_run"), [(Comfort(), True), (Comfort(steady=True), False)])
def test_parts_that_move_wait_for_a_hand_that_takes_its_time(driver, comfort, they_run):
    driver.box.least_comfort = comfort
    driver.app.play(new_match("pousse-pousse", "human,human", arena="mill"))
    for _ in range(3):
        driver.tick(3)
    before = driver.scene.scripted()
    driver.tick(0.3)
    assert (driver.scene.scripted() != before) == they_run


def test_the_stick_aims_a_flick_and_throws_the_die():
    with PadDriver() as driver:
        driver.app.play(match := new_match("pousse-pousse", "human,human"))
        driver.rest()
        driver.choose(driver.table_gestures()[0].id)
        driver.stick(0, -1)
        driver.button(A)
        assert match.log[-1].move[2:4] == pytest.approx((-pi / 2, 1), abs=0.01)
        driver.stick(0, 0)
        driver.app.play(match := new_match("goose", "human,human"))
        home = driver.scene.layout.sprites["die"]
        driver.stick(-1, 0, first_axis=2)
        assert (len(match.log), driver.scene.layout.sprites["die"].x < home.x - 200) == (1, True)


@pytest.mark.parametrize("is_steady", [False, True])
def test_a_jolt_of_the_stick_hardly_moves_a_steady_aim(is_steady):
    with PadDriver() as driver:
        driver.box.least_comfort = Comfort(steady=is_steady)
        driver.app.play(new_match("pousse-pousse", "human,human"))
        driver.rest()
        driver.choose(driver.table_gestures()[0].id)
        driver.stick(0, -1)
        driver.tick(1)
        driver.stick(1, 0)
        driver.tick(0.03)
        assert (driver.scene.hand.aim.direction < -1.2) == is_steady


def test_with_a_pad_each_a_slap_is_its_own_players():
    with PadDriver() as driver:
        let_deal(match := new_match("corsican-war", "human,human"))
        driver.app.play(match)
        driver.rest(1)
        for pad in (7, 9):
            driver.stick(1, 0, pad=pad)
            driver.stick(0, 0, pad=pad)
        driver.button(A, pad=9)
        assert len(match.log) == 1, "it is not her turn to flip"
        driver.button(A, pad=7)
        driver.button(X, pad=9)
        driver.tick(0.2)
        assert [step[:2] for step in match.log[1:]] == [(0, ("flip",)), (1, ("slap",))]


def test_with_a_pad_each_nobody_plays_anothers_turn_and_an_unplugged_pad_hands_over():
    with PadDriver() as driver:
        for pad in (7, 9):
            driver.button(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, pad)
        driver.app.play(match := new_match("sparrow", "human,human"))
        driver.button(A, pad=9)
        assert not match.log
        driver.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=7)
        driver.button(A, pad=9)
        assert len(match.log) == 1


def test_a_key_and_a_button_that_were_changed_are_kept_and_play(home):
    with PadDriver(home) as driver:
        driver.box.push(ControlsScene(driver.box))
        driver.click("confirm/keys")
        driver.key(pygame.K_m)
        driver.click("confirm/buttons")
        driver.button(X)
    with PadDriver(home) as driver:
        driver.app.play(match := new_match("sparrow", "human,human"))
        driver.key(pygame.K_m)
        driver.rest()
        driver.button(A)
        assert len(match.log) == 1, "it has changed places with the slap"
        driver.button(X)
        assert len(match.log) == 2


def make_shakily(driver, gesture, move):
    """She looks at what she has chosen, and touches again until it is what she means."""
    scene = driver.scene

    def until(is_right, point):
        for _ in range(12):
            driver.shake_at(point())
            if is_right():
                return
        raise AssertionError(f"she cannot choose {gesture}")

    if isinstance(gesture, Flick):
        until(
            lambda: scene.hand.held == gesture.id or scene.steady.cancel(),
            lambda: driver.point_on(gesture.id),
        )
        piece = scene.layout.sprites[gesture.id].at
        driver.shake_at(ahead(piece, move[2], 150))
        driver.shake_at(ahead(piece, move[2], min(150, move[3] * FULL_STRENGTH)))
        meant = (*gesture.move, *(round(each, 4) for each in scene.hand.aim))
        driver.confirm()
        return meant
    if not isinstance(gesture, Drag):
        until(
            lambda: (scene.steady.is_ready and scene.keys.focus == gesture.id) or scene.steady.cancel(),
            lambda: driver.point_on(gesture.id),
        )
        driver.confirm()
        return move
    until(
        lambda: scene.hand.selection and scene.hand.selection.id == gesture.id,
        lambda: driver.point_on(gesture.id),
    )
    for spot in (*gesture.route, gesture.route[-1]):
        if scene.hand.selection:
            until(
                lambda spot=spot: scene.steady.is_ready and scene.keys.focus == spot,
                lambda spot=spot: spot.at,
            )
            driver.confirm()
    return move


@pytest.mark.parametrize("game_id", sweep(UNLIKE, QUICK))
def test_a_shaky_hand_makes_no_move_that_it_did_not_mean(game_id):
    seats = ",".join(["human", *["random"] * (GAMES[game_id].min_players - 1)])
    with ShakyDriver(size=(1280, 720)) as driver:
        driver.app.play(match := new_match(game_id, seats))
        scene, meant = driver.scene, []
        for _ in range(5000):
            if match.result:
                break
            if driver.scene is not scene:
                driver.shake_at(driver.point_on("keep"))
            elif scene.phase is Phase.ASKING:
                make_shakily(driver, driver.table_gestures()[0], None)
            elif scene.phase is Phase.WAITING:
                move = computer.choose(match, 0, "easy", 0.01)
                own = [each for each in driver.table_gestures() if makes(each, move)]
                meant.append(
                    make_shakily(
                        driver,
                        next(each for each in own if not callable(getattr(each, "action", None))),
                        move,
                    )
                )
            else:
                driver.tick(AGES)
        assert match.result
        assert [
            step.move[: len(move)]
            for step, move in zip((s for s in match.log if s.seat == 0), meant, strict=True)
        ] == meant


def test_a_race_runs_on_her_own_time():
    def moves_in_a_while(comfort):
        with Driver(size=(640, 375)) as driver:
            driver.box.least_comfort = comfort
            let_deal(match := new_match("corsican-war", "hard,hard,human"))
            driver.app.play(match)
            for _ in range(15):
                driver.tick(0.1)
            return len(match.log)

    assert moves_in_a_while(Comfort(steady=True)) < moves_in_a_while(Comfort())
