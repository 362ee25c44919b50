"""The evil 1: five rolls to add up, unless a 1 cuts the turn short."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitty.core.bounds import are_faces, one_each, within
from kitty.core.chance import FACES, Luck
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import ROLL, AnyGame, Event, Move, Seat, put
from kitty.core.result import Result, best
from kitty.core.setup import Option, Setup
from kitty.core.text import Text, text
from kitty.games.dice.rolling import PLUS, STOP, RollingGame, worked_out

ROLLS, TURNS = 5, 3
DARE = Option(
    "dare", text("Daring"), {"false": text("One turn each"), "true": text("Stop when you like")}, {6: "true"}
)


def turn_is_over(rolls: tuple[int, ...]) -> bool:
    return 1 in rolls or len(rolls) == ROLLS


def score(rolls: tuple[int, ...]) -> int:
    return sum(roll for roll in rolls if roll != 1)


def _story(seat: Seat, rolls: tuple[int, ...], die: int) -> list[Event]:
    rolled = Event("rolled", seat, (die,))
    if die == 1:
        return [rolled, Event("wicked", seat)]
    return [rolled, worked_out(seat, score(rolls), PLUS, die), Event("added", seat, (len(rolls) + 1,))]


@dataclass(frozen=True, slots=True)
class State:
    rolls: tuple[tuple[int, ...], ...]

    @property
    def seat(self) -> Seat:
        return sum(map(turn_is_over, self.rolls[:-1]))

    def points(self, seat: Seat) -> int:
        return score(self.rolls[seat])


class EvilOne(RollingGame[State]):
    state_type = State
    options = (DARE,)
    has_one_turn = True
    fortunes = Fortunes({"added": Fortune.GAIN, "wicked": Fortune.LOSS})

    @classmethod
    def variant(cls, setup: Setup) -> type[AnyGame]:
        return Dare if setup.options[DARE.name] == "true" else cls

    def start(self) -> State:
        return State(((),) * len(self.seats))

    def could_reach(self, state: State) -> bool:
        return one_each(self.seats, state.rolls) and all(
            len(rolls) <= ROLLS and are_faces(*rolls) and 1 not in rolls[:-1] for rolls in state.rolls
        )

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        rolls = state.rolls[seat]
        return State(put(state.rolls, seat, (*rolls, luck))), _story(seat, rolls, luck)

    def result(self, state: State) -> Result | None:
        return self.standing(state) if turn_is_over(state.rolls[-1]) else None

    def standing(self, state: State) -> Result:
        return best([score(rolls) for rolls in state.rolls])


@dataclass(frozen=True, slots=True)
class DareState:
    rolls: tuple[tuple[int, ...], ...]
    """Each seat's in its latest turn."""
    kept: tuple[tuple[int, ...], ...]
    """Each seat's points from each of its finished turns."""

    @property
    def seat(self) -> Seat:
        return sum(map(len, self.kept)) % len(self.kept)

    @property
    def is_over(self) -> bool:
        return len(self.kept[-1]) == TURNS

    def points(self, seat: Seat) -> int:
        """With those that are still at stake."""
        return sum(self.kept[seat]) + score(self.rolls[seat]) * (seat == self.seat and not self.is_over)


class Dare(RollingGame[DareState]):
    """Three turns each. A player may stop and keep the turn's points, which a 1 would lose."""

    state_type = DareState
    options = (DARE,)
    has_choices = True
    fortunes = EvilOne.fortunes

    def start(self) -> DareState:
        nothing = ((),) * len(self.seats)
        return DareState(nothing, nothing)

    def could_reach(self, state: DareState) -> bool:
        if not one_each(self.seats, state.rolls, state.kept):
            return False
        turns = [len(kept) for kept in state.kept]
        return (
            all(len(rolls) <= ROLLS and are_faces(*rolls) and 1 not in rolls[:-1] for rolls in state.rolls)
            and within(0, ROLLS * max(FACES), *sum(state.kept, ()))
            and turns == sorted(turns, reverse=True)
            and turns[0] <= min(TURNS, turns[-1] + 1)
            and (state.is_over or not turn_is_over(state.rolls[state.seat]))
        )

    def moves(self, state: DareState, seat: Seat) -> Sequence[Move]:
        return (ROLL, STOP) if state.rolls[seat] else (ROLL,)

    def why_not(self, state: DareState, seat: Seat, move: Move) -> Text:
        return text("Roll the die first.")

    def apply(
        self, state: DareState, seat: Seat, move: Move, luck: Luck
    ) -> tuple[DareState, Sequence[Event]]:
        rolls, events = state.rolls[seat], []
        if move == ROLL:
            rolls, events = (*rolls, luck), _story(seat, rolls, luck)
            state = replace(state, rolls=put(state.rolls, seat, rolls))
            if not turn_is_over(rolls):
                return state, events
        won = 0 if 1 in rolls else score(rolls)
        state = replace(state, kept=put(state.kept, seat, (*state.kept[seat], won)))
        if not state.is_over:
            state = replace(state, rolls=put(state.rolls, state.seat, ()))
        return state, [*events, *[Event("kept", seat, (won,))] * bool(won)]

    def result(self, state: DareState) -> Result | None:
        return self.standing(state) if state.is_over else None

    def standing(self, state: DareState) -> Result:
        return best([sum(kept[: len(state.kept[-1])]) for kept in state.kept])


GAME = EvilOne
