"""Kitty's run: every capture earns a card, and the victim comes back. Collect all eight ranks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitty.core import cards
from kitty.core.bounds import are_cards, are_counters, are_counts, are_seats, one_each
from kitty.core.chance import Luck
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import Event, Move, OpenGame, Seat, put
from kitty.core.grid import ALL, DARK, DIAGONALS, OFF, Mask, Path, direction_of, mask_of, squares_of
from kitty.core.result import Result, best
from kitty.core.text import Text, text
from kitty.games.board.duel import PASS, Counters, moved, passed_over, plain_refusal, story, turns_left
from kitty.games.board.gaits import Play, add_chains, add_walks, leaps, walks
from kitty.games.board.men_and_kings import three_ranks
from kitty.games.length import LENGTH, is_short

WAYS = ((0, 1), (0, -1), *DIAGONALS)
STEPS, LEAPS = walks(WAYS, 1), leaps(WAYS)
RUN = len(cards.RANKS)
SHORT_RUN = 4
LIMIT = 150
PILES = [
    [rank + suit for suit in (cards.SUITS * 3)[pile : pile + 4]] for pile, rank in enumerate(cards.RANKS)
]
"""The pack, by rank. Suits do not matter, so they take turns on top to make a run colourful."""


@dataclass(frozen=True, slots=True)
class State:
    counters: Counters
    """A victim is `OFF` until it is put back."""
    runs: tuple[cards.Cards, ...] = ((), ())
    seat: Seat = 0
    card_due: bool = False
    played: int = 0
    last: Path = ()

    @property
    def camps(self) -> tuple[Mask, Mask]:
        """The mover's counters and the other's."""
        return mask_of(self.counters[self.seat]), mask_of(self.counters[1 - self.seat])

    @property
    def victims(self) -> int:
        return self.counters[1 - self.seat].count(OFF)


def captures(mine: Mask, theirs: Mask) -> list[Play]:
    empty = ALL ^ (mine | theirs)
    leapers = 0
    for shift in (7, 8, 9):
        leapers |= (empty >> shift & theirs) >> shift | (empty << shift & theirs) << shift
    plays: list[Play] = []
    for start in squares_of(mine & leapers):
        add_chains(plays, (start,), 0, theirs, empty | 1 << start, LEAPS, may_stop=True)
    return plays


def plays(mine: Mask, theirs: Mask) -> list[Play]:
    found = captures(mine, theirs)
    add_walks(found, mine, ALL ^ (mine | theirs), STEPS)
    return found


def on_offer(state: State) -> list[cards.Card]:
    """The top card of each pile whose rank the mover lacks."""
    held = {cards.rank(card) for card in state.runs[state.seat]}
    tops = [cards.without(pile, state.runs[1 - state.seat])[0] for pile in PILES]
    return [card for card in tops if cards.rank(card) not in held]


class KittysRun(OpenGame[State]):
    state_type = State
    fortunes = Fortunes({"captured": Fortune.COUP, "took": Fortune.GAIN})

    options = (LENGTH,)

    @property
    def goal(self) -> int:
        return SHORT_RUN if is_short(self.setup) else RUN

    def start(self) -> State:
        return State(tuple(tuple(squares_of(home)) for home in three_ranks(DARK)))

    def could_reach(self, state: State) -> bool:
        return (
            are_counters(state.counters, self.start().counters, state.last)
            and one_each(self.seats, state.runs)
            and are_cards(*state.runs, whole=False)
            and are_seats(self.seats, state.seat)
            and are_counts(state.played)
        )

    def turn(self, state: State) -> tuple[Seat, ...]:
        return (state.seat,)

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        if state.card_due:
            return [("take", card) for card in on_offer(state)]
        if state.victims:
            return [("place", square) for square in squares_of(ALL ^ sum(state.camps))]
        return [("move", path) for path, _ in plays(*state.camps)] or [PASS]

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        if state.card_due:
            return text("Take a card that you don't have yet.")
        if state.victims:
            return text("Put the captured piece on an empty square.")
        mine, theirs = state.camps
        if reason := plain_refusal(move, mine, mine | theirs):
            return reason
        path = move[1]
        if len(path) == 1:
            return text("That piece is stuck.")
        if direction_of(*path[-2:]) not in (None, *WAYS):
            return text("Any way you like, but never sideways!")
        if passed_over(path) & mine:
            return text("You can't jump over your own pieces.")
        return text("Move one square at a time.")

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        match move:
            case ("move", path):
                victims = dict(plays(*state.camps))[path]
                state = replace(state, counters=moved(state.counters, path, victims), last=path)
                events = story(seat, path, victims)
            case ("place", square):
                theirs = state.counters[1 - seat]
                counters = put(state.counters, 1 - seat, put(theirs, theirs.index(OFF), square))
                state, events = (
                    replace(state, counters=counters, card_due=True),
                    [Event("placed", seat, (square,))],
                )
            case ("take", card):
                runs = put(state.runs, seat, (*state.runs[seat], card))
                state, events = replace(state, runs=runs, card_due=False), [Event("took", seat, (card,))]
            case _:
                events = [Event("passed", seat)]
        if not state.victims and not state.card_due:
            state = replace(state, seat=self.after(seat), played=state.played + 1)
        return state, events

    def result(self, state: State) -> Result | None:
        if max(map(len, state.runs)) >= self.goal:
            return self.standing(state)
        if not self.countdown(state):
            return replace(self.standing(state), reason=text("Time is up. Whoever has more cards wins."))
        return None

    def is_even(self, state: State, before: State | None) -> bool:
        return not (state.seat or state.victims or state.card_due)

    def standing(self, state: State) -> Result:
        return best([len(run) for run in state.runs])

    def countdown(self, state: State) -> int:
        return turns_left(LIMIT, state.played)


GAME = KittysRun
