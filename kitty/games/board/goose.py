"""The goose: roll, walk, and do what the square says."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitty.core.bounds import are_faces, are_seats, one_each, within
from kitty.core.chance import Luck
from kitty.core.fortune import Fortune, Fortunes, Shift
from kitty.core.game import Event, Move, Seat
from kitty.core.result import Result, best
from kitty.core.setup import Option
from kitty.core.text import text
from kitty.games.dice.rolling import RollingGame

GOAL = 63
SQUARES = {
    **dict.fromkeys((9, 18, 27, 36, 45, 54), "goose"),
    6: "bridge",
    19: "hotel",
    53: "hotel",
    26: "frog",
    28: "u-turn",
    31: "well",
    42: "nap",
    43: "pumpkin",
    52: "manor",
}
JUMPS = {6: 12, 26: 29, 28: 1, 42: 30, 43: 40}
UNTIL_FREED = -1
WAITS = {"hotel": 1, "manor": 2, "well": UNTIL_FREED}
PRISONS = ("well", "manor")
WELL = Option(
    "well",
    text("The well"),
    {"until-freed": text("Until someone comes"), "two-turns": text("Two turns")},
    {6: "two-turns"},
)


@dataclass(frozen=True, slots=True)
class State:
    squares: tuple[int, ...]
    """0 is off the track."""
    waits: tuple[int, ...]
    """Turns still to miss."""
    seat: Seat = 0
    die: int = 1


def walk(start: int, roll: int) -> tuple[int, ...]:
    return tuple(GOAL - abs(GOAL - start - step) for step in range(1, roll + 1))


def _landing(game: "Goose", event: Event) -> Shift:
    picture = event.args[0]
    is_back = any(SQUARES[square] == picture and to < square for square, to in JUMPS.items())
    return Shift(losers=(event.seat,)) if is_back or picture in WAITS else Shift((event.seat,))


class Goose(RollingGame[State]):
    state_type = State
    options = (WELL,)
    fortunes = Fortunes({"landed": _landing, "freed": Fortune.GAIN})

    @property
    def has_a_ladder(self) -> bool:
        """Whether one climbs out of the well by oneself."""
        return self.setup.options[WELL.name] != WELL.default

    def start(self) -> State:
        return State((0,) * len(self.seats), (0,) * len(self.seats))

    def could_reach(self, state: State) -> bool:
        return (
            one_each(self.seats, state.squares, state.waits)
            and within(0, GOAL, *state.squares)
            and within(UNTIL_FREED, max(WAITS.values()), *state.waits)
            and state.waits.count(UNTIL_FREED) <= 1
            and are_seats(self.seats, state.seat)
            and are_faces(state.die)
        )

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        squares, waits = list(state.squares), list(state.waits)
        path = walk(squares[seat], luck)
        stop = path[-1]
        picture = SQUARES.get(stop, "")
        wait = WAITS["manor"] if picture == "well" and self.has_a_ladder else WAITS.get(picture, 0)
        squares[seat], waits[seat] = JUMPS.get(stop, stop), wait
        events = [Event("rolled", seat, (luck,)), Event("walked", seat, path)]
        if picture:
            events.append(Event("landed", seat, (picture, squares[seat])))
        for other in self.seats:
            if picture in PRISONS and other != seat and squares[other] == stop and waits[other]:
                waits[other] = 0
                events.append(Event("freed", other))
        if picture != "goose" and stop != GOAL:
            while waits[seat := self.after(seat)]:
                if waits[seat] != UNTIL_FREED:
                    waits[seat] -= 1
                    events.append(Event("waited", seat))
        return State(tuple(squares), tuple(waits), seat, luck), events

    def result(self, state: State) -> Result | None:
        return self.standing(state) if GOAL in state.squares else None

    def is_even(self, state: State, before: State | None) -> bool:
        """A missed turn counts as one, and the roll that a goose gives belongs to the same turn."""
        is_back = state.seat == 0 if before is None else state.seat <= before.seat
        return is_back and SQUARES.get(state.squares[state.seat]) != "goose"

    def standing(self, state: State) -> Result:
        return best(state.squares, points=False)


GAME = Goose
