"""Racing across the board. With more than two seats, the search races the leading rival only."""

from collections.abc import Sequence
from functools import cache
from heapq import heapify, heappop, heappush
from itertools import count, permutations

from kitty.core.game import Move, Seat
from kitty.core.grid import (
    DARK,
    DIAGONALS,
    SQUARES,
    Mask,
    Square,
    distance,
    file_of,
    mask_of,
    rank_of,
    squares_of,
)
from kitty.core.skill import EASY
from kitty.games.board.corner_race import CornerRace, State
from kitty.games.board.duel import Placing
from kitty.games.board.gaits import Play
from kitty.players.board.levels import Temper, choices_at, decide
from kitty.players.search import WIN, Choice, Survey, Tree, by_margin
from kitty.players.thought import Thought

STEP = 20
WIDTH = 9
"""The most promising plays that are followed below the first move."""

LAST_FEW = 3
HOMEWARD_LOOKS = 40


@cache
def costs(goal: Square, diagonal_only: bool) -> list[int]:
    """How far each square is from a corner. The square of the distance makes stragglers urgent."""
    ways = [
        (abs(file_of(square) - file_of(goal)), abs(rank_of(square) - rank_of(goal))) for square in SQUARES
    ]
    # On diagonals alone, the only way round a blockade is sideways, so that must cost next to nothing.
    straying = 1 if diagonal_only else STEP // 3
    return [(STEP - straying) * sum(way) // 2 + straying * max(way) + sum(way) ** 2 // 4 for way in ways]


class RaceTree(Tree):
    """A placing's third number counts the moves played, and its side is 0 for the thinker."""

    sorts_its_plays = True
    mistake = 4 * STEP

    def __init__(self, game: CornerRace, state: State, seats: tuple[Seat, Seat]) -> None:
        self.game, self.seats = game, seats
        self._bystanders = sum(mask_of(state.counters[seat]) for seat in game.seats if seat not in seats)
        self._keeps_colour = game.directions == DIAGONALS
        self._costs = [costs(game.goals[seat], self._keeps_colour) for seat in seats]
        self._known: tuple[dict[Mask, int], ...] = ({}, {})
        self._pace = len(game.seats)
        self._squatters = [
            game.targets[seat] & ~mask_of(state.counters[seat]) & state.crowd
            if state.played >= game.squatters_count_from * self._pace // 3
            else 0
            for seat in seats
        ]
        """Counters that have sat in a seat's goal for so long that it had better fill the rest."""

    def every_play(self, placing: Placing) -> list[Play]:
        return self.game.plays(placing[0], placing[0] | placing[1] | self._bystanders)

    def plays(self, placing: Placing) -> list[Play]:
        mine, _, _, side = placing
        plays, cost = self.every_play(placing), self._costs[side]
        if (mine & ~self.game.targets[self.seats[side]]).bit_count() <= LAST_FEW:
            plays.sort(key=lambda play: self.way_left(mine ^ 1 << play[0][0] | 1 << play[0][-1], side))
        else:
            plays.sort(key=lambda play: cost[play[0][-1]] - cost[play[0][0]])
        return plays[:WIDTH]

    def played(self, placing: Placing, play: Play) -> Placing:
        mine, theirs, played, side = placing
        path = play[0]
        return theirs, mine ^ 1 << path[0] | 1 << path[-1], played + (self._pace - 1 if side else 1), 1 - side

    def way_left(self, counters: Mask, side: int) -> int:
        known = self._known[side]
        if counters not in known:
            target = self.game.targets[self.seats[side]]
            outside = counters & ~target
            way = sum(map(self._costs[side].__getitem__, squares_of(counters)))
            known[counters] = way + STEP * self._tidying(outside, target & ~counters & ~self._squatters[side])
        return known[counters]

    def _tidying(self, outside: Mask, holes: Mask) -> int:
        """Half-steps for the last counters to find the last holes, which distance to the corner misses."""
        late = outside.bit_count()
        if late > LAST_FEW:
            return late + 2 * LAST_FEW
        walks = min(
            sum(map(self._walk, order, squares_of(holes))) for order in permutations(squares_of(outside))
        )
        return min(walks, late + 2 * LAST_FEW)

    def _walk(self, start: Square, hole: Square) -> int:
        is_barred = self._keeps_colour and (DARK >> start ^ DARK >> hole) & 1
        return len(SQUARES) if is_barred else distance(start, hole)

    def least_to_win(self, then: Placing) -> int:
        if then[2] >= (self.game.squatters_count_from - LAST_FEW * 2) * self._pace:
            return 0
        return (then[1] & ~self.game.targets[self.seats[1 - then[3]]]).bit_count()

    def is_home(self, mine: Mask, theirs: Mask) -> bool:
        return not self.game.targets[self.seats[0]] & ~(mine | theirs | self._bystanders)

    def judge(self, placing: Placing) -> int:
        mine, theirs, _, side = placing
        return self.way_left(theirs, 1 - side) - self.way_left(mine, side)

    def verdict(self, placing: Placing) -> int | None:
        mine, theirs, played, side = placing
        crowd = mine | theirs | self._bystanders
        won = self.game.has_won(self.seats[side], mine, crowd, played)
        lost = self.game.has_won(self.seats[1 - side], theirs, crowd, played)
        return WIN * (won - lost) if won or lost else None

    def stuck(self, placing: Placing) -> int:
        return self.judge(placing)

    def at_limit(self, placing: Placing) -> int:
        mine, theirs = (
            self.game.way_left(self.seats[placing[3] ^ other], tuple(squares_of(placing[other])))
            for other in (0, 1)
        )
        return by_margin(theirs - mine)


def survey(game: CornerRace, state: State) -> Survey:
    seat = state.seat
    rival = min(game.round_from(seat)[1:], key=lambda each: game.way_left(each, state.counters[each]))
    tree = RaceTree(game, state, (seat, rival))
    placing = (mask_of(state.counters[seat]), mask_of(state.counters[rival]), state.played, 0)
    left = 2 * game.countdown(state) - (seat > rival)
    return Survey(tree, placing, choices_at(tree, placing, tree.every_play(placing), left))


def race(thought: Thought[CornerRace, State], temper: Temper, lag: int) -> Move:
    """`lag` is how many squares the playmate is happy to trail by."""
    game, state, seat = thought.game, thought.sight.view, thought.seat
    ways = [game.way_left(each, state.counters[each]) for each in game.seats]
    tree, placing, choices, _ = survey(game, state)
    assert isinstance(tree, RaceTree)
    rival = tree.seats[1]
    onward = [choice for choice in choices if tree.way_left(choice.then[1], 0) < tree.way_left(placing[0], 0)]
    # Shuffling inside the corner is free, and would always look better than a needed step aside.
    outside = [choice for choice in choices if not game.targets[seat] >> choice.move[1][0] & 1]
    useful = list(dict.fromkeys(onward + outside)) or choices
    if thought.grade > EASY:
        return decide(thought, Survey(tree, placing, useful), temper)
    thought.rng.shuffle(onward)
    if winning := [choice for choice in choices if tree.verdict(choice.then) == -WIN]:
        return winning[0].move
    # Only for the stragglers: in a short game, three counters are the whole camp, and it would never err.
    if not onward or (placing[0] & ~game.targets[seat]).bit_count() <= min(
        LAST_FEW, placing[0].bit_count() - 1
    ):
        return _homeward(tree, placing, choices)
    # The playmate always goes on. It looks at more moves when it is left behind, and so finds longer ones.
    noticed = round(thought.between(1, 2, 2, 2)) + LAST_FEW * (ways[seat] - ways[rival] > lag)
    return min(onward[:noticed], key=lambda choice: tree.way_left(choice.then[1], 0)).move


def _homeward(tree: RaceTree, placing: Placing, choices: Sequence[Choice]) -> Move:
    """The first move of a short way to fill the corner, round whatever is in the way and as if it stood still."""
    mine, theirs, _, _ = placing
    seen, order = {mine}, count()
    frontier = [
        (tree.way_left(choice.then[1], 0), next(order), 1, choice.then[1], choice.move) for choice in choices
    ]
    heapify(frontier)
    best = frontier[0]
    for _ in range(HOMEWARD_LOOKS):
        if not frontier:
            break
        _, _, moves, counters, first = entry = heappop(frontier)
        if tree.is_home(counters, theirs):
            return first
        best = min(best, entry)
        for path, _ in tree.every_play((counters, theirs, 0, 0)):
            if (then := counters ^ 1 << path[0] | 1 << path[-1]) not in seen:
                seen.add(then)
                heappush(
                    frontier,
                    (tree.way_left(then, 0) + moves * STEP // 2, next(order), moves + 1, then, first),
                )
    return best[4]
