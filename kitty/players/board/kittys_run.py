"""Kitty's run: only captures count, and a victim goes back where it will be taken again."""

from kitty.core import cards
from kitty.core.game import Move
from kitty.core.grid import ALL, FILES, RANKS, Mask
from kitty.games.board import kittys_run as rules
from kitty.games.board.duel import Placing
from kitty.games.board.gaits import Play
from kitty.games.board.kittys_run import LIMIT, RUN, KittysRun, State
from kitty.players.board.levels import Temper, choices_at, decide
from kitty.players.search import WIN, Choice, Survey, Tree, by_margin
from kitty.players.thought import Thought

TEMPER = Temper(positions=50_000, attention=0.04)
CARD = 100
TALLY = 32
"""A placing's third number is the mover's cards times this, plus the other side's."""

INNER_FILES = sum(FILES[1:-1])
MIDFIELD = sum(RANKS[2:6])


def _exposed(counters: Mask, empty: Mask) -> int:
    """The lines along which these counters could be leapt if an enemy came near."""
    inner = counters & INNER_FILES
    return sum(
        (which & empty >> shift & empty << shift).bit_count()
        for which, shift in ((inner, 7), (counters, 8), (inner, 9))
    )


class RunTree(Tree):
    """Victims stay off the board in the search, since the capturer puts them where they do no harm."""

    def __init__(self, goal: int = RUN) -> None:
        self._goal = goal

    def plays(self, placing: Placing) -> list[Play]:
        return rules.plays(placing[0], placing[1])

    def captures(self, placing: Placing) -> list[Play]:
        return rules.captures(placing[0], placing[1])

    def played(self, placing: Placing, play: Play) -> Placing:
        mine, theirs, tally, side = placing
        (path, victims), (my_cards, their_cards) = play, divmod(tally, TALLY)
        tally = their_cards * TALLY + my_cards + victims.bit_count()
        return theirs ^ victims, mine ^ 1 << path[0] | 1 << path[-1], tally, 1 - side

    def verdict(self, placing: Placing) -> int | None:
        return -WIN if placing[2] % TALLY >= self._goal else None

    def stuck(self, placing: Placing) -> int:
        return self.judge(placing)

    def at_limit(self, placing: Placing) -> int:
        return by_margin(placing[2] // TALLY - placing[2] % TALLY)

    def judge(self, placing: Placing) -> int:
        mine, theirs, tally, _ = placing
        empty = ALL ^ (mine | theirs)
        room = (mine & MIDFIELD).bit_count() - (theirs & MIDFIELD).bit_count()
        return (
            CARD * (tally // TALLY - tally % TALLY)
            + 5 * room
            + 2 * (_exposed(theirs, empty) - _exposed(mine, empty))
        )


def survey(game: KittysRun, state: State) -> Survey:
    """Which card is taken makes no difference, so there is then nothing to choose from."""
    seat, tree = state.seat, RunTree(game.goal)
    mine, theirs = state.camps
    my_cards, their_cards = len(state.runs[seat]), len(state.runs[1 - seat])
    left = 2 * LIMIT - state.played
    placing = (mine, theirs, my_cards * TALLY + their_cards, seat)
    if state.card_due:
        return Survey(tree, placing, [])
    if state.victims:
        tally = their_cards * TALLY + my_cards + state.victims
        choices = [
            Choice(move, (theirs | 1 << move[1], mine, tally, 1 - seat), left - 1)
            for move in game.moves(state, seat)
        ]
        return Survey(tree, placing, choices)
    return Survey(tree, placing, choices_at(tree, placing, tree.plays(placing), left))


def choose(thought: Thought[KittysRun, State]) -> Move:
    if thought.sight.view.card_due:
        return min(thought.sight.moves, key=lambda move: cards.strength(move[1]))
    return decide(thought, survey(thought.game, thought.sight.view), TEMPER)
