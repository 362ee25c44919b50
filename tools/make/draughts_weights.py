"""Learn what positions on a hundred squares are worth, from games that the search plays against itself.

python -m tools.make.draughts_weights [--rounds 6] [--games 500] [--positions 150] [--afresh] [--keep FILE]

It needs numpy. Each round plays with the weights of the last, and fits new ones to all the games so far. A position's
target blends the search's later scores with the result. `--keep` stores the games, so that a later run adds to them.
"""

import argparse
import json
import pickle
import zlib
from itertools import combinations, product
from math import exp
from pathlib import Path
from random import Random
from typing import Any

from kitty.core.setup import Setup, seated
from kitty.games.board.draughts import INTERNATIONAL
from kitty.games.catalogue import open_game
from kitty.players.board.big_draughts import SIZE, WEIGHTS, WINDOWS, BigTree, Judge, Weights, traits
from kitty.players.board.levels import choices_at
from kitty.players.search import NO_LIMIT, Search

SHAPES = 3 ** len(WINDOWS[0])
HALF = len(WINDOWS) // 2
SCALE = 110
"""The lead at which a side expects 73% of the points."""
HINDSIGHT = 0.88
"""How much of a position's target comes from the next one's."""
RANDOM_OPENING, LONGEST, DECISIVE = 6, 150, 450
STEPS = 150
PLAIN = Weights([[0] * SHAPES] * HALF, (115, -10, -2, 0), 0)

Sample = tuple[int, int, int, float]
"""White's men, pink's, who moves, and white's share of the points."""


def share(score: float) -> float:
    return 1 / (1 + exp(-max(-20, min(20, score / SCALE))))


def self_play(tree: BigTree, rng: Random, positions: int) -> list[Sample]:
    placing, seen = tree.game.start().placing, []
    for ply in range(LONGEST):
        choices = choices_at(tree, placing, tree.plays(placing), NO_LIMIT)
        if not choices:
            seen.append((placing, float(placing[3])))
            break
        rng.shuffle(choices)
        if len(choices) == 1 or (ply < RANDOM_OPENING and rng.random() < 0.6):
            placing = choices[0].then
            continue
        search = Search(tree, positions, lambda: False)
        choice = search.best(choices, whim=lambda: rng.randint(-3, 3))
        seen.append((placing, share(-search.score if placing[3] else search.score)))
        is_dead = all(side & placing[2] and side.bit_count() <= 3 for side in placing[:2])
        if is_dead or (abs(search.score) > DECISIVE and ply > 40):
            break
        placing = choice.then
    samples, target = [], seen[-1][1]
    for placing, value in reversed(seen):
        target = HINDSIGHT * target + (1 - HINDSIGHT) * value
        if not placing[2] and not tree.captures(placing) and not tree.is_threatened(placing):
            samples.append((placing[placing[3]], placing[1 - placing[3]], placing[3], target))
    return samples


def fit(samples: list[Sample]) -> Weights:
    """A window's table is a sum: of its single men, its pairs, a table that all windows share, and a little of its own."""
    import numpy as np

    def bits(side: int) -> Any:
        packed = b"".join(int(sample[side]).to_bytes(13, "little") for sample in samples)
        return np.unpackbits(np.frombuffer(packed, np.uint8).reshape(-1, 13), 1, SIZE * SIZE, "little")

    white, pink = bits(0), bits(1)
    powers = 3 ** np.arange(len(WINDOWS[0]))
    boards = (white + 2 * pink, (pink + 2 * white)[:, ::-1])
    ours, theirs = (
        np.stack([board[:, window] @ powers + SHAPES * n for n, window in enumerate(WINDOWS[:HALF])])
        for board in boards
    )
    wholes = np.array([(*np.subtract(traits(w, 0), traits(p, 1)), 1 - 2 * side) for w, p, side, _ in samples])
    targets = np.array([sample[3] for sample in samples])
    digits = np.arange(SHAPES)[:, None] // powers % 3
    men = [(place, digits[:, place] == colour) for place, colour in product(range(len(powers)), (1, 2))]
    pairs = [one & other for (a, one), (b, other) in combinations(men, 2) if a != b]
    parts = np.array([man for _, man in men] + pairs, np.float32)

    weights = [
        np.zeros((HALF, len(parts))),
        np.zeros(SHAPES),
        np.zeros((HALF, SHAPES)),
        np.array([*PLAIN.traits, 0.0]),
    ]
    restraints = (0.006, 0.01, 0.03, 0.0)
    speeds, sizes = ([np.zeros_like(each) for each in weights] for _ in range(2))
    for step in range(1, STEPS + 1):
        tables = weights[0] @ parts + weights[1] + weights[2]
        scores = (tables.ravel()[ours] - tables.ravel()[theirs]).sum(0) + wholes @ weights[3]
        errors = 1 / (1 + np.exp(-scores / SCALE)) - targets
        tiled = np.tile(errors, HALF)
        slope = np.bincount(ours.ravel(), tiled, tables.size) - np.bincount(
            theirs.ravel(), tiled, tables.size
        )
        slope = slope.reshape(tables.shape)
        for n, each in enumerate((slope @ parts.T, slope.sum(0), slope, errors @ wholes)):
            pull = each + 10 * restraints[n] * weights[n]
            speeds[n], sizes[n] = 0.9 * speeds[n] + 0.1 * pull, 0.99 * sizes[n] + 0.01 * pull**2
            pace = 1.01 - step / STEPS
            weights[n] -= pace * speeds[n] / (np.sqrt(sizes[n] / (1 - 0.99**step)) + 1e-6)
    *worths, to_move = weights[3].round(2).tolist()
    print(f"{len(samples)} positions, error {errors.std():.4f}, traits {worths}", flush=True)
    return Weights(tables.round().astype(int).tolist(), worths, round(to_move))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name, default in (("rounds", 6), ("games", 500), ("positions", 150)):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--afresh", action="store_true")
    parser.add_argument("--keep", type=Path)
    asked = parser.parse_args()
    game: Any = open_game(Setup("draughts", seated("hard", "hard"), dict(INTERNATIONAL.options)))
    judge = Judge(PLAIN) if asked.afresh else None
    samples = pickle.loads(asked.keep.read_bytes()) if asked.keep and asked.keep.exists() else []
    for _ in range(asked.rounds):
        tree, rng = BigTree(game, judge), Random(len(samples))
        for _ in range(asked.games):
            samples += self_play(tree, rng, asked.positions)
        weights = fit(samples)
        judge = Judge(weights)
        WEIGHTS.write_bytes(zlib.compress(json.dumps(weights, separators=(",", ":")).encode(), 9))
        if asked.keep:
            asked.keep.write_bytes(pickle.dumps(samples))


if __name__ == "__main__":
    main()
