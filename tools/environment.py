"""Sets up `.venv` for `start.py` and `check.py`, with nothing but Python itself."""

import hashlib
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
OLDEST_PYTHON = (3, 11)


def prepare(for_checks: bool = False) -> str:
    """The environment's Python. It is set up again when the project's needs or its folder have changed."""
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(f"Kitty Games needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    needs = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / "kitty-games.stamp"
    enough = [f"{needs} dev"] + [needs] * (not for_checks)
    if not (PYTHON.exists() and stamp.exists() and stamp.read_text() in enough):
        print("Setting up .venv, which takes a minute and needs the network…", file=sys.stderr, flush=True)
        if not (PYTHON.exists() and _succeeds([str(PYTHON), "-c", "import pip"])):
            _run(
                [sys.executable, "-m", "venv", "--clear", str(VENV)],
                "On Debian or Ubuntu, install python3-venv.",
            )
        install = ["install", "--quiet", "--disable-pip-version-check", "-e", ".[dev]" if for_checks else "."]
        _run([str(PYTHON), "-m", "pip", *install], "Check the network connection, then try again.")
        stamp.write_text(enough[-1])
    return str(PYTHON)


def _succeeds(command: list[str]) -> bool:
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def _run(command: list[str], advice: str) -> None:
    # Standard output belongs to the command that was asked for, which may be printing JSON.
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=False).returncode:
        sys.exit(f"Could not set up .venv. {advice}")
