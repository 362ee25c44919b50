"""Perft on both boards against py-draughts, in one run. The exit status is 1 unless ours is twice as fast.

python -m tools.bench.perft PEER_PYTHON

py-draughts is under the GPL, so it stays in an environment of its own:
python -m venv /tmp/peer && /tmp/peer/bin/pip install py-draughts
"""

import argparse
import subprocess
import sys
import time

from kitty.core.setup import Preset, Setup, seated
from kitty.games.board.draughts import BRAZILIAN, INTERNATIONAL
from kitty.games.board.perft import perft
from kitty.games.catalogue import open_game

BOARDS = (("BrazilianBoard", BRAZILIAN, 7), ("StandardBoard", INTERNATIONAL, 6))
RUNS = 3

# Like ours, it counts the last moves without playing them.
PEER = """
import sys, time, draughts
def lines(board, depth):
    moves = list(board.legal_moves)
    if depth == 1:
        return len(moves)
    total = 0
    for move in moves:
        board.push(move)
        total += lines(board, depth - 1)
        board.pop()
    return total
board = getattr(draughts, sys.argv[1])()
began = time.process_time()
print(lines(board, int(sys.argv[2])), time.process_time() - began)
"""


def ours(preset: Preset, depth: int) -> tuple[float, int]:
    game = open_game(Setup("draughts", seated("random", "random"), dict(preset.options)))
    began = time.process_time()
    lines = perft(game, depth)
    return time.process_time() - began, lines


def theirs(python: str, board: str, depth: int) -> tuple[float, int]:
    lines, seconds = subprocess.run(
        [python, "-c", PEER, board, str(depth)], capture_output=True, text=True, check=True
    ).stdout.split()
    return float(seconds), int(lines)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("python", metavar="PEER_PYTHON")
    python = parser.parse_args().python
    is_met = True
    for board, preset, depth in BOARDS:
        try:
            runs = [(ours(preset, depth), theirs(python, board, depth)) for _ in range(RUNS)]
        except (OSError, subprocess.CalledProcessError):
            parser.error(f"{python} is not a Python with py-draughts installed")
        kitty, peer = (min(side) for side in zip(*runs, strict=True))
        for name, (seconds, lines) in (("Kitty Games", kitty), ("py-draughts", peer)):
            print(f"{name}: {lines} lines at depth {depth} in {seconds:.3f} s")
        print(f"{preset.label.source}: {peer[0] / kitty[0]:.2f} times as fast")
        is_met &= 2 * kitty[0] <= peer[0]
    return int(not is_met)


if __name__ == "__main__":
    sys.exit(main())
