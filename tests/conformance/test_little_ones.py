"""The games for age four, as a child of four gets them: she does the thinking, and never only watches."""

import pytest

from kitty.games.catalogue import GAMES
from kitty.scenes.play.scene import PlayScene
from kitty.scenes.table.phase import Phase
from kitty.scenes.table.scene import LOOKING
from kitty.ui.layout import Press, is_lit
from tests.driver import Driver
from tools.bench.little import LONGEST_WAIT, Child

HERS = [entry.id for entry in GAMES.values() if entry.age == 4]
FLICKED = ("golf", "pousse-pousse")
SOUGHT = [id for id in HERS if id not in (*FLICKED, "evil-one")]
"""In the others she aims, or chooses when to stop."""
LARGE = 250


class Enough(Exception):
    pass


def play_until(driver, game_id, is_met):
    """Her scene, stopped at the first moment of which this holds."""
    for seed in range(6):
        child, advance = Child(driver.app, game_id, seed), driver.app.loop.advance

        def watched(seconds, advance=advance):
            advance(seconds)
            if isinstance(driver.scene, PlayScene) and not driver.scene.ending and is_met(driver.scene):
                raise Enough

        driver.app.loop.advance = watched
        try:
            child.play()
        except Enough:
            return driver.scene
        finally:
            driver.app.loop.advance = advance
    raise AssertionError("it never happens")


def glowing(driver):
    return [sprite.id for sprite in driver.scene.frame() if sprite.id.startswith("lit/")]


def has_seen_the_twin(sight):
    seen = dict(event.args for event in sight.events if event.name == "turned")
    return any(sum(face[0] == seen[up][0] for face in seen.values()) == 2 for up in sight.view.up)


def is_looking(scene):
    has_an_answer = scene.game.setup.game != "mini-memo" or has_seen_the_twin(scene.match.sight(0))
    return scene.layout.is_riddle and scene.phase in (Phase.WAITING, Phase.ASKING) and has_an_answer


@pytest.mark.parametrize("game_id", SOUGHT)
def test_the_glow_waits_until_she_has_looked(driver, game_id):
    scene = play_until(driver, game_id, is_looking)
    length = len(scene.match.log)
    assert not glowing(driver)
    driver.box.voice.hush()
    driver.tick(LOOKING / 2)
    assert not glowing(driver)
    driver.tick(LOOKING)
    assert (bool(glowing(driver)), len(scene.match.log)) == (True, length)


def misses(scene):
    return [
        each.id for each in scene.hand.gestures if isinstance(each, Press) and each.action == scene.table.miss
    ]


@pytest.mark.parametrize(
    "game_id",
    [
        "goose",
        "war",
        "royal-war",
        "big-heart",
        "five-gold-coins",
        "progression",
        "eight-hearts",
        "grand-series",
    ],
)
def test_a_miss_costs_nothing_and_lights_the_answer(driver, game_id):
    scene = play_until(driver, game_id, lambda scene: is_looking(scene) and misses(scene))
    state = scene.match.state
    driver.tap(wrong := misses(scene)[-1])
    assert (scene.match.state, scene.phase) == (state, Phase.ASKING)
    assert glowing(driver)
    assert f"lit/{wrong}" not in glowing(driver)
    while scene.phase is Phase.ASKING:
        driver.tap(
            next(each.id for each in driver.table_gestures() if isinstance(each, Press) and is_lit(each))
        )
    driver.rest(1)
    assert not misses(scene)


@pytest.mark.parametrize("game_id", [id for id in HERS if id not in (*FLICKED, "four-suits")])
def test_each_game_has_a_moment_that_is_staged_large(driver, game_id):
    def visitors(scene):
        frame = scene.show.frame(scene.show_time)
        known = {*scene.layout.sprites, *(s.id for s in scene.show.frame(-1))}
        return [s for s in frame if s.id not in known and max(s.look.size) * s.scale >= LARGE]

    assert visitors(play_until(driver, game_id, visitors))


def test_the_train_drives_off_with_the_match_and_comes_back(driver):
    def engine(scene):
        return next(sprite.x for sprite in scene.show.frame(scene.show_time) if sprite.id == "engine")

    scene = play_until(driver, "four-suits", lambda scene: engine(scene) < 0)
    driver.rest(1)
    assert engine(scene) == scene.layout.sprites["engine"].x


@pytest.mark.parametrize("lends_a_paw", [True, False])
def test_a_friend_makes_the_same_move_with_her_help_or_without(driver, lends_a_paw):
    scene = play_until(driver, "evil-one", lambda scene: scene.watching.lent)
    move, seat, length = scene.watching.lent, scene.match.turn[0], len(scene.match.log)
    assert "Will you do it for me?" in driver.words()
    if lends_a_paw:
        driver.tap(driver.table_gestures()[0].id)
    else:
        driver.tick(LONGEST_WAIT)
    assert [step[:2] for step in scene.match.log[length:]] == [(seat, move)]
    assert not scene.match.players[seat].is_human


@pytest.mark.parametrize(
    "game_id",
    [pytest.param(id, marks=[pytest.mark.full] * (id not in ("evil-one", "old-bachelor"))) for id in HERS],
)
def test_she_never_only_watches(game_id):
    with Driver(size=(640, 375)) as driver:
        (child := Child(driver.app, game_id, 1)).play()
    assert 0 < round(child.longest_wait, 1) <= LONGEST_WAIT


@pytest.mark.parametrize("game_id", ["eight-hearts", "grand-series"])
def test_once_she_has_all_eight_the_rest_is_played_for_her(driver, game_id):
    def has_them_early(scene):
        return scene.table.progress(scene.match.sight(0).view)[0] == 8 and not scene.match.result

    scene = play_until(driver, game_id, lambda scene: has_them_early(scene) and not scene.table.is_asking)
    for _ in range(150):
        driver.tick(0.1)
    assert scene.match.result.winners == (0,)


def test_she_can_carry_the_card_to_its_balloon(driver):
    scene = play_until(driver, "grand-series", is_looking)
    card = scene.match.state.shown[-1][1]
    driver.drag(f"card/{card}", scene.layout.sprites[f"balloon/{card[0]}"].at)
    assert scene.phase is not Phase.ASKING and not driver.box.notices


def test_a_touch_on_a_card_that_has_had_its_turn_gets_the_instruction(driver, heard):
    def turned(scene):
        return [each for each in scene.layout.sprites.values() if each.id.startswith("card/") and each.loose]

    def is_to_turn(scene):
        return scene.phase is Phase.WAITING and scene.match.moves(0)[0] == ("turn",) and turned(scene)

    driver.tap(turned(play_until(driver, "eight-hearts", is_to_turn))[0].id)
    assert heard[-1] == "Turn three cards."


@pytest.mark.parametrize("game_id", ["goose", "five-gold-coins", "big-heart", "progression", "evil-one"])
def test_a_touch_on_the_dish_rolls_the_die_wherever_it_lies(driver, game_id):
    scene = play_until(
        driver, game_id, lambda scene: scene.phase is Phase.WAITING and "die" in driver.offered()
    )
    length, dish = len(scene.match.log), scene.layout.dishes["die"]
    driver.tap((dish.x + 0.4 * dish.width, dish.y))
    assert len(scene.match.log) == length + 1
