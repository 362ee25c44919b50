"""Try the box with Windows Python under Wine, from a folder with an accent in its name.

python3 -m tools.release.wine SCRATCH [--steps tests,build] [pytest's arguments]

Needs wine, xvfb, nsis and micromamba. What is set up in SCRATCH is used again by the next run.
"""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.environment import ROOT
from tools.release import installers, trial

STEPS = ("tests", "build")
PROGRAMS = ("wine", "wineserver", "Xvfb", "makensis", "micromamba")
# Wine's own C library lacks parts that Python calls. The empty names spare a question about Mono, and keep Wine from
# adding to this system's menus.
SETTINGS = {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe="}


def on_drive_z(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Windows:
    def __init__(self, scratch: Path, display: str) -> None:
        self.scratch = scratch
        self.python = scratch / "python"
        self.source = scratch / trial.ACCENTED
        self.setup = scratch / "kitty-games-Setup.exe"
        self.bare = os.environ | SETTINGS | {"DISPLAY": display, "WINEPREFIX": str(scratch / "prefix")}
        """Without Python on the path, as on a family's computer."""
        libraries = ";".join(map(on_drive_z, (self.python, self.python / "Library" / "bin")))
        self.with_python = self.bare | {"WINEPATH": libraries}

    def run(self, *command: str | Path) -> bool:
        print("wine:", *command, flush=True)
        # Windows Python under Wine takes pipes for its streams, but not files.
        with subprocess.Popen(
            ["wine", *command],
            cwd=self.source,
            env=self.with_python,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            assert process.stdin and process.stdout
            process.stdin.close()
            while words := os.read(process.stdout.fileno(), 4096):
                sys.stdout.buffer.write(words)
                sys.stdout.flush()
        return process.returncode == 0

    def set_up(self) -> bool:
        if not (self.python / "python.exe").exists():
            wanted = ["--platform", "win-64", "--override-channels", "-c", "conda-forge", "python=3.11"]
            subprocess.run(["micromamba", "create", "-y", "-q", "-p", self.python, *wanted], check=True)
        self._copy_the_source()
        subprocess.run(["wine", "winecfg", "-v", "win10"], env=self.bare, check=True)
        # Wine's services would otherwise start with the next program, and hold its pipe open.
        subprocess.run(["wineserver", "--wait"], env=self.bare, check=True)
        subprocess.run(["wineserver", "--persistent"], env=self.bare, check=True)
        subprocess.run(["wine", "wineboot"], env=self.bare, check=True)
        python = self.python / "python.exe"
        prepare = "from tools.environment import prepare; prepare(for_checks=True)"
        return self.run(python, "-c", prepare) and self.run(
            python, "tools/start.py", "perft", "draughts", "1"
        )

    def _copy_the_source(self) -> None:
        self.source.mkdir(exist_ok=True)
        for old in self.source.iterdir():
            if old.is_file():
                old.unlink()
            elif old.name not in (".venv", "dist"):
                shutil.rmtree(old)
        listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
            if (ROOT / name).is_file():
                (self.source / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(ROOT / name, self.source / name)

    def tests(self, arguments: list[str]) -> bool:
        return self.run(self.source / ".venv/Scripts/python.exe", "-m", "pytest", "-q", *arguments)

    def build(self) -> bool:
        """Windows Python makes the archive, and this system's NSIS the installer."""
        shutil.rmtree(self.source / "dist", ignore_errors=True)
        if not self.run(self.python / "python.exe", "tools/build.py", "--without-kibble"):
            return False
        installers.setup_exe(
            trial.unpack(trial.latest(self.source / "dist"), self.scratch / "download"), self.setup
        )
        print(self.setup)
        return True


@contextmanager
def windows_in(scratch: Path) -> Iterator[Windows]:
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        windows = Windows(scratch, f":{server.stdout.readline().strip()}")
        try:
            yield windows
        finally:
            subprocess.run(["wineserver", "--kill"], env=windows.bare, check=False)
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False
    )
    parser.add_argument("scratch", type=Path, metavar="SCRATCH")
    parser.add_argument("--steps", type=lambda given: given.split(","), default=STEPS)
    args, for_pytest = parser.parse_known_args()
    if not set(args.steps) <= set(STEPS):
        parser.error(f"--steps takes some of {','.join(STEPS)}")
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        sys.exit(f"Install these first: {', '.join(missing)}")
    args.scratch.mkdir(parents=True, exist_ok=True)
    with windows_in(args.scratch.resolve()) as windows:
        if not windows.set_up():
            sys.exit("The box did not start under Wine.")
        steps = {"tests": lambda: windows.tests(for_pytest), "build": windows.build}
        failed = [name for name in STEPS if name in args.steps and not steps[name]()]
    if failed:
        sys.exit(f"Failed under Wine: {', '.join(failed)}")


if __name__ == "__main__":
    main()
