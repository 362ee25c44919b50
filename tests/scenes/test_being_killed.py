"""The process is killed at random moments of real play."""

import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from kitty.core.store import Store
from kitty.family.activities import EveningGame, Play
from kitty.family.records import Record
from kitty.family.results import finish
from kitty.family.storage import Storage
from tests.driver import plant_an_evening
from tests.playing import changed, new_match, roll

EVENING = "evening-1"
PLAYER = """
from kitty.core.home import home_folder
from tests.driver import Driver
from tests.playing import new_match

driver = Driver(home_folder(), size=(640, 375))
match = driver.box.storage.games.load("war") or new_match("war", "human,easy,easy,easy", seed={seed})
driver.app.play(match)
driver.click("button/computer")
shown = len(match.log)
while not match.result:
    driver.tick(5)
    if len(match.log) > max(shown, 6) and not match.result:
        driver.box.storage.store.flush()
        print(shown := len(match.log), flush=True)
print("over", flush=True)
"""


@pytest.mark.parametrize("kills", [3, pytest.param(200, marks=pytest.mark.full)])
def test_each_restart_resumes_at_the_last_move_written_or_the_one_after(home, kills):
    rng = Random(1)
    while kills:
        command = [sys.executable, "-c", PLAYER.format(seed=rng.randrange(10_000))]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            first = next(line for line in process.stdout if "pygame" not in line)
            time.sleep(rng.uniform(0, 0.04))
            process.kill()
            last = (first + process.stdout.read()).split()[-1]
        storage = Storage(Store(home))
        match = storage.games.load("war")
        assert storage.store.notices == []
        if last != "over" and (match or not storage.family.guest_album.records):
            assert int(last) <= len(match.log) <= int(last) + 1
            assert match.origin is None
            kills -= 1
        (home / "family.json").unlink(missing_ok=True)
        (home / "family.json.bak").unlink(missing_ok=True)


FINISHER = """
import sys
from kitty.core.home import home_folder
from tests.driver import Driver, clicks

driver = Driver(home_folder(), size=(640, 375))
for line in sys.stdin:
    clicks(driver, *line.split())
    driver.tick(0)
    print("ready", flush=True)
"""


def one_roll_from_home(home, slot):
    match = changed(new_match("flea", "human,human"), scores=(29, 29))
    storage = Storage(Store(home))
    if slot == EVENING:
        plant_an_evening(storage, "flea", "goose")
        match.players = tuple(guest.player() for guest in storage.family.guests)
    storage.games.keep(match, slot)
    storage.store.close()


@pytest.mark.parametrize("slot", ["flea", EVENING])
@pytest.mark.parametrize("kills", [2, pytest.param(100, marks=pytest.mark.full)])
def test_a_kill_around_the_last_move_loses_no_result_and_counts_none_twice(
    tmp_path, monkeypatch, slot, kills
):
    rng, outcomes = Random(1), set()
    for kill in range(kills):
        monkeypatch.setenv("KITTY_GAMES_HOME", str(home := tmp_path / str(kill)))
        one_roll_from_home(home, slot)
        command = [sys.executable, "-c", FINISHER]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
            print(
                "button/evening next" if slot == EVENING else "shelf/dice corner/flea resume",
                file=process.stdin,
                flush=True,
            )
            next(line for line in process.stdout if "ready" in line)
            print("die", file=process.stdin, flush=True)
            time.sleep(rng.choice([0, 0.01, 0.03, 0.3]) * rng.random())
            process.kill()
        outcomes.add(assert_kept_or_counted(home, slot))
    assert kills < 100 or outcomes == {True, False}


def assert_kept_or_counted(home, slot):
    storage = Storage(Store(home))
    counted = storage.family.guest_album.records.get("flea", Record()).played
    assert counted + bool(storage.games.load(slot)) == 1
    assert slot != EVENING or storage.evening.cups(1) == counted
    assert storage.store.notices == []
    return bool(counted)


class Killed(BaseException):
    pass


@pytest.mark.parametrize("slot", ["flea", EVENING])
def test_dying_at_each_step_of_storing_a_result(tmp_path, monkeypatch, slot):
    """Real kills seldom land between two renames, so this one dies at each in turn."""
    outcomes = []
    for survives in range(14):
        one_roll_from_home(home := tmp_path / str(survives), slot)
        storage = Storage(Store(home))
        roll(match := storage.games.load(slot), 3)
        steps = iter(range(survives))

        def mortal(real, steps=steps):
            def step(*args, **options):
                if next(steps, None) is None:
                    raise Killed
                return real(*args, **options)

            return step

        with monkeypatch.context() as patch, suppress(Killed):
            for name in ("replace", "unlink"):
                patch.setattr(Path, name, mortal(getattr(Path, name)))
            finish(storage, EveningGame(match, slot, 1) if slot == EVENING else Play(match, slot), "flea")
            storage.store.flush()
        outcomes.append(assert_kept_or_counted(home, slot))
    assert outcomes == [False] + [True] * 13
