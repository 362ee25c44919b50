"""Looking ahead in a game of two sides that move in turn.

Alpha-beta with iterative deepening, a transposition table, ordered moves and a capture extension.
Deep in the tree, moves that have seldom been good are tried less deeply first.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from kitty.core.game import Move
from kitty.core.grid import SIDE, distance, squares_of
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
REDUCED_FROM, TRIED_IN_FULL = 3, 2
"""The depth from which late moves are tried less deeply, and how many are not late."""


class Tree(ABC):
    """A game as a search sees it. Scores are for the side that moves, and a counter is worth about 100."""

    size = SIDE
    captures_are_forced = False
    repetition_draws = False
    sorts_its_plays = False
    """Whether `plays` knows a better order than the search can learn."""
    quiet_moves = NO_LIMIT
    """The moves, of both sides, that a limit allows after one that restarts it."""
    mistake = 70
    """A move that loses this much is worth a word from the coach."""
    safe_margin = 0
    """A lead, for each move still to look at, that a shallower look is trusted to keep. With 0, none is."""

    @abstractmethod
    def plays(self, placing: Placing) -> list[Play]:
        """With the captures first."""

    @abstractmethod
    def played(self, placing: Placing, play: Play) -> Placing: ...

    @abstractmethod
    def judge(self, placing: Placing) -> int: ...

    def every_play(self, placing: Placing) -> list[Play]:
        """Where `plays` leaves out the unpromising ones, which a proof cannot."""
        return self.plays(placing)

    def least_to_win(self, then: Placing) -> int:
        """The side that has just moved needs at least so many more moves."""
        return 0

    def is_threatened(self, placing: Placing) -> bool:
        """Whether the mover is in too much danger to be judged without a move."""
        return False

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
            min(distance(square, enemy, self.size) for enemy in squares_of(then[0]))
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


class Survey(NamedTuple):
    """A state as a search takes it up. The brain of a game of pure skill has `survey(game, state)`."""

    tree: Tree
    placing: Placing
    choices: Sequence[Choice]
    earlier: Collection[Placing] = ()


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
        self._merits: tuple[dict[Play, int], ...] = (defaultdict(int), defaultdict(int))
        """For each side: how often a play has ended the search of a position, less how often it has failed to."""
        self._check_at = 0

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
                    if (
                        index
                        and ahead > 1
                        and self._weigh(choice, ahead, top - bonus, top - bonus + 1) <= top - bonus
                    ):
                        continue
                    score = self._weigh(choice, ahead, top - bonus) + bonus
                    if score > top:
                        # The last round's best is weighed first, so whatever beats it is safe to keep.
                        top = self.score = score
                        ranked.insert(0, ranked.pop(index))
                if abs(top) > DECIDED:
                    break
        return ranked[0][0]

    def rank(self, choices: Sequence[Choice], margin: int, also: Choice | None = None) -> dict[Choice, int]:
        """The scores, best first, of the choices within `margin` of the best, and of `also`. All are seen equally far."""
        scores = {choice: glance(self.tree, choice) for choice in choices}
        order = sorted(choices, key=lambda choice: -scores[choice])
        with suppress(_SpentError):
            for ahead in range(DEEPEST):
                top, found = -2 * WIN, {}
                for choice in order:
                    floor = -2 * WIN if choice == also else max(top - margin - 1, -2 * WIN)
                    if (score := self._weigh(choice, ahead, floor)) > floor:
                        top, found[choice] = max(top, score), score
                scores = found
                order.sort(key=lambda choice: -scores.get(choice, -2 * WIN))
                if all(abs(score) > DECIDED for score in scores.values()) and ahead >= REDUCED_FROM:
                    break
        floor = scores[order[0]] - margin
        return {each: scores[each] for each in order if each == also or scores.get(each, -3 * WIN) >= floor}

    def _weigh(self, choice: Choice, depth: int, floor: int, ceiling: int = 2 * WIN) -> int:
        if choice.again:
            return self._score(choice.then, depth, floor, ceiling, choice.left, 1)
        return -self._score(choice.then, depth, -ceiling, -floor, choice.left, 1)

    def _check(self) -> None:
        if self.visited > self._positions or (self._check_at and self._out_of_time()):
            raise _SpentError
        self._check_at = min(self.visited + CLOCK_EVERY, self._positions)

    def _score(self, placing: Placing, depth: int, alpha: int, beta: int, left: int, ply: int) -> int:
        tree = self.tree
        if left <= 0:
            verdict = tree.verdict(placing)
            return _sooner(tree.at_limit(placing) if verdict is None else verdict, ply)
        may_repeat = tree.repetition_draws and left != tree.quiet_moves
        if may_repeat and placing in self._line:
            return 0
        if depth <= 0:
            return self._settle(placing, alpha, beta, ply, True)
        self.visited += 1
        if self.visited > self._check_at:
            self._check()
        verdict = tree.verdict(placing)
        if verdict is not None:
            return _sooner(verdict, ply)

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
        is_quiet, merits = not plays[0][1], self._merits[ply & 1]
        if len(plays) > 1:
            if tree.safe_margin and depth > 1 and is_quiet and beta - alpha == 1 and abs(beta) < DECIDED:
                margin = tree.safe_margin * depth
                score = self._score(placing, depth * 2 // 5, beta + margin - 1, beta + margin, left, ply)
                if score >= beta + margin:
                    return score if score > DECIDED else score - margin
            if is_quiet and not tree.sorts_its_plays:
                plays.sort(key=merits.__getitem__, reverse=True)
            for promising in (self._killers.get(ply), first):
                if promising and promising in plays:
                    plays.remove(promising)
                    plays.insert(0, promising)

        if tree.repetition_draws:
            self._line.add(placing)
        top, floor = -2 * WIN, alpha
        deeper = depth - (len(plays) > 1 or ply > DEEPEST)
        # Straight after a move that cannot be taken back, neither a limit nor a repetition is a move away.
        is_last = not deeper and left > 1 and not may_repeat
        for index, play in enumerate(plays):
            then = tree.played(placing, play)
            if is_last:
                score = -self._settle(then, -beta, -floor, ply + 1, True)
            else:
                more = tree.quiet_moves if tree.restarts_limit(placing, play, then) else left - 1
                score = floor + 1
                is_late = index >= TRIED_IN_FULL and depth >= REDUCED_FROM and not play[1]
                if is_late or (index and deeper and beta - floor > 1):
                    score = -self._score(then, deeper - is_late, -floor - 1, -floor, more, ply + 1)
                if score > floor:
                    score = -self._score(then, deeper, -beta, -floor, more, ply + 1)
            if score > top:
                top, first = score, play
                if score >= beta:
                    if len(plays) > 1:
                        self._killers[ply] = play
                        merits[play] += depth
                        for failed in plays[:index]:
                            merits[failed] -= 1
                    break
                if score > floor:
                    floor = score
        if tree.repetition_draws:
            self._line.discard(placing)
        assert first is not None
        self._table[key] = (depth, top if top > alpha else -2 * WIN, top if top < beta else 2 * WIN, first)
        return top

    def _settle(self, placing: Placing, alpha: int, beta: int, ply: int, may_flee: bool = False) -> int:
        """Follow the captures until the position is quiet enough to judge."""
        self.visited += 1
        if self.visited > self._check_at:
            self._check()
        tree = self.tree
        verdict = tree.verdict(placing)
        if verdict is not None:
            return _sooner(verdict, ply)
        if not tree.captures_are_forced:
            top = tree.judge(placing)
            if top >= beta or not (plays := tree.captures(placing)):
                return top
        elif plays := tree.captures(placing):
            top = -2 * WIN
        else:
            top = tree.judge(placing)
            if top <= alpha or not may_flee or not tree.is_threatened(placing):
                return top
            top, plays = ply - WIN, tree.plays(placing)
        if len(plays) > 1 and plays[0][1]:
            plays.sort(key=lambda play: -play[1].bit_count())
        for play in plays:
            score = -self._settle(tree.played(placing, play), -beta, -alpha if alpha > top else -top, ply + 1)
            if score > top:
                top = score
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
