"""The menu entry and the desktop icon, on each system."""

import configparser
import plistlib
import shlex
import sys

import pytest

from kitty import launcher
from tests.test_cli import run

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the desktop's folders differ")


@pytest.fixture
def user(home, monkeypatch):
    monkeypatch.setenv("HOME", str(home))
    for variable in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_DESKTOP_DIR"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(sys, "executable", str(home / "mes jeux" / "python"))
    (home / "Desktop").mkdir(parents=True)
    return home


@on_linux
def test_the_linux_launcher_survives_spaces_and_is_removed_again(capsys, user):
    assert run(capsys, "install-launcher")[0] == 0
    entries = list(user.rglob("kitty-games.desktop"))
    assert len(entries) == 2
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(entries[0], encoding="utf-8")
    assert shlex.split(entry["Desktop Entry"]["Exec"]) == [sys.executable, "-P", "-m", "kitty"]
    assert entry["Desktop Entry"]["Terminal"] == "false"
    run(capsys, "install-launcher --remove")
    assert not any(path.exists() for path in entries)


@pytest.mark.skipif(sys.platform == "win32", reason="the desktop's folders differ")
def test_the_macos_bundle_names_its_own_script(user):
    bundle = launcher.install("darwin")[0] / "Contents"
    script = bundle / "MacOS" / plistlib.loads((bundle / "Info.plist").read_bytes())["CFBundleExecutable"]
    assert shlex.split(script.read_text(encoding="utf-8").splitlines()[1])[1] == sys.executable
    about = plistlib.loads((bundle / "Info.plist").read_bytes())
    assert (about["LSArchitecturePriority"][0], about["LSRequiresNativeExecution"]) == ("arm64", True)
    assert len(launcher.remove("darwin")) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="the desktop's folders differ")
def test_a_macos_download_on_the_desktop_is_neither_overwritten_nor_removed(user):
    program = user / "Desktop" / "Kitty Games.app" / launcher.MAC_PROGRAM
    program.parent.mkdir(parents=True)
    program.touch()
    assert launcher.install("darwin") == launcher.remove("darwin") == [user / "Applications/Kitty Games.app"]
    assert [path for path in user.rglob("*") if path.is_file()] == [program]


@on_linux
@pytest.mark.parametrize("settings", ["", 'XDG_DESKTOP_DIR="$HOME/"\n'])
def test_without_a_desktop_there_is_only_the_menu_entry(user, settings):
    (user / "Desktop").rmdir()
    (user / ".config").mkdir()
    (user / ".config" / "user-dirs.dirs").write_text(settings)
    assert launcher.install() == [user / ".local/share/applications/kitty-games.desktop"]
    assert sorted(path.name for path in user.iterdir()) == [".config", ".local"]


def test_a_shortcut_that_did_not_appear_is_not_said_to_be_added(user, monkeypatch):
    monkeypatch.setenv("APPDATA", str(user))
    monkeypatch.setattr(launcher, "_write_link", lambda path, words: None)
    with pytest.raises(OSError, match=r"Kitty Games\.lnk"):
        launcher.install("win32")


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows writes shortcuts")
def test_a_windows_shortcut_keeps_letters_outside_the_code_page(user, monkeypatch):
    monkeypatch.setenv("APPDATA", str(user))
    monkeypatch.setattr("platformdirs.user_desktop_path", lambda: user / "Desktop")
    program = user / "mes jeux" / "pythonw.exe"
    program.parent.mkdir()
    program.touch()
    menu, icon = launcher.install()
    for link in (menu, icon):
        assert "Zoé 小猫".encode("utf-16-le") in link.read_bytes()
        assert "-P -m kitty".encode("utf-16-le") in link.read_bytes()
    assert launcher.remove() == [menu, icon]


@pytest.mark.skipif(sys.platform == "win32", reason="the desktop's folders differ")
def test_no_macos_launcher_is_made_that_could_not_read_the_box(user, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(user / "Downloads/kitty/.venv/bin/python"))
    with pytest.raises(OSError, match="Downloads"):
        launcher.install("darwin")
    assert list(user.rglob("*.app")) == []
