import pytest

from kitty.players.simulation import play_on
from kitty.ui.looks import Art
from tests.conformance.test_tables import LARGEST_TEXT
from tests.driver import Driver, labels, parts
from tests.games.magic.test_tricks import TRICKS, audience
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


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("game_id", TRICKS)
def test_each_direction_for_a_real_pack_has_cards_drawn_beside_words_that_fit(game_id, language):
    match = new_match(game_id, audience(game_id, "human", "hard"), mode="learn")
    next(None for _ in play_on(match) if match.state.act == "real-pack")
    with Driver(language=language) as driver:
        driver.box.change(text_size=LARGEST_TEXT)
        driver.app.play(match)
        directions = [driver.scene.layout.sprites[f"real/{step}"] for step in (1, 2, 3)]
        assert all(label.fits() for label in labels(directions))
        for direction in directions:
            assert any(
                isinstance(art, Art) and art.name.startswith("cards/") for art in parts(direction.look)
            )
