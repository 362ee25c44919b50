"""A sum, a hop or a pick that is under way is still there when the game is opened again."""

import pytest

from kitty.core import saves
from kitty.core.pending import Pending
from kitty.core.setup import COUNTING
from kitty.games.catalogue import open_game
from kitty.scenes.table.phase import Phase
from tests.driver import Driver
from tests.playing import let_deal, new_match, with_helps

FOUR = next(seed for seed in range(99) if new_match("flea", seed=seed).rng(None).randint(1, 6) == 4)


def settled(driver):
    """Without letting a walk's time run out."""
    for _ in range(30):
        driver.tick(0.1)
    sprites = driver.scene.layout.sprites
    return sorted(driver.words()), {id: sprites[id].at for id in driver.offered() if id != "die"}


def resumed(driver, game_id):
    driver.app.play(driver.box.storage.games.load(game_id))
    return settled(driver)


@pytest.mark.parametrize(
    ("game_id", "touches"),
    [
        ("flea", ["die"]),
        ("five-gold-coins", ["towel"]),
        ("goose", ["die"]),
        ("goose", ["die", "step/figure/0/2"]),
        ("riders", ["die", "step/horse/0/1/2"]),
    ],
)
def test_it_is_as_she_left_it_when_the_box_is_opened_again(home, game_id, touches):
    with Driver(home) as driver:
        driver.app.play(with_helps(new_match(game_id, "human,easy", FOUR), COUNTING))
        for id in touches:
            driver.click(id)
            left = settled(driver)
    assert any(id.startswith(("answer/", "step/")) for id in left[1])
    with Driver(home) as driver:
        assert resumed(driver, game_id) == left
        match, length = driver.scene.match, len(driver.scene.match.log)
        driver.click(max(id for id in left[1] if id.startswith(("answer/", "step/"))))
        assert driver.box.storage.games.load(game_id).pending == Pending()
        driver.rest(6)
        assert len(match.log) > length or driver.scene.phase is Phase.WAITING


def test_a_card_that_she_has_picked_stays_picked(driver):
    let_deal(match := new_match("old-bachelor", "human,easy,easy", glow="off"))
    driver.app.play(match)
    before = settled(driver)
    driver.click(driver.table_gestures()[0].id)
    picked = settled(driver)
    driver.app.play(saves.load(saves.dump(match), open_game))
    assert before != picked == settled(driver)


@pytest.mark.parametrize("game_id", ["goose", "riders", "flea", "halma"])
@pytest.mark.parametrize("shown", [None, -7, 1, 99])
@pytest.mark.parametrize("count", [-3, 99])
def test_nonsense_in_a_save_does_not_stop_the_game(driver, game_id, shown, count):
    match = new_match(game_id, "human,human")
    match.play(0, match.moves(0)[0])
    match.pending = Pending(shown, "figure/0" if game_id == "goose" else "horse/0/0", count)
    driver.app.play(match)
    for _ in range(6):
        driver.rest(2)
        for gesture in driver.table_gestures()[:1]:
            driver.make(gesture)
    assert len(match.log) > 1
