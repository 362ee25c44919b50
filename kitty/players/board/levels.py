"""The three opponents of the games that are searched: a playmate, a parent and the full search."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from kitty.core.game import Move
from kitty.games.board.duel import Spot
from kitty.games.board.gaits import Play
from kitty.players.search import DECIDED, Choice, Search, Tree, glance
from kitty.players.thought import AnyThought

PARENT_DEPTH = 2
PARENT_SHARE = 4
"""A parent looks at no more than a quarter of the positions that `hard` does."""

CLEAR_LEAD = 50
EASING_OFF = 0.4


@dataclass(frozen=True, slots=True)
class Temper:
    positions: int
    """The budget of `hard`."""
    attention: float
    """How often the playmate spots what looks best. It pays less attention when it is ahead."""
    blur: int = 40
    """How far a parent's judgement of a move can be out."""


def decide(
    thought: AnyThought, tree: Tree, temper: Temper, choices: Sequence[Choice], earlier: Collection[Spot] = ()
) -> Move:
    rng = thought.rng
    choices = rng.sample(choices, len(choices))
    if thought.level == "easy":
        return playmate(thought, tree, temper.attention, choices)
    if thought.level == "medium":
        search = Search(tree, thought.budget(temper.positions // PARENT_SHARE), thought.out_of_time, earlier)
        return search.best(choices, PARENT_DEPTH, lambda: rng.randint(0, temper.blur)).move
    return Search(tree, thought.budget(temper.positions), thought.out_of_time, earlier).best(choices).move


def playmate(thought: AnyThought, tree: Tree, attention: float, choices: Sequence[Choice]) -> Move:
    """It never thinks of the reply and often misses a chance, but it finishes a chain and takes a win."""
    choices = _whole_chains(choices)
    looks = [glance(tree, choice) for choice in choices]
    if sorted(looks)[len(looks) // 2] > CLEAR_LEAD:
        attention *= EASING_OFF
    if max(looks) > DECIDED or thought.rng.random() < attention:
        return choices[looks.index(max(looks))].move
    return choices[0].move


def _whole_chains(choices: Sequence[Choice]) -> list[Choice]:
    paths = [choice.move[1] for choice in choices if choice.move[0] == "move"]
    halfway = {("move", path[:length]) for path in paths for length in range(2, len(path))}
    return [choice for choice in choices if choice.move not in halfway]


def choices_at(tree: Tree, spot: Spot, plays: Sequence[Play], left: int) -> list[Choice]:
    """`left` is the number of moves until the limit."""
    choices = []
    for play in plays:
        then = tree.played(spot, play)
        more = tree.quiet_moves if tree.restarts_limit(spot, play, then) else left - 1
        choices.append(Choice(("move", play[0]), then, more))
    return choices
