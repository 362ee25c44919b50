"""The sparrow: you roll for your right-hand neighbour, and a 1 pecks a point from you."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitty.core.chance import Luck
from kitty.core.game import Event, Move, Seat, put
from kitty.core.result import Result, best
from kitty.games.dice.rolling import MINUS, PLUS, RollingGame, worked_out

ROUNDS = 6
SPARROW = 1


@dataclass(frozen=True, slots=True)
class State:
    scores: tuple[int, ...]
    rolls: int = 0

    @property
    def seat(self) -> Seat:
        return self.rolls % len(self.scores)

    @property
    def rounds_left(self) -> int:
        return ROUNDS - self.rolls // len(self.scores)


class Sparrow(RollingGame[State]):
    state_type = State

    def start(self) -> State:
        return State((0,) * len(self.seats))

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        scorer, sign = (seat, MINUS) if luck == SPARROW else (self.after(seat, -1), PLUS)
        line = worked_out(scorer, state.scores[scorer], sign, luck)
        events = [Event("rolled", seat, (luck,)), line]
        events.append(Event("pecked", seat) if luck == SPARROW else Event("gave", seat, (scorer,)))
        return State(put(state.scores, scorer, line.args[-1]), state.rolls + 1), events

    def result(self, state: State) -> Result | None:
        return None if state.rounds_left else self.standing(state)

    def standing(self, state: State) -> Result:
        return best(state.scores)


GAME = Sparrow
