"""The evil 1: five rolls to add up, unless a 1 cuts the turn short."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitty.core.bounds import are_faces, one_each
from kitty.core.chance import Luck
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import Event, Move, Seat, put
from kitty.core.result import Result, best
from kitty.games.dice.rolling import PLUS, RollingGame, worked_out

ROLLS = 5


def turn_is_over(rolls: tuple[int, ...]) -> bool:
    return 1 in rolls or len(rolls) == ROLLS


def score(rolls: tuple[int, ...]) -> int:
    return sum(roll for roll in rolls if roll != 1)


@dataclass(frozen=True, slots=True)
class State:
    rolls: tuple[tuple[int, ...], ...]

    @property
    def seat(self) -> Seat:
        return sum(map(turn_is_over, self.rolls[:-1]))


class EvilOne(RollingGame[State]):
    state_type = State
    has_one_turn = True
    fortunes = Fortunes({"added": Fortune.GAIN, "wicked": Fortune.LOSS})

    def start(self) -> State:
        return State(((),) * len(self.seats))

    def could_reach(self, state: State) -> bool:
        return one_each(self.seats, state.rolls) and all(
            len(rolls) <= ROLLS and are_faces(*rolls) and 1 not in rolls[:-1] for rolls in state.rolls
        )

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        rolls = state.rolls[seat]
        events = [Event("rolled", seat, (luck,))]
        if luck == 1:
            events.append(Event("wicked", seat))
        else:
            events += [worked_out(seat, score(rolls), PLUS, luck), Event("added", seat, (len(rolls) + 1,))]
        return State(put(state.rolls, seat, (*rolls, luck))), events

    def result(self, state: State) -> Result | None:
        return self.standing(state) if turn_is_over(state.rolls[-1]) else None

    def standing(self, state: State) -> Result:
        return best([score(rolls) for rolls in state.rolls])


GAME = EvilOne
