"""The royal family: look ahead over every roll of the turn, knowing what each total is likely to earn."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache

from kitty.core.chance import FACES
from kitty.core.game import ROLL, Move
from kitty.core.skill import HARD, MEDIUM
from kitty.games.dice.rolling import STOP
from kitty.games.dice.royal_family import (
    EXTRA,
    GOAL,
    KEEP,
    ROLLS,
    THROW_AWAY,
    RoyalFamily,
    State,
    titles,
)
from kitty.players.thought import Thought

OUT = GOAL + 1
FAR_FETCHED = 1e-4
CONTENT = 12
"""Where a rival is expected to stop, unless someone has done better."""
NERVE = {"gentle": (5, 6, 7, 8, 9, 14, 15), "easy": (8, 9, 10, 11, 12, 13, 14), "medium": (11, 12)}
"""The lower levels roll until they reach one of these, whatever the others have."""

Worth = Callable[[int], float]


@cache
def endings(aim: int, extras: int, total: int = 0, rolls: int = ROLLS) -> dict[int, float]:
    """The chance of each total for a rival who rolls until `aim`."""
    if total >= aim or not rolls + extras:
        return {min(total, OUT): 1.0}
    is_extra = extras and (total + max(FACES) > GOAL or not rolls)
    chances: dict[int, float] = defaultdict(float)
    for die in FACES:
        if is_extra:
            after = endings(aim, extras - 1, total + die * (total + die <= GOAL), rolls)
        else:
            after = endings(aim, extras, total + die, rolls - 1)
        for ending, chance in after.items():
            chances[ending] += chance / len(FACES)
    return chances


@lru_cache(maxsize=1 << 15)
def leaders(*totals: int) -> tuple[int, ...]:
    """The totals that hold a title, which are all that matter to those who are yet to play."""
    ranked = sorted(totals)
    return tuple(total for total, title in zip(ranked, titles(ranked), strict=True) if title)


def prospects(game: RoyalFamily, state: State) -> Worth:
    """How many more coins than the average rival a total is expected to earn."""
    order = game.round_from(state.first)
    done = [state.totals[seat] for seat in order[: state.played]]

    def worth(mine: int) -> float:
        chances = {leaders(*done, mine): 1.0}
        for seat in order[state.played + 1 :]:
            later: dict[tuple[int, ...], float] = defaultdict(float)
            for ahead, chance in chances.items():
                for ending, share in endings(max(CONTENT, *ahead, 0), state.titles[seat]).items():
                    later[leaders(*ahead, ending)] += chance * share
            chances = {ahead: chance for ahead, chance in later.items() if chance > FAR_FETCHED}
        lead = 0.0
        for ahead, chance in chances.items():
            coins = titles(ahead)
            own = coins[ahead.index(mine)] if mine in ahead else 0
            lead += chance * (own - (sum(coins) - own) / (len(order) - 1))
        return lead

    return worth


def best_move(thought: Thought[RoyalFamily, State], worth: Worth) -> Move:
    @cache
    def value(total: int, rolls: int, extras: int) -> float:
        if total >= GOAL:
            return worth(min(total, OUT))
        return max(options(total, rolls, extras).values())

    def options(total: int, rolls: int, extras: int) -> dict[Move, float]:
        found = {STOP: worth(total)}
        if rolls:
            found[ROLL] = sum(value(total + die, rolls - 1, extras) for die in FACES) / len(FACES)
        if extras:
            without = value(total, rolls, extras - 1)
            found[EXTRA] = sum(max(without, value(total + die, rolls, extras - 1)) for die in FACES) / len(
                FACES
            )
        return found

    state, seat = thought.sight.view, thought.seat
    total, left = state.totals[seat], (ROLLS - state.rolls, state.titles[seat] - state.extras)
    if state.seen:
        return KEEP if value(total + state.seen, *left) >= value(total, *left) else THROW_AWAY
    values = options(total, *left)
    return max(thought.sight.moves, key=values.__getitem__)


def choose(thought: Thought[RoyalFamily, State]) -> Move:
    state, moves = thought.sight.view, thought.sight.moves
    if thought.grade == HARD:
        return best_move(thought, cache(prospects(thought.game, state)))
    total = state.totals[thought.seat]
    if state.seen:
        return KEEP if total + state.seen <= GOAL else THROW_AWAY
    if EXTRA in moves and thought.grade == MEDIUM and total + max(FACES) > GOAL:
        return EXTRA
    return STOP if total >= thought.rng.choice(list(NERVE.values())[thought.grade]) else moves[0]
