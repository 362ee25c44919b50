"""Children who cannot read, at the real scenes: one only follows the paw, and one tries everything else first."""

from math import dist

from kitty.scenes.lessons.practice import PracticeScene
from kitty.scenes.play.scene import PlayScene
from kitty.scenes.table.phase import Phase
from kitty.ui.layout import Flick, Layer, makes

GLANCE = 0.5
"""Seconds between two looks at the screen."""


def paw_on_screen(driver):
    return next((sprite for sprite in driver.scene.frame() if sprite.id == "paw"), None)


def follow_the_paw(driver):
    """Do what it shows, if it is out. Whether it was."""
    scene = driver.scene
    if not paw_on_screen(driver):
        return False
    gesture = scene.guide.gesture(scene.hand)
    driver.make(gesture, scene.guide.move if isinstance(gesture, Flick) else None)
    return True


def learn_by_the_paw(driver, look=lambda: None):
    """The seconds that the lesson takes."""
    scene, seconds = driver.scene, 0.0
    assert isinstance(scene, PracticeScene)
    while driver.scene is scene:
        look()
        # She listens to the end, and a gesture takes her a while.
        pause = 4 * GLANCE if not driver.box.voice.is_speaking and follow_the_paw(driver) else GLANCE
        if driver.scene is scene:
            driver.tick(pause)
        seconds += pause
        assert seconds < 600, (scene.attempt.task.words, scene.phase)
    return seconds


def wrong_gestures(driver):
    """Those of the table that make a move which cannot succeed."""
    attempt = driver.scene.attempt
    wrong = [move for move in attempt.match.moves(attempt.task.seat) if not attempt.is_right(move)]
    return [
        (move, gestures)
        for move in wrong
        if (gestures := [g for g in driver.table_gestures() if makes(g, move)])
    ]


def try_every_wrong_thing(driver, most):
    """Of each kind, at most so many: pieces that can't move, drops on nothing, wrong moves and wild flicks."""
    scene, task = driver.scene, driver.scene.attempt.task
    length = len(scene.match.log)

    def is_still_asked():
        while driver.scene is scene and scene.phase in (Phase.SHOWING, Phase.THINKING):
            driver.tick(GLANCE)
        is_same = driver.scene is scene and scene.attempt.task is task and len(scene.match.log) == length
        return is_same and scene.phase is Phase.WAITING

    loose = [s for s in scene.layout.sprites.values() if s.loose and s.layer == Layer.TABLE]
    for sprite in loose[:most]:
        if is_still_asked() and (found := scene.hand.sprite_at(sprite.at)):
            driver.drag(found.id, max(((30, 120), (1250, 120)), key=lambda corner: dist(corner, sprite.at)))
    for move, _ in wrong_gestures(driver)[:most] if is_still_asked() else ():
        if is_still_asked():
            # Between two touches of one move, the paw may play for her.
            driver.play(move, is_wanted=is_still_asked)
    for turn in range(most):
        if is_still_asked() and (flicks := [g for g in driver.table_gestures() if isinstance(g, Flick)]):
            driver.make(flicks[0], (*flicks[0].move, task.shot[2] + 2 + turn, 0.1))
    is_still_asked()


def learn_the_hard_way(driver, most):
    """The wrong tries that she made."""
    scene, tried, wrong = driver.scene, set(), 0
    for _ in range(2000):
        if driver.scene is not scene:
            return wrong
        moment = scene.attempt.task.words, len(scene.match.log)
        if scene.phase is Phase.WAITING and moment not in tried:
            tried.add(moment)
            try_every_wrong_thing(driver, most)
            wrong += scene.wrong_tries
        elif not follow_the_paw(driver):
            driver.tick(2 * GLANCE)
    raise AssertionError((scene.attempt.task.words, scene.phase))


def play_by_the_paw(driver, match):
    driver.app.play(match)
    return see_it_through(driver)


def see_it_through(driver, look=lambda: None):
    match = driver.scene.match
    for _ in range(20_000):
        if match.result:
            return match.result
        if not isinstance(driver.scene, PlayScene):
            driver.click("keep")
        elif paw_on_screen(driver):
            look()
            follow_the_paw(driver)
        else:
            driver.tick(1.0 if match.game.real_time else 13.0)
    raise AssertionError("the paw leads nowhere")
