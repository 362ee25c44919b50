"""Build the game with its own Python, for the system that this runs on, into `dist`: an installer and an archive.

python3 tools/build.py [--without-kibble]
"""

import argparse
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import INTERRUPTED, ROOT, VENV, prepare
from tools.release import installers, notices

NAME = "Kitty Games"
SIZE_LIMIT = 90_000_000
UNUSED = (
    "numpy",
    "tkinter",
    "setuptools",
    "pkg_resources",
    "unittest",
    "PIL",
    "pydoc",
    "readline",
    "sqlite3",
    "_sqlite3",
    "ssl",
    "_ssl",
    "pygame.tests",
    "pygame.examples",
)
PROGRAM = "kitty-games" if sys.platform == "linux" else NAME
# pygame's own hook, less a GPL font that the box never opens. Deleting it later would break a Mac's signature.
PYGAME_HOOK = """
import pathlib, runpy, pygame
theirs = runpy.run_path(str(pathlib.Path(pygame.__file__).parent / "__pyinstaller" / "hook-pygame.py"))
binaries = theirs.get("binaries", [])
datas = [entry for entry in theirs["datas"] if not entry[0].endswith(".ttf")]
# The LGPL asks that it can be replaced, so its modules stay outside the program.
module_collection_mode = "py"
"""
THORVG_HOOK = """
from PyInstaller.utils.hooks import collect_dynamic_libs
binaries = collect_dynamic_libs("thorvg_python")
module_collection_mode = "py"
"""
PAGES = ("installing.md", "comfort.md", "confort.md")
"""Of the manual, which go with a download."""


def copy_sources(scratch: Path, without_kibble: bool) -> tuple[Path, Path]:
    """PyInstaller works on a copy, from which a game is left out simply by not copying its files."""
    left_out = shutil.ignore_patterns("__pycache__", *["kibble*"] * without_kibble)
    package = shutil.copytree(ROOT / "kitty", scratch / "source" / "kitty", ignore=left_out)
    assets = shutil.copytree(ROOT / "assets", scratch / "assets", ignore=left_out)
    # `add_papers` puts these where people will look.
    shutil.rmtree(assets / "licences")
    (assets / "CREDITS.md").unlink()
    if without_kibble:
        drop_kibbles_clips(assets)
    return package, assets


def drop_kibbles_clips(assets: Path) -> None:
    # These need the game's libraries, which the Python that starts the build may not have.
    from kitty.ui.voice import clip
    from tools.make.spoken import script

    for folder in (assets / "voice").iterdir():
        kept = {clip(phrase, folder.name).name for phrase in script(folder.name, without=("kibble",))}
        for path in [path for path in folder.iterdir() if path.name not in kept]:
            path.unlink()


def freeze(scratch: Path, without_kibble: bool) -> Path:
    package, assets = copy_sources(scratch, without_kibble)
    script = shutil.copy(package / "__main__.py", scratch / "source" / "start.py")
    modules = [
        ".".join(path.relative_to(package.parent).with_suffix("").parts) for path in package.rglob("*.py")
    ]
    (scratch / "hooks").mkdir()
    (scratch / "hooks" / "hook-pygame.py").write_text(PYGAME_HOOK, encoding="utf-8")
    (scratch / "hooks" / "hook-thorvg_python.py").write_text(THORVG_HOOK, encoding="utf-8")
    # Games are imported by name. There are too many modules for a Windows command line.
    hidden = [module.removesuffix(".__init__") for module in modules if "__main__" not in module]
    (scratch / "hooks" / "hook-kitty.py").write_text(f"hiddenimports = {hidden}", encoding="utf-8")
    command = [
        sys.executable,
        "-m",
        "PyInstaller",
        str(script),
        "--name",
        PROGRAM,
        "--windowed",
        "--log-level",
        "WARN",
    ]
    command += ["--additional-hooks-dir", str(scratch / "hooks")]
    command += ["--paths", str(package.parent), "--add-data", f"{assets}:kitty/assets"]
    command += [f"--exclude-module={module}" for module in UNUSED]
    command += ["--osx-bundle-identifier", installers.APP_ID] * (sys.platform == "darwin")
    if sys.platform != "linux":
        command += [
            "--icon",
            str(assets / "icon" / f"kitty-games.{'ico' if sys.platform == 'win32' else 'icns'}"),
        ]
    subprocess.run(command, cwd=scratch, check=True)
    if sys.platform != "darwin":
        return scratch / "dist" / PROGRAM
    folder = scratch / NAME
    folder.mkdir()
    shutil.move(scratch / "dist" / f"{NAME}.app", folder)
    return folder


def add_papers(folder: Path) -> None:
    shutil.copytree(
        ROOT / "assets" / "licences", folder / "licences", ignore=shutil.ignore_patterns(notices.KEPT.name)
    )
    for page in (ROOT / "assets" / "CREDITS.md", *(ROOT / "docs" / name for name in PAGES)):
        shutil.copy(page, folder)
    # The manual's pictures stay behind.
    read_me = re.sub(r"!\[.*\n\n", "", (ROOT / "README.fr.md").read_text(encoding="utf-8"))
    (folder / "README.fr.md").write_text(read_me.replace("](docs/", "]("), encoding="utf-8")


def add_notices(folder: Path, work: Path) -> None:
    try:
        wanted = notices.wanted(*notices.contents(work))
    except notices.Unnoticed as unnoticed:
        sys.exit(
            f"No licence notice for {', '.join(unnoticed.args)}. "
            "Put it in assets/licences/libraries, and name it in tools/release/notices.py."
        )
    notices.write(wanted, folder / "licences" / notices.KEPT.name)


def pack(folder: Path, stem: Path) -> Path:
    if sys.platform == "darwin":
        # Python's zip files lose the links inside an application bundle.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", str(folder), f"{stem}.zip"], check=True)
        return Path(f"{stem}.zip")
    return Path(
        shutil.make_archive(
            str(stem), "zip" if sys.platform == "win32" else "gztar", folder.parent, folder.name
        )
    )


def make_installer(folder: Path, stem: Path) -> list[Path]:
    ending, tools, make = installers.INSTALLERS[sys.platform]
    if missing := [tool for tool in tools if not installers.find(tool)]:
        print(f"No {ending.lstrip('-')} is made without {' and '.join(missing)}.", file=sys.stderr)
        return []
    make(folder, installer := Path(f"{stem}{ending}"))
    return [installer]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--without-kibble", action="store_true", help="for other people: its authors allow personal use only"
    )
    without_kibble = parser.parse_args().without_kibble
    if Path(sys.prefix).resolve() != VENV.resolve():
        sys.exit(subprocess.call([prepare(for_checks=True), __file__, *sys.argv[1:]]))
    (ROOT / "dist").mkdir(exist_ok=True)
    kind = "" if without_kibble else "-personal"
    stem = ROOT / "dist" / f"kitty-games-{platform.system().lower()}-{platform.machine().lower()}{kind}"
    with tempfile.TemporaryDirectory() as scratch:
        folder = freeze(Path(scratch), without_kibble)
        add_papers(folder)
        add_notices(folder, Path(scratch, "build", PROGRAM))
        made = [pack(folder, stem), *make_installer(folder, stem)]
    for path in made:
        print(f"{path.relative_to(ROOT)}: {path.stat().st_size / 1e6:.1f} MB")
    if any(path.stat().st_size > SIZE_LIMIT for path in made):
        sys.exit(f"That is over the limit of {SIZE_LIMIT / 1e6:.0f} MB.")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
