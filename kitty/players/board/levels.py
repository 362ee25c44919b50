"""The opponents of the games that are searched: two playmates, a parent and the full search."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitty.core.game import Move
from kitty.core.skill import EASY, HARD, MEDIUM
from kitty.games.board.duel import Placing
from kitty.games.board.gaits import Play
from kitty.players.search import DECIDED, Choice, Search, Survey, Tree, glance
from kitty.players.styles import LIKING, liking
from kitty.players.thought import AnyThought

PARENT_DEPTH, EXPERT_DEPTH = 2, 5
"""From `medium` towards `hard`, the search looks further and its judgement clears."""
PARENT_SHARE = 4
"""A parent looks at no more than a quarter of the positions that `hard` does."""

CLEAR_LEAD = 50
EASING_OFF, CATCHING_UP = 0.25, 3
RECENT = 4
"""Of its own moves, which a computer does not like to take back."""
DITHERING = 12
"""What going back costs a move, against a counter's 100."""
FINISHING_DEPTH, FINISHING_POSITIONS = 4, 1_500


@dataclass(frozen=True, slots=True)
class Temper:
    positions: int
    """The budget of `hard`."""
    attention: float
    """How often the playmate placings what looks best. It eases off when ahead and tries harder when behind."""
    foresight: int = 0
    """The moves that it then looks ahead, in games where one's own move alone says nothing."""
    blur: int = 40
    """How far a parent's judgement of a move can be out."""


def decide(thought: AnyThought, survey: Survey, temper: Temper) -> Move:
    rng, tree, back = thought.rng, survey.tree, going_back(thought)
    choices = rng.sample(survey.choices, len(survey.choices))
    if thought.grade <= EASY:
        return playmate(thought, survey._replace(choices=choices), temper)
    costs = {
        choice.move: DITHERING * (_ends(choice.move) in back) - liking(thought.style, survey, choice)
        for choice in choices
    }
    if thought.skill < HARD:
        beyond = max(0.0, thought.skill - MEDIUM)
        positions = thought.budget(round(temper.positions * (1 + beyond) / PARENT_SHARE))
        depth = round(PARENT_DEPTH + (EXPERT_DEPTH - PARENT_DEPTH) * beyond)
        blur = round(temper.blur * (1 - beyond))
        search = Search(tree, positions, thought.out_of_time, survey.earlier)
        return search.best(choices, depth, lambda: rng.randint(0, blur), costs).move
    search = Search(tree, thought.budget(temper.positions), thought.out_of_time, survey.earlier)
    best = search.best(choices, costs=costs)
    return trickiest(thought, tree, temper, [best, *choices]).move if search.score < -DECIDED else best.move


def trickiest(thought: AnyThought, tree: Tree, temper: Temper, choices: Sequence[Choice]) -> Choice:
    """When every move loses: the one after which the largest share of replies lets the win slip."""
    replies = {
        choice: tree.plays(choice.then)
        for choice in choices
        if not choice.again and tree.verdict(choice.then) is None
    }
    budget = thought.budget(temper.positions) // (2 * sum(map(len, replies.values())) + 1)

    def slips(choice: Choice) -> float:
        worlds = (
            Choice((), tree.played(choice.then, play), choice.left - 1, again=True)
            for play in replies[choice]
        )
        searches = ((Search(tree, budget + 1, thought.out_of_time), world) for world in worlds)
        saved = sum(search.best([world]) is world and search.score > -DECIDED for search, world in searches)
        return saved / max(1, len(replies[choice]))

    return max(replies, key=slips, default=choices[0])


def playmate(thought: AnyThought, survey: Survey, temper: Temper) -> Move:
    """It often misses a chance or a threat, but it goes somewhere, finishes a chain, and ends what it has won."""
    tree, choices, back = survey.tree, _whole_chains(survey.choices), going_back(thought)
    looks = {choice: glance(tree, choice) for choice in choices}
    if max(looks.values()) >= DECIDED:
        return max(choices, key=looks.__getitem__).move
    choices = [choice for choice in choices if _ends(choice.move) not in back] or choices
    if not choices[0].again and tree.is_as_good_as_won(choices[0].then):
        return Search(tree, FINISHING_POSITIONS, thought.out_of_time).best(choices, FINISHING_DEPTH).move
    lead = sorted(looks.values())[len(looks) // 2]
    # A lead that it was given is no reason to ease off.
    is_kind = lead > CLEAR_LEAD and not thought.game.head_start(thought.seat)
    mood = EASING_OFF if is_kind else CATCHING_UP if abs(lead) > CLEAR_LEAD else 1
    if thought.rng.random() < temper.attention * mood * thought.between(0, 1, 1, 1):
        search = Search(tree, temper.positions // PARENT_SHARE, thought.out_of_time)
        return search.best(choices, temper.foresight).move
    plain = [choice for choice in choices if not is_kind or looks[choice] < lead + CLEAR_LEAD] or choices
    return max(
        plain[:2],
        key=lambda choice: (
            LIKING * tree.keenness(choice.then, choice.move) + liking(thought.style, survey, choice)
        ),
    ).move


def going_back(thought: AnyThought) -> set[tuple[int, int] | None]:
    """The starts and ends of the moves that would undo one of its last."""
    own = [
        event.args for event in thought.sight.events[-12 * RECENT :] if event[:2] == ("moved", thought.seat)
    ]
    return {(path[-1], path[0]) for path in own[-RECENT:]}


def _ends(move: Move) -> tuple[int, int] | None:
    return (move[1][0], move[1][-1]) if move[0] == "move" else None


def _whole_chains(choices: Sequence[Choice]) -> list[Choice]:
    paths = [choice.move[1] for choice in choices if choice.move[0] == "move"]
    halfway = {("move", path[:length]) for path in paths for length in range(2, len(path))}
    return [choice for choice in choices if choice.move not in halfway]


def choices_at(tree: Tree, placing: Placing, plays: Sequence[Play], left: int) -> list[Choice]:
    """`left` is the number of moves until the limit."""
    choices = []
    for play in plays:
        then = tree.played(placing, play)
        more = tree.quiet_moves if tree.restarts_limit(placing, play, then) else left - 1
        choices.append(Choice(("move", play[0]), then, more))
    return choices
