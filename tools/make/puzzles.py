"""Find puzzles in games that the computer plays against itself, prove them, and add them to `assets/puzzles`.

python -m tools.make.puzzles [--seconds 60] [--long 0.04] [--longer] [GAME...]

Without a game, it does those that have no file. `--longer` adds a few long puzzles to a game that has its number already.

A puzzle that is there already is never changed, since people hold stars under its id. `--seconds` is the processor
time for each kind of a game's puzzles; a kind that yields too few in that time stays short.
"""

import argparse
import hashlib
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from math import log2
from random import Random
from typing import Any

import msgspec

from kitty.core.game import AnyGame
from kitty.core.grid import OFF, mask_of, squares_of
from kitty.core.match import AnyMatch, Match
from kitty.core.setup import Player, Setup
from kitty.games.board.duel import Placing, count
from kitty.games.board.gaits import Play
from kitty.games.catalogue import GAMES, open_game
from kitty.players import computer
from kitty.players.analysis import budget_of, survey_of
from kitty.players.board.levels import choices_at
from kitty.players.proof import Proof, TooHardError, margin, target_of
from kitty.players.search import NO_LIMIT, Search, Survey, glance
from kitty.teaching.lesson import changed
from kitty.teaching.lookup import practice_game, puzzles_of
from kitty.teaching.puzzles import PUZZLES, Aim, Branch, Goal, Puzzle, puzzles_in

SHARES = {1: 0.125, 2: 0.3, 3: 0.325, 4: 0.25}
"""By length; the last is for four moves or more."""
LONGEST, LOPSIDED, MOST_BRANCHES, FEWEST_CHOICES = 6, 3, 12, 3
QUICK_LOOK, LONG_LOOK, WHOLE_PROOF, SECOND_OPINION = 2_000, 30_000, 150_000, 3_000
"""In positions."""
CLEARLY, PLAYING = 50, 1_000
ENDINGS, SLIPS = 4, 0.06
EXTRA, TIP_OFF, LONGEST_LOOK = 10, 6_000, 400_000
"""For `--longer`: how many more, and the positions for the playing search and for the proof."""
FIELDS = ("counters", "kings", "seat", "last")


def right_plays(proof: Proof, placing: Placing, moves: int) -> list[Play]:
    return [play for play in proof.tree.every_play(placing) if proof.is_right(placing, play, moves)]


def solution(proof: Proof, placing: Placing, moves: int) -> tuple[Branch, ...]:
    tree, branches = proof.tree, []

    def stubbornness(then: Placing, reply: Play) -> tuple[int, int, int]:
        """The longest way, and then what a player would try: a capture, or the move that looks best."""
        now = tree.played(then, reply)
        needed = next(n for n in range(moves) if proof.reaches(now, n))
        return needed, reply[1].bit_count(), 0 if tree.verdict(now) is not None else -tree.judge(now)

    for play in right_plays(proof, placing, moves):
        then = tree.played(placing, play)
        if proof.is_done(play, then) or not (replies := tree.every_play(then)):
            branches.append(Branch(("move", play[0])))
            continue
        reply = max((stubbornness(then, reply), reply) for reply in replies)[1]
        now = tree.played(then, reply)
        rest = () if proof.reaches(now, 0) else solution(proof, now, moves - 1)
        branches.append(Branch(("move", play[0]), ("move", reply[0]), rest))
    return tuple(branches)


def size(branches: Sequence[Branch]) -> int:
    return sum(1 + size(branch.then) for branch in branches)


def main_line(survey: Survey, branches: Sequence[Branch]) -> list[Placing]:
    tree, line = survey.tree, [survey.placing]
    while branches:
        for move in filter(None, (branches[0].move, branches[0].reply)):
            line.append(tree.played(line[-1], next(p for p in tree.every_play(line[-1]) if p[0] == move[1])))
        branches = branches[0].then
    return line


