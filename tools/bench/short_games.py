"""Each short game against its full one, between two `easy` players.

python -m tools.bench.short_games [GAME...] [--games N]

The minutes are worked out as for the tiles; see `tools/make/durations.py`.
"""

import argparse
import sys
from statistics import fmean

import pygame

from kitty.core.match import Match
from kitty.core.setup import Setup, seated
from kitty.games.catalogue import GAMES, open_game
from kitty.games.length import LENGTH
from kitty.players.simulation import simulate
from tools.bench.targets import report
from tools.make.durations import her_place, seconds

TIMED = 6
ONLY_SIMPLER = "old-bachelor"
"""Its short game has fewer cards, and as many moves."""


def measure(game_id: str, games: int) -> bool:
    full, short = (
        open_game(Setup(game_id, seated("easy", "easy"), {**her_place(game_id), LENGTH.name: name}))
        for name in LENGTH.values
    )
    whole, brief = simulate(full, min(games, 30), 1), simulate(short, games, 1)
    minutes = fmean(seconds(Match(short, seed)) for seed in range(TIMED)) / 60
    share, decided = brief.mean_moves / whole.mean_moves, 1 - brief.no_winner / games
    found = f"{brief.mean_moves:.0f} of {whole.mean_moves:.0f} moves, {minutes:.1f} min, {decided:.0%} won"
    is_shorter = share <= 0.5 or game_id == ONLY_SIMPLER
    return report(game_id, found, "half, 5 min, 83%", is_shorter and minutes <= 5 and decided >= 5 / 6)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("ids", nargs="*")
    parser.add_argument("--games", type=int, default=200)
    args = parser.parse_args()
    pygame.font.init()
    ids = args.ids or [entry.id for entry in GAMES.values() if LENGTH in entry.rules.options]
    sys.exit(not all([measure(game_id, args.games) for game_id in ids]))  # noqa: C419 (every line is wanted)
