"""Drives the real window with posted events, as a person would."""

from math import cos, sin
from random import Random

import pygame

from kitty.core.comfort import Comfort
from kitty.core.setup import seated
from kitty.core.store import Store
from kitty.family.chairs import Chair
from kitty.family.evening import Evening
from kitty.games.catalogue import GAMES
from kitty.players.thinker import Thinker
from kitty.scenes.app import App
from kitty.scenes.common.gate import WORDS
from kitty.scenes.lessons.goal import GoalScene
from kitty.scenes.play.scene import PlayScene
from kitty.scenes.setup.more import MoreScene
from kitty.scenes.setup.options import OptionsScene
from kitty.scenes.table.phase import Phase
from kitty.ui.aim import drag_length
from kitty.ui.layout import Drag, Flick, Layer, Press, makes
from kitty.ui.lettering import MOST_GROWTH, Label
from kitty.ui.looks import Group, Zoomed
from kitty.ui.theme import LONG_PRESS
from kitty.ui.words import say

AGES = 30.0
"""Longer than any show."""


def parts(look):
    if isinstance(look, Group):
        for part, _, _ in look.parts:
            yield from parts(part)
    elif isinstance(look, Zoomed):
        yield from parts(look.look)
    else:
        yield look


def labels(sprites):
    return [part for sprite in sprites for part in parts(sprite.look) if isinstance(part, Label)]


class Driver:
    def __init__(self, folder=None, language="en", size=(1024, 600), thinker=None):
        self.app = App(Store(folder), thinker or Thinker(in_process=True, effort=0.01), language, size)
        self.box = self.app.box
        self.is_deliberate = self.skips_lessons = True
        pygame.event.clear()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.close()

    @property
    def scene(self):
        return self.box.scene

    def tick(self, seconds=0.0):
        self.app.loop.advance(seconds)

    def draw(self):
        self.app.step(0.0)

    def rest(self, ticks=3):
        for _ in range(ticks):
            self.tick(AGES)

    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, **fields))

    def grow_the_words(self):
        """As far as they go in their own boxes."""
        self.box.least_comfort = Comfort(large=MOST_GROWTH)
        self.tick()

    def words(self):
        return [say(label.content) for label in labels(self.box.frame())]

    def offered(self):
        return {gesture.id for gesture in self.scene.hand.gestures}

    def point_on(self, id):
        """A point where this sprite, and not one lying over it, is what a finger would touch."""
        hand = self.scene.hand
        sprite = hand.placed(hand.layout.sprites[id])
        width, height = sprite.look.size
        for across in (0, -0.42, 0.42, -0.25, 0.25):
            for down in (0, -0.42, 0.42):
                point = sprite.x + across * width, sprite.y + down * height
                if (found := hand.sprite_at(point)) and found.id == id:
                    return point
        raise AssertionError(f"{id} cannot be touched")

    def take_a_breath(self):
        """Leave the gap that a deliberate press has before it, though nothing moves meanwhile."""
        self.app.loop.inputs.guard.watch(self.scene)
        self.app.loop.inputs.guard.clock += 2.0 * self.is_deliberate

    def down(self, point, button=1):
        self.take_a_breath()
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.box.canvas.to_pixel(point), button=button)

    def move(self, point, held=True):
        self.post(pygame.MOUSEMOTION, pos=self.box.canvas.to_pixel(point), buttons=(held, 0, 0))

    def up(self, point):
        self.post(pygame.MOUSEBUTTONUP, pos=self.box.canvas.to_pixel(point), button=1)

    @property
    def has_ended(self):
        """Whether a game's finale is over, and its buttons are up."""
        return isinstance(self.scene, PlayScene) and self.scene.results is not None

    def unfold(self, id):
        """Look for a button that is folded away, behind each of the screen's doors in turn."""
        if isinstance(self.scene, OptionsScene | MoreScene) and id not in self.offered():
            self.key(pygame.K_ESCAPE)
        scene = self.scene
        for door in ("door", "shelves", "more", "options"):
            if id not in self.offered() and door in self.offered():
                self.click(door)
                if id not in self.offered() and (self.scene is not scene or door == "shelves"):
                    self.key(pygame.K_ESCAPE)

    def tap(self, target):
        point = self.point_on(target) if isinstance(target, str) else target
        self.down(point)
        self.up(point)
        self.tick()

    def click(self, target):
        """As a grown-up would, who knows where things are and holds what must be held."""
        if target == "gate":
            return pass_the_gate(self)
        if isinstance(target, str):
            self.unfold(target)
        if getattr(self.scene.hand.gesture_of(target), "long", None):
            self.down(point := self.point_on(target))
            self.tick(LONG_PRESS)
            self.up(point)
            self.tick()
        else:
            self.tap(target)
        if self.skips_lessons and isinstance(self.scene, GoalScene) and "skip" in self.offered():
            self.click("skip")

    def drag(self, id, end):
        start = self.point_on(id)
        sprite = self.scene.hand.placed(self.scene.layout.sprites[id])
        end = end[0] + start[0] - sprite.x, end[1] + start[1] - sprite.y
        self.down(start)
        self.move(end)
        self.up(end)
        self.tick()

    def pull(self, id, direction, strength):
        sprite = self.scene.layout.sprites[id]
        self.scene.hand.habit.settle(pushes=False)
        length = drag_length(self.scene.hand.gesture_of(id), max(strength, 0.05), pushes=False)
        end = sprite.x - length * cos(direction), sprite.y - length * sin(direction)
        self.down(self.point_on(id))
        self.move((sprite.x + 60, sprite.y))
        self.move(end)
        self.up(end)
        self.tick()

    def key(self, key, scancode=0, mod=0):
        self.take_a_breath()
        self.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)
        self.post(pygame.KEYUP, key=key, scancode=scancode, mod=mod)
        self.tick()

    def choose(self, place):
        """Tab to a sprite or a target, and press Enter."""
        keys = self.scene.keys
        for _ in range(len(keys.places) + 2):
            if keys.in_use and keys.focus == place:
                return self.key(pygame.K_RETURN)
            self.key(pygame.K_TAB)
        raise AssertionError(f"the keyboard cannot reach {place}")

    def steer(self, rng):
        """Change a flick's aim somehow, and let it go."""
        for key in rng.choices([pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN], k=5):
            self.key(key)
        self.key(pygame.K_RETURN)

    def make(self, gesture, move=None, by_keys=False, rng=None):
        rng = rng or Random(0)
        touch = (
            self.choose
            if by_keys
            else lambda place: self.click(place if isinstance(place, str) else place.at)
        )
        if isinstance(gesture, Flick):
            direction, strength = gesture.rest_of(move)[:2] if move else (rng.uniform(-3, 3), rng.random())
            if not by_keys:
                return self.pull(gesture.id, direction, strength)
            self.choose(gesture.id)
            return self.steer(rng)
        if isinstance(gesture, Press):
            return touch(gesture.id)
        assert isinstance(gesture, Drag)
        if by_keys or rng.random() < 0.5:
            touch(gesture.id)
            touch(gesture.route[0])
        else:
            self.drag(gesture.id, gesture.route[0].at)
        for spot in gesture.route[1:]:
            touch(spot)
        if self.scene.hand.selection:
            touch(gesture.route[-1])

    def table_gestures(self):
        return [
            gesture
            for gesture in self.scene.hand.gestures
            if self.scene.layout.sprites[gesture.id].layer != Layer.BAND
        ]

    def play(self, move, by_keys=False, rng=None, is_wanted=lambda: True):
        """Make the gestures that the table offers for this move, for as long as it is wanted."""
        match, length = self.scene.match, len(self.scene.match.log)
        for _ in range(20):
            gestures = [gesture for gesture in self.table_gestures() if makes(gesture, move)]
            assert gestures, f"no gesture for {move}"
            self.make(gestures[0], move, by_keys, rng)
            if len(match.log) > length:
                played = match.log[length].move
                assert played == move or (isinstance(gestures[0], Flick) and played[:2] == move[:2])
                return
            self.rest(1)
            if not is_wanted():
                return
        raise AssertionError(f"the gestures for {move} lead nowhere")


