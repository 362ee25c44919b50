"""Looking ahead in a game of two sides that move in turn.

Alpha-beta with iterative deepening, a transposition table, ordered moves and a capture extension.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from kitty.core.game import Move
from kitty.core.grid import distance, squares_of
from kitty.games.board.duel import Placing
from kitty.games.board.gaits import Play

WIN = 1_000_000
DECIDED = WIN - 1_000
"""Scores beyond this are forced wins. The sooner the win, the higher the score."""

NO_LIMIT = 10_000
LIMIT_IN_SIGHT = 16
"""Moves from a limit at which the same counters stop being the same position."""

DEEPEST = 60
CLOCK_EVERY = 512


class Tree(ABC):
    """A game as a search sees it. Scores are for the side that moves, and a counter is worth about 100."""

    captures_are_forced = False
    repetition_draws = False
    quiet_moves = NO_LIMIT
    """The moves, of both sides, that a limit allows after one that restarts it."""

    @abstractmethod
    def plays(self, placing: Placing) -> list[Play]:
        """With the captures first."""

    @abstractmethod
    def played(self, placing: Placing, play: Play) -> Placing: ...

    @abstractmethod
    def judge(self, placing: Placing) -> int: ...

    def captures(self, placing: Placing) -> list[Play]:
        """The plays that are too loud to stop looking at."""
        return []

    def verdict(self, placing: Placing) -> int | None:
        """`WIN`, `-WIN` or 0 if the game is plainly over."""
        return None if placing[0] else self.stuck(placing)

    def stuck(self, placing: Placing) -> int:
        """The score of a mover with no move."""
        return -WIN

    def at_limit(self, placing: Placing) -> int:
        return 0

    def keenness(self, then: Placing, move: Move) -> int:
        """How much purpose a child would see in the move that led here: she goes towards the other side."""
        if move[0] != "move" or not then[0]:
            return 0
        start, end = (
            min(distance(square, enemy) for enemy in squares_of(then[0]))
            for square in (move[1][0], move[1][-1])
        )
        return start - end

    def is_as_good_as_won(self, then: Placing) -> bool:
        """Whether the side that has just moved has only to finish."""
        return False

    def restarts_limit(self, placing: Placing, play: Play, then: Placing) -> bool:
        return False


class Choice(NamedTuple):
    move: Move
    then: Placing
    left: int = NO_LIMIT
    """Moves until the limit, once this one is made."""
    again: bool = False
    """Whether the chooser is also the next to move."""


def by_margin(margin: int) -> int:
    return WIN * ((margin > 0) - (margin < 0))


class _SpentError(Exception):
    pass


class Search:
    def __init__(
        self, tree: Tree, positions: int, out_of_time: Callable[[], bool], earlier: Collection[Placing] = ()
    ) -> None:
        self.tree = tree
        self.visited = 0
        self.score = 0
        """Of the choice that `best` gave."""
        self._positions = positions
        self._out_of_time = out_of_time
        self._line = set(earlier) if tree.repetition_draws else set()
        self._table: dict[tuple[Placing, int] | Placing, tuple[int, int, int, Play]] = {}
        """Depth, lower bound, upper bound and best play."""
        self._killers: dict[int, Play] = {}

    def best(
        self,
        choices: Sequence[Choice],
        depth: int = DEEPEST,
        whim: Callable[[], int] = int,
        costs: Mapping[Move, int] | None = None,
    ) -> Choice:
        """The best choice that the budget can find. `whim` gives each one a bonus, to blur the judgement."""
        ranked = [(choice, whim() - (costs or {}).get(choice.move, 0)) for choice in choices]
        ranked.sort(key=lambda pair: -glance(self.tree, pair[0]) - pair[1])
        with suppress(_SpentError):
            for ahead in range(depth):
                top = -2 * WIN
                for index, (choice, bonus) in enumerate(list(ranked)):
                    score = self._weigh(choice, ahead, top - bonus) + bonus
                    if score > top:
                        # The last round's best is weighed first, so whatever beats it is safe to keep.
                        top = self.score = score
                        ranked.insert(0, ranked.pop(index))
                if abs(top) > DECIDED:
                    break
        return ranked[0][0]

    def _weigh(self, choice: Choice, depth: int, floor: int) -> int:
        if choice.again:
            return self._score(choice.then, depth, floor, 2 * WIN, choice.left, 1)
        return -self._score(choice.then, depth, -2 * WIN, -floor, choice.left, 1)

    def _score(self, placing: Placing, depth: int, alpha: int, beta: int, left: int, ply: int) -> int:
        self.visited += 1
        if self.visited > self._positions or (not self.visited % CLOCK_EVERY and self._out_of_time()):
            raise _SpentError
        tree = self.tree
        verdict = tree.verdict(placing)
        if verdict is not None:
            return _sooner(verdict, ply)
        if left <= 0:
            return _sooner(tree.at_limit(placing), ply)
        if placing in self._line:
            return 0
        if depth <= 0:
            return self._settle(placing, alpha, beta, ply)

        key = (placing, left) if left < LIMIT_IN_SIGHT else placing
        first = None
        if known := self._table.get(key):
            seen_to, low, high, first = known
            if seen_to >= depth and (low >= beta or low == high):
                return low
            if seen_to >= depth and high <= alpha:
                return high
        plays = tree.plays(placing)
        if not plays:
            return _sooner(tree.stuck(placing), ply)
        for promising in (self._killers.get(ply), first):
            if promising and promising in plays:
                plays.remove(promising)
                plays.insert(0, promising)

        if tree.repetition_draws:
            self._line.add(placing)
        top, floor = -2 * WIN, alpha
        deeper = depth - (len(plays) > 1 or ply > DEEPEST)
        for play in plays:
            then = tree.played(placing, play)
            more = tree.quiet_moves if tree.restarts_limit(placing, play, then) else left - 1
            score = -self._score(then, deeper, -beta, -floor, more, ply + 1)
            if score > top:
                top, first = score, play
                if score >= beta:
                    self._killers[ply] = play
                    break
                floor = max(floor, score)
        self._line.discard(placing)
        assert first is not None
        self._table[key] = (depth, top if top > alpha else -2 * WIN, top if top < beta else 2 * WIN, first)
        return top

    def _settle(self, placing: Placing, alpha: int, beta: int, ply: int) -> int:
        """Follow the captures until the position is quiet enough to judge."""
        tree = self.tree
        if tree.captures_are_forced:
            captures = tree.captures(placing)
            top = -2 * WIN if captures else tree.judge(placing)
        else:
            top = tree.judge(placing)
            captures = tree.captures(placing) if top < beta else []
        if len(captures) > 1:
            captures.sort(key=lambda play: -play[1].bit_count())
        for play in captures:
            top = max(
                top, -self._score(tree.played(placing, play), 0, -beta, -max(alpha, top), NO_LIMIT, ply + 1)
            )
            if top >= beta:
                break
        return top


def glance(tree: Tree, choice: Choice) -> int:
    """How good a choice looks to someone who does not think of the reply."""
    verdict = tree.verdict(choice.then)
    score = tree.judge(choice.then) if verdict is None else verdict
    return score if choice.again else -score


def _sooner(score: int, ply: int) -> int:
    return score - ply if score == WIN else score + ply if score == -WIN else score
