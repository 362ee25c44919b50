"""Install, play, upgrade, go on playing, and uninstall."""

import configparser
import subprocess
import time

import pytest

from tests.outside.desktop import GOOSE, PATIENCE, need, stored, until
from tools.release import installers, trial, wine

pytestmark = pytest.mark.full
RESUMED = ("play", "goose")


def files(folder):
    return {path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir()}


def as_an_older_release(folder, make, output):
    """With a file that the new release no longer has."""
    (folder / "_internal" / "outdated").touch()
    make(folder, output, "0.0.1")
    return output


@pytest.fixture
def deb(request):
    need(*installers.INSTALLERS["linux"].tools)
    archive = request.getfixturevalue("archive")
    return archive.with_name(archive.name.replace(".tar.gz", ".deb"))


def test_lintian_finds_no_error(request):
    need("lintian")
    found = subprocess.run(["lintian", request.getfixturevalue("deb")], capture_output=True, text=True)
    assert (found.returncode, [line for line in found.stdout.splitlines() if line.startswith("E:")]) == (
        0,
        [],
    )


def test_the_deb(desktop, deb, archive, tmp_path_factory):
    need("desktop-file-validate", "appstreamcli")
    scratch = tmp_path_factory.mktemp("system")
    (root := scratch / "root").mkdir()

    def dpkg(*arguments):
        # A system of its own, which holds nothing else; the libraries are the real system's.
        command = ["dpkg", f"--root={root}", f"--log={scratch}/log", "--force-not-root,depends,bad-path"]
        subprocess.run([*command, *arguments], check=True)

    def icon():
        entry = configparser.ConfigParser(interpolation=None)
        entry.read(root / "usr/share/applications/kitty-games.desktop", encoding="utf-8")
        assert list(root.glob(f"usr/share/icons/hicolor/*/apps/{entry['Desktop Entry']['Icon']}.png"))
        return f"{root}{entry['Desktop Entry']['Exec']}"

    dpkg("-i", as_an_older_release(trial.unpack(archive, scratch), installers.deb, scratch / "old.deb"))
    window = desktop.open(icon(), *GOOSE)
    moves = window.roll(desktop.home)
    window.f11_goes_both_ways()
    window.close()

    dpkg("-i", deb)
    assert not list(root.rglob("outdated"))
    subprocess.run(["desktop-file-validate", *root.rglob("*.desktop")], check=True)
    assert "E:" not in desktop.ask("appstreamcli", "validate", "--no-net", *root.rglob("*.metainfo.xml"))
    window = desktop.open(icon(), *RESUMED)
    assert window.roll(desktop.home)[: len(moves)] == moves
    window.close()

    dpkg("--purge", "kitty-games")
    assert files(root / "usr") == set()
    assert stored(desktop.home / "games/goose.json")["log"][: len(moves)] == moves
    assert not (desktop.home / "errors.log").exists()


def test_the_setup_exe_under_wine(desktop, request, tmp_path_factory):
    need(*wine.PROGRAMS)
    scratch = request.config.cache.mkdir("wine").resolve()
    with wine.windows_in(scratch) as builder:
        assert request.config.getoption("--built") or (builder.set_up() and builder.build())
    unpacked = trial.unpack(trial.latest(builder.source / "dist"), tmp_path_factory.mktemp("old"))
    old = as_an_older_release(unpacked, installers.setup_exe, unpacked.parent / "Old.exe")

    # A computer on which Python has never been.
    prefix = desktop.folder / "Été"
    desktop.environment |= wine.SETTINGS | {"WINEPREFIX": str(prefix)}
    desktop.callback(desktop.ask, "wineserver", "--kill")

    def run(*command):
        return subprocess.call(
            ["wine", *command], env=desktop.environment, stdin=subprocess.DEVNULL, timeout=300
        )

    assert run("winecfg", "-v", "win10") == 0
    # Wine's services would otherwise start with the next program, and hold its pipes open.
    subprocess.run(["wineserver", "--wait"], env=desktop.environment, check=True)
    subprocess.run(["wineserver", "--persistent"], env=desktop.environment, check=True)
    assert run("wineboot") == 0
    (user,) = [path for path in (prefix / "drive_c/users").iterdir() if path.name != "Public"]
    home, before = user / "AppData/Local/kitty-games", files(user)
    uninstall_key = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Kitty Games"

    assert run(old, "/S") == 0
    icon = user / "Desktop/Kitty Games.lnk"
    assert icon.exists() and list(user.glob("AppData/Roaming/**/Programs/Kitty Games.lnk"))
    start = ("wine", "start", "/wait", "/unix", icon)
    window = desktop.open(*start, *GOOSE)
    moves = window.roll(home)
    window.f11_goes_both_ways()
    window.minimise()
    assert desktop.start(*start).wait(PATIENCE) == 0
    until(lambda: not window.is_minimised, "a second start to bring the first forward", 10)
    assert run(builder.setup, "/S") == 2, "it must not replace a program that is open"
    window.close()

    assert run(builder.setup, "/S") == 0
    assert not list(user.rglob("outdated"))
    assert installers.VERSION in desktop.ask("wine", "reg", "query", uninstall_key)
    window = desktop.open(*start, *RESUMED)
    assert window.roll(home)[: len(moves)] == moves
    time.sleep(1)
    window.close()
    (program,) = user.rglob("Kitty Games.exe")
    assert trial.thinks(["wine", str(program)], home, desktop.environment)

    assert run(program.with_name("Uninstall.exe"), "/S") == 0
    until(lambda: run("reg", "query", uninstall_key) and not program.parent.exists(), "the uninstaller")
    # Windows itself removes the uninstaller's temporary copy, at its next start.
    left = {path for path in files(user) - before if "Temp" not in path.parts}
    assert left == files(home)
    assert stored(home / "games/goose.json")["log"][: len(moves)] == moves
    assert not (home / "errors.log").exists()
