"""What the search can say about any game of pure skill: how good each move is, and what follows one.

Each function takes the game and `out_of_time` first, so that the thinking process can be asked for it.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from kitty.core.game import AnyGame, Move, Seat
from kitty.players.computer import brain
from kitty.players.proof import Proof
from kitty.players.search import Choice, Search, Survey

Clock = Callable[[], bool]
Line = tuple[tuple[Seat, Move], ...]
LINE_SHARE = 16
"""Each move of a line gets this fraction of the budget of `hard`."""
LOOKING_ON, LONGEST_LINE = 3, 6


def is_of_pure_skill(game_id: str) -> bool:
    return hasattr(brain(game_id), "survey")


def survey_of(game: AnyGame, state: Any) -> Survey:
    module: Any = brain(game.setup.game)
    survey: Survey = module.survey(game, state)
    return survey


def budget_of(game: AnyGame) -> int:
    """That of `hard`, which takes about as long in every game."""
    module: Any = brain(game.setup.game)
    return int(module.TEMPER.positions)


def after(game: AnyGame, state: Any, move: Move) -> Any:
    return game.apply(state, game.turn(state)[0], move, None)[0]


def same_move(game: AnyGame, state: Any, one: Move, other: Move) -> bool:
    """By whatever route."""
    return one == other or replace(after(game, state, one), last=()) == replace(
        after(game, state, other), last=()
    )


def choice_for(choices: Sequence[Choice], move: Move) -> Choice | None:
    """A search knows only one of the routes by which a counter can hop to a square."""

    def ends(each: Move) -> object:
        return (each[1][0], each[1][-1]) if each[0] == "move" else each

    found = [choice for choice in choices if ends(choice.move) == ends(move)]
    return next((choice for choice in found if choice.move == move), found[0] if found else None)


def best_move(game: AnyGame, out_of_time: Clock, state: Any, positions: int) -> Move:
    tree, _, choices, earlier = survey_of(game, state)
    if len(choices) < 2:
        return game.moves(state, game.turn(state)[0])[0]
    return Search(tree, positions, out_of_time, earlier).best(choices).move


def what_follows(
    game: AnyGame, out_of_time: Clock, state: Any, move: Move, at_least: int = 1, is_praise: bool = False
) -> Line:
    """Best play after this move, up to the last capture or other stroke of fortune that is in sight.

    In praise of the move, only up to the last that is the mover's.
    """
    line: list[tuple[Seat, Move]] = []
    (mover,), state, shown = game.turn(state), after(game, state, move), 0
    while len(line) < min(LONGEST_LINE, max(1, shown) + LOOKING_ON) and not game.result(state):
        (seat,) = game.turn(state)
        line.append((seat, best_move(game, out_of_time, state, budget_of(game) // LINE_SHARE)))
        state, events = game.apply(state, seat, line[-1][1], None)
        result = game.result(state)
        gainers = {
            *(each for event in events for each in game.shift(event).gainers),
            *(result.winners if result else ()),
        }
        if mover in gainers if is_praise else gainers or result:
            shown = len(line)
    return tuple(line[: max(shown, 0 if is_praise else at_least)])


def refutation(game: AnyGame, out_of_time: Clock, state: Any, aim: str, target: int, left: int) -> Move:
    """The reply to a wrong move in a puzzle: the strongest of those after which the goal is out of reach."""
    tree, placing, choices, earlier = survey_of(game, state)
    positions = budget_of(game) // LINE_SHARE
    if len(choices) < 2 or choices[0].move[0] != "move" or not left:
        return best_move(game, out_of_time, state, positions)
    plays, proof = {play[0]: play for play in tree.every_play(placing)}, Proof(tree, aim, target)
    scores = Search(tree, positions, out_of_time, earlier).rank(choices, tree.mistake)
    replies = [*scores, *(choice for choice in choices if choice not in scores)]
    sure = (each for each in replies if out_of_time() or proof.refutes(placing, plays[each.move[1]], left))
    return next(sure, replies[0]).move
