from kitty.players.simulation import play_on
from tests.playing import new_match
from tests.scenes.test_sharing_a_screen import faces


def test_a_glimpse_shows_only_while_its_button_is_held(driver):
    match = new_match("found-card", "human,human", mode="perform")
    for _ in play_on(match):
        if match.state.act == "ask":
            break
    driver.app.play(match)
    assert (faces(driver), "Audience, look away! Hold to peek." in driver.words()) == ({"ba"}, True)
    driver.down(point := driver.point_on("peek"))
    driver.tick(0.01)
    assert faces(driver) == {"ba", match.state.glimpsed}
    driver.up(point)
    driver.tick()
    assert faces(driver) == {"ba"}


def test_the_modes_seat_the_child_and_the_cat(driver):
    for id in ("shelf/magic", "tile/seer"):
        driver.click(id)
    assert [player.kind for player in driver.scene.setup.players] == ["hard", "human"]
    driver.click("mode/learn")
    assert [player.kind for player in driver.scene.setup.players] == ["human", "hard"]
