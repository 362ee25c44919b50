"""Wolf and sheep is small enough to solve, so `hard` knows who wins and needs no budget."""

from functools import cache

from kitty.core.game import Move
from kitty.core.grid import ALL, FILES, SIDE, SQUARES, Mask, Square, rank_of, squares_of
from kitty.core.skill import HARD
from kitty.games.board.duel import Placing, State
from kitty.games.board.gaits import Play
from kitty.games.board.wolf_and_sheep import FOLD, SHEEP, STEPS, WOLF, WolfAndSheep, is_hiding
from kitty.players.board.levels import Temper, choices_at, decide
from kitty.players.search import NO_LIMIT, WIN, Choice, Survey, Tree, glance
from kitty.players.thought import Thought

TEMPER = Temper(positions=8_000, attention=0.5, blur=4)
KNOWN = 400
HOPING = 3
"""Moves of its own that a lost side looks ahead for the other's mistakes."""
NOT_LEFT, NOT_RIGHT = ALL ^ FILES[0], ALL ^ FILES[-1]
WOLF_STEPS, SHEEP_STEPS = ([[line[0][1][0][1] for line in lines] for lines in steps] for steps in STEPS)
ABOVE = [ALL & ALL << SIDE * (rank_of(square) + 1) for square in SQUARES]


@cache
def wolf_wins(wolf: Square, flock: Mask) -> bool:
    """With the wolf to move."""
    return any(not flock >> step & 1 and not sheep_win(step, flock) for step in WOLF_STEPS[wolf])


def sheep_win(wolf: Square, flock: Mask) -> bool:
    """With the sheep to move. The hindmost is tried first, because an unbroken line usually wins."""
    if not flock & ABOVE[wolf]:
        return False
    for sheep in sorted(squares_of(flock), reverse=True):
        for step in SHEEP_STEPS[sheep]:
            if step != wolf and not flock >> step & 1 and not wolf_wins(wolf, flock ^ 1 << sheep | 1 << step):
                return True
    return False


def mover_wins(placing: Placing) -> bool:
    mine, theirs, _, side = placing
    return (
        wolf_wins(mine.bit_length() - 1, theirs) if side == WOLF else sheep_win(theirs.bit_length() - 1, mine)
    )


class PastureTree(Tree):
    def __init__(self, game: WolfAndSheep) -> None:
        self.game = game

    def plays(self, placing: Placing) -> list[Play]:
        return self.game.plays(placing)

    def played(self, placing: Placing, play: Play) -> Placing:
        return self.game.played(placing, play)

    def verdict(self, placing: Placing) -> int | None:
        return -WIN if placing[3] == SHEEP and placing[1] & FOLD else None

    def judge(self, placing: Placing) -> int:
        """The wolf wants a short way through. With none open, it wants room, and a ragged line of sheep."""
        side = placing[3]
        wolf, flock = placing[side], placing[1 - side]
        reach, steps = wolf, 0
        while not reach & FOLD:
            left, right = reach & NOT_LEFT, reach & NOT_RIGHT
            wider = reach | (left << 7 | left >> 9 | right << 9 | right >> 7) & ALL & ~flock
            if wider == reach:
                break
            reach, steps = wider, steps + 1
        ragged = rank_of(flock.bit_length() - 1) - rank_of((flock & -flock).bit_length() - 1)
        score = 20 * ragged + 5 * rank_of(wolf.bit_length() - 1)
        score += 300 - 25 * steps if reach & FOLD else reach.bit_count() - 100
        return score if side == WOLF else -score


class SolvedTree(PastureTree):
    """For the coach: it knows who wins, and the rest of its judgement only breaks ties."""

    mistake = KNOWN

    def judge(self, placing: Placing) -> int:
        return (KNOWN if mover_wins(placing) else -KNOWN) + super().judge(placing) // 8


def survey(game: WolfAndSheep, state: State) -> Survey:
    tree, placing = SolvedTree(game), state.placing
    if is_hiding(state):
        dens = [Choice(move, (1 << move[1], *placing[1:]), again=True) for move in game.moves(state, WOLF)]
        return Survey(tree, placing, dens)
    return Survey(tree, placing, choices_at(tree, placing, tree.plays(placing), NO_LIMIT))


def choose(thought: Thought[WolfAndSheep, State]) -> Move:
    state, tree = thought.sight.view, PastureTree(thought.game)
    if is_hiding(state):
        # The sheep can win against every start, so none is better than another.
        return thought.rng.choice(thought.sight.moves)
    choices = choices_at(tree, state.placing, tree.plays(state.placing), NO_LIMIT)
    if thought.grade < HARD:
        return decide(thought, Survey(tree, state.placing, choices), TEMPER)
    thought.rng.shuffle(choices)
    choices.sort(key=lambda choice: -glance(tree, choice))
    winning = next((choice for choice in choices if not mover_wins(choice.then)), None)
    return (winning or max(choices, key=lambda choice: _hope(tree, choice.then, HOPING))).move


def _hope(tree: PastureTree, placing: Placing, moves: int) -> float:
    """The chance that a rival who picks any move throws the win away soon, with the rival to move."""
    replies = [tree.played(placing, reply) for reply in tree.plays(placing)]

    def after(reply: Placing) -> float:
        if mover_wins(reply):
            return 1.0
        plays = tree.plays(reply) if tree.verdict(reply) is None else []
        # Having room is worth a little even when no mistake is in sight.
        hopes = (_hope(tree, tree.played(reply, play), moves - 1) if moves > 1 else 0.01 for play in plays)
        return max(hopes, default=0.0)

    return sum(map(after, replies)) / max(1, len(replies))
