"""The manual tells the truth."""

import re
import sys
from importlib import import_module
from pathlib import Path

import pytest

from kitty.core.text import text
from kitty.family.records import Record
from kitty.games.catalogue import GAMES, RULEBOOK, Entry
from kitty.players.simulation import simulate
from tests.conformance.test_tables import play_to_the_end
from tests.driver import clicks
from tests.playing import new_match, rules

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


@pytest.fixture
def example(tmp_path, monkeypatch):
    guide = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    files = re.findall(r"```python\n# (\S+)\n(.*?)```", guide, re.DOTALL)
    assert len(files) >= 3
    for name, source in files:
        path = tmp_path / name
        path.parent.mkdir(parents=True)
        path.write_text(source, encoding="utf-8")
        package = import_module(".".join(Path(name).parent.parts))
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(path.parent)])
    entry = eval(re.search(r"`(Entry\(.*\))`", guide)[1], {"Entry": Entry, "text": text})
    monkeypatch.setitem(GAMES, entry.id, entry)
    yield entry
    for room in ("games", "players", "tables", "teaching"):
        sys.modules.pop(entry.module(room), None)


def test_the_example_of_adding_a_game_plays(example, driver):
    assert simulate(rules(example.id, "hard,random"), 20, 1).wins == [20, 0]
    driver.app.learn(example)
    assert "Take the last one to win." in driver.words()
    clicks(driver, "full", "button/back", "button/back")
    # The example has no cover, which a first finish would show as a sticker.
    driver.box.family.guest_album.records[example.id] = Record(played=1)
    play_to_the_end(driver, new_match(example.id, "human,easy"), by_keys=False)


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
