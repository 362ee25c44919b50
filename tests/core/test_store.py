"""Nothing that the family has is ever destroyed."""

import errno
import json
import os
import sys
import threading
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitty.core import saves
from kitty.core.home import home_folder
from kitty.core.store import Store
from kitty.core.text import Problem
from kitty.core.validation import FORMAT, SIZE_LIMIT, Unreadable
from kitty.family import results
from kitty.family.activities import Play
from kitty.family.storage import Storage
from kitty.games.catalogue import open_game
from kitty.ui.words import say
from tests.playing import finish, new_match, roll


def goose(*rolls):
    match = new_match("goose", "human,easy")
    roll(match, *rolls)
    return match


def keep(folder, *matches):
    storage = Storage(Store(folder))
    for match in matches:
        storage.games.keep(match, "goose")
        storage.store.flush()
    return storage


def edited(**fields):
    return json.dumps(json.loads(saves.dump(goose(2, 3))) | fields).encode()


BAD_FILES = {
    "empty": (b"", "damaged"),
    "truncated": (saves.dump(goose(2, 3))[:90], "damaged"),
    "not text": (bytes(range(256)), "damaged"),
    "deeply nested": (b'{"format":1,"log":' + b"[" * 200_000, "damaged"),
    "a list": (b"[]", "damaged"),
    "unknown game": (edited(setup={"game": "chess", "players": []}), "damaged"),
    "impossible state": (
        edited(position={"state": {"squares": [], "waits": [], "seat": 7}, "legs": []}),
        "damaged",
    ),
    "newer": (edited(format=FORMAT + 1), "newer"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
@pytest.mark.parametrize("name", ["games/goose.json", "settings.json", "family.json", "evening.json"])
def test_a_bad_file_is_kept_aside_untouched(home, kind, name):
    content, word = BAD_FILES[kind]
    if name != "games/goose.json" and kind in ("unknown game", "impossible state"):
        content = b'{"format": 1, "members": 3, "speed": "fast"}'
    (home / "games").mkdir(parents=True)
    (home / name).write_bytes(content)
    storage = Storage(Store(home))
    assert (storage.games.load("goose"), storage.evening) == (None, None)
    assert [path.read_bytes() for path in (home / "kept-aside").iterdir()] == [content]
    (notice,) = storage.store.notices
    assert word in say(notice, "en")


def test_a_huge_file_is_not_even_read(home):
    (home / "games").mkdir(parents=True)
    with (home / "games" / "goose.json").open("wb") as file:
        file.truncate(100_000_000)
    storage = Storage(Store(home))
    assert storage.games.load("goose") is None
    assert "too big" in say(storage.store.notices[0], "en")
    assert (home / "kept-aside" / "1-goose.json").stat().st_size > SIZE_LIMIT


def test_half_a_save_opens_from_the_last_good_one(home):
    keep(home, goose(2), goose(2, 3))
    (home / "games" / "goose.json").write_bytes(b'{"format":1,"se')
    assert Storage(Store(home)).games.load("goose").state == goose(2).state


def test_a_finished_game_leaves_nothing_to_resume(home):
    over = goose()
    finish(over)
    storage = keep(home, goose(2), goose(2, 3), over)
    results.finish(storage, Play(over, "goose"), "goose")
    storage.store.flush()
    assert not Storage(Store(home)).games.has("goose")


def test_a_full_disk_keeps_the_last_save_and_says_so_once(home, monkeypatch):
    keep(home, goose(2))

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    storage = keep(home, goose(2, 3), goose(2, 3, 1))
    assert ["can’t save" in say(notice, "en") for notice in storage.store.notices] == [True]
    assert storage.games.load("goose").state == goose(2, 3, 1).state
    assert Storage(Store(home)).games.load("goose").state == goose(2).state
    assert [path.name for path in (home / "games").iterdir()] == ["goose.json"]


def test_a_log_that_no_longer_replays_opens_from_the_state():
    match = saves.load(edited(log=[[0, ["fly"], None, None]]), open_game)
    assert (match.state, match.log) == (goose(2, 3).state, [])
    roll(match, 1)
    assert saves.load(saves.dump(match), open_game).log == match.log


@given(st.data())
def test_any_damage_is_either_harmless_or_reported(data):
    content = bytearray(saves.dump(goose(2, 3, 4)))
    content[data.draw(st.integers(0, len(content) - 1))] = data.draw(st.sampled_from(b'0159-,[]{}"e \xff'))
    try:
        match = saves.load(bytes(content), open_game)
    except Unreadable as problem:
        assert "saved file" in str(problem)
    else:
        assert match.turn


def test_a_write_that_fails_is_tried_again_and_again_on_closing(home, monkeypatch):
    monkeypatch.setattr("kitty.core.store.RETRY", 0.01)
    store, real, tries = Store(home), os.fsync, iter(range(2))

    def fails_twice(handle):
        if next(tries, None) is not None:
            raise OSError(errno.ENOSPC, "No space left on device")
        real(handle)

    monkeypatch.setattr(os, "fsync", fails_twice)
    store.write("family.json", b"by itself")
    for _ in range(6000):
        time.sleep(0.01 * (not (home / "family.json").exists()))
    assert (home / "family.json").read_bytes() == b"by itself"
    monkeypatch.setattr("kitty.core.store.RETRY", 999)
    tries = iter(range(1))
    store.write("family.json", b"on closing")
    store.close()
    assert (home / "family.json").read_bytes() == b"on closing"


def test_a_game_finished_on_a_full_disk_is_still_there(home, monkeypatch):
    storage = keep(home, match := goose(2))
    finish(match)
    monkeypatch.setattr(os, "fsync", lambda _: os.close(-1))
    results.finish(storage, Play(match, "goose"), "goose")
    storage.store.close()
    assert Storage(Store(home)).games.load("goose").state == goose(2).state


def test_writing_never_waits_for_the_disk(home, monkeypatch):
    disk_is_free, store = threading.Event(), Store(home)
    monkeypatch.setattr(os, "fsync", lambda _: disk_is_free.wait(60) or os.close(-1))
    for move in range(5):
        store.write("games/goose.json", b"%d" % move)
    assert not (home / "games" / "goose.json").exists()
    disk_is_free.set()
    store.close()
    assert ((home / "games" / "goose.json").read_bytes(), store.notices) == (b"4", [])


@pytest.mark.parametrize("refusals", [2, 99])
def test_a_file_that_is_busy_at_the_start_is_not_lost_and_does_not_end_saving(home, monkeypatch, refusals):
    home.mkdir()
    (home / "family.json").write_bytes(first := b'{"format": 1, "next_id": 7}')
    real, tries = Path.read_bytes, iter(range(refusals))

    def busy(path):
        if path.name == "family.json" and next(tries, None) is not None:
            raise PermissionError
        return real(path)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", busy)
        storage = Storage(Store(home))
    assert (home / "family.json").read_bytes() == first
    assert (storage.family.next_id == 7) == (refusals == 2)
    storage.family.next_id = 9
    for _ in range(2):
        storage.keep_family()
        storage.store.flush()
    assert Storage(Store(home)).family.next_id == 9
    assert refusals == 2 or (home / "kept-aside" / "1-family.json").read_bytes() == first


def member(id, name=""):
    return {"id": id, "animal": "owl", "name": name, "records": {"goose": {"played": 3, "won": 1}}}


def test_one_endless_name_does_not_cost_the_family_its_albums(home):
    home.mkdir()
    content = json.dumps({"format": 1, "members": [member(1, "é" * 10**6), member(2, "Zoé")]}).encode()
    (home / "family.json").write_bytes(content)
    storage = Storage(Store(home))
    storage.store.close()
    assert "too long" in say(storage.store.notices[0], "en")
    assert (home / "kept-aside" / "1-family.json").read_bytes() == content
    members = Storage(Store(home)).family.members
    assert [(m.name, m.album.records["goose"].played) for m in members] == [("é" * 16, 3), ("Zoé", 3)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("family.json", {"members": [member(id) for id in range(20)]}),
        ("family.json", {"members": [member(1), member(1)]}),
        ("family.json", {"members": [member(10**30)]}),
        ("settings.json", {"setups": {"golf": {"game": "golf", "players": [], "layout": "DEEP"}}}),
        ("settings.json", {"shelf": "x" * 5000}),
        (
            "games/goose.json",
            json.loads(edited(position={"state": {"squares": [4, 391], "waits": [0, 0]}, "legs": []})),
        ),
        ("games/goose.json", json.loads(saves.dump(new_match("flea")))),
    ],
)
def test_what_is_past_a_limit_is_kept_aside(home, name, content):
    (home / "games").mkdir(parents=True)
    (home / name).write_text(json.dumps({"format": 1} | content).replace('"DEEP"', "[" * 500 + "]" * 500))
    storage = Storage(Store(home))
    assert storage.games.load("goose") is None
    assert (len(storage.store.notices), len(list((home / "kept-aside").iterdir()))) == (1, 1)


def test_a_state_may_gain_a_field_without_costing_the_log():
    stored = json.loads(saves.dump(goose(2, 3)))
    del stored["position"]["state"]["die"]
    assert saves.load(json.dumps(stored).encode(), open_game).log == goose(2, 3).log


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses any user's folder")
def test_a_home_of_nobody_is_a_problem_with_a_name(monkeypatch):
    monkeypatch.setenv("KITTY_GAMES_HOME", "~nobody-here/x")
    with pytest.raises(Problem, match="nobody-here"):
        home_folder()
