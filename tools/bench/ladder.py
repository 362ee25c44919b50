"""What each friend scores against the one below. The exit status is 1 if any scores under 60%.

python -m tools.bench.ladder [--effort 0.1] [--games 20] [--rungs 2 8] [GAME...]

Seats alternate, and a draw scores half. The lower rungs cost little, and play `CHEAP` times as many games. In the
`WIDE` games a cut budget hardly reaches past the next move, so the last two rungs play at their full effort there.
"""

import argparse
import sys
from statistics import fmean

from kitty.core.match import Match
from kitty.core.setup import Player, Setup
from kitty.core.skill import LADDER, MEDIUM, nearest_level
from kitty.games.catalogue import open_game
from kitty.players.simulation import play_on

UNLIKE = ("draughts", "giveaway", "koreno", "chinese-checkers", "kittys-run", "indian-tournament")
WIDE = ("chinese-checkers", "indian-tournament")
TARGET, CHEAP = 0.6, 3


def points(game_id: str, rung: int, seed: int, effort: float) -> float:
    seat, effort = seed % 2, 1 if game_id in WIDE and LADDER[rung].skill > MEDIUM else effort
    rungs = (LADDER[rung], LADDER[rung - 1])[:: -1 if seat else 1]
    players = tuple(Player(nearest_level(r.skill), r.animal, skill=r.skill, style=r.style) for r in rungs)
    match = Match(open_game(Setup(game_id, players)), seed)
    for _ in play_on(match, effort):
        pass
    assert match.result
    return 0.5 if match.result.shared or not match.result.winners else float(seat in match.result.winners)


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("ids", nargs="*", metavar="GAME", default=UNLIKE)
    parser.add_argument("--effort", type=float, default=0.1, help="scales every budget")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--rungs", type=int, nargs=2, default=(2, len(LADDER)), help="the first and the last")
    asked = parser.parse_args()
    rungs, table = range(asked.rungs[0] - 1, asked.rungs[1]), []
    counts = [asked.games * (CHEAP if LADDER[rung].skill <= MEDIUM else 1) for rung in rungs]
    print(f"{'':18}", *(f"{rung + 1:>3} v {rung}" for rung in rungs))
    print(f"{'games':18}", *(f"{count:7}" for count in counts))
    for game_id in asked.ids:
        table.append(
            [
                fmean(points(game_id, rung, seed, asked.effort) for seed in range(count))
                for rung, count in zip(rungs, counts, strict=True)
            ]
        )
        print(f"{game_id:18}", *(f"{score:7.0%}" for score in table[-1]), flush=True)
    print(f"{'all':18}", *(f"{fmean(scores):7.0%}" for scores in zip(*table, strict=True)))
    return min(map(min, table)) >= TARGET


if __name__ == "__main__":
    sys.exit(not main())
