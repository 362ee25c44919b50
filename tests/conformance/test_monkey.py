"""A toddler at the mouse and the keyboard."""

from random import Random

import pygame
import pytest

from kitty.core.setup import COUNTING
from kitty.games.catalogue import GAMES
from kitty.scenes.play.scene import PlayScene
from tests.driver import AGES, Driver
from tests.playing import new_match, with_helps

KEYS = [pygame.K_TAB, pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_a]
KEYS += [pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN]
SIZES = [(640, 375), (700, 400), (660, 520)]
WANDERING = 25
"""Events away from the game before a parent brings the toddler back."""


class Monkey:
    def __init__(self, driver, seed):
        self.driver, self.rng = driver, Random(seed)
        self.events = 0

    def point(self):
        """Mostly on something that can be touched, since a toddler does aim."""
        rng, scene = self.rng, self.driver.scene
        places = [
            place
            for id, place in scene.keys.places.items()
            if "button/" not in str(id) or rng.random() < 0.05
        ]
        if places and rng.random() < 0.75:
            x, y = rng.choice(places)
            return x + rng.gauss(0, 9), y + rng.gauss(0, 9)
        return rng.uniform(-60, 1340), rng.uniform(-60, 780)

    def act(self):
        driver, rng = self.driver, self.rng
        kind = rng.choices(
            ["click", "drag", "down", "up", "move", "key", "type", "focus", "resize", "language"],
            [300, 200, 40, 40, 80, 200, 10, 8, 1, 1],
        )[0]
        if kind in ("click", "drag", "down"):
            driver.down(point := self.point(), rng.choice([1] * 12 + [2, 3]))
            if kind == "drag":
                driver.tick()
                driver.move(point := self.point())
            if kind != "down":
                driver.up(point)
        elif kind == "up":
            driver.up(self.point())
        elif kind == "move":
            driver.move(self.point(), held=rng.random() < 0.5)
        elif kind == "key":
            driver.key(rng.choice(KEYS), rng.randrange(4, 30), rng.choice([0, pygame.KMOD_SHIFT]))
        elif kind == "type":
            driver.post(pygame.TEXTINPUT, text=rng.choice(["a", "é", "{", "🐱", "7", " "]))
        elif kind == "focus":
            driver.post(pygame.WINDOWFOCUSLOST)
        elif kind == "resize":
            driver.app.window.size = rng.choice(SIZES)
        else:
            driver.box.change(language=rng.choice(["fr", "en"]))
        self.events += {"click": 2, "drag": 3, "key": 2}.get(kind, 1)
        driver.tick(rng.choice([0.016, 0.1, 0.4, 1.5]))
        if rng.random() < 0.01:
            driver.draw()


def assert_not_stuck(driver):
    """Left alone, a game comes to offer a move, or goes on by itself."""
    scene = driver.scene
    length = len(scene.match.log) if isinstance(scene, PlayScene) else None
    for _ in range(8):
        if driver.scene is not scene or (driver.table_gestures() and not scene.is_moving):
            return
        if length is not None and (scene.match.result or len(scene.match.log) > length):
            return
        driver.tick(AGES)
    assert driver.offered() and length is None, f"{type(scene).__name__} is stuck"


@pytest.mark.parametrize("events", [400, pytest.param(20_000, marks=pytest.mark.full)])
@pytest.mark.parametrize("entry", list(GAMES.values()), ids=lambda entry: entry.id)
def test_a_monkey_breaks_nothing(entry, events):
    with Driver(size=SIZES[0]) as driver:
        monkey, away = Monkey(driver, entry.id), WANDERING
        while monkey.events < events:
            is_playing = isinstance(driver.scene, PlayScene) and driver.scene.game.setup.game == entry.id
            away = 0 if is_playing and not driver.scene.match.result else away + 1
            if away > WANDERING:
                seats = monkey.rng.randint(entry.min_players, entry.max_players)
                kinds = ["human", *monkey.rng.choices(["human", "easy", "random"], k=seats - 1)]
                helps = [COUNTING] * (monkey.rng.random() < 0.5)
                options = {
                    option.name: monkey.rng.choice(list(option.values)) for option in entry.rules.options
                }
                driver.app.play(
                    with_helps(new_match(entry.id, ",".join(kinds), monkey.events, **options), *helps)
                )
            monkey.act()
            if monkey.rng.random() < 0.02:
                assert_not_stuck(driver)


@pytest.mark.parametrize("events", [2000, pytest.param(40_000, marks=pytest.mark.full)])
def test_a_monkey_in_the_menus(driver, events, monkeypatch):
    monkey = Monkey(driver, "menus")
    monkeypatch.setattr("secrets.randbits", monkey.rng.getrandbits)
    while monkey.events < events:
        if isinstance(driver.scene, PlayScene) and monkey.rng.random() < 0.1:
            driver.box.go_home()
        # There are none while it carries a piece that has no move.
        places = list(driver.scene.keys.places.values())
        if places and not isinstance(driver.scene, PlayScene) and monkey.rng.random() < 0.15:
            driver.click(monkey.rng.choice(places))
        monkey.act()
        assert driver.offered()