def greatest_goal(survey: Survey, aim: Aim, positions: int) -> Goal | None:
    """The most that can be forced, in the fewest moves, as far as these positions can tell."""
    goal, pieces = None, 1
    proof = Proof(survey.tree, aim, target_of(aim, pieces, survey.placing), positions)
    with suppress(TooHardError):
        for moves in range(1, LONGEST + 1):
            before = proof.positions
            while proof.reaches(survey.placing, moves):
                goal, pieces = Goal(aim, moves, pieces), pieces + 1
                if aim == "win" or (aim == "capture" and moves > 1) or pieces > survey.placing[1].bit_count():
                    return goal
                proof = Proof(survey.tree, aim, target_of(aim, pieces, survey.placing), proof.positions)
            if (aim == "capture" and goal) or (before - proof.positions) * len(
                survey.choices
            ) > proof.positions:
                break
    return goal


def is_clearly_best(survey: Survey, line: Sequence[Placing]) -> bool:
    """Pieces are not everything, so the search that plays must also prefer the solution to every other move."""
    tree = survey.tree
    others = Search(tree, SECOND_OPINION, bool)
    others.best([choice for choice in survey.choices if choice.then != line[1]])
    if tree.verdict(line[-1]) is not None or not (plays := tree.plays(line[-1])):
        return True
    end = Search(tree, SECOND_OPINION // 2, bool)
    end.best(choices_at(tree, line[-1], plays, NO_LIMIT))
    return (end.score if len(line) % 2 else -end.score) >= others.score + CLEARLY


def rating(survey: Survey, goal: Goal, line: Sequence[Placing], has_sacrifice: bool) -> int:
    """An estimate: by length, by the number of moves to choose from, and by how little the first one promises."""
    looks = {choice.then: glance(survey.tree, choice) for choice in survey.choices}
    likelier = sum(look > looks[line[1]] for look in looks.values()) / len(looks)
    points = 450 + 210 * goal.moves + 50 * log2(len(looks)) + 160 * likelier + 100 * has_sacrifice
    return 10 * round(points / 10)


def puzzle_at(game: AnyGame, state: Any, aim: Aim, positions: int, wanted: Sequence[int]) -> Puzzle | None:
    position = {name: getattr(state, name) for name in FIELDS if hasattr(state, name)}
    state = changed(game.start(), position)
    if game.result(state):
        return None
    survey = tree, placing, choices, _ = survey_of(game, state)
    if len(choices) < FEWEST_CHOICES or (aim == "gain" and abs(margin(placing)) > LOPSIDED):
        return None
    # A position from a longer game may hold what would already have ended this one.
    if tree.verdict(placing) is not None or all(
        tree.verdict(choice.then) is not None for choice in choices[:5]
    ):
        return None
    goal = greatest_goal(survey, aim, positions)
    if not goal or min(goal.moves, 4) not in wanted or (goal.moves == goal.pieces == 1 and aim != "win"):
        return None
    proof = Proof(tree, aim, target_of(aim, goal.pieces, placing), max(WHOLE_PROOF, 2 * positions))
    try:
        if len({tree.played(placing, play) for play in right_plays(proof, placing, goal.moves)}) > 1:
            return None
        branches = solution(proof, placing, goal.moves)
    except TooHardError:
        return None
    line = main_line(survey, branches)
    if size(branches) > MOST_BRANCHES or (aim == "gain" and not is_clearly_best(survey, line)):
        return None
    has_sacrifice = aim == "gain" and any(margin(each) < margin(placing) for each in line[::2])
    id = hashlib.sha256(msgspec.json.encode((game.setup.options, position))).hexdigest()[:8]
    return Puzzle(id, rating(survey, goal, line, has_sacrifice), goal, position, branches, {}, has_sacrifice)


def from_the_near_side(game: AnyGame, state: Any) -> Any:
    """The board is never turned round for a player, so the position is, where the two sides are alike."""
    near, far = game.start().counters
    if not state.seat or len(near) != len(far):
        return state
    last = min(near) + max(far)

    def turned(squares: Iterable[int]) -> tuple[int, ...]:
        return tuple(OFF if square == OFF else last - square for square in squares)

    changes = {"seat": 0, "counters": tuple(map(turned, state.counters[::-1])), "last": turned(state.last)}
    if hasattr(state, "kings"):
        changes["kings"] = mask_of(turned(squares_of(state.kings)))
    return replace(state, **changes)


def played_games(
    game_id: str, only_the_end: bool, options: Mapping[str, str], rng: Random
) -> Iterator[AnyMatch]:
    """Between two middling players. Where only the end matters, it is played again several times."""
    while True:
        skill = rng.uniform(1.8 if only_the_end else 1.2, 2.1)
        players = tuple(
            Player("medium", animal, skill=skill + rng.random() / 100) for animal in ("fox", "owl")
        )
        match = Match(open_game(Setup(game_id, players, dict(options))), 0)
        for _ in range(ENDINGS if only_the_end else 1):
            match = match.rewound(max(0, len(match.log) - 2 * LONGEST))
            match.seed = rng.getrandbits(32)
            while not match.result and len(match.log) < 160:
                (seat,) = match.turn
                is_slip = rng.random() < SLIPS
                match.play(
                    seat,
                    computer.choose(
                        match, seat, "easy" if is_slip else "medium", effort=PLAYING / budget_of(match.game)
                    ),
                )
            yield match


def calm_states(match: AnyMatch, only_the_end: bool) -> Iterator[tuple[int, Any]]:
    """The last first, each with its place in the log. None is in the middle of an exchange."""
    first = len(match.log) - 2 * LONGEST if only_the_end else 0
    for place in reversed(range(max(first, 6), len(match.log))):
        before, state = (match.position_at(each).state for each in (place - 1, place))
        is_calm = only_the_end or sum(count(before.counters)) == sum(count(state.counters))
        if is_calm and match.log[place].move[0] == "move":
            yield place, from_the_near_side(match.game, state)


def is_alike(one: Puzzle, other: Puzzle) -> bool:
    """The same answer, with nearly the same pieces of one's own."""
    own, others = (set(each.position["counters"][each.seat]) for each in (one, other))
    return one.solution[0].move == other.solution[0].move and len(own - others) <= len(own) // 4


def mine(
    game_id: str, options: Mapping[str, str], total: int, had: list[Puzzle], seconds: float, long_looks: float
) -> list[Puzzle]:
    rng, began = Random(f"{game_id}/{options}/{len(had)}"), time.process_time()
    quotas = {moves: round(share * total) for moves, share in SHARES.items()}
    found, games = {puzzle.id: puzzle for puzzle in had}, 0

    def wanted() -> list[int]:
        """More than are needed, to choose from, and to stand in for longer ones that never turn up."""
        lengths = Counter(min(puzzle.goal.moves, 4) for puzzle in found.values())
        return [moves for moves, quota in quotas.items() if lengths[moves] < quota * (1 if moves == 1 else 3)]

    def is_enough() -> bool:
        lengths = Counter(min(puzzle.goal.moves, 4) for puzzle in found.values())
        return all(lengths[moves] >= quota for moves, quota in quotas.items())

    asked, seen = puzzles_of(game_id), set()
    assert asked is not None
    aim, game = asked.aim, practice_game(game_id, Player(), 0, options)
    only_the_end = aim == "win" and asked.found_in is None
    for match in played_games(
        game_id, only_the_end, options if asked.found_in is None else asked.found_in, rng
    ):
        if is_enough() or time.process_time() > began + seconds:
            break
        games, taken = games + 1, list[tuple[int, Puzzle]]()
        for place, state in calm_states(match, only_the_end):
            is_near = bool(taken) and taken[-1][0] - place <= 2 * LONGEST
            is_long = rng.random() < long_looks or (is_near and taken[-1][0] - place == 2)
            if state.counters in seen:
                continue
            seen.add(state.counters)
            puzzle = puzzle_at(game, state, aim, LONG_LOOK if is_long else QUICK_LOOK, wanted())
            # Of the puzzles in one stretch of a game, one is the end of another, or the same chance missed.
            if puzzle and (not is_near or puzzle.goal.moves > taken[-1][1].goal.moves):
                taken[len(taken) - is_near :] = [(place, replace(puzzle, options=dict(options)))]
        for _, puzzle in taken:
            if not any(is_alike(puzzle, other) for other in found.values()):
                found[puzzle.id] = puzzle
    kept = list(had)
    spare = sorted(
        (each for each in found.values() if each not in had), key=lambda each: not each.has_sacrifice
    )
    for moves, quota in quotas.items():
        room = min(quota - sum(min(each.goal.moves, 4) == moves for each in kept), total - len(kept))
        kept += [each for each in spare if min(each.goal.moves, 4) == moves][: max(0, room)]
    rest = sorted(
        (each for each in spare if each not in kept and each.goal.moves > 1),
        key=lambda each: -each.goal.moves,
    )
    kept += rest[: total - len(kept)]
    lengths = dict(sorted(Counter(each.goal.moves for each in kept).items()))
    sacrifices = sum(each.has_sacrifice for each in kept)
    print(
        f"{game_id} {dict(options)}: {len(kept)} of {total}, by length {lengths}, {sacrifices} sacrifices, {games} games",
        flush=True,
    )
    return kept


def is_promising(survey: Survey, aim: Aim) -> bool:
    """Whether the playing search sees something here that it does not see at a glance."""
    search = Search(survey.tree, TIP_OFF, bool)
    search.best(survey.choices)
    gain = search.score - survey.tree.judge(survey.placing)
    return gain > survey.tree.mistake * (1 if aim == "gain" else 2)


def mine_longer(game_id: str, options: Mapping[str, str], had: list[Puzzle], seconds: float) -> list[Puzzle]:
    """Where there are many moves to choose from, a long proof is too dear to try on every position."""
    asked, deadline = puzzles_of(game_id), time.process_time() + seconds
    assert asked is not None
    game, rng = practice_game(game_id, Player(), 0, options), Random(f"{game_id}/longer/{len(had)}")
    wanted = range(min(4, 1 + max(each.goal.moves for each in had)), 5)
    found: list[Puzzle] = []
    for match in played_games(game_id, False, options if asked.found_in is None else asked.found_in, rng):
        for _, state in calm_states(match, False):
            if len(found) == EXTRA or time.process_time() > deadline:
                print(f"{game_id}: more, of {sorted(each.goal.moves for each in found)} moves", flush=True)
                return found
            survey = survey_of(game, state)
            if len(survey.choices) < FEWEST_CHOICES or not is_promising(survey, asked.aim):
                continue
            puzzle = puzzle_at(game, state, asked.aim, LONGEST_LOOK, wanted)
            if puzzle and not any(is_alike(puzzle, other) for other in had + found):
                found.append(replace(puzzle, options=dict(options)))
                break
    return found


def write(game_id: str, puzzles: Sequence[Puzzle]) -> None:
    lines = b",\n".join(map(msgspec.json.encode, puzzles))
    (PUZZLES / f"{game_id}.json").write_bytes(b"[\n" + lines + b"\n]\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument(
        "--long", type=float, default=0.04, help="the share of positions that get a long look"
    )
    parser.add_argument("--longer", action="store_true")
    asked = parser.parse_args()
    for game_id in asked.games or [id for id in GAMES if not (PUZZLES / f"{id}.json").exists()]:
        if not (wanted := puzzles_of(game_id)):
            continue
        old = list(puzzles_in(game_id).values()) if (PUZZLES / f"{game_id}.json").exists() else []
        new = []
        for total, options in wanted.kinds:
            had = [each for each in old if each.options == options and not each.is_warm_up]
            if len(had) < total:
                new += mine(game_id, options, total, had, asked.seconds, asked.long)[len(had) :]
            elif asked.longer:
                new += mine_longer(game_id, options, had, asked.seconds)
        write(game_id, old + new)


if __name__ == "__main__":
    main()
