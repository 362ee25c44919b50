"""Every game, played to its end through the real scene, at its smallest and largest table."""

from random import Random

import pygame
import pytest

from kitty.core.assets import ASSETS
from kitty.core.setup import COUNTING
from kitty.family.activities import SetUp
from kitty.games.catalogue import GAMES
from kitty.players import computer
from kitty.scenes.common.confirm import ConfirmScene
from kitty.scenes.play.scene import PlayScene
from kitty.tables.description import description_of
from kitty.ui.canvas import Canvas
from kitty.ui.layout import STAGE, Press, makes
from kitty.ui.show import Sound
from kitty.ui.words import say
from tests.driver import AGES, Driver, labels
from tests.playing import is_new, new_match, with_helps

ENDLESS = 30_000
MOST_MOVES = 200
LOOKS_EVERY = 80
FAR_OFF = 4000

SITTINGS = [
    sitting
    for entry in GAMES.values()
    for sitting in (
        pytest.param(entry.id, entry.min_players, 1, "en", False, id=f"{entry.id}-fewest-mouse"),
        pytest.param(entry.id, entry.max_players, 2, "fr", False, id=f"{entry.id}-most-mouse"),
        pytest.param(entry.id, entry.min_players, 1, "fr", True, id=f"{entry.id}-fewest-keys"),
    )
]
WITH_OPTIONS = [
    (entry.id, option.name, value)
    for entry in GAMES.values()
    for option in entry.rules.options
    for value in list(option.values)[1:]
]


class Inspector:
    """Looks at each layout and show of a game as it is played."""

    def __init__(self, driver):
        self.driver, self.scene = driver, driver.scene
        self.seen = set()
        self.shows = 0
        self.show = None

    def look(self):
        scene = self.scene
        if scene.show is self.show:
            return
        self.show = scene.show
        if self.shows < 12:
            table, (again, _) = repr(vars(scene.table)), scene.laid_out()
            assert (again.sprites, repr(vars(scene.table))) == (scene.layout.sprites, table), (
                "laying out changes something"
            )
        for _, cue in scene.show.cues:
            assert not isinstance(cue, Sound) or (ASSETS / "sounds" / f"{cue.name}.opus").exists(), cue
        for sprite in scene.layout.sprites.values():
            assert sprite.id.startswith("band/") or STAGE.holds(sprite.at), f"{sprite.id} is off the stage"
        for label in set(labels(scene.frame())) - self.seen:
            self.seen.add(label)
            assert label.fits(), f"{say(label.content)!r} does not fit its box"
        assert all(gesture.id in scene.layout.sprites for gesture in scene.layout.gestures)
        if scene.is_moving:
            self.shows += 1
            for share in (0.2, 0.5, 0.9):
                sprites = scene.show.frame(scene.show.end * share)
                assert len({sprite.id for sprite in sprites}) == len(sprites)
                assert all(abs(sprite.x) + abs(sprite.y) < FAR_OFF for sprite in sprites)
            if self.shows % LOOKS_EVERY == 3:
                self.assert_no_trail()

    def assert_no_trail(self):
        """A picture that was patched frame after frame is the same as one drawn afresh."""
        scene, canvas, time = self.scene, self.driver.box.canvas, self.scene.show_time
        for share in (0.2, 0.5, 0.9):
            scene.show_time = scene.show.end * share
            canvas.draw(sprites := self.driver.box.frame())
        scene.show_time = time
        fresh = Canvas(canvas.screen.copy())
        fresh.painter = canvas.painter
        fresh.draw(sprites)
        assert fresh.screen.get_buffer().raw == canvas.screen.get_buffer().raw


