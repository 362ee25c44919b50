"""Progression: roll 1 to 6 in order, then 6 to 1."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitty.core.bounds import are_seats, one_each, within
from kitty.core.chance import FACES, Luck
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import Event, Move, Seat, put
from kitty.core.result import Result, best
from kitty.core.setup import Option
from kitty.core.text import Text, text
from kitty.games.dice.rolling import RollingGame
from kitty.games.length import LENGTH, is_short

COURSES = {"up-and-down": FACES + FACES[::-1], "up": FACES}
SHORT_COURSE = FACES[:4]


@dataclass(frozen=True, slots=True)
class State:
    steps: tuple[int, ...]
    """How many of the course's numbers each seat has rolled."""
    seat: Seat = 0


class Progression(RollingGame[State]):
    state_type = State
    options = (
        Option("course", text("Staircase"), {"up-and-down": text("Up and down"), "up": text("Up only")}),
        LENGTH,
    )
    fortunes = Fortunes({"stepped": Fortune.GAIN})

    @property
    def course(self) -> tuple[int, ...]:
        return SHORT_COURSE if is_short(self.setup) else COURSES[self.setup.options["course"]]

    def why_ignored(self, option: Option, value: str) -> Text | None:
        is_ignored = option is not LENGTH and is_short(self.setup)
        return text("a short game has a staircase of its own") if is_ignored else None

    def start(self) -> State:
        return State((0,) * len(self.seats))

    def could_reach(self, state: State) -> bool:
        return (
            one_each(self.seats, state.steps)
            and within(0, len(self.course), *state.steps)
            and are_seats(self.seats, state.seat)
        )

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        steps, rolled = state.steps[seat], Event("rolled", seat, (luck,))
        if luck != self.course[steps]:
            return State(state.steps, self.after(seat)), [rolled, Event("waited", seat, (luck,))]
        stepped = Event("stepped", seat, (luck, steps + 1))
        return State(put(state.steps, seat, steps + 1), self.after(seat)), [rolled, stepped]

    def result(self, state: State) -> Result | None:
        return self.standing(state) if len(self.course) in state.steps else None

    def standing(self, state: State) -> Result:
        return best(state.steps)


GAME = Progression
