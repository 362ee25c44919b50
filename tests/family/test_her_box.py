"""A little one's box: one tap to play, nothing to spoil, and a garden that grows."""

from copy import deepcopy
from dataclasses import replace
from math import dist
from random import Random

import pygame
import pytest

from kitty.core.setup import HINT_BUTTON, TAKE_BACKS
from kitty.family.records import Record
from kitty.games.catalogue import GAMES
from kitty.scenes.garden.creatures import POND, first_homes
from kitty.scenes.garden.scene import GardenScene
from kitty.scenes.home.shelves import HomeScene
from kitty.scenes.lessons.practice import PracticeScene
from kitty.scenes.play.scene import PlayScene
from kitty.scenes.setup.quick_start import PlacesScene
from kitty.scenes.setup.scene import SetupScene
from kitty.scenes.table.phase import Phase
from kitty.ui.layout import Layer
from tests.driver import AGES, Driver, clicks, play_for_me, play_my_move, welcome
from tests.playing import let_deal, new_match


def tiles(driver):
    sprites = driver.scene.layout.sprites
    return {id.partition("/")[2]: sprites[id].at for id in driver.offered() if id.startswith("tile/")}


def band(driver):
    return {id for id in driver.offered() if driver.scene.layout.sprites[id].layer == Layer.BAND}


def test_from_a_fresh_box_she_is_playing_a_lesson_in_four_taps(driver):
    driver.app.begin()
    for id in ("animal/owl", "age/4", "done", "tile/goose"):
        driver.tap(id)
        while isinstance(driver.scene, HomeScene) and id == "tile/goose":
            driver.tick()
    while not isinstance(driver.scene, PracticeScene):
        driver.tick(1)
        assert driver.scene.clock < 10
    assert driver.table_gestures()


@pytest.mark.parametrize("age", [4, 5, 6])
def test_every_game_of_her_age_is_one_tap_away_and_stays_where_it_was(driver, age):
    welcome(driver, owl=age)
    places = tiles(driver)
    assert set(places) == {entry.id for entry in GAMES.values() if entry.age <= age}
    for game_id in [id for id in places if GAMES[id].age == age]:
        driver.box.family.members[0].album.teach(game_id, is_learnt=True)
        driver.tap(f"tile/{game_id}")
        assert isinstance(driver.scene, PlacesScene if game_id in ("golf", "pousse-pousse") else PlayScene)
        driver.box.go_home()
        assert tiles(driver) == places


def test_her_last_game_shines_even_if_it_came_from_another_shelf(driver):
    welcome(driver, owl=4)
    places = tiles(driver)
    for way in (["tile/flea"], ["shelves", "tile/halma"]):
        clicks(driver, *way, "button/pause", "home")
        assert [gesture.id for gesture in driver.scene.hand.gestures if gesture.glow] == way[-1:]
        assert places.items() <= tiles(driver).items()


def test_a_game_that_cannot_seat_the_party_is_asleep(driver):
    welcome(driver, owl=4, fox=9, bear=18)
    assert "tile/four-suits/asleep" in {sprite.id for sprite in driver.box.frame()}
    driver.tap("tile/four-suits")
    assert isinstance(driver.scene, HomeScene) and any("asleep" in line for line in driver.words())


def test_her_tile_resumes_her_game_and_her_brothers_stays_kept(driver):
    welcome(driver, owl=4, fox=9)
    seeds = {}
    for faces in (["face/2"], ["face/2", "face/1"], ["face/1", "face/2"], ["face/2", "face/1"]):
        clicks(driver, *faces, "shelf/board", "tile/goose")
        match = driver.scene.match
        assert seeds.setdefault(match.players[0].animal, match.seed) == match.seed
        play_my_move(driver)
        clicks(driver, "button/pause", "home")
    assert len(set(seeds.values())) == 2


def test_she_picks_a_place_from_its_picture(driver):
    welcome(driver, owl=4)
    clicks(driver, "tile/pousse-pousse", "place/pond")
    assert driver.scene.game.setup.options["arena"] == "pond"


