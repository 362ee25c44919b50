"""The built program in a real window, judged by what the desktop, the speakers and the disk get from it."""

import ctypes
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest

from tests.driver import Driver
from tests.outside.desktop import GOOSE, PATIENCE, need, stored, until
from tools.environment import ROOT

pytestmark = pytest.mark.full
SETTLED = 1.0
"""Seconds, after which a desktop has finished with a window."""


def test_the_archive_draws_and_thinks(archive):
    assert subprocess.call([sys.executable, "-m", "tools.release.trial"], cwd=ROOT) == 0


def test_f11_goes_both_ways(desktop, program):
    desktop.open(program, *GOOSE).f11_goes_both_ways()


def test_one_f11_undoes_what_the_desktop_did(desktop, program):
    window = desktop.open(program, *GOOSE)
    time.sleep(SETTLED)
    before = window.rect
    window.manage("-b", "add,fullscreen")
    until(lambda: window.is_full_screen, "the desktop's full screen")
    time.sleep(SETTLED)
    desktop.key("F11")
    until(lambda: window.rect == before, "F11 to leave it", 10)
    time.sleep(SETTLED)
    desktop.key("F11")
    until(lambda: window.is_full_screen, "full screen from inside", 10)
    time.sleep(SETTLED)
    window.manage("-b", "remove,fullscreen")
    until(lambda: window.rect.size == before.size, "the desktop to leave it", 10)
    time.sleep(SETTLED)
    desktop.key("F11")
    until(lambda: window.is_full_screen, "F11 to go back", 10)


def test_the_window_comes_back_where_it_was_every_time(desktop, program):
    window = desktop.open(program)
    window.manage("-e", "0,130,90,900,560")
    left = until(lambda: window.rect.size == (900, 560) and window.rect, "the move")
    for _ in range(2):
        time.sleep(SETTLED)
        window.close()
        window = desktop.open(program)
        assert window.rect == left


def is_screen_saved(display):
    x11, saver = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
    x11.XOpenDisplay.restype, x11.XDefaultRootWindow.restype = ctypes.c_void_p, ctypes.c_ulong
    connection, info = ctypes.c_void_p(x11.XOpenDisplay(display.encode())), (ctypes.c_ulong * 8)()
    saver.XScreenSaverQueryInfo(connection, ctypes.c_ulong(x11.XDefaultRootWindow(connection)), info)
    x11.XCloseDisplay(connection)
    return ctypes.c_int.from_buffer(info, ctypes.sizeof(ctypes.c_ulong)).value == 1


def test_the_screen_saver_comes_on(desktop, program):
    need("xset")
    desktop.open(program, *GOOSE)
    assert not is_screen_saved(desktop.environment["DISPLAY"])
    desktop.ask("xset", "s", 2)
    until(lambda: is_screen_saved(desktop.environment["DISPLAY"]), "the screen saver", 10)


def test_minimised_it_is_silent(desktop, program):
    tape = desktop.folder / "speakers.raw"

    def is_heard():
        start = tape.stat().st_size if tape.exists() else 0
        time.sleep(2)
        return tape.exists() and any(tape.read_bytes()[start:])

    computers = ("play", "goose", "--seats", "easy,easy")
    window = desktop.open(program, *computers, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tape))
    until(is_heard, "a sound")
    window.minimise()
    time.sleep(0.5)
    assert not any(is_heard() for _ in range(3))
    desktop.ask("wmctrl", "-i", "-a", window.id)
    until(is_heard, "the sound to come back")


def test_a_second_start_brings_the_first_forward(desktop, program):
    window = desktop.open(program)
    window.minimise()
    assert desktop.start(program).wait(PATIENCE) == 0
    until(lambda: window.has_focus and not window.is_minimised, "the first window", 10)
    assert desktop.windows() == [window.id]


@pytest.mark.parametrize(("lost", "logged"), [("kitty/assets/art", "app-icon"), ("msgspec", "msgspec")])
def test_a_damaged_copy_says_so_in_a_box_and_in_the_log(desktop, program, lost, logged):
    damaged = shutil.copytree(program.parent, desktop.folder / "damaged", symlinks=True)
    shutil.rmtree(damaged / "_internal" / lost)
    process = desktop.start(damaged / program.name)
    until(lambda: logged in desktop.ask("cat", desktop.home / "errors.log"), "the log")
    time.sleep(SETTLED)
    assert process.poll() is None
    assert len(desktop.windows()) == 1
    desktop.key("Return")
    assert process.wait(10) == 1


def test_pygame_can_be_replaced(desktop, program):
    changed = shutil.copytree(program.parent, desktop.folder / "changed", symlinks=True)
    (changed / "_internal/pygame/version.py").write_text("raise SystemExit(7)")
    assert desktop.start(changed / program.name).wait(PATIENCE) == 7


FCITX_PROFILE = """[Groups/0]
Name=Default
Default Layout=us
DefaultIM=m17n_ru_translit
[Groups/0/Items/0]
Name=keyboard-us
[Groups/0/Items/1]
Name=m17n_ru_translit
[GroupOrder]
0=Default
"""


def way_to_the_name(size):
    """Where to click in a first welcome, and where the letters then appear, found on a copy in this process."""
    with Driver(size=size) as driver:
        driver.app.begin()
        pixels = []
        for id in ("animal/cat", "age/5", "name"):
            driver.rest()
            pixels.append(driver.box.canvas.to_pixel(driver.point_on(id)))
            driver.click(id)
        field = driver.scene.layout.sprites["field"]
        return pixels, pygame.Rect(0, 0, 400, 50).move_to(center=driver.box.canvas.to_pixel(field.at))


def test_a_name_is_typed_through_an_input_method(desktop, program):
    need("dbus-daemon", "fcitx5")
    if not Path("/usr/share/fcitx5/addon/m17n.conf").exists():
        pytest.skip("install fcitx5-m17n: see docs/installing.md")
    (settings := desktop.folder / ".config/fcitx5").mkdir(parents=True)
    (settings / "profile").write_text(FCITX_PROFILE)
    (settings / "config").write_text("[Behavior]\nActiveByDefault=True\n")
    bus = desktop.start("dbus-daemon", "--session", "--nofork", "--print-address")
    desktop.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().decode().strip()
    desktop.environment["XMODIFIERS"] = "@im=fcitx"
    desktop.start("fcitx5", "--verbose", "*=1")
    names = [
        "dbus-send",
        "--print-reply",
        "--dest=org.freedesktop.DBus",
        "/",
        "org.freedesktop.DBus.ListNames",
    ]
    until(lambda: "portal.Fcitx" in desktop.ask(*names), "the input method")

    window = desktop.open(program)
    clicks, field = way_to_the_name(window.rect.size)
    for pixel in clicks:
        time.sleep(SETTLED)
        window.click(pixel)
    time.sleep(2 * SETTLED)

    def written():
        time.sleep(SETTLED)
        return pygame.image.tobytes(window.picture().subsurface(field), "RGB")

    desktop.key(*"Deni")
    before = written()
    desktop.key("s")  # It may yet become "sh".
    assert written() != before
    desktop.key("Return")
    members = until(
        lambda: [m for m in stored(desktop.home / "family.json").get("people", ()) if m.get("name")],
        "a name",
        10,
    )
    assert [member["name"] for member in members] == ["Денис"]
