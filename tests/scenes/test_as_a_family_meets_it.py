"""Where one feature meets another."""

from collections import Counter

import pygame
import pytest

from kitty.core.comfort import USUAL, Comfort
from kitty.core.setup import Player
from kitty.scenes.bedtime.night import NightScene
from kitty.scenes.common.gate import WORDS
from kitty.scenes.play.scene import PlayScene
from kitty.scenes.table.guide import LAPS
from kitty.scenes.table.phase import Phase
from kitty.teaching.attempt import Attempt
from kitty.teaching.lookup import lesson_of, practice_game
from kitty.ui.lettering import Label, leaves, width_of
from kitty.ui.life import hung
from kitty.ui.paw import PAW_LAP, paw
from kitty.ui.words import say
from tests.driver import Driver, clicks, pass_the_gate, plan_an_evening, play_for_me, welcome


def press_twice(driver, id):
    driver.tick(2)
    place, driver.is_deliberate = driver.point_on(id), False
    for _ in range(2):
        driver.tap(place)
        driver.tick(1.1)
    driver.is_deliberate = True


def test_a_late_second_press_answers_nothing_while_someone_joins(driver):
    driver.app.begin()
    press_twice(driver, "animal/owl")
    assert not driver.box.family.members
    clicks(driver, "button/back", "animal/fox", "age/18")
    press_twice(driver, "comfort")
    driver.click("done")
    press_twice(driver, "name")
    driver.key(pygame.K_RETURN)
    (member,) = driver.box.family.members
    assert (member.animal, member.comfort, member.name) == ("fox", USUAL, "")


def test_the_pause_card_shows_a_newcomer_in_her_seat(driver):
    welcome(driver, fox=9, bear=18)
    clicks(driver, "face/2", "shelf/board", "tile/draughts", "button/pause")
    seat = next(seat for seat, p in enumerate(driver.box.in_hand.players) if not p.is_human)
    clicks(driver, f"seat/{seat}", "member/2")
    assert "I’ll play here!" not in [line.replace("'", "’") for line in driver.words()]


def test_a_touch_sets_a_resting_paw_going(driver):
    welcome(driver, owl=4)
    driver.click("tile/goose")

    def paw_places(seconds):
        places = set()
        for _ in range(int(seconds * 5)):
            driver.tick(0.2)
            places.add(tuple(driver.scene.guide.sprites(driver.scene.hand, False)))
        return places

    paw_places(15 + LAPS * PAW_LAP)
    assert len(paw_places(2)) == 1
    driver.tap((640, 60))
    assert len(paw_places(2)) > 1


def test_the_end_says_who_won_once(driver):
    welcome(driver, fox=9)
    clicks(driver, "shelf/dice", "tile/flea")
    play_for_me(driver)
    driver.rest()
    driver.scene.banner = driver.scene.banner._replace(words=driver.scene.ending.headline)
    driver.scene.refresh()
    assert sum("win" in line for line in driver.words()) == 1


def test_a_grandmother_finds_her_hundred_squares_from_the_tile(driver):
    welcome(driver, bear=18)
    clicks(driver, "shelf/board", "tile/draughts", "place/10")
    assert driver.scene.game.setup.options["board"] == "10"
    assert driver.scene.game.setup.options["capture"] == "majority"


def with_large_words(driver, id):
    driver.box.family.person(id).comfort = Comfort(large=2.0)
    driver.tick()


def test_touching_her_own_face_keeps_her_large_words(driver):
    welcome(driver, fox=9, bear=18)
    driver.click("face/1")
    with_large_words(driver, 2)
    clicks(driver, "page/back", "face/2")
    assert driver.box.party.ids == [2] and driver.box.comfort.is_large


def test_large_words_leave_a_little_one_her_pictures(driver):
    welcome(driver, owl=4, bear=18)
    tiles = {id for id in driver.offered() if id.startswith("tile/")}
    with_large_words(driver, 2)
    assert driver.box.comfort.is_large and tiles <= set(driver.offered())
    driver.move(driver.point_on("tile/goose"), held=False)
    driver.tick()
    assert "Goose" in driver.scene.reading


