"""Search for proofs that each hole can be done in par and each trick shot solved, by a hand that errs.

python -m tools.make.golf_proofs [HOLE...]         rewrites `tests/figures/pars.json` and `aces.json`
python -m tools.make.golf_proofs tricks [N...]     prints the most forgiving way to play each trick shot

A hole's proof is a tree: a flick, then for each of its `slips` the proof from where that slip leaves the counter.
"""

import json
import sys
from collections.abc import Callable
from itertools import islice, product
from math import pi, radians
from pathlib import Path
from random import Random
from typing import Any

from kitty.core.game import Move
from kitty.core.setup import Setup, seated
from kitty.games.counters.flicking import FlickingGame, flick, slipped
from kitty.games.counters.golf_round import GolfRound, State
from kitty.games.counters.holes import COURSES
from kitty.games.counters.trick_shots import LAYOUTS, TrickShot
from kitty.games.counters.tricks import IN_A_SET
from kitty.players.counters.golf_round import ideas, worth
from tools.bench.hands import LIVELY, after, course

FIGURES = Path(__file__).resolve().parents[2] / "tests" / "figures"
ERRS, STEADY = (2.0, 0.05, 0.1), (0.5, 0.02, 0.04)
"""The most by which a hand errs: degrees, a share of the strength, and seconds. The last trick shots need the second."""
IDEAS, FINALISTS, FOLLOWED = 70, 12, 4
WILD_TRIES, POLISHED, POLISHING = 1500, 12, 40

Proof = list[Any]


def slips(move: Move, hand: tuple[float, float, float] = ERRS) -> list[Move]:
    """The flick itself, and then with the worst of each error together."""
    degrees, share, seconds = hand
    errors = product((-degrees, degrees), (-share, share), (-seconds, seconds) if move[4:] else (0,))
    return [move, *(slipped(move, radians(off), more, late) for off, more, late in errors)]


def hand_for(trick: int) -> tuple[float, float, float]:
    return STEADY if trick >= 2 * IN_A_SET else ERRS


def prove(game: GolfRound, state: State, flicks: int) -> Proof | None:
    tried, rng = [], Random(1)
    for idea in islice(ideas(game, state, rng), IDEAS if flicks > 1 else IDEAS // 2):
        move = flick(0, idea[2], idea[3], game.any_moment(state, rng))
        true = after(game, state, move)
        if true.done and all(after(game, state, slip).done for slip in slips(move)[1:]):
            return [*move[2:], [None] * len(slips(move))]
        tried.append((worth(game, true, 0), move))
    if flicks == 1:
        return None
    finalists = [move for _, move in sorted(tried, reverse=True)[:FINALISTS]]
    ends = {move: [after(game, state, slip) for slip in slips(move)] for move in finalists}
    finalists.sort(key=lambda move: -min(worth(game, end, 0) for end in ends[move]))
    for move in finalists[:FOLLOWED]:
        branches: list[Proof | None] = []
        for end in ends[move]:
            left = flicks - (end.cards[0][-1] - state.cards[0][-1])
            branch = prove(game, end, left) if left > 0 and not end.done else None
            if not (branch or end.done):
                break
            branches.append(branch)
        else:
            return [*move[2:], branches]
    return None


def any_flick(game: FlickingGame[Any], state: Any, rng: Random) -> Move:
    return flick(0, rng.uniform(-pi, pi), rng.uniform(0.4, 1), game.any_moment(state, rng))


def most_forgiving(
    game: FlickingGame[Any],
    state: Any,
    is_done: Callable[[Any], bool],
    hand: tuple[float, float, float],
    *known: Move,
) -> tuple[Move | None, str]:
    """Of the flicks that do it at once, the one that survives the most slips, and how that went."""
    rng = Random(1)

    def survived(move: Move) -> float:
        if not is_done(after(game, state, move)):
            return 0.0
        return sum(is_done(after(game, state, slip)) for slip in slips(move, hand)) / len(slips(move))

    wild = (any_flick(game, state, rng) for _ in range(WILD_TRIES))
    found = [move for move in wild if is_done(after(game, state, move))]
    if not (found or known):
        return None, "NOT FOUND"
    share, best = max((survived(move), move) for move in (*known, *found[:POLISHED]))
    for _ in range(POLISHING if share < 1 else 0):
        near = slipped(best, rng.gauss(0, radians(hand[0])), rng.gauss(0, hand[1]), rng.gauss(0, 2 * hand[2]))
        share, best = max((share, best), (survived(near), near))
    return best, f"survives {share:.0%} of slips; {len(found) / WILD_TRIES:.1%} of all flicks do it"


def _kept(name: str, found: dict[str, Any]) -> None:
    file = FIGURES / f"{name}.json"
    proofs = (json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}) | found
    lines = ",\n".join(f'"{hole}":{json.dumps(each, separators=(",", ":"))}' for hole, each in proofs.items())
    file.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


def holes(names: list[str]) -> None:
    for game in map(course, COURSES):
        for index, hole in enumerate(game.holes):
            if hole.name in names or not names:
                start, how = game.teed_up(((0,) * index,)), ""
                _kept("pars", {hole.name: (proof := prove(game, start, hole.par))})
                if game.course in LIVELY:
                    ace, how = most_forgiving(game, start, lambda state: bool(state.done), ERRS)
                    _kept("aces", {hole.name: ace and ace[2:]})
                print(hole.name, "par", hole.par, "proved" if proof else "NOT PROVED", how, flush=True)


def trick(number: int) -> None:
    game = TrickShot(Setup("pousse-pousse", seated("human", "easy"), layout=LAYOUTS[number]))
    known = flick(0, *game.trick.way)
    way, how = most_forgiving(game, game.start(), lambda state: state.is_solved, hand_for(number), known)
    print(number + 1, way and way[2:], how, flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["tricks"]:
        for number in map(int, sys.argv[2:]) if sys.argv[2:] else range(1, len(LAYOUTS) + 1):
            trick(number - 1)
    else:
        holes(sys.argv[1:])
