"""Start-up, idle CPU and memory beside Debian's gcompris-qt and aisleriot, in one run. Linux only.

xvfb-run -s "-screen 0 1920x1080x24 -noreset" python -m tools.bench.peers [COMMAND...]

Each program starts in a home folder of its own. It has started when its window shows more than a few
colours, which needs `xdotool` and `xwd`. Without a command, this checkout is measured.
"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median
from typing import NamedTuple

import psutil

from tools.bench.targets import report

PEERS = {"gcompris": ["/usr/games/gcompris-qt", "--window"], "aisleriot": ["/usr/games/sol"]}
STARTS, SETTLE, IDLE_SECONDS, TIMEOUT = 5, 62, 15, 60
"""The box is left until it has fallen asleep."""
COLOURS = 50


class Figures(NamedTuple):
    start: float
    idle: float
    megabytes: float


def output(*command: str) -> bytes:
    return subprocess.run(command, capture_output=True, check=False).stdout


def shows_something(pid: int) -> bool:
    for window in output("xdotool", "search", "--onlyvisible", "--pid", str(pid)).split():
        pixels = output("xwd", "-silent", "-id", window.decode())[4096:]
        if len({pixels[at : at + 3] for at in range(0, len(pixels), 4 * 101)}) > COLOURS:
            return True
    return False


def measure(command: list[str]) -> Figures:
    starts = []
    with tempfile.TemporaryDirectory() as home:
        for attempt in range(STARTS + 1):
            began = time.monotonic()
            process = psutil.Popen(
                command, env=os.environ | {"HOME": home}, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
            )
            try:
                while not shows_something(process.pid):
                    if time.monotonic() > began + TIMEOUT:
                        sys.exit(f"{command[0]} shows no window")
                    time.sleep(0.01)
                starts.append(time.monotonic() - began)
                if attempt == STARTS:
                    time.sleep(SETTLE)
                    idle = process.cpu_percent(IDLE_SECONDS) / 100
                    resident = sum(p.memory_info().rss for p in [process, *process.children(recursive=True)])
            finally:
                process.kill()
                process.wait()
    return Figures(median(starts[1:]), idle, resident / 1e6)


def main() -> bool:
    commands = {"kitty-games": sys.argv[1:] or [sys.executable, "-m", "kitty"], **PEERS}
    figures = {name: measure(command) for name, command in commands.items()}
    for name, (start, idle, megabytes) in figures.items():
        print(f"{name:<12} start {start:.2f} s   idle {idle:.2%} of a core   resident {megabytes:.0f} MB")
    ours, theirs = figures["kitty-games"], figures["gcompris"]
    share = ours.megabytes / theirs.megabytes
    checks = [
        report(
            "start-up, over GCompris's",
            f"{ours.start / theirs.start:.0%}",
            "under 100%",
            ours.start < theirs.start,
        ),
        report(
            "idle CPU, less GCompris's", f"{ours.idle - theirs.idle:+.2%}", "under 0", ours.idle < theirs.idle
        ),
        report("memory, over GCompris's", f"{share:.0%}", "60% at most", share <= 0.6),
    ]
    return all(checks)


if __name__ == "__main__":
    sys.exit(not main())
