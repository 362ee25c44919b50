"""Whether the computers are fair to a child.

python -m tools.bench.rivals [gentle] [clumsy] [seats] [growing] [purpose] [head-starts] [proposed] [first] [--games N]

Searches run at a small share of their effort, which `easy` and `gentle` hardly notice. Seats alternate.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from math import radians
from random import Random
from statistics import fmean

from kitty.core.game import DEALER
from kitty.core.match import AnyMatch, Match
from kitty.core.setup import STEPS, Player, Setup, seated
from kitty.core.skill import nearest_level
from kitty.family.records import Record
from kitty.games.catalogue import GAMES, find, new_game, offered, open_game
from kitty.games.counters.flicking import flick
from kitty.players import computer
from kitty.players.simulation import play_on
from tools.bench.hands import CLUMSY
from tools.bench.targets import report

EFFORT = 0.05
UNLIKE = ("koreno", "draughts", "mini-memo", "royal-family", "six-throws", "formula-one")
FLICKING = ("pousse-pousse", "vise-juste", "golf")
AGE = 5


def of_skill(skill: float) -> Player:
    return Player(nearest_level(skill), skill=skill)


def played(game_id: str, players: tuple[Player, ...], seed: int, **options: str) -> AnyMatch:
    match = Match(open_game(Setup(game_id, players, options)), seed)
    for _ in play_on(match, EFFORT):
        pass
    return match


def outcome(game_id: str, one: Player, other: Player, seed: int, **options: str) -> bool | None:
    """Whether `one` wins, or None if nobody does."""
    seat = seed % 2
    result = played(game_id, (other, one) if seat else (one, other), seed, **options).result
    assert result is not None
    return None if result.shared or not result.winners else seat in result.winners


def share_won(game_id: str, one: Player, other: Player, games: int) -> float:
    """Of the decided games."""
    outcomes = [outcome(game_id, one, other, seed) for seed in range(games)]
    return fmean([won for won in outcomes if won is not None] or [0])


def clumsy_wins(game_id: str, seed: int) -> bool | None:
    """A hand that picks a plain shot, and errs by up to 20 degrees and 30% of the strength."""
    seat, rng = seed % 2, Random(seed)
    match = Match(open_game(Setup(game_id, (Player("hard"), Player("gentle"))[:: -1 if seat else 1])), seed)
    while not match.result:
        mover = match.turn[0]
        move = (
            match.moves(mover)[0]
            if mover == DEALER
            else computer.choose(match, mover, match.players[mover].kind, 0.001 if mover == seat else EFFORT)
        )
        if mover == seat and move[0] == "flick":
            degrees, share = (rng.uniform(-most, most) for most in CLUMSY)
            move = flick(move[1], move[2] + radians(degrees), min(1.0, move[3] * (1 + share)))
        match.play(mover, move)
    return None if match.result.shared or not match.result.winners else seat in match.result.winners


def clumsy(games: int, ids: list[str]) -> Iterator[bool]:
    for game_id in ids or FLICKING:
        share = fmean(won for seed in range(games) if (won := clumsy_wins(game_id, seed)) is not None)
        yield report(f"{game_id}: a clumsy hand wins against gentle", f"{share:.0%}", "35%", share >= 0.35)


def seats(games: int, ids: list[str]) -> Iterator[bool]:
    for game_id, count in product(ids or FLICKING, (3, 4)):
        results = [played(game_id, (Player("easy"),) * count, seed).result for seed in range(games)]
        shares = [
            count * fmean(1 / len(r.winners) * (seat in r.winners) for r in results if r and r.winners)
            for seat in range(count)
        ]
        found = ", ".join(f"{share:.2f}" for share in shares)
        yield report(
            f"{game_id}: wins over a fair share, of {count}", found, "1.5 at most", max(shares) <= 1.5
        )


def gentle(games: int, ids: list[str]) -> Iterator[bool]:
    for game_id in ids or ("draughts", "koreno", "mini-memo"):
        share = share_won(game_id, Player("random"), Player("gentle"), games)
        yield report(f"{game_id}: random wins against gentle", f"{share:.0%}", "35%", share >= 0.35)


def growing(games: int, ids: list[str]) -> Iterator[bool]:
    """Each stand-in plays as many runs of 40 games as fit in `games`, short ones where there are any."""
    for game_id in ids or UNLIKE:
        options = {
            option.name: option.suggested(AGE)
            for option in find(game_id).rules.options
            if option.name == "length"
        }
        shares = []
        for skill in (0.5, 1.5, 2.5):
            wins = []
            for run in range(max(1, games // 40)):
                record = Record()
                for game in range(40):
                    rival = record.rival_for(AGE)
                    won = outcome(game_id, of_skill(skill), of_skill(rival), 40 * run + game, **options)
                    record = record.grown(rival, won).after(bool(won), None)
                    wins += [bool(won)] * (game >= 10)
            shares.append(fmean(wins))
        found = ", ".join(f"{share:.0%}" for share in shares)
        yield report(
            f"{game_id}: skills 0.5, 1.5, 2.5 win", found, "45 to 70%", all(0.45 <= s <= 0.7 for s in shares)
        )


def beats_a_blocker(game_id: str, seed: int) -> bool:
    """The blocker plays well, but one of its counters never leaves home."""
    seat, players = seed % 2, (Player("easy"), Player("medium"))
    match = Match(open_game(Setup(game_id, players[:: -1 if seat else 1])), seed)
    home = match.state.counters[1 - seat]
    squatter = home[seed // 2 % len(home)]
    while not match.result:
        mover = match.turn[0]
        if mover == seat:
            match.play(mover, computer.choose(match, mover, "easy", EFFORT))
            continue
        goal = match.game.goals[mover]  # type: ignore[attr-defined]
        moves = [move for move in match.moves(mover) if move[1:] and move[1][0] != squatter] or list(
            match.moves(mover)
        )
        match.rng(mover).shuffle(moves)
        match.play(
            mover,
            min(
                moves,
                key=lambda move: (
                    manhattan(move[1][-1], goal) - manhattan(move[1][0], goal) if move[1:] else 0
                ),
            ),
        )
    return match.result.winners == (seat,)


def manhattan(one: int, other: int) -> int:
    return abs(one % 8 - other % 8) + abs(one // 8 - other // 8)


def purpose(games: int, _: list[str]) -> Iterator[bool]:
    for game_id, most in (("chinese-checkers", 120), ("halma", 200)):
        moves = fmean(len(played(game_id, (Player("easy"),) * 2, seed).log) for seed in range(games))
        yield report(f"{game_id}: moves of two easy players", f"{moves:.0f}", str(most), moves <= most)
        share = fmean(beats_a_blocker(game_id, seed) for seed in range(games))
        yield report(f"{game_id}: easy beats a blocker", f"{share:.0%}", "90%", share >= 0.9)


def head_starts(games: int, ids: list[str]) -> Iterator[bool]:
    for game_id in ids or [entry.id for entry in GAMES.values() if entry.rules.has_head_starts]:
        easy = Player("easy")
        level = share_won(game_id, easy, easy, games)
        helped = [
            share_won(game_id, replace(easy, head_start=steps), easy, games) for steps in range(1, STEPS + 1)
        ]
        last = share_won(game_id, replace(easy, head_start=STEPS), Player("medium"), games)
        found = f"{', '.join(f'{share:.0%}' for share in helped)}; {last:.0%}"
        is_met = last >= 0.4 and helped == sorted(helped) and helped[0] > level
        yield report(f"{game_id}: 1, 2, 3 steps v easy; 3 v medium", found, "rising; 40%", is_met)


def tables_with_head_starts(ids: list[str]) -> Iterator[Setup]:
    """At each number of seats, as it comes and with each option that makes the game shorter or another game."""
    for entry in (find(id) for id in ids or GAMES if find(id).rules.has_head_starts):
        for count in range(max(2, entry.min_players), entry.max_players + 1):
            setup = Setup(entry.id, seated(*["easy"] * count))
            yield setup
            for option in offered(open_game(setup)):
                for value in list(option.values)[1:] if option.name in ("length", "pairs", "course") else ():
                    yield replace(setup, options={option.name: value})


def unhelped_share(setup: Setup, games: int, effort: float = EFFORT) -> float:
    """The wins of a `medium` side over a fair share, when every rival is `easy` and has all that may be proposed."""
    table = open_game(setup)
    sides = list(map(table.side_of, table.seats))
    won = []
    for seed in range(games):
        own = seed % len(set(sides))
        players = (
            Player("medium") if s == own else Player("easy", head_start=table.fair_steps) for s in sides
        )
        match = Match(new_game(replace(setup, players=tuple(players))), seed)
        for _ in play_on(match, effort):
            pass
        winners = {sides[seat] for seat in match.standing.winners} or set(sides)
        won.append((own in winners) / len(winners))
    return fmean(won) * len(set(sides))


def proposed(games: int, ids: list[str]) -> Iterator[bool]:
    for setup in tables_with_head_starts(ids):
        if steps := open_game(setup).fair_steps:
            share = unhelped_share(setup, games)
            table = " ".join([setup.game, *setup.options.values(), f"at {len(setup.players)}, {steps} steps"])
            yield report(f"{table}: medium without, over a fair share", f"{share:.2f}", "0.5", share >= 0.5)


def first(games: int, ids: list[str]) -> Iterator[bool]:
    for game_id in ids or ["diagonal-draughts"]:
        for level in ("easy", "medium", "hard"):
            results = [played(game_id, (Player(level),) * 2, seed).result for seed in range(games)]
            score = fmean(0.5 if r.shared or not r.winners else 0 in r.winners for r in results if r)
            yield report(
                f"{game_id}: the first player scores, at {level}",
                f"{score:.0%}",
                "35 to 65%",
                abs(score - 0.5) <= 0.15,
            )


PARTS: dict[str, Callable[[int, list[str]], Iterator[bool]]] = {
    "gentle": gentle,
    "clumsy": clumsy,
    "seats": seats,
    "growing": growing,
    "purpose": purpose,
    "head-starts": head_starts,
    "proposed": proposed,
    "first": first,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    parser.add_argument("--games", type=int, default=80)
    parser.add_argument("--only", nargs="+", default=[], metavar="GAME")
    args = parser.parse_args()
    sys.exit(False in [met for part in args.parts for met in PARTS[part](args.games, args.only)])
