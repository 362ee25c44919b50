"""One value of a stored file is changed. The file then opens and plays, or is kept aside."""

import json
import shutil
import tempfile
from functools import reduce
from operator import getitem
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitty.core import saves
from kitty.core.store import Store
from kitty.core.validation import Unreadable
from kitty.family.kept_games import KeptGames
from kitty.games.catalogue import GAMES, open_game
from kitty.scenes.play.scene import PlayScene
from tests.driver import AGES, Driver, clicks
from tests.playing import new_match

RELEASED = Path(__file__).parent.parent / "released" / "format-1"
ODD = [
    None,
    True,
    -1,
    0,
    1,
    2,
    7,
    40,
    64,
    391,
    -(10**9),
    10**30,
    0.5,
    "",
    "x",
    "7S",
    "\ufe0f",
    "\0",
    [],
    [0],
    [[]],
    {},
]


def stored(game_id):
    """By the release, or by today's code for a game that is newer."""
    path = RELEASED / "games" / f"{game_id}.json"
    return path.read_bytes() if path.exists() else saves.dump(new_match(game_id))


def places(value, path=()):
    yield path
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, part in parts:
        yield from places(part, (*path, key))


def with_one_change(content, rng, within=()):
    whole = json.loads(content)
    *way, last = rng.choice([path for path in places(whole) if path and path[: len(within)] == within])
    holder = whole
    for key in way:
        holder = holder[key]
    old = holder[last]
    near = (
        [old + 1, old - 1] * 6
        if type(old) is int
        else [old[1:], old + old[:1]] * 6
        if isinstance(old, list)
        else []
    )
    holder[last] = rng.choice(ODD + near)
    return json.dumps(whole).encode()


def play_on_screen(driver, match):
    driver.app.play(match)
    scene, rng = driver.scene, Random(0)
    for _ in range(4):
        driver.tick(1 if match.game.real_time else AGES)
        driver.box.frame()
        if driver.scene is scene and (seat := scene.director.person) is not None and not match.game.real_time:
            match.play(seat, match.game.sample(match.state, seat, rng))
            scene.show_move()
    driver.draw()


def test_an_empty_word_does_not_pass_for_a_gap():
    refused = set()
    for game_id in GAMES:
        content = stored(game_id)
        for *way, last in places(json.loads(content)["position"], ("position",)):
            holder = reduce(getitem, way, whole := json.loads(content))
            if holder[last] is None:
                holder[last] = ""
                with pytest.raises(Unreadable):
                    saves.load(json.dumps(whole).encode(), open_game)
                refused.add(game_id)
    assert {"perfect-order", "four-suits"} <= refused


@pytest.mark.parametrize("examples", [8, pytest.param(80, marks=pytest.mark.full)])
@pytest.mark.parametrize("game_id", GAMES)
def test_a_game(game_id, examples):
    content = stored(game_id)

    @settings(max_examples=examples)
    @given(st.integers(0, 10**9), st.sampled_from([("position",), ("position",), ("setup",), ()]))
    def check(seed, within):
        with tempfile.TemporaryDirectory() as scratch:
            (path := Path(scratch, "games", f"{game_id}.json")).parent.mkdir()
            path.write_bytes(changed := with_one_change(content, Random(seed), within))
            store = Store(Path(scratch))
            match = KeptGames(store).load(game_id)
            store.close()
            assert changed in [file.read_bytes() for file in Path(scratch).rglob("*.json")]
        if match:
            play_on_screen(driver, match)
        else:
            assert store.notices

    with Driver(size=(640, 375)) as driver:
        check()


@pytest.mark.parametrize("examples", [6, pytest.param(60, marks=pytest.mark.full)])
@pytest.mark.parametrize("name", ["family.json", "settings.json", "evening.json"])
def test_the_family(name, examples):
    @settings(max_examples=examples)
    @given(st.integers(0, 10**9))
    def check(seed):
        with tempfile.TemporaryDirectory() as scratch:
            home, content = Path(scratch), with_one_change((RELEASED / name).read_bytes(), Random(seed))
            for path in RELEASED.glob("*.json"):
                shutil.copy(path, home)
            (home / name).write_bytes(content)
            with Driver(home, size=(640, 375)) as driver:
                visit_everything(driver, list(driver.box.settings.choices)[:2])
                assert all(path.read_bytes() == content for path in home.glob("kept-aside/*"))

    check()


def visit_everything(driver, games=()):
    box = driver.box
    for path in [
        "button/family",
        *(f"button/family {verb}/{m.id}" for m in box.family.members for verb in ("member", "edit")),
        "button/evening next",
    ]:
        clicks(driver, *path.split())
        driver.box.frame()
        box.go_home()
    for game_id in {"goose", *games} & set(GAMES):
        clicks(driver, f"shelf/{GAMES[game_id].family}", f"corner/{game_id}", "start")
        assert isinstance(driver.scene, PlayScene)
        driver.draw()
        box.go_home()


def test_a_folder_that_holds_a_name_of_nothing_visible_opens(home):
    shutil.copytree(RELEASED, home)
    family = json.loads((home / "family.json").read_bytes())
    family["members"][0]["name"] = "\ufe0f"
    (home / "family.json").write_text(json.dumps(family))
    shutil.rmtree(home / "games")
    with Driver(home) as driver:
        visit_everything(driver)
    assert not (home / "kept-aside").exists()
