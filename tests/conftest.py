import os
import time
from datetime import datetime
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

pytest.register_assert_rewrite("tests.family.life")
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="add the long sweeps")
    parser.addoption("--built", action="store_true", help="in tests/outside, use the last builds as they are")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("full")])
        items[:] = [item for item in items if not item.get_closest_marker("full")]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The family's folder, under a user name that is not ASCII."""
    folder = tmp_path / "Zoé 小猫"
    monkeypatch.setenv("KITTY_GAMES_HOME", str(folder))
    return folder


@pytest.fixture
def driver(home):
    from tests.driver import Driver

    with Driver(home) as opened:
        yield opened


@pytest.fixture
def heard(monkeypatch):
    """Each sentence that the voice is given."""
    from kitty.ui.voice import Voice
    from kitty.ui.words import say

    sentences = []
    monkeypatch.setattr(Voice, "say", lambda _, *said, interrupt=True: sentences.extend(map(say, said)))
    return sentences


@pytest.fixture
def now(monkeypatch):
    """Seven in the evening, until a test changes it."""
    from kitty.core import clock

    moment = SimpleNamespace(seconds=time.mktime(datetime(2026, 3, 4, 19).timetuple()))
    monkeypatch.setattr(clock, "now", lambda: moment.seconds)
    return moment


@pytest.fixture(autouse=True)
def fonts():
    """A table measures its words as it is laid out, with or without a window."""
    import pygame

    pygame.font.init()