def test_set_up_and_the_door_take_a_long_press_until_she_has_really_gone(driver):
    welcome(driver, owl=4, bear=18)
    driver.skips_lessons = False
    driver.tap("corner/goose")
    assert not isinstance(driver.scene, HomeScene | SetupScene), "a tap on the corner is a tap on the tile"
    driver.box.go_home()
    driver.tap("face/1")
    assert driver.box.party.ids == [1, 2], "a poke leaves her at the table"
    driver.tap("door")
    assert isinstance(driver.scene, HomeScene)
    driver.click("face/1")
    driver.tap("door")
    assert not isinstance(driver.scene, HomeScene)


def test_a_long_press_works_from_the_keyboard_and_not_if_the_finger_slides_off(driver):
    welcome(driver, owl=4)
    driver.down(driver.point_on("door"))
    driver.move((600, 400))
    driver.tick(2)
    driver.up((600, 400))
    driver.choose("door")
    assert isinstance(driver.scene, HomeScene)
    driver.take_a_breath()
    driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=0, mod=0)
    driver.tick(2)
    assert "button/settings" in driver.offered()


@pytest.mark.parametrize("helps", [(), (HINT_BUTTON,), (HINT_BUTTON, TAKE_BACKS)])
def test_her_band_has_pause_say_it_again_and_only_her_helps(driver, helps):
    welcome(driver, owl=6)
    driver.box.family.members[0].helps = helps
    driver.click("tile/draughts")
    assert band(driver) == {"button/pause", "button/speak", *("button/hint", "button/undo")[: len(helps)]}


def test_the_band_keeps_its_colour_while_the_dealer_tidies_up(driver):
    let_deal(match := new_match("war", "human,easy"))
    driver.app.play(match)
    for _ in range(60):
        if driver.scene.phase is Phase.WAITING:
            play_my_move(driver)
        driver.tick(0.3)
        assert driver.scene.banner.seat is not None and "War" not in driver.words()


def test_the_friends_take_turns_unless_one_is_invited(driver):
    def rival():
        clicks(driver, "tile/flea")
        animal = driver.scene.players[1].animal
        play_for_me(driver)
        driver.click("home")
        return animal

    welcome(driver, owl=4)
    assert len({rival() for _ in range(3)} - {"owl"}) == 3
    clicks(driver, "corner/flea", "seat/1", "animal/panda", "done", "start", "button/pause", "home")
    assert {rival(), rival()} == {"panda"}


@pytest.mark.parametrize(("age", "has_scores"), [(4, False), (9, True)])
def test_only_big_players_get_the_scores(driver, age, has_scores):
    welcome(driver, owl=age)
    clicks(driver, "shelf/dice", "tile/flea")
    play_for_me(driver)
    assert ("results/score/0" in driver.scene.layout.sprites) == has_scores


def test_a_team_wins_in_the_plural(driver, heard, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 3)
    welcome(driver, owl=9, fox=9)
    clicks(driver, "shelf/dice", "corner/flea", "seat/0", "mate", "done", "start")
    play_for_me(driver)
    assert driver.scene.match.result.winners == (0,) and "Owl and Fox win!" in heard


def test_typing_at_the_name_types_it(driver):
    clicks(driver, "button/family", "add", "animal/owl", "age/4")
    driver.post(pygame.TEXTINPUT, text="Z")
    driver.post(pygame.TEXTINPUT, text="oé")
    driver.tick()
    driver.click("done")
    assert driver.box.family.members[0].name == "Zoé"