def test_with_large_words_the_pause_card_says_whose_seat_it_is(driver):
    welcome(driver, fox=9, bear=18)
    driver.box.family.person(2).name = "Mamie"
    clicks(driver, "shelf/board", "tile/goose")
    with_large_words(driver, 2)
    driver.click("button/pause")
    said = []
    for _ in range(3):
        said += [" ".join(line.split()) for line in driver.words()]
        driver.click("page/next")
    assert "The computer plays for me · Mamie" in said


def test_the_gate_lets_a_shaky_hand_through(driver):
    welcome(driver, bear=18)
    driver.click("button/settings")
    sprites = driver.scene.layout.sprites
    digits = [WORDS.index(sprites[f"word/{n}"].look.content) + 1 for n in range(4)]
    clicks(driver, *(f"digit/{digits[n]}" for n in (0, 0, 1, 1, 2, 2, 3)))
    assert "controls" in driver.offered()


def test_bedtime_leaves_an_evening_its_podium(driver):
    welcome(driver, fox=9, bear=18)
    driver.click("new-evening")
    driver.box.go_home()
    plan_an_evening(driver, "flea")
    while not isinstance(driver.scene, PlayScene):
        driver.click("start" if "start" in driver.offered() else "next")
    driver.box.bedtime.call(0)
    play_for_me(driver)
    driver.click("podium")
    for _ in range(60):
        driver.tick(1)
    driver.click("done")
    driver.tick()
    assert isinstance(driver.scene, NightScene) and len(driver.box.storage.evenings) == 1


def test_a_head_start_that_a_tile_gives_is_said(driver, heard):
    welcome(driver, fox=7, bear=18)
    clicks(driver, "shelf/board", "tile/draughts")
    assert any(player.head_start for player in driver.scene.players)
    assert any("head start" in sentence for sentence in heard)


def test_a_steady_hand_is_told_each_next_step(driver):
    welcome(driver, bear=18)
    driver.box.family.person(1).comfort = Comfort(steady=True)
    clicks(driver, "shelf/board", "tile/draughts", "place/8")
    while not driver.table_gestures():
        driver.tick(1)
    drag = driver.table_gestures()[0]
    driver.tap(drag.id)
    driver.tap(drag.route[-1].at)
    assert "Now touch the green tick." in driver.words()


def sit_down_to_draughts(driver):
    welcome(driver, fox=18, bear=18)
    clicks(driver, "shelf/board", "tile/draughts", "place/8")
    driver.rest()
    ways = Counter(gesture.id for gesture in driver.table_gestures())
    return [id for id in ways if ways[id] > 1]


def test_a_late_second_press_leaves_the_piece_in_her_hand(driver):
    piece = sit_down_to_draughts(driver)[0]
    target = next(g for g in driver.table_gestures() if g.id == piece).route[-1].at
    press_twice(driver, piece)
    driver.tap(target)
    assert driver.scene.match.log


def test_the_paw_goes_away_while_she_holds_another_piece(driver):
    pieces, scene = sit_down_to_draughts(driver), driver.scene
    scene.guide.call()
    driver.rest()
    shown = scene.guide.gesture(scene.hand)
    driver.tap(next(id for id in pieces if id != shown.id))
    assert not scene.guide.sprites(scene.hand, False)


def test_a_caption_goes_once_she_has_answered_it(driver):
    sit_down_to_draughts(driver)
    driver.box.family.person(2).comfort = Comfort(captions=True)
    driver.tick()
    driver.scene.say_again()
    (asked,) = driver.box.captions.lines
    driver.make(driver.table_gestures()[0])
    assert driver.scene.match.log and asked not in driver.box.captions.lines


