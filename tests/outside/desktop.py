"""A private X display with a window manager, and the ways to see and touch what is on it from outside."""

import json
import os
import re
import shutil
import struct
import subprocess
import sys
import time
from contextlib import ExitStack, suppress

import pygame
import pytest

SCREEN = (1600, 900)
PATIENCE = 60
"""Seconds, for a busy machine. Only a test that fails waits so long."""
PACKAGES = {"Xvfb": "xvfb", "xprop": "x11-utils", "xset": "x11-xserver-utils", "makensis": "nsis"}
GOOSE = ("play", "goose", "--seats", "human,human")


def need(*programs):
    if sys.platform != "linux":
        pytest.skip("the desktop that is driven is X11's")
    if missing := [PACKAGES.get(name, name) for name in programs if not shutil.which(name)]:
        pytest.skip(f"install {', '.join(missing)}: see docs/installing.md")


def until(check, what, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (found := check()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)
    return found


def stored(path):
    with suppress(OSError):
        return json.loads(path.read_bytes())
    return {}


class Desktop(ExitStack):
    def __init__(self, folder):
        need("Xvfb", "openbox", "xdotool", "wmctrl", "xprop")
        super().__init__()
        self.folder = folder
        foreign = ("SDL_", "XDG_", "DBUS_", "WAYLAND_", "LC_", "LANG", "XMODIFIERS", "KITTY_", "PYTHON")
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(foreign)}
        self.environment |= {"HOME": str(folder), "LANG": "C.UTF-8", "SDL_AUDIODRIVER": "dummy"}
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"
        self.home = folder / ".local/share/kitty-games"

    def __enter__(self):
        screen = ["-screen", "0", "{}x{}x24".format(*SCREEN), "-fbdir", self.folder]
        server = self.start("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", *screen)
        self.environment["DISPLAY"] = f":{server.stdout.readline().decode().strip()}"
        self.start("openbox")
        until(lambda: "Openbox" in self.ask("wmctrl", "-m"), "the window manager")
        return self

    def start(self, *command, **variables):
        # Windows Python under Wine takes pipes for its streams, but not files.
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = self.enter_context(subprocess.Popen(command, env=self.environment | variables, **pipes))
        self.callback(_end, process)
        return process

    def ask(self, *command):
        command = [str(word) for word in command]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=300
        ).stdout

    def windows(self):
        return [line.split()[0] for line in self.ask("wmctrl", "-l").splitlines() if "Kitty Games" in line]

    def open(self, *command, **variables):
        """The program's window, once it has a picture in it."""
        process = self.start(*command, **variables)
        window = Window(self, until(self.windows, "a window")[0], process)
        until(lambda: window.colours() > 100, "a picture")
        return window

    def picture(self):
        """Xvfb keeps its screen in an XWD file."""
        file = (self.folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack_from(">25I", file)
        return pygame.image.frombytes(file[header[0] + 12 * header[19] :], SCREEN, "BGRA")

    def key(self, *keys):
        self.ask("xdotool", "key", "--delay", 120, *keys)


def _end(process):
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(5)
    process.kill()


class Window:
    def __init__(self, desktop, id, process):
        self.desktop, self.id, self.process = desktop, id, process

    @property
    def rect(self):
        said = self.desktop.ask("xwininfo", "-id", self.id)
        return pygame.Rect(
            [int(n) for n in re.findall(r"(?:Absolute .*|Width|Height): +(-?\d+)", said)] or [0] * 4
        )

    @property
    def is_full_screen(self):
        """With its picture reaching the far corner."""
        corner = self.desktop.picture().get_at((SCREEN[0] - 3, SCREEN[1] - 3))
        return self.rect == (0, 0, *SCREEN) and corner[:3] != (0, 0, 0)

    @property
    def is_minimised(self):
        return "HIDDEN" in self.desktop.ask("xprop", "-id", self.id, "_NET_WM_STATE")

    @property
    def has_focus(self):
        return self.desktop.ask("xdotool", "getactivewindow").strip() == str(int(self.id, 16))

    def picture(self):
        screen = self.desktop.picture()
        return screen.subsurface(self.rect.clip(screen.get_rect()))

    def colours(self):
        return len(set(memoryview(pygame.image.tobytes(self.picture(), "RGBX")).cast("I")[::37]))

    def manage(self, *arguments):
        self.desktop.ask("wmctrl", "-i", "-r", self.id, *arguments)

    def minimise(self):
        self.desktop.ask("xdotool", "windowminimize", self.id)
        until(lambda: self.is_minimised, "the window to be minimised")

    def click(self, pixel):
        self.desktop.ask("xdotool", "mousemove", "--window", self.id, *map(round, pixel), "click", 1)

    def close(self):
        self.desktop.ask("wmctrl", "-i", "-c", self.id)
        until(lambda: not self.desktop.windows(), "the window to close")
        assert self.process.wait(PATIENCE) == 0

    def roll(self, home):
        """In goose, with Enter. The moves that are then saved."""

        def moves():
            return stored(home / "games" / "goose.json").get("log", [])

        def has_moved():
            self.desktop.key("Return")
            time.sleep(0.7)  # Presses in a run count as one.
            return len(moves()) > before

        before = len(moves())
        until(has_moved, "a move to be saved")
        return moves()

    def f11_goes_both_ways(self):
        before = self.rect
        assert not self.is_full_screen
        self.desktop.key("F11")
        until(lambda: self.is_full_screen, "full screen")
        time.sleep(1)
        self.desktop.key("F11")
        until(lambda: self.rect.size == before.size, "the window to come back")
