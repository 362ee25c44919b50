"""The family's own copy of kibble's sheet."""

import json
import re
import shutil
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitty.cli import main
from kitty.core import saves
from kitty.core.assets import ASSETS
from kitty.core.match import Match
from kitty.core.text import Problem
from kitty.core.validation import Damaged
from kitty.games.catalogue import open_game
from kitty.games.guests.kibble_file import built_in, parse
from kitty.ui.voice import clip
from kitty.ui.words import say
from tests.conformance.test_tables import play_to_the_end
from tests.driver import labels
from tests.playing import finish, new_match, rules
from tools.build import copy_sources

OURS = (ASSETS / "kibble.toml").read_text(encoding="utf-8")
THEIRS = OURS.replace("stars = 5", "stars = 7")
LARGEST = "[track]\nsquares = [3,0,0,0,0,0,0,0,0,0,0,0,0,0,3]\nneutral = 3\n[plate]\nstars = 10\n" + "".join(
    f'[{letter}]\nboxes = 6\nholds = "anything"\ncat = 1\nbonus = {{1 = 1, 2 = 2, 3 = 3, 4 = "fish", 5 = 5, 6 = 6}}\n'
    for letter in "ABCDEF"
)


def keep(home, content, name="kibble.toml"):
    home.mkdir(exist_ok=True)
    (home / name).write_bytes(content.encode() if isinstance(content, str) else content)