def test_a_lesson_waits_for_someone_who_can_read_its_choices(driver):
    welcome(driver, bear=18)
    driver.skips_lessons = False
    clicks(driver, "shelf/dice", "tile/flea")
    for _ in range(30):
        driver.tick(1)
    driver.click("skip")
    assert isinstance(driver.scene, PlayScene)


def test_with_large_words_a_shelf_opens_at_its_games(driver):
    welcome(driver, bear=18)
    with_large_words(driver, 1)
    assert any(id.startswith("tile/") for id in driver.offered())
    clicks(driver, "page/back", "shelf/cards")
    assert "tile/royal-war" in driver.offered()


def test_a_face_at_home_has_its_name(driver):
    welcome(driver, fox=9, bear=18)
    driver.box.family.person(2).name = "Mamie"
    driver.scene.refresh()
    assert "Mamie" in driver.words()


def test_an_evening_is_not_ended_without_a_question(driver):
    welcome(driver, fox=9, bear=18)
    plan_an_evening(driver, "flea")
    driver.box.go_home()
    clicks(driver, "evening", "end", "keep")
    assert driver.box.storage.evening
    clicks(driver, "end", "lose")
    pass_the_gate(driver)
    assert not driver.box.storage.evening


def test_in_the_memo_lesson_the_paw_shows_the_match_of_whatever_she_turned():
    lesson = lesson_of("mini-memo", {})
    game = practice_game("mini-memo", Player("human"), 0, {})
    attempt = Attempt(game, lesson.tasks[0])
    attempt.play(("turn", 3))
    attempt.play(attempt.right_move())
    white, pink = (attempt.match.state.faces[place] for place in attempt.match.state.up)
    assert white[:-1] == pink[:-1]


def test_a_tile_of_a_full_shelf_has_its_age_and_length_on_one_line():
    with Driver(language="fr") as driver:
        driver.click("shelf/board")
        parts = leaves(driver.scene.layout.sprites["tile/italian-draughts"].look)
        (note,) = (each for each in parts if isinstance(each, Label) and say(each.content).endswith("min"))
        assert width_of(say(note.content), note.points) <= note.width


def waits_of_a_game_of_flea(driver):
    driver.click("tile/flea")
    scene = driver.scene
    while not scene.match.result:
        if scene.phase in (Phase.WAITING, Phase.ASKING) or scene.watching.lent:
            yield scene
            driver.make(driver.table_gestures()[0])
        driver.tick(1)


def test_the_band_keeps_a_little_ones_tools_while_she_counts_her_hops(driver):
    welcome(driver, owl=4, bear=18)
    assert {
        (scene.banner.person.animal, scene.phase, "button/computer" in driver.offered())
        for scene in waits_of_a_game_of_flea(driver)
    } == {("owl", Phase.WAITING, False), ("owl", Phase.ASKING, False), ("bear", Phase.WAITING, True)}


def test_the_paw_leaves_a_fleas_count_in_sight(driver):
    welcome(driver, owl=4, cat=4)
    covers = []
    for scene in waits_of_a_game_of_flea(driver):
        flea = scene.layout.sprites[f"flea/{scene.banner.seat}"]
        for count in scene.layout.parts.get(flea.id, ()):
            (shown,) = paw(scene.layout, scene.hand.gesture_of(flea.id), None, 0)
            covers.append(shown.holds(hung(count, flea).at) or shown.holds(flea.at))
    assert covers and not any(covers)


@pytest.mark.parametrize(
    "way",
    [
        ("button/settings",),
        ("button/family", "add"),
        ("button/family", "add", "animal/owl"),
        ("shelf/dice", "corner/flea"),
        ("shelf/dice", "corner/flea", "more"),
    ],
    ids="/".join,
)
def test_back_is_in_one_place_and_goes_back_one_step(driver, way):
    welcome(driver, fox=9)
    clicks(driver, *way[:-1])
    before = driver.offered()
    driver.click(way[-1])
    assert driver.offered() != before
    driver.click((48, 46))
    assert driver.offered() == before
