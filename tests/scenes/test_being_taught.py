"""How lessons and hints meet a child."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitty.core.setup import Player
from kitty.family.records import Record
from kitty.games.catalogue import GAMES
from kitty.scenes.lessons.goal import GoalScene
from kitty.scenes.lessons.practice import PLAYED_FOR, TRY_AGAIN
from kitty.scenes.play.scene import PlayScene
from kitty.tables.seats import name_of
from kitty.ui.names import recorded
from kitty.ui.voice import phrases
from kitty.ui.words import say
from tests.children import follow_the_paw, learn_by_the_paw, paw_on_screen, wrong_gestures
from tests.diagrams import position, refusal
from tests.driver import Driver, clicks, welcome
from tests.playing import new_match


def meet(driver, game_id):
    driver.skips_lessons = False
    driver.box.go_home()
    driver.app.box.change(shelf=GAMES[game_id].family)
    driver.scene.refresh()
    clicks(driver, f"corner/{game_id}", "start")


def test_a_lesson_is_offered_once_and_one_tap_skips_it(home, heard):
    with Driver(home) as driver:
        meet(driver, "goose")
        assert isinstance(driver.scene, GoalScene)
        assert "Be the first to reach the cup!" in heard
        driver.click("skip")
        assert isinstance(driver.scene, PlayScene)
    with Driver(home) as driver:
        meet(driver, "goose")
        assert isinstance(driver.scene, PlayScene)


def test_she_learns_with_her_own_animal_and_then_her_game_begins(driver):
    welcome(driver, frog=6)
    meet(driver, "goose")
    driver.click("learn")
    assert driver.scene.table.players[0].animal == "frog"
    learn_by_the_paw(driver)
    assert isinstance(driver.scene, PlayScene) and not driver.scene.match.log
    (member,) = driver.box.family.members
    assert (member.album.records["goose"].lesson, member.album.records["goose"].played) == (
        "learnt",
        0,
    )


def test_a_lesson_leaves_the_game_that_it_was_opened_from_as_it_was(driver):
    driver.app.play(match := new_match("magic-21", "human,human"))
    driver.click("die")
    driver.rest()
    clicks(driver, "button/rules", "learn")
    learn_by_the_paw(driver)
    assert driver.scene.match is match
    assert driver.box.storage.games.load("magic-21").log == match.log and len(match.log) == 1


@pytest.mark.parametrize(("knows_draughts", "tasks"), [(False, 5), (True, 2)])
def test_a_variant_teaches_only_what_differs(driver, knows_draughts, tasks):
    driver.box.family.guest_album.teach("draughts", knows_draughts)
    driver.app.learn(GAMES["royal-draughts"])
    driver.click("learn")
    assert len(driver.scene.lesson.tasks) == tasks


def test_a_wrong_try_gets_encouragement_then_the_reason_then_the_paw_and_at_last_help(driver, heard):
    driver.app.learn(GAMES["sandwich"])
    driver.click("learn")
    scene = driver.scene
    while scene.index == 0:
        follow_the_paw(driver) or driver.tick(1)
    start, answers = scene.match.state, []
    for tries in range(1, PLAYED_FOR + 1):
        driver.play(wrong_gestures(driver)[tries][0])
        while scene.wrong_tries < tries:
            driver.tick(0.25)
        driver.tick(0.25)
        assert scene.match.state == start
        answers.append((heard[-1], bool(paw_on_screen(driver))))
    assert answers[0] in [(say(words), False) for words in TRY_AGAIN]
    assert answers[1:3] == [
        ("You need one of your pieces on each side of it.", False),
        ("Do it like my paw.", True),
    ]
    driver.rest(8)
    assert scene.index == 2


@pytest.mark.parametrize(
    ("white", "pink", "why"),
    [
        ("c1 h2", "d2 f4 b8", "That takes two!"),
        ("c1", "d2", "That wins the game!"),
        ("d4", "e5 f6 h8", "That gets you away."),
    ],
)
def test_a_hint_says_why(driver, heard, white, pink, why):
    driver.app.play(position("draughts", white, pink, seats="human,easy"))
    driver.click("button/hint")
    driver.tick(0.1)
    assert paw_on_screen(driver)
    assert heard[-1] == why


@pytest.mark.parametrize(
    ("white", "pink", "tried", "rule"),
    [
        ("b1 g2", "c2 c4 f3", "g2-e4", "You must take as many pieces as you can."),
        ("Kb1 g2", "c2 f3", "g2-e4", "You must capture with your king."),
        ("Kb1 Kg2", "Kc2 f3", "g2-e4", "You must take as many kings as you can."),
    ],
)
def test_a_capture_that_is_refused_names_its_rule_and_the_paw_shows_where(driver, white, pink, tried, rule):
    match = position("italian-draughts", white, pink, seats="human,easy")
    assert refusal(match, tried) == rule
    driver.box.family.guest_album.records["italian-draughts"] = Record(played=1)
    driver.app.play(match)
    driver.tick(1)
    assert not paw_on_screen(driver)
    driver.drag("piece/0/1", driver.scene.table.grid.point(28))
    driver.tick(0.1)
    assert driver.scene.guide.gesture(driver.scene.hand).id == "piece/0/0"


@pytest.mark.parametrize(
    ("typed", "language", "said"),
    [
        ("zoe", "fr", "Zoé"),
        ("RAPHAEL", "fr", "Raphaël"),
        ("Léo", "en", "Leo"),
        ("grand mere", "fr", "Grand-mère"),
        ("Mamie Jo", "fr", "Mamie"),
        ("Xq{0}", "fr", "Renard"),
    ],
)
def test_a_child_is_called_by_name_or_else_by_her_animal(typed, language, said):
    assert phrases(name_of(Player(animal="fox", name=typed)), language) == [said]


@given(st.sampled_from(["fr", "en"]), st.text(max_size=20))
def test_whatever_is_typed_the_voice_has_one_thing_to_say(language, typed):
    assert len(recorded(language)) > 300
    (said,) = phrases(name_of(Player(animal="fox", name=typed)), language)
    assert said in {*recorded(language).values(), "Fox", "Renard"}