SAVED_AS = {
    "plain": THEIRS,
    "utf-8 mark": THEIRS.encode("utf-8-sig"),
    "utf-16": THEIRS.encode("utf-16"),
    "utf-16 big end": ("\ufeff" + THEIRS).encode("utf-16-be"),
    "utf-16 unmarked": THEIRS.encode("utf-16-le"),
    "windows": THEIRS.replace("\n", "\r\n").encode("cp1252"),
    "old mac": THEIRS.replace("\n", "\r").encode("mac-roman"),
    "numbers in quotes": re.sub(r"(?<=[ \[])(\d+)\b(?! =)", r'"\1"', THEIRS),
    "capitals": THEIRS.upper(),
    "curly quotes": THEIRS.replace('"fish"', "“Fish”").replace(" = ", "\u00a0= "),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_their_copy_is_used_however_it_was_saved(home, way):
    keep(home, SAVED_AS[way])
    game = rules("kibble")
    assert (game.sheet, game.warning()) == (built_in()._replace(plate=7), None)


@pytest.mark.parametrize("name", ["Kibble.TOML", "kibble.toml.txt"])
def test_their_copy_is_found_however_it_was_named(home, name):
    keep(home, THEIRS, name)
    assert rules("kibble").sheet.plate == 7


def line_of(words):
    return OURS[: OURS.index(words)].count("\n") + 1


MISTAKES = [
    ("stars = 5", "stars 5", f"line {line_of('stars = 5')} "),
    ("[E]", "[d]", f"line {line_of('[E]')} "),
    ("stars = 5", "stras = 5", "plate.stras is unknown"),
    ("stars = 5", '"\\u0000" = 5', "plate.? is unknown"),
    ("stars = 5", "", "plate.stars is missing"),
    ("stars = 5", 'stars = "five"', "plate.stars must be a whole number from 1 to 10"),
    ("stars = 5", 'stars = "11"', "plate.stars must"),
    ("stars = 5", "stars = true", "plate.stars must"),
    ("stars = 5", "stars = 5.0", "plate.stars must"),
    ("stars = 5", "stars = 0", "plate.stars must"),
    ("stars = 5", "stars = " + "9" * 5000, "not a sheet"),
    ("stars = 5", "stars = " + "[" * 5000, "not a sheet"),
    ("[plate]", "[[plate]]", "plate must be a table"),
    ("[F]", "[G]", "G is unknown"),
    ("[1, 0, 2,", "[1, 0, 9,", "track.squares (3) must"),
    ("[1, 0, 2,", "[" + "0," * 9, "track.squares must list 1 to 15"),
    ("boxes = 4", "boxes = 7", "A.boxes must"),
    ('holds = "ordered"', 'holds = ["up"]', 'A.holds must be one of "ordered"'),
    ("cat = 5", "cat = -5", "A.cat must"),
    ("cat = 5", 'cat = "value"', 'A.cat = "value" needs holds = "equal"'),
    ("cat = 5", "cat = 5\nblue_above = 3", 'A.blue_above needs holds = "sum"'),
    ("{ 2 = 3 }", "{ 4 = 3 }", "D.bonus.4 is unknown"),
    ("{ 2 = 3 }", "{ 2 = 7 }", "D.bonus.2 must"),
    ("blue_above = 14", "blue_above = 18", "B.blue_above must be a whole number from 2 to 17"),
    ("violet_below = 7", "violet_below = 3", "B.violet_below must"),
    ("violet_below = 7", "", "B.violet_below is missing"),
    (OURS, "", "track is missing"),
    (OURS, OURS * 100, "too big"),
]


@pytest.mark.parametrize(("right", "wrong", "message"), MISTAKES, ids=range(len(MISTAKES)))
def test_a_wrong_copy_is_named_and_ours_is_used(home, right, wrong, message):
    keep(home, OURS.replace(right, wrong))
    game = rules("kibble")
    assert game.sheet == built_in()
    assert message in say(game.warning(), "en")


def test_a_folder_of_that_name_is_not_a_sheet(home):
    (home / "kibble.toml").mkdir(parents=True)
    assert "could not be opened" in say(rules("kibble").warning(), "en")


@given(st.integers(0, len(OURS)), st.integers(0, 12), st.binary(max_size=4))
def test_a_slip_of_the_hand_gives_a_reason_or_a_sheet_that_can_be_finished(place, cut, typed):
    content = OURS.encode()
    try:
        sheet = parse(content[:place] + typed + content[place + cut :])
    except Problem as problem:
        assert say(problem.reason, "en").isprintable()
    else:
        assert finish(Match(rules("kibble", layout=sheet), 1))


def test_the_command_line_says_what_is_wrong_and_plays_on(home, capsys):
    keep(home, OURS.replace("boxes = 4", "boxes = 0"))
    assert (
        main(["--lang", "en", "simulate", "kibble", "--seats", "easy,easy", "--games", "1", "--seed", "1"])
        == 0
    )
    (complaint,) = capsys.readouterr().err.splitlines()
    assert "kibble.toml: A.boxes must" in complaint


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_window_says_what_is_wrong(home, driver, language):
    keep(home, OURS.replace("cat = 5", "cat = 99"))
    driver.box.change(language=language)
    driver.app.play(new_match("kibble", "human,easy"))
    assert any("A.cat" in words for words in driver.words())
    assert all(label.fits() for label in labels(driver.box.frame()))


def test_a_save_keeps_the_sheet_that_it_was_begun_with(home):
    keep(home, THEIRS)
    content = saves.dump(new_match("kibble"))
    (home / "kibble.toml").unlink()
    assert saves.load(content, open_game).game.sheet.plate == 7
    assert rules("kibble").sheet.plate == 5


@pytest.mark.parametrize("layout", [7, [[], [0, 1], 5], [[["sum", 1, [None], []]] * 6, [0, 1], 5]])
def test_a_save_with_an_impossible_sheet_is_damaged(layout):
    save = json.loads(saves.dump(new_match("kibble")))
    save["setup"]["layout"] = layout
    with pytest.raises(Damaged):
        saves.load(json.dumps(save).encode(), open_game)


def test_the_largest_sheet_plays_through_the_window(home, driver):
    keep(home, LARGEST)
    match = new_match("kibble", "human,easy")
    assert match.game.sheet.laurel == 16
    play_to_the_end(driver, match, by_keys=False)


WITHOUT = """
from kitty.games.catalogue import GAMES
from tests.driver import Driver
assert "kibble" not in GAMES
with Driver() as driver:
    driver.click("shelf/guests")
    driver.draw()
    for id in ("corner/lucky-pigs", "start", "die"):
        driver.click(id)
        driver.draw()
    assert driver.scene.match.log
"""


def test_the_box_works_when_built_without_kibble(tmp_path):
    package, assets = copy_sources(tmp_path, without_kibble=True)
    shutil.move(assets, package / "assets")
    assert [path for path in package.rglob("*") if "kibble" in path.name] == []
    rule = clip("Here, the numbers go up.", "en")
    assert (rule.exists(), (package / "assets" / rule.relative_to(ASSETS)).exists()) == (True, False)
    (package.parent / "tests").mkdir()
    shutil.copy(ASSETS.parent / "tests" / "driver.py", package.parent / "tests")
    subprocess.run([sys.executable, "-c", WITHOUT], cwd=package.parent, check=True)
