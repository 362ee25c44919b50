"""Unpack the newest archive of `dist` into a folder with an accent, and see it draw and play.

python3 -m tools.release.trial
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from tools.environment import ROOT, prepare

ACCENTED = "Été jeux"
TIMEOUT = 120
"""Seconds, for a busy build machine."""
PROGRAMS = {"win32": "Kitty Games.exe", "darwin": "Kitty Games.app/Contents/MacOS/Kitty Games"}
# The box keeps only games in which a person has moved, so the computer's move is seen by resuming one.
ONE_MOVE_IN = """
import sys
from kitty.core import saves
from kitty.core.match import Match
from kitty.core.setup import Setup, seated
from kitty.games.catalogue import open_game
match = Match(open_game(Setup("draughts", seated("human", "hard"))), 1)
match.play(0, match.moves(0)[0])
sys.stdout.buffer.write(saves.dump(match))
"""


def latest(dist: Path) -> Path:
    archives = sorted(
        [*dist.glob("kitty-games-*.zip"), *dist.glob("kitty-games-*.tar.gz")],
        key=lambda path: path.stat().st_mtime,
    )
    if not archives:
        sys.exit(f"There is no download in {dist}.")
    return archives[-1]


def unpack(archive: Path, scratch: Path) -> Path:
    """The download's own folder."""
    parent = scratch / ACCENTED
    shutil.rmtree(parent, ignore_errors=True)
    parent.mkdir(parents=True)
    if sys.platform == "darwin":
        # Python's zip files lose the links inside an application bundle.
        subprocess.run(["ditto", "-x", "-k", archive, parent], check=True)
    else:
        shutil.unpack_archive(archive, parent)
    (folder,) = parent.iterdir()
    return folder


def plays(
    command: list[str], save: Path, environment: Mapping[str, str], nudge: Callable[[], None] = lambda: None
) -> bool:
    """Whether one more move reaches this save, with nothing tripped over on the way."""
    before = _moves(save)
    deadline = time.monotonic() + TIMEOUT
    # Windows Python under Wine takes pipes for its streams, but not files.
    with subprocess.Popen(
        command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        while not (moved := _moves(save) > before) and process.poll() is None and time.monotonic() < deadline:
            time.sleep(1)
            nudge()
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            words, _ = process.communicate(timeout=TIMEOUT)
            if not moved:
                sys.stderr.buffer.write(words)
        process.kill()
    return moved and not (save.parent.parent / "errors.log").exists()


def thinks(program: list[str], home: Path, environment: Mapping[str, str]) -> bool:
    """Whether the computer, which thinks in a second process, answers a move."""
    save = home / "games" / "draughts.json"
    save.parent.mkdir(parents=True, exist_ok=True)
    save.write_bytes(subprocess.check_output([prepare(), "-c", ONE_MOVE_IN], cwd=ROOT))
    return plays([*program, "play", "draughts"], save, environment)


def _moves(save: Path) -> int:
    with suppress(OSError):
        return len(json.loads(save.read_bytes())["log"])
    return 0


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = unpack(latest(ROOT / "dist"), Path(scratch))
        program = [str(folder / PROGRAMS.get(sys.platform, "kitty-games"))]
        home, picture = folder.parent / "Zoé", folder.parent / "goose.png"
        unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "KITTY_GAMES_HOME": str(home)}
        environment = os.environ | unseen
        drawing = [*program, "screenshot", "goose", str(picture), "--moves", "3"]
        if subprocess.call(drawing, env=environment, timeout=TIMEOUT) or not picture.exists():
            sys.exit("The download did not draw a game.")
        if not thinks(program, home, environment):
            sys.exit("The download did not play a move.")
    print("The download draws and plays.")


if __name__ == "__main__":
    main()
