"""Koreno: leap over a friend to land on an enemy."""

from kitty.core.game import Move, Seat
from kitty.core.grid import FILES, RANKS, STRAIGHTS, Path, direction_of, distance, mask_of, named, squares_of
from kitty.core.text import Text, text
from kitty.games.board.duel import Cull, Placing, State, path_of
from kitty.games.board.gaits import Play, add_walks, leaps, walks

WIDTH = 5
FIELD = sum(RANKS[:WIDTH]) & sum(FILES[:WIDTH])
STEPS = walks(STRAIGHTS, 1, FIELD)
LEAPS = leaps(STRAIGHTS, FIELD)
ORDERS = {2: (0, 1), 3: (0, 1, 2, 1), 4: (0, 1, 2, 3)}
"""Seats 1 and 3 take turns for white, and 2 and 4 for pink."""


class Koreno(Cull):
    homes = (
        FIELD & sum(RANKS[:2]) | mask_of(named("d3 e3")),
        FIELD & sum(RANKS[3:]) | mask_of(named("a3 b3")),
    )
    quiet_limit = 30
    short_goal = 6

    def captures(self, placing: Placing) -> list[Play]:
        mine, theirs, _, _ = placing
        # The files beyond the field are empty, so no shift wraps round from one rank to the next.
        leapers = (theirs >> 1 & mine) >> 1 | (theirs << 1 & mine) << 1
        leapers |= (theirs >> 8 & mine) >> 8 | (theirs << 8 & mine) << 8
        return [
            ((start, landing), victim)
            for start in squares_of(leapers & mine)
            for friend, victim, landing in LEAPS[start]
            if friend & mine and victim & theirs
        ]

    def plays(self, placing: Placing) -> list[Play]:
        plays = self.captures(placing)
        add_walks(plays, placing[0], FIELD ^ (placing[0] | placing[1]), STEPS)
        return plays

    def next_seat(self, state: State) -> Seat:
        order = ORDERS[len(self.seats)]
        return order[(state.played + 1) % len(order)] if len(self.seats) > 2 else self.after(state.seat)

    def is_even(self, state: State, before: State | None) -> bool:
        return not state.played % len(ORDERS[len(self.seats)])

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        mine, theirs, _, _ = state.placing
        path = path_of(move)
        if path and mine >> path[0] & 1 and theirs >> path[-1] & 1:
            return text("To capture, jump over one of your own pieces.")
        return super().why_not(state, seat, move)

    def objection(self, placing: Placing, path: Path) -> Text:
        if len(path) == 1:
            return text("That piece is stuck.")
        if direction_of(*path[:2]) not in STRAIGHTS:
            return text("Move in a straight line, not along a diagonal.")
        return (
            text("Move one square at a time.")
            if distance(path[0], path[-1]) > 1
            else text("Stay on the field.")
        )


GAME = Koreno
