"""A lesson teaches the game that she is about to get, under every option, from positions that the rules allow."""

from collections import Counter

import pytest

from kitty.core.setup import Player
from kitty.family.activities import Lesson
from kitty.games.board.draughts import INTERNATIONAL
from kitty.games.catalogue import GAMES
from kitty.scenes.lessons.rules import FullRulesScene
from kitty.tables.description import description_of
from kitty.teaching.attempt import Attempt
from kitty.teaching.lesson import WIN
from kitty.teaching.lookup import lesson_of, practice_game
from kitty.ui.words import say
from tests.playing import finish, new_match

TAUGHT_AS_ANOTHER = [{"course": "ours"}, {"races_to_win": "2"}, {"games": "3"}]
"""The family's own holes are taught in the garden, and a series as one of its games."""
STACKED = "grand-series"
"""No true position is sure to be won by any card that she picks, so its face-down cards are all aces."""
CASES = [
    pytest.param(id, options, id=f"{id}-{'-'.join(f'{name}={value}' for name, value in options.items())}")
    for id, entry in GAMES.items()
    if lesson_of(id) and not lesson_of(id).modes
    for options in [{}, *({o.name: value} for o in entry.rules.options for value in list(o.values)[1:])]
]


@pytest.mark.parametrize(("game_id", "options"), CASES)
def test_each_task_is_a_true_position_of_that_game_and_can_be_done(game_id, options):
    lesson = lesson_of(game_id, options)
    assert options.items() <= lesson.options.items() or options in TAUGHT_AS_ANOTHER
    for task in lesson.tasks:
        game = practice_game(game_id, Player(), task.seat, lesson.options, lesson.layout)
        attempt = Attempt(game, task)
        first = attempt.match.state
        assert not attempt.match.result, task.words.source
        match = attempt.solve()
        assert game_id == STACKED or all(map(game.could_reach, (first, match.state))), task.words.source
        assert bool(match.result) == (task.success is WIN), task.words.source
    assert lesson.tasks[-1].success is WIN and task.seat in match.result.winners


@pytest.mark.parametrize("game_id", [id for id in GAMES if lesson_of(id) and lesson_of(id).tasks])
def test_the_booklet_has_a_picture_for_each_task_and_then_the_rules(driver, game_id):
    driver.box.push(FullRulesScene(driver.box, Lesson(game_id)))
    tasks, page = lesson_of(game_id).tasks, description_of(game_id).page
    counts, captions = [], set()
    while pictures := Counter(s.id.split("/")[1] for s in driver.box.frame() if s.id.startswith("plate/")):
        counts += pictures.values()
        captions |= set(driver.words())
        driver.click("page/next")
    assert len(counts) == len(tasks) + 1 + bool(page.pieces) and min(counts) > 1
    assert {
        say(words, "en") for words in (*(t.words for t in tasks), *(p.name for p in page.pieces))
    } <= captions
    assert say(page.rules[0], "en") in driver.words()
    assert not page.credit or say(page.credit, "en") not in driver.words()


@pytest.mark.parametrize("length", ["full", "short"])
def test_the_written_rules_are_those_of_the_game_that_was_chosen(driver, length):
    driver.box.push(FullRulesScene(driver.box, Lesson("war", options={"length": length})))
    driver.click("page/next")
    assert any("seven stars" in words for words in driver.words()) == (length == "short")


def test_the_written_rules_of_international_draughts_say_nothing_of_the_other_kinds(driver):
    driver.box.push(FullRulesScene(driver.box, Lesson("draughts", options=dict(INTERNATIONAL.options))))
    while "Rules" not in driver.words():
        driver.click("page/next")
    written = " ".join(driver.words())
    assert all(words in written for words in ("as many pieces as possible", "4, 8 or 12", "lone king"))
    assert not any(words in written for words in ("twelve", "Only a king", "3, 6 or 9", "short game"))


@pytest.mark.parametrize(
    "game_id", ["wolf-and-sheep", "diagonal-draughts", "pousse-pousse", "old-bachelor", "flea"]
)
def test_at_the_end_a_players_face_stands_only_beside_her_own_deed(driver, game_id):
    finish(match := new_match(game_id, "human,human"), 0.001)
    driver.app.play(match)
    banner, table = driver.scene.banner, driver.scene.table
    assert (banner.seat is not None) == (banner.words == table.won_by)
    assert banner.seat in (None, *match.result.winners)
