"""`.venv` is set up again when it must be. A stand-in plays pip, so that no network is needed."""

import subprocess
import sys
import venv

import pytest

from tools import environment


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """What has been run, `venv` or `pip`, in a project under an accented folder."""
    root = tmp_path / "Été 小猫"
    root.mkdir()
    (root / "pyproject.toml").touch()
    (root / "found_it.py").touch()
    python = root / environment.PYTHON.relative_to(environment.ROOT)
    for name, value in {"ROOT": root, "VENV": root / ".venv", "PYTHON": python}.items():
        monkeypatch.setattr(environment, name, value)
    done = []

    def run(command):
        done.append(command[2])
        if command[2] == "venv":
            venv.create(root / ".venv", clear=True, symlinks=sys.platform != "win32")
        else:
            site = next((root / ".venv").rglob("site-packages"))
            (site / "_editable_impl_kitty_games.pth").write_text(str(root), encoding="utf-8")
        return True

    monkeypatch.setattr(environment, "_run", run)
    monkeypatch.setattr(environment, "_succeeds", lambda command: True)
    return done


def test_the_project_is_found_whatever_the_code_page(commands):
    python = environment.prepare()
    assert next(environment.VENV.rglob("*.pth")).read_bytes().isascii()
    assert subprocess.call([python, "-c", "import found_it"]) == 0


@pytest.mark.parametrize(
    ("now", "before"), [("version = 3.", "version = 2."), ("home = ", "home = /gone")], ids=["newer", "moved"]
)
def test_it_is_made_again_only_when_python_has_changed(commands, now, before):
    environment.prepare()
    environment.prepare()
    assert commands == ["venv", "pip"]
    settings = environment.VENV / "pyvenv.cfg"
    settings.write_bytes(settings.read_bytes().replace(now.encode(), before.encode()))
    environment.prepare()
    assert commands == ["venv", "pip"] * 2


@pytest.mark.parametrize(
    ("system", "online", "blamed"),
    [
        ("win-arm64", True, "not made for Python for Windows on ARM"),
        ("win32", True, "not made for 32-bit Python"),
        ("linux-riscv64", True, "on linux-riscv64"),
        ("win-amd64", False, "Check the network"),
    ],
)
def test_the_network_is_blamed_only_when_it_is_at_fault(commands, monkeypatch, system, online, blamed):
    monkeypatch.setattr(environment, "_run", lambda command: "venv" in command)
    monkeypatch.setattr(environment, "_succeeds", lambda command: online)
    monkeypatch.setattr("sysconfig.get_platform", lambda: system)
    with pytest.raises(SystemExit, match=blamed):
        environment.prepare()


def test_ctrl_c_during_the_set_up_is_met_with_silence():
    code = (
        "import runpy, tools.environment\n"
        "def interrupted(): raise KeyboardInterrupt\n"
        "tools.environment.prepare = interrupted\n"
        "runpy.run_path('tools/start.py', run_name='__main__')"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=environment.ROOT, capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


def test_a_folder_that_cannot_be_written_is_named_as_the_cause(commands, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    # Permissions would not stop an administrator.
    monkeypatch.setattr("pathlib.Path.touch", refuse)
    with pytest.raises(SystemExit, match=r"Could not write in .*Permission denied"):
        environment.prepare()
    assert commands == []
