"""Starting the box a second time brings the first window forward, and opens no other."""

import subprocess
import sys
import threading
from contextlib import suppress

import pytest

from kitty.core.instance import InstanceLock
from kitty.core.store import Store


@pytest.mark.parametrize(
    ("arguments", "status", "lines"), [([], 0, 0), (["play", "goose"], 1, 1), (["learn", "goose"], 1, 1)]
)
def test_a_second_start_wakes_the_first_and_ends(driver, home, arguments, status, lines):
    driver.tick(100)
    assert driver.box.is_asleep
    command = [sys.executable, "-m", "kitty", "--lang", "en", *arguments]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as second:
        while second.poll() is None:
            driver.app.step(0.1)
            with suppress(subprocess.TimeoutExpired):
                second.wait(0.05)
        said = second.stderr.read().splitlines()
    assert (second.returncode, len(said)) == (status, lines)
    assert all("already open" in line for line in said)
    assert not driver.box.is_asleep


def test_a_start_while_the_first_is_closing_takes_over_and_saves(home):
    threading.Timer(0.2, InstanceLock(home).release).start()
    store = Store(home)
    store.claim()
    store.write("settings.json", b"second")
    store.close()
    assert ((home / "settings.json").read_bytes(), store.notices) == (b"second", [])
    assert not store.is_called_forward()
