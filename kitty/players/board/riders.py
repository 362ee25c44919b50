"""The riders: the teams never meet, so the best horse is the one that leaves the fewest turns to expect."""

from functools import cache
from itertools import combinations_with_replacement

from kitty.core.chance import FACES
from kitty.core.game import Move, put
from kitty.core.skill import GENTLE, HARD, MEDIUM
from kitty.games.board.riders import HOME, HORSES, STABLE, Riders, State, Team, bolter, gallop, running
from kitty.players.thought import Thought

ROUNDS = 80
"""Of refining the expectations, after which they no longer change a choice."""


def ridden(team: Team, horse: int, roll: int, is_exact: bool = True) -> Team:
    return tuple(sorted(put(team, horse, gallop(team[horse], roll, is_exact)[-1])))


def _outcomes(team: Team, roll: int, is_exact: bool) -> set[Team]:
    horse = bolter(team, roll)
    if horse is not None:
        return {tuple(sorted(put(team, horse, STABLE)))}
    return {ridden(team, horse, roll, is_exact) for horse in running(team)}


@cache
def turns_to_expect(horses: int = HORSES, is_exact: bool = True) -> dict[Team, float]:
    teams: list[Team] = list(combinations_with_replacement(range(HOME, STABLE - 1, -1), horses))
    turns = {team[::-1]: 0.0 for team in teams}
    outcomes = {team: [_outcomes(team, roll, is_exact) for roll in FACES] for team in turns if running(team)}
    for _ in range(ROUNDS):
        for team, rolls in outcomes.items():
            turns[team] = 1 + sum(min(map(turns.__getitem__, choices)) for choices in rolls) / len(FACES)
    return turns


def choose(thought: Thought[Riders, State]) -> Move:
    state = thought.sight.view
    team = state.teams[thought.seat]
    horses = running(team)
    thought.rng.shuffle(horses)
    after = {horse: ridden(team, horse, state.die, thought.game.is_exact) for horse in horses}
    if thought.grade == HARD:
        return (
            "ride",
            min(horses, key=lambda horse: turns_to_expect(len(team), thought.game.is_exact)[after[horse]]),
        )
    if thought.grade == MEDIUM:
        return ("ride", max(horses, key=lambda horse: (after[horse].count(HOME), sum(after[horse]))))
    if thought.grade == GENTLE:
        return ("ride", min(horses, key=team.__getitem__))
    # A child gallops with any horse that goes forwards, without counting ahead.
    return ("ride", max(horses, key=lambda horse: sum(after[horse]) > sum(team)))
