"""Sets up `.venv` for `start.py` and `check.py`, with nothing but Python itself."""

# A Python that is too old must get as far as being told so.
from __future__ import annotations

import hashlib
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
OLDEST_PYTHON = (3, 11)
INTERRUPTED = 130
WITHOUT_WHEELS = {"win-arm64": "Python for Windows on ARM", "win32": "32-bit Python"}


def prepare(for_checks: bool = False) -> str:
    """The environment's Python. It is set up again when Python, the project's needs or its folder have changed."""
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(f"Kitty Games needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    needs = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / "kitty-games.stamp"
    enough = [f"{needs} dev"] + [needs] * (not for_checks)
    if _suits_this_python() and stamp.exists() and stamp.read_text() in enough:
        return str(PYTHON)
    _need_to_write()
    print("Setting up .venv, which takes a minute and needs the network...", file=sys.stderr, flush=True)
    if not (_suits_this_python() and _succeeds([str(PYTHON), "-c", "import pip"])):
        _make()
    pip = [str(PYTHON), "-m", "pip", "--quiet", "--disable-pip-version-check"]
    if not _run([*pip, "install", "-e", ".[dev]" if for_checks else "."]):
        sys.exit(f"Could not set up .venv. {_why_not(pip)}")
    _spell_the_path_in_ascii()
    stamp.write_text(enough[-1])
    return str(PYTHON)


def _suits_this_python() -> bool:
    """An environment only points at a Python, which an upgrade replaces or takes away."""
    settings = VENV / "pyvenv.cfg"
    if not (PYTHON.exists() and settings.exists()):
        return False
    written = settings.read_text(encoding="utf-8", errors="replace")
    home = re.search(r"^home = (.*)", written, re.MULTILINE)
    version = re.search(r"^version\w* = (\d+)\.(\d+)", written, re.MULTILINE)
    return bool(
        home
        and version
        and Path(home[1]).is_dir()
        and (int(version[1]), int(version[2])) == sys.version_info[:2]
    )


def _need_to_write() -> None:
    folder = VENV if VENV.is_dir() else ROOT
    try:
        # Only trying tells: on Windows, `os.access` knows nothing of permissions.
        probe = folder / ".can-write"
        probe.touch()
        probe.unlink()
    except OSError as error:
        sys.exit(f"Could not write in {folder} ({error.strerror}). Copy Kitty Games to a folder of your own.")


def _make() -> None:
    if not _run([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        advice = " On Debian or Ubuntu, install python3-venv." * (sys.platform == "linux")
        sys.exit(f"Could not set up .venv.{advice}")


def _why_not(pip: list[str]) -> str:
    import sysconfig

    # This library suits every system, so only the network can keep it away.
    probe = ["install", "--dry-run", "--ignore-installed", "--no-cache-dir", "--retries=0", "platformdirs"]
    if not _succeeds([*pip, *probe]):
        return "Check the network connection, then try again."
    system = sysconfig.get_platform()
    if system in WITHOUT_WHEELS:
        return (
            f"Some of the libraries are not made for {WITHOUT_WHEELS[system]}. "
            'Install the "64-bit" Python, which runs on ARM too, then delete .venv.'
        )
    return (
        "The network works. Unless the lines above give another cause, a library is not made for "
        f"Python {sys.version.split()[0]} on {system}; try Python 3.11 on x86-64 or Apple silicon."
    )


def _spell_the_path_in_ascii() -> None:
    """The installer writes the project's folder in UTF-8, and Python 3.11 reads it in the system's code page."""
    for pattern in ("Lib", "lib/*"):
        for path in VENV.glob(f"{pattern}/site-packages/*kitty_games.pth"):
            path.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n", encoding="ascii")


def _succeeds(command: list[str]) -> bool:
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def _run(command: list[str]) -> bool:
    """Its words are shown only if it fails: Ctrl-C reaches it too, and it would answer with a traceback."""
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    if done.returncode:
        # Standard output belongs to the command that was asked for, which may be printing JSON.
        sys.stderr.buffer.write(done.stdout)
        sys.stderr.flush()
    return done.returncode == 0