@pytest.mark.parametrize("pokes", [1500, pytest.param(10_000, marks=pytest.mark.full)])
def test_a_monkey_who_never_holds_a_press_changes_nobody_and_nothing(driver, pokes):
    def what_must_stay():
        people = [replace(person, album=None) for person in driver.box.family.people]
        return deepcopy((people, replace(driver.box.settings, at_table=[], shelf=""), driver.box.is_muted))

    welcome(driver, owl=4, fox=9, bear=18)
    clicks(driver, "button/evening", "next", "start", "button/back")
    before, rng, seen = what_must_stay(), Random(pokes), set()
    for _ in range(pokes):
        sprites, offered = driver.scene.layout.sprites, sorted(driver.offered())
        exits = [
            id for id in offered if id.startswith(("button/", "face/", "door", "home", "garden", "evening"))
        ]
        aimed = rng.choice(exits if exits and rng.random() < 0.25 else offered)
        driver.tap(sprites[aimed].at if rng.random() < 0.8 else (rng.uniform(0, 1280), rng.uniform(0, 720)))
        driver.tick(rng.choice([0.1, 0.5, 3]))
        seen.add(type(driver.scene).__name__)
        assert what_must_stay() == before, aimed
    assert seen >= {"HomeScene", "GardenScene", "ScoreboardScene", "LessonScene"}


def test_her_sticker_goes_from_the_ending_to_the_garden_and_leads_back_to_its_game(home):
    with Driver(home) as driver:
        welcome(driver, owl=4)
        driver.click("tile/flea")
        play_for_me(driver)
        driver.drag("sticker", driver.scene.layout.sprites["garden"].at)
        assert isinstance(driver.scene, GardenScene) and "flowers/latest" in driver.scene.layout.sprites
        driver.tick(2)
        driver.click("hat/dice")
        seen = next(sprite for sprite in driver.box.frame() if sprite.id == "sticker/flea")
        driver.down(seen.at)
        driver.move((500, 420))
        driver.up((500, 420))
        driver.tick()
    with Driver(home) as driver:
        driver.click("garden")
        assert dist(driver.scene.layout.sprites["sticker/flea"].at, (500, 420)) < 70
        clicks(driver, "sticker/flea", "play")
        assert (driver.scene.game.setup.game, driver.scene.players[0].hat) == ("flea", "dice")


def test_the_creatures_live_and_can_be_caught_where_they_are_seen(driver):
    def seen(id):
        return next(sprite for sprite in driver.box.frame() if sprite.id == f"sticker/{id}")

    welcome(driver, owl=4)
    driver.box.family.members[0].album.records.update(
        dict.fromkeys(("goose", "four-suits", "koreno"), Record(1))
    )
    driver.click("garden")
    ways = {id: [] for id in ("goose", "four-suits", "koreno")}
    for _ in range(60):
        driver.tick(0.3)
        for id, way in ways.items():
            way.append(seen(id).at)
    spans = {id: max(x for x, _ in way) - min(x for x, _ in way) for id, way in ways.items()}
    assert 80 < spans["goose"] < 200 and spans["four-suits"] > 1000
    assert {POND.holds(point) for point in ways["koreno"]} == {True, False}
    while not 200 < seen("four-suits").x < 400:
        driver.tick(0.2)
    driver.tap(seen("four-suits").at)
    driver.tick(AGES)
    driver.click("play")
    assert driver.scene.activity.game == "four-suits"


def test_no_two_stickers_settle_on_one_spot():
    assert len(set(first_homes().values())) == len(GAMES)


@pytest.mark.parametrize(("age", "is_shown"), [(4, False), (9, True)])
@pytest.mark.parametrize(("game_id", "sprite"), [("evil-one", "pad"), ("four-suits", "record")])
def test_sums_and_odds_are_for_big_players(driver, age, is_shown, game_id, sprite):
    welcome(driver, owl=age)
    clicks(driver, f"shelf/{GAMES[game_id].family}", f"tile/{game_id}")
    assert (sprite in driver.scene.layout.sprites) == is_shown


@pytest.mark.parametrize("game_id", ["flea", "goose"])
def test_a_touch_on_the_empty_dish_rolls_the_die(driver, game_id):
    welcome(driver, owl=4)
    clicks(driver, f"shelf/{GAMES[game_id].family}", f"tile/{game_id}")
    driver.tick(1.0)
    dish, before = driver.scene.layout.dishes["die"], len(driver.scene.match.log)
    driver.tap((dish.x + 95, dish.y - 95))
    assert len(driver.scene.match.log) > before
