"""Magic 21: two rolls make a number; 21 beats the doubles, which beat the rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitty.core.bounds import MANY, are_faces, one_each, within
from kitty.core.chance import Luck
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import Event, Move, Seat
from kitty.core.result import Result, best
from kitty.games.dice.rolling import PLUS, RollingGame, worked_out

MAGIC = 21
GOAL = 10


@dataclass(frozen=True, slots=True)
class State:
    scores: tuple[int, ...]
    rolls: tuple[int, ...] = ()
    """The round's rolls, two for each seat; they stay on the table until the next round begins."""

    @property
    def seat(self) -> Seat:
        return len(self.rolls) // 2 % len(self.scores)


def number(dice: Sequence[int]) -> int:
    return 10 * max(dice) + min(dice)


def worth(made: int) -> int:
    return 3 if made == MAGIC else 2 if made % 11 == 0 else 1


def points(*made: int) -> tuple[int, ...]:
    top = max(made, key=lambda each: (worth(each), each))
    return tuple((each == top) * (worth(top) if made.count(top) == 1 else 1) for each in made)


def round_points(rolls: Sequence[int]) -> tuple[int, ...]:
    return points(*(number(rolls[start : start + 2]) for start in range(0, len(rolls), 2)))


class Magic21(RollingGame[State]):
    state_type = State
    fortunes = Fortunes({"scored": Fortune.GAIN})

    def start(self) -> State:
        return State((0,) * len(self.seats))

    def could_reach(self, state: State) -> bool:
        return (
            one_each(self.seats, state.scores)
            and within(0, MANY, *state.scores)
            and len(state.rolls) <= 2 * len(self.seats)
            and are_faces(*state.rolls)
        )

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        rolls = (*state.rolls, luck) if len(state.rolls) < 2 * len(self.seats) else (luck,)
        events = [Event("rolled", seat, (luck,))]
        if len(rolls) % 2 == 0:
            events.append(worked_out(seat, 10 * max(rolls[-2:]), PLUS, min(rolls[-2:])))
            events.append(Event("made", seat, (number(rolls[-2:]),)))
        if len(rolls) < 2 * len(self.seats):
            return State(state.scores, rolls), events
        won = round_points(rolls)
        events += [Event("scored", scorer, (won[scorer],)) for scorer in self.seats if won[scorer]]
        return State(tuple(map(sum, zip(state.scores, won, strict=True))), rolls), events

    def result(self, state: State) -> Result | None:
        return (
            self.standing(state)
            if state.scores.count(top := max(state.scores)) == 1 and top >= GOAL
            else None
        )

    def standing(self, state: State) -> Result:
        return best(state.scores)


GAME = Magic21
