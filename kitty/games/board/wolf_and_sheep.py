"""Wolf and sheep: the wolf tries to slip through, and the sheep try to pen it in."""

from collections.abc import Sequence
from dataclasses import replace

from kitty.core.chance import Luck
from kitty.core.fortune import Fortunes
from kitty.core.game import Event, Move, Seat
from kitty.core.grid import (
    ALL,
    DIAGONALS,
    DOWN_DIAGONALS,
    LIGHT,
    OFF,
    RANKS,
    Path,
    direction_of,
    rank_of,
    squares_of,
)
from kitty.core.result import Result
from kitty.core.text import Text, text
from kitty.games.board.duel import Duel, Placing, State
from kitty.games.board.gaits import Play, add_walks, walks

WOLF, SHEEP = 0, 1
DEN = LIGHT & RANKS[0]
FOLD = LIGHT & RANKS[-1]
WAYS = (DIAGONALS, DOWN_DIAGONALS)
STEPS = tuple(walks(ways, 1) for ways in WAYS)


def is_hiding(state: State) -> bool:
    """Whether the wolf has still to pick its square."""
    return state.counters[WOLF] == (OFF,)


class WolfAndSheep(Duel):
    fortunes = Fortunes({})

    def start(self) -> State:
        return State(((OFF,), tuple(squares_of(FOLD))))

    def plays(self, placing: Placing) -> list[Play]:
        mine, theirs, _, side = placing
        plays: list[Play] = []
        add_walks(plays, mine, ALL ^ (mine | theirs), STEPS[side])
        return plays

    def is_quiet(self, placing: Placing, play: Play) -> bool:
        """The sheep never go back, so the game needs no limit."""
        return False

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        return (
            [("place", square) for square in squares_of(DEN)]
            if is_hiding(state)
            else super().moves(state, seat)
        )

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        if is_hiding(state):
            return text("Put the wolf on a light square of its first row.")
        return super().why_not(state, seat, move)

    def objection(self, placing: Placing, path: Path) -> Text:
        if len(path) == 1:
            return text("That piece is stuck.")
        way = direction_of(*path[:2])
        if way not in DIAGONALS:
            return text("Move along a diagonal.")
        if way not in WAYS[placing[3]]:
            return text("Sheep never go backwards.")
        return text("Move one square at a time.")

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        if is_hiding(state):
            placed = replace(state, counters=((move[1],), state.counters[SHEEP]))
            return placed, [Event("placed", seat, (move[1],))]
        return super().apply(state, seat, move, luck)

    def result(self, state: State) -> Result | None:
        if is_hiding(state):
            return None
        if FOLD >> state.counters[WOLF][0] & 1:
            return self.won_by(WOLF, text("The wolf got through!"))
        if self.plays(state.placing):
            return None
        if state.side == WOLF:
            return self.won_by(SHEEP, text("The wolf is trapped!"))
        return self.won_by(WOLF, text("The sheep can't move any more."))

    def standing(self, state: State) -> Result:
        (wolf,), sheep = state.counters
        return (
            self.won_by(WOLF)
            if rank_of(wolf) >= max(map(rank_of, sheep))
            else Result((WOLF, SHEEP), shared=True)
        )

    def countdown(self, state: State) -> None:
        return None


GAME = WolfAndSheep
