"""The menu entry and the desktop icon.

The shortcut libraries leave paths unquoted, which breaks under a folder with a space in its name, so
the three small formats are written here, and Windows' by its own shell.
"""

import os
import plistlib
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs

from kitty.core.assets import ASSETS
from kitty.core.text import text
from kitty.ui.native import write_windows_link
from kitty.ui.words import say

NAME = "Kitty Games"
ICON = ASSETS / "icon" / "kitty-games"
TAGLINE = text("A box of family games, for ages 4 to 99.")
MAC_PROGRAM = Path("Contents", "MacOS", NAME)
MAC_GUARDED = ("Desktop", "Documents", "Downloads")
"""macOS keeps these from a bundle whose executable is a script, and asks nobody."""


def command(platform: str = sys.platform) -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable]
    # pythonw is the Python that opens no terminal window. -P keeps a stray `kitty` folder from being imported.
    python = str(Path(sys.executable).with_name("pythonw.exe")) if platform == "win32" else sys.executable
    return [python, "-P", "-m", "kitty"]


def places(platform: str = sys.platform) -> list[Path]:
    """The menu entry, then the desktop icon."""
    desktop = platformdirs.user_desktop_path()
    if platform == "win32":
        menu = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs")
        return [folder / f"{NAME}.lnk" for folder in (menu, desktop)]
    if platform == "darwin":
        return [folder / f"{NAME}.app" for folder in (Path.home() / "Applications", desktop)]
    return [
        folder / "kitty-games.desktop" for folder in (platformdirs.user_data_path() / "applications", desktop)
    ]


def install(platform: str = sys.platform) -> list[Path]:
    write = {"win32": _write_link, "darwin": _write_bundle}.get(platform, _write_entry)
    if platform == "darwin":
        _refuse_guarded_folders()
    menu, icon = places(platform)
    menu.parent.mkdir(parents=True, exist_ok=True)
    # A desktop that has been switched off is either missing or said to be the home folder.
    has_desktop = icon.parent.is_dir() and icon.parent.resolve() != Path.home().resolve()
    paths = [path for path in [menu] + [icon] * has_desktop if not _is_the_program(path)]
    for path in paths:
        write(path, command(platform))
        if not path.exists():
            raise OSError(say(text("{file} could not be made", file=str(path))))
    return paths


def _refuse_guarded_folders() -> None:
    for name in MAC_GUARDED:
        if any(path.is_relative_to(Path.home() / name) for path in (Path(sys.executable), ASSETS)):
            words = text(
                "macOS keeps launchers out of {folder}; move Kitty Games to your home folder first",
                folder=name,
            )
            raise OSError(say(words))


def remove(platform: str = sys.platform) -> list[Path]:
    found = [path for path in places(platform) if path.exists() and not _is_the_program(path)]
    for path in found:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    return found


def _is_the_program(path: Path) -> bool:
    """On a Mac, the download has the launcher's name, and may have been dragged to the same place."""
    return (path / MAC_PROGRAM).exists()


def desktop_entry(command: str, icon: str) -> str:
    lines = [
        "[Desktop Entry]",
        "Type=Application",
        f"Name={NAME}",
        f"Comment={say(TAGLINE, 'en')}",
        f"Comment[fr]={say(TAGLINE, 'fr')}",
        f"Exec={command}",
        f"Icon={icon}",
        "Terminal=false",
        "Categories=Game;KidsGame;BoardGame;",
        "StartupWMClass=kitty-games",
    ]
    return "\n".join(lines) + "\n"


def _write_entry(path: Path, words: list[str]) -> None:
    def quoted(word: str) -> str:
        escaped = re.sub(r'(["`$\\])', r"\\\1", word).replace("\\", "\\\\").replace("%", "%%")
        return f'"{escaped}"'

    path.write_text(desktop_entry(" ".join(map(quoted, words)), f"{ICON}.png"), encoding="utf-8")
    path.chmod(0o755)
    if gio := shutil.which("gio"):
        # GNOME's desktop starts only the icons that are marked so.
        subprocess.run([gio, "set", str(path), "metadata::trusted", "true"], capture_output=True, check=False)


def _write_bundle(path: Path, words: list[str]) -> None:
    contents = path / "Contents"
    for folder in ("MacOS", "Resources"):
        (contents / folder).mkdir(parents=True, exist_ok=True)
    about = {
        "CFBundleName": NAME,
        "CFBundleIdentifier": "games.kitty.launcher",
        "CFBundleExecutable": "kitty-games",
        "CFBundleIconFile": "kitty-games",
        "CFBundlePackageType": "APPL",
        "NSHighResolutionCapable": True,
        # macOS can't tell what a script was built for, and would run it, and so Python, under Rosetta.
        "LSArchitecturePriority": ["arm64", "x86_64"],
        "LSRequiresNativeExecution": True,
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(about))
    shutil.copyfile(f"{ICON}.icns", contents / "Resources" / "kitty-games.icns")
    script = contents / "MacOS" / "kitty-games"
    script.write_text(f"#!/bin/sh\nexec {shlex.join(words)}\n", encoding="utf-8")
    script.chmod(0o755)


def _write_link(path: Path, words: list[str]) -> None:
    write_windows_link(path, words, f"{ICON}.ico")
