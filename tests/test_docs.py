"""The manual tells the truth."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from kitty.games.catalogue import GAMES, RULEBOOK
from kitty.players.simulation import simulate
from kitty.tables.description import description_of
from kitty.tables.page import BOOKLET
from tests.conformance.test_tables import play_to_the_end
from tests.driver import clicks
from tests.guide import example_added
from tests.playing import is_new, new_match, rules

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


@pytest.fixture
def example():
    with example_added() as entry:
        yield entry


def test_the_example_of_adding_a_game_is_on_its_shelf_and_plays(example, driver):
    assert simulate(rules(example.id, "hard,random"), 20, 1).wins == [20, 0]
    driver.click(f"shelf/{example.family}")
    driver.draw()
    assert "The Last Counter" in driver.words()
    driver.click(f"corner/{example.id}")
    driver.draw()
    driver.app.learn(example)
    assert "Take the last one to win." in driver.words()
    clicks(driver, "full", "page/next")
    assert any(words.startswith("In turn, take") for words in driver.words())
    assert not any("Dujardin" in words for words in driver.words())
    clicks(driver, "button/back", "button/back")
    play_to_the_end(driver, new_match(example.id, "human,easy"), by_keys=False)
    driver.draw()


def test_the_example_of_adding_a_game_passes_the_conformance_suite():
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-p",
        "tests.guide",
        "tests/conformance",
        "-k",
        "last-counter",
    ]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout
    assert int(re.search(r"([0-9]+) passed", run.stdout)[1]) >= 20


def test_the_booklet_is_credited_for_its_own_games():
    credits = {entry.id: description_of(entry.id).page.credit for entry in GAMES.values()}
    assert all(credits[entry.id] for entry in RULEBOOK if not is_new(entry.id))
    assert [id for id, credit in credits.items() if credit == BOOKLET and GAMES[id].family == "guests"] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_catalogue_has_every_game_and_option():
    catalogue = (ROOT / "docs" / "catalogue.md").read_text(encoding="utf-8")
    assert len(GAMES) == len(RULEBOOK) == len(re.findall(r"^\| \d+ \| `", catalogue, re.MULTILINE))
    for entry in GAMES.values():
        (line,) = re.findall(rf"^\| {entry.number} \| `{entry.id}` .*", catalogue, re.MULTILINE)
        assert all(f"`{option.name}`: {', '.join(option.values)}" in line for option in entry.rules.options)
