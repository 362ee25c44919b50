"""The Indian tournament: build diagonals, spoil the other side's, and capture only to end a won game."""

from dataclasses import replace

from kitty.core.game import Move
from kitty.core.grid import FILES, RANKS, Mask, squares_of
from kitty.games.board.duel import Placing
from kitty.games.board.gaits import Play
from kitty.games.counters import indian_tournament as rules
from kitty.games.counters.indian_tournament import (
    CAPTURE_COST,
    DIAGONAL_POINTS,
    LAST_COUNTERS,
    QUIET_LIMIT,
    IndianTournament,
    State,
    four_through,
)
from kitty.games.length import is_short
from kitty.players.board.levels import Temper, choices_at, decide
from kitty.players.search import WIN, Choice, Survey, Tree, by_margin
from kitty.players.thought import Thought

TEMPER = Temper(positions=22_000, attention=0.14, blur=20)
POINT = 30
LINE_STARTS = ((9, sum(FILES[:5]) & sum(RANKS[:5])), (7, sum(FILES[3:]) & sum(RANKS[:5])))
"""The shift along each kind of diagonal, and the squares at which a four can start."""

HEART = sum(FILES[1:7]) & sum(RANKS[1:7])


def _promise(mine: Mask, theirs: Mask) -> int:
    """Twos and threes in fours that the other side has not spoilt."""
    worth = 2 * (mine & HEART).bit_count() + 10 * mine.bit_count()
    for shift, starts in LINE_STARTS:
        clear = starts & ~(theirs | theirs >> shift | theirs >> 2 * shift | theirs >> 3 * shift)
        a, b, c, d = mine, mine >> shift, mine >> 2 * shift, mine >> 3 * shift
        twos = clear & (a & b | c & d | (a | b) & (c | d))
        threes = clear & (a & b & (c | d) | c & d & (a | b))
        worth += 5 * twos.bit_count() + 25 * threes.bit_count()
    return worth


def _hinges(mine: Mask) -> Mask:
    """The squares that would complete a four."""
    hinges = 0
    for shift, starts in LINE_STARTS:
        a, b, c, d = (
            mine & starts,
            mine >> shift & starts,
            mine >> 2 * shift & starts,
            mine >> 3 * shift & starts,
        )
        hinges |= b & c & d | (a & c & d) << shift | (a & b & d) << 2 * shift | (a & b & c) << 3 * shift
    return hinges


def _likely_swap(swapper: Mask, maker: Mask, four: Mask) -> tuple[Mask, Mask]:
    """A guess at the swap: the second of the four, which leaves no three, for the loneliest counter."""
    own = max((1 << square for square in squares_of(swapper)), key=lambda own: _promise(swapper ^ own, 0))
    both = own | 1 << list(squares_of(four))[1]
    return swapper ^ both, maker ^ both


class TournamentTree(Tree):
    """A placing's third number is the mover's lead. A diagonal is one play, removal and swap included."""

    quiet_moves = 2 * QUIET_LIMIT
    sorts_its_plays = True
    mistake = 4 * POINT

    def plays(self, placing: Placing) -> list[Play]:
        hinges = _hinges(placing[0])
        plays = rules.plays(placing[0], placing[1])
        return sorted(plays, key=lambda play: not hinges >> play[0][-1] & 1) if hinges else plays

    def captures(self, placing: Placing) -> list[Play]:
        mine, theirs, _, _ = placing
        hinges = _hinges(mine) & ~(mine | theirs)
        return [
            (path, victim)
            for path, victim in (rules.plays(mine, theirs) if hinges else ())
            if hinges >> path[-1] & 1 and four_through(path[-1], mine ^ 1 << path[0] | 1 << path[-1])
        ]

    def played(self, placing: Placing, play: Play) -> Placing:
        mine, theirs, lead, side = placing
        (start, end), victim = play
        mine, theirs = mine ^ 1 << start | 1 << end, theirs ^ victim
        lead -= CAPTURE_COST * bool(victim)
        if four := four_through(end, mine):
            lead += DIAGONAL_POINTS
            rests = [theirs ^ 1 << square for square in squares_of(theirs)]
            theirs, mine = _likely_swap(min(rests, key=lambda rest: _promise(rest, mine)), mine, four)
        return theirs, mine, -lead, 1 - side

    def restarts_limit(self, placing: Placing, play: Play, then: Placing) -> bool:
        return then[0] != placing[1]

    def verdict(self, placing: Placing) -> int | None:
        return by_margin(placing[2]) if placing[0].bit_count() <= LAST_COUNTERS else None

    def keenness(self, then: Placing, move: Move) -> int:
        return _promise(then[1], then[0])

    def stuck(self, placing: Placing) -> int:
        return self.judge(placing)

    def at_limit(self, placing: Placing) -> int:
        return by_margin(placing[2])

    def judge(self, placing: Placing) -> int:
        mine, theirs, lead, _ = placing
        return POINT * lead + _promise(mine, theirs) - _promise(theirs, mine)


class FirstFourTree(TournamentTree):
    """The short game, which the first diagonal wins."""

    def played(self, placing: Placing, play: Play) -> Placing:
        mine, theirs, lead, side = placing
        (start, end), victim = play
        return theirs ^ victim, mine ^ 1 << start | 1 << end, CAPTURE_COST * bool(victim) - lead, 1 - side

    def verdict(self, placing: Placing) -> int | None:
        return -WIN if _hinges(placing[1]) & placing[1] else super().verdict(placing)

    def least_to_win(self, then: Placing) -> int:
        return 1 if _hinges(then[1]) or then[0].bit_count() == LAST_COUNTERS + 1 else 2


def survey(game: IndianTournament, state: State, earlier_lead: int = 0) -> Survey:
    seat, tree = state.seat, FirstFourTree() if is_short(game.setup) else TournamentTree()
    mine, theirs = state.camps
    lead = earlier_lead + state.scores[seat] - state.scores[1 - seat]
    placing = (mine, theirs, lead, seat)
    if state.phase == "remove":
        four = sum(1 << square for square in state.four)
        choices = [
            Choice(move, (*_likely_swap(theirs ^ 1 << move[1], mine, four), -lead, 1 - seat))
            for move in game.moves(state, seat)
        ]
    elif state.phase == "swap":
        swaps = [(move, 1 << move[1][0] | 1 << move[1][1]) for move in game.moves(state, seat)]
        choices = [Choice(move, (mine ^ both, theirs ^ both, lead, seat), again=True) for move, both in swaps]
    else:
        choices = choices_at(tree, placing, tree.plays(placing), tree.quiet_moves - state.quiet)
    return Survey(tree, placing, choices)


def choose(thought: Thought[IndianTournament, State]) -> Move:
    game, seat = thought.game, thought.seat
    # In a series it is the total that wins.
    lead = sum(leg.scores[seat] - leg.scores[1 - seat] for leg in thought.sight.legs if leg.scores)
    # With only one diagonal to make, even a playmate keeps its mind on it.
    temper = replace(TEMPER, attention=0.6) if is_short(game.setup) else TEMPER
    return decide(thought, survey(game, thought.sight.view, lead), temper)