def play_to_the_end(driver, match, by_keys):
    driver.app.play(match)
    scene, rng, inspector = driver.scene, Random(5), Inspector(driver)
    for _ in range(ENDLESS):
        if isinstance(driver.scene, ConfirmScene):
            driver.make(driver.scene.hand.gesture_of("keep"), by_keys=by_keys)
        if driver.has_ended:
            break
        inspector.look()
        gestures = [] if scene.is_moving else driver.table_gestures()
        lit = [gesture for gesture in gestures if not isinstance(gesture, Press) or gesture.glow]
        person = scene.director.person
        if "curtain/lift" in driver.offered():
            driver.make(scene.hand.gesture_of("curtain/lift"), by_keys=by_keys)
        elif lit and (match.game.real_time or scene.table.is_asking):
            driver.make(rng.choice(lit if rng.random() < 0.9 else gestures), by_keys=by_keys, rng=rng)
            inspector.look()
            driver.tick(0.7)
        elif gestures and person is not None and not match.game.real_time:
            for move in match.moves(person)[:: 1 + len(gestures) // 8]:
                assert any(makes(gesture, move) for gesture in gestures), f"no gesture for {move}"
            # Chance alone would take all day over some games.
            is_late = len(match.log) > MOST_MOVES
            move = (
                computer.choose(match, person, "medium", 0.01)
                if is_late
                else match.game.sample(match.state, person, rng)
            )
            driver.play(move, by_keys, rng)
        else:
            driver.tick(0.7 if match.game.real_time else AGES)
    assert match.result
    assert driver.has_ended
    assert any(step.seat in scene.director.humans for step in match.log)
    assert all(label.fits() for label in labels(driver.scene.frame()))
    driver.draw()


@pytest.mark.parametrize(("game_id", "seats", "people", "language", "by_keys"), SITTINGS)
def test_a_whole_game_through_the_scene(game_id, seats, people, language, by_keys):
    kinds = ["human" if seat < people else "random" for seat in range(seats)]
    with Driver(language=language) as driver:
        driver.grow_the_words()
        play_to_the_end(driver, new_match(game_id, ",".join(kinds)), by_keys)
        driver.make(driver.scene.hand.gesture_of("again"), by_keys=by_keys)
        assert isinstance(driver.scene, PlayScene)
        assert not driver.scene.match.result


@pytest.mark.parametrize("entry", GAMES.values(), ids=lambda entry: entry.id)
def test_an_impatient_enter_plays_and_never_lands_on_the_band(entry):
    with Driver() as driver:
        driver.app.play(match := new_match(entry.id, ",".join(["human"] * entry.min_players)))
        for _ in range(80):
            driver.key(pygame.K_RETURN)
            driver.tick(0.3)
            if match.result:
                break
            assert isinstance(driver.scene, PlayScene)
            assert not str(driver.scene.keys.focus).startswith("button/")
        # In a race, each player has keys of their own.
        assert match.game.real_time or any(step.seat in range(entry.min_players) for step in match.log)


@pytest.mark.full
@pytest.mark.parametrize(("game_id", "name", "value"), WITH_OPTIONS)
def test_every_option_through_the_scene(game_id, name, value):
    kinds = ",".join(["human"] * GAMES[game_id].min_players)
    with Driver() as driver:
        play_to_the_end(
            driver, with_helps(new_match(game_id, kinds, seed=2, **{name: value}), COUNTING), by_keys=False
        )


@pytest.mark.parametrize("game_id", [entry.id for entry in GAMES.values()])
def test_a_game_has_a_cover_and_a_rules_page(game_id):
    page = description_of(game_id).page
    has_its_own = (ASSETS / "art" / "covers" / f"{game_id}.svg").exists()
    assert has_its_own or is_new(game_id), f"assets/art/covers/{game_id}.svg is missing"
    assert page.rules
    choices = {f"{option.name}/{value}" for option in GAMES[game_id].rules.options for value in option.values}
    assert {choice for when in page.variants for choice in when.split()} <= choices


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("entry", GAMES.values(), ids=lambda entry: entry.id)
def test_every_page_fits(entry, language):
    with Driver(language=language) as driver:
        driver.grow_the_words()
        driver.box.open(SetUp(entry.id))
        assert_readable(driver.box.frame())
        for card in {"options", "seat/0", "seat/1", "more"} & driver.offered():
            driver.click(card)
            assert_readable(driver.scene.layout.sprites.values())
            driver.key(pygame.K_ESCAPE)
        driver.click("rules")
        assert_readable(driver.scene.layout.sprites.values())
        driver.tick(AGES)
        driver.draw()
        driver.click("full")
        assert_readable(driver.box.frame())


def assert_readable(sprites):
    assert [say(label.content) for label in labels(sprites) if not label.fits()] == []


@pytest.mark.parametrize("entry", list(GAMES.values()), ids=lambda entry: entry.id)
def test_the_set_up_opens_for_every_number_of_people(entry):
    with Driver() as driver:
        for people in range(entry.min_players, entry.max_players + 1):
            driver.box.open(SetUp(entry.id, people))
            assert driver.offered()
