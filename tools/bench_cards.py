"""Measure the card games: patiences a second, and the strength and speed of the computer players.

python -m tools.bench_cards
"""

import sys
import time
from collections.abc import Iterator

from kitty.core.setup import Setup, seated
from kitty.games.catalogue import open_game
from kitty.players.simulation import Report, simulate

PATIENCES = ("perfect-order", "four-suits", "eight-hearts", "alliances", "master-ace", "grand-series")


def run(game: str, seats: str, games: int) -> Report:
    return simulate(open_game(Setup(game, seated(*seats.split(",")))), games, seed=1)


def measures() -> Iterator[tuple[str, bool]]:
    """Each figure with its target, and whether the target is met."""
    for name in PATIENCES:
        began = time.process_time()
        speed = run(name, "random", 1000).games / (time.process_time() - began)
        yield f"{name}: {speed:.0f} games a second (at least 200)", speed >= 200
    report = run("polignac", "hard,random,random,random", 20)
    hard, *others = (score or 0 for score in report.mean_scores)
    share, slowest = hard * len(others) / sum(others), report.slowest_decision_s
    yield f"polignac: hard takes {share:.0%} of random's points (at most 60%)", share <= 0.6
    yield f"polignac: slowest decision {slowest:.2f} s (at most 1)", slowest <= 1
    wins = run("mini-memo", "hard,random", 200).wins[0]
    yield f"mini-memo: hard beats random in {wins} of 200 (at least 180)", wins >= 180


def main() -> None:
    missed = False
    for line, met in measures():
        print(line if met else f"{line} MISSED", flush=True)
        missed |= not met
    sys.exit(missed)


if __name__ == "__main__":
    main()
