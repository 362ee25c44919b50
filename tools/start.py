"""Run `kitty-games` with these arguments, setting up `.venv` first if need be."""

import os
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import prepare

if __name__ == "__main__":
    command = [prepare(), "-P", "-m", "kitty", *sys.argv[1:]]
    if sys.platform == "win32":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
