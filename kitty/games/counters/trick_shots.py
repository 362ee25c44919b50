"""A trick shot: one flick must send every pink counter out. After a miss, all is set up again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from kitty.core.bounds import within
from kitty.core.chance import Luck
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import Event, Move, Seat
from kitty.core.result import Result
from kitty.core.setup import Setup
from kitty.core.text import Text, text
from kitty.games.counters.arenas import SIZE
from kitty.games.counters.flicking import FlickingGame
from kitty.games.counters.tricks import TRICKS
from kitty.physics.parts import Parts
from kitty.physics.table import Disc

TRIES = 12
STARS = (2, 5, TRIES)
"""A star for each of these numbers of tries that was enough."""
HELP: Move = ("help",)
LAYOUTS = tuple(("trick", number) for number in range(len(TRICKS)))


def is_a_trick(layout: Any) -> bool:
    return layout in LAYOUTS


@dataclass(frozen=True, slots=True)
class State:
    misses: int = 0
    is_solved: bool = False
    is_helped: bool = False

    @property
    def stars(self) -> int:
        """Won, or still to be had. Help costs one, but never the last."""
        earned = sum(self.misses < tries for tries in STARS)
        return earned - (self.is_helped and earned > 1)


class TrickShot(FlickingGame[State]):
    """The first seat plays. The second only owns the pink counters."""

    state_type = State
    size = SIZE
    options = ()
    has_choices = False
    """So the band has no hint and no undo, which would be free."""
    fortunes = Fortunes({"solved": Fortune.GAIN})

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.number = LAYOUTS.index(setup.layout)
        self.trick = TRICKS[self.number]

    def start(self) -> State:
        return State()

    def could_reach(self, state: State) -> bool:
        return within(0, TRIES - state.is_solved, state.misses)

    def turn(self, state: State) -> tuple[Seat, ...]:
        return (0,)

    def parts(self, state: State) -> Parts:
        return self.trick.parts

    def discs(self, state: State) -> tuple[Disc | None, ...]:
        return tuple(Disc(*place) for place in (self.trick.white, *self.trick.pinks))

    def flickable(self, state: State, seat: Seat) -> Sequence[int]:
        return (0,)

    def allows(self, state: State, seat: Seat, move: Move) -> bool:
        return not state.is_helped if move == HELP else super().allows(state, seat, move)

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        return text("Flick your own counter.")

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        if move == HELP:
            return replace(state, is_helped=True), [Event("helped", seat)]
        is_solved = not any(luck[0][1:])
        events = [Event("flicked", seat, move[1:]), Event("solved" if is_solved else "missed", seat)]
        return State(state.misses + (not is_solved), is_solved, state.is_helped), events

    def result(self, state: State) -> Result | None:
        return self.standing(state) if state.is_solved or state.misses >= TRIES else None

    def is_even(self, state: State, before: State | None) -> bool:
        return True

    def standing(self, state: State) -> Result:
        scores = (state.stars * state.is_solved, *[0] * (len(self.seats) - 1))
        return Result((0,) * state.is_solved, scores)
