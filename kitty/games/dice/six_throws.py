"""Six throws: multiply each roll by one of 1 to 6, using each of them once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitty.core.bounds import are_faces, are_seats, one_each, within
from kitty.core.chance import Luck
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import ROLL, Event, Move, Seat, put
from kitty.core.result import Result, best, leads_by
from kitty.core.text import Text, text
from kitty.games.dice.rolling import PLUS, TIMES, RollingGame, worked_out

LINES = (1, 2, 3, 4, 5, 6)


def total(sheet: Sequence[int]) -> int:
    return sum(line * roll for line, roll in zip(LINES, sheet, strict=True))


def free_lines(sheet: Sequence[int]) -> tuple[int, ...]:
    return tuple(line for line, roll in zip(LINES, sheet, strict=True) if not roll)


@dataclass(frozen=True, slots=True)
class State:
    sheets: tuple[tuple[int, ...], ...]
    """The roll on each line, or 0."""
    seat: Seat = 0
    die: int | None = None
    """A roll that is yet to be written."""


class SixThrows(RollingGame[State]):
    state_type = State
    has_choices = True
    fortunes = Fortunes({"wrote": Fortune.GAIN})

    def start(self) -> State:
        return State(((0,) * len(LINES),) * len(self.seats))

    def could_reach(self, state: State) -> bool:
        return (
            one_each(self.seats, state.sheets)
            and all(len(sheet) == len(LINES) and within(0, 6, *sheet) for sheet in state.sheets)
            and are_seats(self.seats, state.seat)
            and are_faces(state.die)
        )

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        return [("write", line) for line in free_lines(state.sheets[seat])] if state.die else (ROLL,)

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        return text("Choose one of your empty shelves.") if state.die else text("Roll the die first.")

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        if state.die is None:
            return replace(state, die=luck), [Event("rolled", seat, (luck,))]
        line, sheet = move[1], state.sheets[seat]
        events = [worked_out(seat, state.die, TIMES, line), Event("wrote", seat, (line, state.die))]
        if any(sheet):
            events.append(worked_out(seat, total(sheet), PLUS, state.die * line))
        return State(put(state.sheets, seat, put(sheet, line - 1, state.die)), self.after(seat)), events

    def is_out_of_reach(self, state: State, seat: Seat) -> bool:
        bounds = [
            total([roll or (1 if other == seat else 6) for roll in sheet])
            for other, sheet in enumerate(state.sheets)
        ]
        return leads_by(bounds, seat) > 0 and self.standing(state).winners == (seat,)

    def result(self, state: State) -> Result | None:
        return self.standing(state) if all(state.sheets[-1]) else None

    def standing(self, state: State) -> Result:
        return best([total(sheet) for sheet in state.sheets])


GAME = SixThrows