def clicks(driver, *ids):
    for id in ids:
        driver.click(id)


def pass_the_gate(driver):
    sprites = driver.scene.layout.sprites
    clicks(driver, *(f"digit/{WORDS.index(sprites[f'word/{n}'].look.content) + 1}" for n in range(4)))


def play_for_me(driver):
    """Each person presses the button when their turn comes. A little one has none, and makes her own moves."""
    while not driver.has_ended:
        if driver.scene.phase is Phase.WAITING and "button/computer" in driver.offered():
            driver.click("button/computer")
        elif driver.scene.phase is Phase.WAITING:
            play_my_move(driver)
        elif driver.scene.phase is Phase.ASKING:
            driver.make(driver.table_gestures()[0])
        driver.tick(AGES)


def play_my_move(driver):
    while driver.scene.phase is not Phase.WAITING:
        driver.tick(AGES)
    match = driver.scene.match
    driver.play(match.moves(match.turn[0])[0])


def plan_an_evening(driver, *game_ids):
    """Instead of the games that are proposed."""
    clicks(driver, "button/evening", "next")
    proposed = [entry.id for entry in driver.scene.chosen]
    for id in (*proposed, *game_ids):
        assert GAMES[id] in driver.scene.games
        while f"tile/{id}" not in driver.offered():
            driver.click("page/next")
        driver.click(f"tile/{id}")
    driver.click("start")


def plant_an_evening(storage, *game_ids):
    """Between two guests."""
    ids = [storage.family.admit(player).person for player in seated("human", "human")]
    storage.evening = Evening.planned([Chair((id,)) for id in ids], game_ids)
    storage.keep_family()
    storage.keep_evening()


def welcome(driver, **ages):
    """Add people to the family, by their animals, and come back to the home screen."""
    driver.click("button/family")
    for animal, age in ages.items():
        clicks(driver, "add", f"animal/{animal}", f"age/{age}")
    driver.click("done")
