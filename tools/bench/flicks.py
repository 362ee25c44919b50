"""The speed of the simulated table, how forgiving the holes are, and the strength of the computers.

python -m tools.bench.flicks [--games N] [shots | clumsy | straight | rest | seats | answers | frames | balance | GAME | GAME/VALUE]...
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise, product
from math import pi
from random import Random
from statistics import fmean, quantiles

from kitty.core.match import AnyMatch, Match
from kitty.core.setup import Setup, seated
from kitty.games.catalogue import open_game
from kitty.games.counters.arenas import ARENAS
from kitty.games.counters.flicking import Slide, flick
from kitty.games.counters.golf_round import CLASSIC, GIVEN_UP_AT
from kitty.games.counters.holes import COURSES
from kitty.games.counters.pousse_pousse import CAMP, PoussePousse
from kitty.games.counters.vise_juste import PURSE, Throw, thrown
from kitty.players.simulation import play_on
from tools.bench.flicking_frames import frames
from tools.bench.hands import LIVELY, clumsy_flicks, course, furnished_tables, straight_makes_par, wild_shots
from tools.bench.mishaps import mishaps
from tools.bench.targets import report

PLACES = {
    "pousse-pousse": ("arena", tuple(ARENAS)),
    "golf": ("course", (CLASSIC, *COURSES)),
    "vise-juste": ("target", ("still", "moving")),
}
SHOTS, ROUNDS, WILD, SEATED = 300, 200, 10_000, 60


def played(
    game_id: str, options: dict[str, str], kinds: tuple[str, ...], seed: int
) -> tuple[AnyMatch, float]:
    match = Match(open_game(Setup(game_id, seated(*kinds), options)), seed)
    # Processor time, so that the figure holds on a busy machine.
    marks = [time.process_time(), *(time.process_time() for _ in play_on(match))]
    return match, max(later - earlier for earlier, later in pairwise(marks))


def has_won(match: AnyMatch, seat: int) -> bool:
    return match.result is not None and match.result.winners == (seat,)


def timed(name: str, shots: Iterable[Slide]) -> bool:
    times = []
    for shot in shots:
        began = time.process_time()
        shot.run()
        times.append(1000 * (time.process_time() - began))
    slow = quantiles(times, n=100)[-1]
    return report(f"{name}: 99th percentile", f"{slow:.1f} ms", "under 30 ms", slow < 30)


def time_shots() -> bool:
    game, rng = PoussePousse(Setup("pousse-pousse", seated("easy", "easy"))), Random(1)
    breaks = (flick(rng.randrange(CAMP), rng.uniform(-pi / 8, pi / 8), 1.0) for _ in range(SHOTS))
    launches = [Throw(2 * PURSE, 0.0, rng.uniform(0.45, 0.65)).draw(rng)[0] for _ in range(100)]
    checks = [
        timed("18 counters, full strength", (game.shot(game.start(), move) for move in breaks)),
        timed("Every hole, arena and trick shot, full strength", wild_shots(10)),
        timed("A handful of 24", map(thrown, launches)),
    ]
    return all(checks)


def clumsy() -> bool:
    checks = []
    for game in map(course, COURSES):
        for index, hole in enumerate(game.holes):
            flicks = [clumsy_flicks(game, index, Random(seed)) for seed in range(ROUNDS)]
            share = fmean(count < GIVEN_UP_AT for count in flicks)
            name = f"{hole.name}: a clumsy hand finishes (mean {fmean(flicks):.1f})"
            checks.append(report(name, f"{share:.1%}", "90% or more", share >= 0.9))
    return all(checks)


def straight() -> bool:
    checks = []
    for game in map(course, LIVELY):
        names = [hole.name for index, hole in enumerate(game.holes) if straight_makes_par(game, index)]
        checks.append(
            report(
                f"{game.course}: aiming straight makes par", ", ".join(names), "two at most", len(names) <= 2
            )
        )
    return all(checks)


def rest() -> bool:
    each = -(-WILD // len(list(furnished_tables())))
    found = [(shot.run().seconds, mishaps(shot)) for shot in wild_shots(each)]
    faults = Counter(fault for _, faults in found for fault in faults)
    name = f"{len(found)} full-strength shots (longest {max(found)[0]:.1f} s)"
    return report(name, str(dict(faults) or "no mishap"), "no mishap", not faults)


def seats() -> bool:
    """Between `easy` players, who are quick to simulate."""
    checks = []
    for arena, count in product(ARENAS, (2, 3, 4)):
        games = [
            played("pousse-pousse", {"arena": arena}, ("easy",) * count, seed)[0] for seed in range(SEATED)
        ]
        wins = [sum(has_won(match, seat) for match in games) for seat in range(count)]
        share = max(wins) * count / sum(wins)
        checks.append(report(f"{arena}, {count} seats: {wins}", f"{share:.2f}", "1.5 at most", share <= 1.5))
    return all(checks)


def answers() -> bool:
    """The first flick in each arena, when there is most on the table."""
    times = {}
    for arena, count in product(ARENAS, (2, 3, 4)):
        match = Match(open_game(Setup("pousse-pousse", seated(*["hard"] * count), {"arena": arena})), 1)
        began = time.process_time()
        next(play_on(match))
        times[f"{arena}, {count} seats"] = time.process_time() - began
    slowest = max(times, key=times.__getitem__)
    return report(
        f"hard's slowest break: {slowest}", f"{times[slowest]:.2f} s", "within 1.5 s", times[slowest] <= 1.5
    )


def duel(game_id: str, value: str, games: int) -> bool:
    options, name = {PLACES[game_id][0]: value}, f"{game_id}/{value}"
    duels = [
        played(game_id, options, ("hard", "easy")[:: -1 if seed % 2 else 1], seed) for seed in range(games)
    ]
    wins = sum(has_won(match, seed % 2) for seed, (match, _) in enumerate(duels))
    slowest = max(seconds for _, seconds in duels)
    return report(f"{name}: hard beats easy", f"{wins}/{games}", "80% or more", wins >= 0.8 * games) & report(
        f"{name}: slowest decision", f"{slowest:.2f} s", "within 1.5 s", slowest <= 1.5
    )


def balance(game_id: str, games: int) -> bool:
    even = [played(game_id, {}, ("medium", "medium"), seed)[0] for seed in range(games)]
    starters = fmean(has_won(m, next(step.seat for step in m.log if step.move[0] == "flick")) for m in even)
    by_rules = fmean(match.game.countdown(match.state) != 0 for match in even)
    return report(
        f"{game_id}: whoever starts wins", f"{starters:.0%}", "65% at most", starters <= 0.65
    ) & report(f"{game_id}: ends before the limit", f"{by_rules:.0%}", "90% or more", by_rules >= 0.9)


PARTS = {
    "shots": time_shots,
    "clumsy": clumsy,
    "straight": straight,
    "rest": rest,
    "seats": seats,
    "answers": answers,
    "frames": frames,
}


def measure(name: str, games: int) -> bool:
    if name in PARTS:
        return PARTS[name]()
    game_id, _, value = name.partition("/")
    if name == "balance":
        checks = [balance(game_id, 100) for game_id in PLACES]
    else:
        checks = [duel(game_id, each, games) for each in ([value] if value else PLACES[game_id][1])]
    return all(checks)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=[*PARTS, *PLACES, "balance"])
    parser.add_argument("--games", type=int, default=20)
    args = parser.parse_args()
    verdicts = [measure(name, args.games) for name in args.names]
    sys.exit(not all(verdicts))
