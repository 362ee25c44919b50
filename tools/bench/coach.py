"""Whether the coach finds a planted mistake, and whether a longer search agrees with her.

python -m tools.bench.coach [--games 100] [--effort 0.02] [--seed 0] [GAME...]

The games take turns. Both sides are `hard` at `--effort`. At a random moment of a game that is still open, one side
is made to play a random move among those that lose at least one and a half mistakes' worth (a piece, in draughts).
The game counts only if that side goes on to lose it. The coach then reviews that side's moves at her usual effort.
A search ten times as long as her second look agrees if it finds that the move loses at least half a mistake's worth,
which is what she asks of a good move. The exit status is 1 if a target is missed.
"""

import argparse
import sys
import time
from collections import Counter
from itertools import count
from random import Random

from kitty.core.game import Move
from kitty.core.match import AnyMatch, Match
from kitty.core.setup import Setup, seated
from kitty.games.catalogue import GAMES, open_game
from kitty.players import computer
from kitty.players.analysis import budget_of, is_of_pure_skill, survey_of
from kitty.players.coach import SECOND_LOOK, Coach, Turn, turns_of, weigh
from kitty.players.search import Search
from tools.bench.targets import report

PLANTED, OPEN = 1.5, 1.5
"""In mistakes: what the planted move loses, and how far behind its side may be already."""
OPENING, EARLIEST, LATEST = 2, 6, 30


def losing_move(match: AnyMatch, rng: Random) -> Move | None:
    choices = survey_of(match.game, match.state).choices
    if len(choices) < 2:
        return None
    for choice in rng.sample(choices, min(3, len(choices))):
        turn = Turn(0, match.state, choice.move)
        for share in (0.01, 0.15):
            found = weigh(match.game, bool, turn, round(share * budget_of(match.game)))
            if (
                not found
                or found[0].best - found[0].played < PLANTED
                or found[0].best < -OPEN
                or found[0].played > -0.5
            ):
                break
        else:
            return choice.move
    return None


def planted_game(game_id: str, seed: int, effort: float) -> tuple[AnyMatch, int] | None:
    """With the place of the planted move in its log."""
    match, rng = Match(open_game(Setup(game_id, seated("hard", "hard"))), seed), Random(seed)
    due, planted = rng.randint(EARLIEST, LATEST), None
    while not match.result:
        (seat,) = match.turn
        move = None
        if len(match.log) < OPENING:
            tree, _, choices, _ = survey_of(match.game, match.state)
            move = rng.choice(list(Search(tree, 300, bool).rank(choices, tree.mistake // 3))).move
        elif planted is None and len(match.log) >= due and (move := losing_move(match, rng)):
            planted = len(match.log)
        match.play(seat, move or computer.choose(match, seat, "hard", effort))
    result = match.result
    if planted is None or not result.winners or match.log[planted].seat in result.winners:
        return None
    return match, planted


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("ids", nargs="*", metavar="GAME")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--effort", type=float, default=0.02)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    ids = asked.ids or [id for id, entry in GAMES.items() if entry.thinking and is_of_pure_skill(id)]
    seeds, total, slowest = count(asked.seed), Counter[str](), 0.0
    for place, game_id in enumerate(ids):
        tally, spent = Counter[str](), time.process_time()
        for _ in range(place, asked.games, len(ids)):
            match, planted = next(filter(None, (planted_game(game_id, seed, asked.effort) for seed in seeds)))
            game, began = match.game, time.process_time()
            coach, first = Coach(turns_of(match, match.log[planted].seat)), 0.0
            while coach.question:
                first = first or (time.process_time() - began) * bool(coach.points)
                coach.hear(coach.question(game, bool))
            slowest = max(slowest, first or time.process_time() - began)
            tally.update(games=1, found=any(point.turn.at == planted for point in coach.points))
            for point in coach.points:
                longer = weigh(game, bool, point.turn, round(10 * SECOND_LOOK * budget_of(game)))
                assert longer
                loss = longer[0].best - longer[0].played
                tally.update(called=1, agreed=loss >= 0.5, whole=loss >= 1)
        print(
            f"{game_id:18}",
            *(f"{name} {n:2}" for name, n in tally.items()),
            f"{time.process_time() - spent:.0f} s",
            flush=True,
        )
        total += tally
    found, agreed = total["found"] / total["games"], total["agreed"] / total["called"]
    report("mistakes that lose a whole one by the longer search", f"{total['whole']}/{total['called']}")
    return all(
        [
            report("planted moves found", f"{total['found']}/{total['games']}", "90% or more", found >= 0.9),
            report(
                "mistakes that the longer search agrees with",
                f"{total['agreed']}/{total['called']}",
                "90% or more",
                agreed >= 0.9,
            ),
            report("slowest first point, in processor time", f"{slowest:.1f} s", "5 s at most", slowest <= 5),
        ]
    )


if __name__ == "__main__":
    sys.exit(not main())
