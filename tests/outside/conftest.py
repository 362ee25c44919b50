"""These tests drive the built program. It is built once a run, unless `--built` says that `dist` is up to date."""

import subprocess
import sys

import pytest
from filelock import FileLock

from tests.outside.desktop import Desktop, need
from tools.environment import ROOT
from tools.release import trial


@pytest.fixture(scope="session")
def archive(request, tmp_path_factory):
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if hasattr(request.config, "workerinput") else shared
    with FileLock(shared / "build.lock"):
        if not (request.config.getoption("--built") or (shared / "built").exists()):
            subprocess.run([sys.executable, "tools/build.py", "--without-kibble"], cwd=ROOT, check=True)
            (shared / "built").touch()
    return trial.latest(ROOT / "dist")


@pytest.fixture(scope="session")
def program(request, tmp_path_factory):
    need("Xvfb", "openbox", "xdotool", "wmctrl", "xprop")
    return (
        trial.unpack(request.getfixturevalue("archive"), tmp_path_factory.mktemp("download")) / "kitty-games"
    )


@pytest.fixture
def desktop(tmp_path):
    with Desktop(tmp_path) as opened:
        yield opened
