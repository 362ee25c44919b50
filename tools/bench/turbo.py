"""International draughts: `hard` against py-draughts' TurboEngine, at the same processor time a move.

python -m tools.bench.turbo PEER_PYTHON [--games 40] [--seconds 0.1] [--seed 0]

Each opening is four random moves that lose nothing, played once with each colour. `tools/bench/perft.py` says how
to install the peer. The exit status is 1 unless `hard` takes half the points.
"""

import argparse
import json
import subprocess
import sys
import time
from collections import Counter
from dataclasses import replace
from random import Random
from typing import Any

from kitty.core.game import Move
from kitty.core.grid import squares_of
from kitty.core.match import AnyMatch, Match
from kitty.core.setup import Setup, seated
from kitty.games.board.draughts import INTERNATIONAL
from kitty.games.board.perft import numbered
from kitty.games.catalogue import open_game
from kitty.players import computer
from kitty.players.analysis import survey_of
from kitty.players.search import Search
from tools.bench.targets import report

OPENING, EVEN = 4, 35
OVERRUN = 0.002
"""Seconds that our search goes on, on average, before it next looks at the clock."""

# Its clock is swapped for processor time, which other programs do not stretch.
PEER = """
import json, sys, time
time.perf_counter = time.monotonic = time.time = time.process_time
import draughts
def name(move):
    return [int(n) + 1 for n in (move.square_list[0], move.square_list[-1], *sorted(move.captured_list))]
for line in sys.stdin:
    asked = json.loads(line)
    if asked == "go":
        began = time.process_time()
        move = engine.get_best_move(board)
        print(json.dumps([name(move), time.process_time() - began]), flush=True)
    elif isinstance(asked, float):
        board, engine = draughts.StandardBoard(), draughts.TurboEngine(depth_limit=30, time_limit=asked)
    else:
        board.push(next(move for move in board.legal_moves if name(move) == asked))
"""


class Contest:
    def __init__(self, python: str, seconds: float) -> None:
        self.game: Any = open_game(Setup("draughts", seated("hard", "hard"), dict(INTERNATIONAL.options)))
        self.peer = subprocess.Popen(
            [python, "-c", PEER], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.seconds = seconds
        self.spent: tuple[list[float], ...] = [], []
        """On each move that had a choice: ours, and the peer's."""

    def tell(self, what: object) -> None:
        print(json.dumps(what), file=self.peer.stdin, flush=True)

    def names(self, match: AnyMatch) -> dict[Move, list[int]]:
        number = {square: number for number, square in numbered(self.game).items()}
        return {
            ("move", path): [
                number[path[0]],
                number[path[-1]],
                *sorted(map(number.__getitem__, squares_of(victims))),
            ]
            for path, victims in self.game.plays(match.state.placing)
        }

    def ours(self, match: AnyMatch) -> Move:
        began, thought = time.process_time(), computer.thought_of(match, match.turn[0], "hard", effort=1000)
        deadline = began + self.seconds - OVERRUN
        move = computer.think(replace(thought, out_of_time=lambda: time.process_time() > deadline))
        self.spent[0].append(time.process_time() - began)
        return move

    def theirs(self, match: AnyMatch) -> Move:
        assert self.peer.stdout
        self.tell("go")
        wanted, seconds = json.loads(self.peer.stdout.readline())
        self.spent[1].append(seconds)
        return next(move for move, name in self.names(match).items() if name == wanted)

    def points(self, opening: int, seat: int) -> float:
        match, rng = Match(self.game, opening), Random(opening)
        self.tell(self.seconds)
        while not match.result:
            (mover,) = match.turn
            if len(match.log) < OPENING:
                tree, _, choices, _ = survey_of(self.game, match.state)
                move = rng.choice(sorted(each.move for each in Search(tree, 1500, bool).rank(choices, EVEN)))
            else:
                move = computer.quick_move(match, mover, "hard") or (
                    self.ours if mover == seat else self.theirs
                )(match)
            self.tell(self.names(match)[move])
            match.play(mover, move)
        return float(seat in match.result.winners) if match.result.winners else 0.5


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("python", metavar="PEER_PYTHON")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seconds", type=float, default=0.1)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    contest, points = Contest(asked.python, asked.seconds), []
    with contest.peer:
        for number in range(asked.games):
            points.append(contest.points(asked.seed + number // 2, number % 2))
            print("0=1"[round(2 * points[-1])], end="", flush=True)
    tally, share = Counter(points), sum(points) / len(points)
    print(f"\nwon {tally[1]}, drawn {tally[0.5]}, lost {tally[0]}")
    for name, spent in zip(("hard", "TurboEngine"), contest.spent, strict=True):
        report(f"{name}: processor time a move", f"{1000 * sum(spent) / len(spent):.0f} ms")
    return report("hard's share of the points", f"{share:.0%}", "50% or more", share >= 0.5)


if __name__ == "__main__":
    sys.exit(not main())
