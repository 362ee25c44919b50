"""Turns a built folder into what a parent double-clicks: a Setup.exe, a .deb or a .dmg."""

import gzip
import os
import platform
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from datetime import datetime
from email.utils import format_datetime
from pathlib import Path
from typing import NamedTuple

from tools.environment import ROOT

TEMPLATES = Path(__file__).with_name("packaging")
# Not with tomllib: a Python that is too old must get as far as being told so.
(VERSION,) = re.findall(r'(?m)^version = "(.*)"', (ROOT / "pyproject.toml").read_text(encoding="utf-8"))
APP_ID = "games.kitty.KittyGames"
ICON_SIZES = (48, 64, 128, 256)
COPYRIGHT = """Kitty Games
Copyright: the authors of Kitty Games, and those who are named below.
The notices are in /usr/lib/kitty-games/licences, and the text of the LGPL
is also in /usr/share/common-licenses/LGPL-2.1.

"""


def find(tool: str) -> str | None:
    """NSIS's own installer does not put it on the path."""
    beside = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return shutil.which(tool) or (shutil.which(tool, path=beside) if beside.is_absolute() else None)


def _kilobytes(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*")) // 1024


def setup_exe(folder: Path, output: Path, version: str = VERSION) -> None:
    """NSIS runs on any system."""
    values = {
        "FOLDER": folder,
        "OUTPUT": output,
        "ICON": ROOT / "assets" / "icon" / "kitty-games.ico",
        "VERSION": version,
        "KILOBYTES": _kilobytes(folder),
    }
    pages = "".join(f'Delete "$INSTDIR\\{page.name}"\n' for page in sorted(folder.glob("*.md")))
    with tempfile.TemporaryDirectory() as scratch:
        values["DELETE_THE_PAGES"] = script = Path(scratch, "pages.nsh")
        script.write_text(pages, encoding="utf-8")
        defines = [f"-D{name}={value}" for name, value in values.items()]
        command = [find("makensis") or "makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines]
        environment = os.environ | {"LC_ALL": "C.UTF-8"}
        subprocess.run([*command, TEMPLATES / "setup.nsi"], env=environment, check=True)


def deb(folder: Path, output: Path, version: str = VERSION) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, "package")
        shutil.copytree(folder, root / "usr/lib/kitty-games", symlinks=True)
        _tidy_libraries(root)
        for name, content in _debian_files(version, _kilobytes(root)).items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(gzip.compress(content, mtime=0) if name.endswith(".gz") else content)
        (root / "usr/games").mkdir()
        (root / "usr/games/kitty-games").symlink_to("../lib/kitty-games/kitty-games")
        for path in (root, *root.rglob("*")):
            if not path.is_symlink():
                path.chmod(
                    0o755 if path.is_dir() or path == root / "usr/lib/kitty-games/kitty-games" else 0o644
                )
        # Half of it is Opus, which no effort makes smaller.
        command = ["dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build"]
        subprocess.run([*command, root, output], stdout=subprocess.DEVNULL, check=True)


def _tidy_libraries(folder: Path) -> None:
    """Without symbols for a debugger, or a search path that leads to the folders of whoever built Python."""
    for path in folder.rglob("*.so*"):
        # The wheels' own libraries are stripped already, and rearranged in a way that `strip` can break.
        if path.is_symlink() or path.parent.suffix == ".libs" or not path.read_bytes().startswith(b"\x7fELF"):
            continue
        subprocess.run(["strip", "--strip-unneeded", path], check=True)
        searched = subprocess.check_output(["patchelf", "--print-rpath", path], text=True)
        if any(place.startswith("/") for place in searched.split(":")):
            subprocess.run(["patchelf", "--remove-rpath", path], check=True)


def _debian_files(version: str, kilobytes: int) -> dict[str, bytes]:
    # These need the game's libraries, which the Python that starts the build may not have.
    from kitty.launcher import desktop_entry
    from tools.make.app_icon import png

    now = datetime.now().astimezone()
    who = (
        os.environ.get("DEBFULLNAME", "Kitty Games"),
        os.environ.get("DEBEMAIL", "nobody@kitty-games.invalid"),
    )
    values = {
        "id": APP_ID,
        "version": version,
        "day": now.date(),
        "kilobytes": kilobytes,
        "maintainer": "{} <{}>".format(*who),
        "glibc": platform.libc_ver()[1],
        "architecture": subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip(),
    }

    def filled(name: str) -> str:
        return (TEMPLATES / name).read_text(encoding="utf-8").format(**values)

    changes = f"kitty-games ({version}) stable; urgency=medium\n\n  * Release {version}.\n\n"
    pages = {
        "DEBIAN/control": filled("control"),
        "usr/share/applications/kitty-games.desktop": desktop_entry("/usr/games/kitty-games", "kitty-games"),
        f"usr/share/metainfo/{APP_ID}.metainfo.xml": filled("metainfo.xml"),
        "usr/share/man/man6/kitty-games.6.gz": filled("kitty-games.6"),
        "usr/share/lintian/overrides/kitty-games": filled("lintian-overrides"),
        "usr/share/doc/kitty-games/copyright": COPYRIGHT + (ROOT / "assets/CREDITS.md").read_text("utf-8"),
        "usr/share/doc/kitty-games/changelog.gz": f"{changes} -- {values['maintainer']}  {format_datetime(now)}\n",
    }
    icons = {f"usr/share/icons/hicolor/{n}x{n}/apps/kitty-games.png": png(n) for n in ICON_SIZES}
    return {name: page.encode() for name, page in pages.items()} | icons


def dmg(folder: Path, output: Path) -> None:
    """The application, beside a link to drag it onto."""
    link = folder / "Applications"
    link.symlink_to("/Applications")
    try:
        command = ["hdiutil", "create", "-ov", "-format", "UDZO", "-fs", "HFS+", "-volname", "Kitty Games"]
        subprocess.run([*command, "-srcfolder", folder, output], check=True)
    finally:
        link.unlink()


class Installer(NamedTuple):
    ending: str
    tools: tuple[str, ...]
    make: Callable[[Path, Path], None]


INSTALLERS = {
    "win32": Installer("-Setup.exe", ("makensis",), setup_exe),
    "linux": Installer(".deb", ("dpkg-deb", "patchelf", "strip"), deb),
    "darwin": Installer(".dmg", ("hdiutil",), dmg),
}
