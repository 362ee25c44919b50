"""Kibble: try every way to write what is in hand, then weigh the best of them over the next roll."""

from functools import lru_cache
from itertools import combinations_with_replacement
from math import tanh

from kitty.core.chance import FACES, Luck
from kitty.core.game import ROLL, Move, Seat
from kitty.core.skill import EASY, HARD
from kitty.games.guests.kibble import TOWARDS, Kibble, State
from kitty.games.guests.kibble_sheet import FISH, Filling, Line, Sheet, Values, welcome
from kitty.players.thought import Thought

POSITIONS = 7000
"""No further plan is weighed once this many have been seen."""
PLANS = 8
CHAIN_POSITIONS = 1500
"""A family's sheet may chain bonuses almost without end; past this many, each takes its best box at once."""
EASY_CARE = 0.2

DISCOUNT = 0.8
"""What a gain is still worth after waiting for one more die."""
FISH_WORTH, VALUE_WORTH = 2.5, 1.0
"""In squares of the track."""
CLEAR_LEAD = 7.0
ROLLS = tuple(combinations_with_replacement(FACES, 2))


@lru_cache(maxsize=65536)
def promise(line: Line, seat: Seat, values: Values, fish: int) -> float:
    """The squares that a line has yet to give, less for each die that it must wait for."""
    faces = welcome(line, seat, values)
    if not faces:
        return 0.0
    bonus = line.bonuses[len(values)]
    gift = FISH_WORTH if bonus == FISH else VALUE_WORTH if bonus else 0
    is_last = len(values) + 1 == line.boxes
    # The order of all but the last value never matters, and forgetting it shares the work.
    written = [(*sorted(values), face) for face in faces]
    gains = [
        gift + (line.lure(more, fish) if is_last else promise(line, seat, more, fish)) for more in written
    ]
    gains.sort(reverse=True)
    # Hold out for the best few faces, however many of them that is.
    return max(
        DISCOUNT * sum(gains[:taken]) / (len(FACES) - DISCOUNT * (len(FACES) - taken))
        for taken in range(1, len(gains) + 1)
    )


@lru_cache(maxsize=4096)
def _page_promise(sheet: Sheet, seat: Seat, page: Filling) -> float:
    fish = sheet.fish(page)
    return sum(promise(line, seat, values, fish) for line, values in zip(sheet.lines, page, strict=True))


class _Search:
    def __init__(self, game: Kibble) -> None:
        self.game = game
        self.positions = 0

    def worth(self, state: State, seat: Seat) -> float:
        """From -1 for a lost game to 1 for a won one."""
        if result := self.game.result(state):
            return (1.0 if seat in result.winners else -1.0) if result.winners else 0.0
        sheet = self.game.sheet
        # The nearer the last star, the less time there is for promises to come true.
        time_left = (1 - max(state.stars) / sheet.plate) ** 0.5
        hopes = sum(TOWARDS[side] * _page_promise(sheet, side, page) for side, page in enumerate(state.pages))
        return tanh(TOWARDS[seat] * (state.cat + time_left * hopes) / CLEAR_LEAD)

    def play(self, state: State, move: Move, luck: Luck = None) -> State:
        self.positions += 1
        return self.game.apply(state, state.seat, move, luck)[0]

    def plans(self, start: State) -> dict[State, Move]:
        """Each place where the seat's writing can end, with the first move towards it."""
        seat, enough = start.seat, self.positions + CHAIN_POSITIONS
        first_moves = {self.play(start, move): move for move in self.game.moves(start, seat)}
        ends, unfinished = {}, list(first_moves)
        while unfinished:
            state = unfinished.pop()
            if state.seat != seat or not state.hand:
                ends[state] = first_moves[state]
                continue
            following = [self.play(state, move) for move in self.game.moves(state, seat)]
            if self.positions > enough:
                following = [max(following, key=lambda after: self.worth(after, seat))]
            for after in following:
                if after not in first_moves:
                    first_moves[after] = first_moves[state]
                    unfinished.append(after)
        return ends

    def written_out(self, state: State) -> State:
        """Both players write the dice that are on the table, each die where it looks best."""
        while state.hand:
            seat = state.seat
            following = [self.play(state, move) for move in self.game.moves(state, seat)]
            state = following[max(range(len(following)), key=lambda n: self.worth(following[n], seat))]
        return state

    def outlook(self, state: State, seat: Seat) -> float:
        """The mean worth after the next roll has been written."""
        state = self.written_out(state)
        if self.game.result(state):
            return self.worth(state, seat)
        total = sum(
            len(set(dice)) * self.worth(self.written_out(self.play(state, ROLL, dice)), seat)
            for dice in ROLLS
        )
        return total / len(FACES) ** 2


def choose(thought: Thought[Kibble, State]) -> Move:
    state, seat, search = thought.sight.view, thought.seat, _Search(thought.game)
    if thought.grade <= EASY and thought.rng.random() > thought.between(0.05, EASY_CARE, EASY_CARE, 1):
        return thought.rng.choice(thought.sight.moves)
    plans = search.plans(state)
    ranked = sorted(plans, key=lambda end: -search.worth(end, seat))
    if thought.grade < HARD:
        return plans[ranked[0]]
    outlooks = {}
    for end in ranked[:PLANS]:
        outlooks[end] = search.outlook(end, seat)
        if search.positions >= thought.budget(POSITIONS) or thought.out_of_time():
            break
    return plans[max(outlooks, key=outlooks.__getitem__)]
