"""Every game's lesson, in the real scene."""

import pytest

from kitty.core.setup import Player
from kitty.games.catalogue import GAMES
from kitty.games.magic.trick import FRAME
from kitty.scenes.lessons.goal import GoalScene
from kitty.scenes.setup.scene import SetupScene
from kitty.teaching.attempt import Attempt
from kitty.teaching.lesson import WIN
from kitty.teaching.lookup import lesson_of, practice_game
from kitty.ui.speakers import Speakers
from kitty.ui.words import say
from tests.children import learn_by_the_paw, learn_the_hard_way, see_it_through
from tests.conformance.test_tables import assert_readable
from tests.driver import AGES, Driver

LESSONS = [entry.id for entry in GAMES.values() if entry.family != "magic"]
TRICKS = [game_id for game_id in GAMES if game_id not in LESSONS]


def open_lesson(driver, game_id):
    driver.app.learn(GAMES[game_id])
    assert isinstance(driver.scene, GoalScene)
    driver.click("learn")


@pytest.mark.parametrize("game_id", LESSONS)
def test_a_lesson_is_a_few_tasks_of_which_the_last_is_a_win(game_id):
    lesson = lesson_of(game_id)
    shortest = lesson.without(lesson_of(lesson.parent).tasks) if lesson.parent else lesson
    assert 2 <= len(shortest.tasks) <= len(lesson.tasks) <= 5
    assert (shortest != lesson) == bool(lesson.parent)
    win = lesson.tasks[-1]
    assert win.success is WIN
    game = practice_game(game_id, Player(), win.seat, lesson.options, lesson.layout)
    assert win.seat in Attempt(game, win).solve().result.winners


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game_id", LESSONS)
def test_a_child_who_only_follows_the_paw_learns_in_two_minutes(game_id, language, monkeypatch):
    monkeypatch.setattr(Speakers, "speak", lambda *_: None)
    with Driver(language=language) as driver:
        driver.box.audio.start()
        driver.grow_the_words()
        driver.app.learn(GAMES[game_id])
        assert say(lesson_of(game_id).goal) in driver.words()
        assert_readable(driver.scene.layout.sprites.values())
        driver.click("learn")
        scene = driver.scene

        def look():
            assert not scene.wrong_tries
            assert_readable([scene.layout.sprites["band/words"]])

        assert learn_by_the_paw(driver, look) < 110, "and ten seconds for the goal"
        assert driver.box.family.guest_album.has_learnt(game_id)
        assert isinstance(driver.scene, SetupScene)


@pytest.mark.parametrize("most", [2, pytest.param(99, marks=pytest.mark.full)])
@pytest.mark.parametrize("game_id", LESSONS)
def test_so_does_one_who_first_tries_every_wrong_thing(driver, game_id, most):
    open_lesson(driver, game_id)
    learn_the_hard_way(driver, most)
    assert driver.box.family.guest_album.has_learnt(game_id)


@pytest.mark.parametrize("game_id", LESSONS)
def test_show_me_plays_a_lesson_by_itself(driver, game_id):
    driver.app.learn(GAMES[game_id])
    driver.click("show")
    scene = driver.scene
    for _ in range(300):
        if driver.scene is scene:
            driver.tick(AGES / 10)
    assert scene.match.result
    assert isinstance(driver.scene, SetupScene)
    assert not driver.box.family.guest_album.has_learnt(game_id)


@pytest.mark.parametrize("is_wayward", [False, True])
@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game_id", TRICKS)
def test_a_trick_is_learnt_in_its_learn_mode_by_following_the_paw(game_id, language, is_wayward):
    """The wayward child makes a wrong move wherever there is one, the first time that she gets there."""
    with Driver(language=language) as driver:
        open_lesson(driver, game_id)
        match, met = driver.scene.match, set()
        assert match.game.setup.options["mode"] == "learn"

        def stray():
            view, right = match.sight(0).view, driver.scene.guide.move
            wrong = [move for move in match.moves(0) if move != right and view.act not in FRAME]
            if is_wayward and wrong and (view.act, view.lesson) not in met:
                met.add((view.act, view.lesson))
                driver.play(wrong[-1])

        assert see_it_through(driver, stray).winners == (0,)
        assert not driver.box.storage.games.has(game_id)
