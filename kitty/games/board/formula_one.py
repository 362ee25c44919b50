"""Formula one: roll, drive up to that many squares, and hope for no 6. Two laps win."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitty.core.bounds import are_counts, are_distinct, are_faces, are_seats, within
from kitty.core.chance import DIE, Chance, Luck
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import ROLL, Event, Move, OpenGame, Seat, put
from kitty.core.grid import SQUARES, Mask, Path, Square, mask_of
from kitty.core.result import Result, Series, best
from kitty.core.setup import Option, Setup
from kitty.core.text import Text, text
from kitty.games.board.circuit import GRID, Circuit, Circuits, Route
from kitty.games.board.duel import plain_refusal, turns_left

LAPS = 2
SPIN = 6
TURNS = 100


@dataclass(frozen=True, slots=True)
class Car:
    square: Square
    laps: int = 0
    away: bool = False
    """Whether it has crossed the line since it was put on the start, which is not a lap."""

    def driven(self, route: Route) -> "Car":
        return Car(route.path[-1], self.laps + (route.crosses and self.away), self.away or route.crosses)


Cars = tuple[tuple[Car, ...], ...]


@dataclass(frozen=True, slots=True)
class State:
    cars: Cars
    seat: Seat = 0
    die: int = 1
    rolled: bool = False
    played: int = 0
    last: Path = ()


def traffic(cars: Cars) -> Mask:
    return mask_of(car.square for team in cars for car in team)


class FormulaOne(OpenGame[State]):
    state_type = State
    options = (
        Option("cars", text("Cars each"), {"1": text("One car"), "2": text("Two cars")}),
        Option("races_to_win", text("Races"), {"1": text("One race"), "2": text("Championship")}),
    )
    fortunes = Fortunes({"lapped": Fortune.GAIN, "spun": Fortune.LOSS})

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.circuit = Circuit(Circuits.of(setup.layout).counters)
        self.series = Series(wins=int(setup.options["races_to_win"]))

    def start(self) -> State:
        cars = int(self.setup.options["cars"])
        return State(tuple(tuple(map(Car, GRID[seat::2][:cars])) for seat in self.seats))

    def could_reach(self, state: State) -> bool:
        cars = [car for team in state.cars for car in team]
        return (
            list(map(len, state.cars)) == list(map(len, self.start().cars))
            and are_distinct((car.square for car in cars), SQUARES)
            and all(square in SQUARES for square in state.last)
            and within(0, LAPS, *(car.laps for car in cars))
            and are_seats(self.seats, state.seat)
            and are_faces(state.die)
            and are_counts(state.played)
        )

    def start_leg(self, leg: int) -> State:
        return replace(self.start(), seat=leg % len(self.seats))

    def turn(self, state: State) -> tuple[Seat, ...]:
        return (state.seat,)

    def routes(self, cars: Cars, seat: Seat, reach: int) -> list[tuple[int, Route]]:
        """Each drive that is open to the seat, with the number of its car."""
        busy = traffic(cars)
        return [
            (number, route)
            for number, car in enumerate(cars[seat])
            for route in self.circuit.routes(car.square, reach, busy).values()
        ]

    def round_its_lap(self, car: Car) -> tuple[bool, int]:
        return car.away, self.circuit.along[car.square]

    def spun(self, cars: Cars, seat: Seat) -> tuple[int, Car]:
        """The car that a 6 spins, back on the start with its finished laps."""
        number, car = max(enumerate(cars[seat]), key=lambda pair: self.round_its_lap(pair[1]))
        busy = traffic(cars) ^ 1 << car.square
        own_side_first = (GRID[place ^ seat] for place in range(len(GRID)))
        return number, Car(next(square for square in own_side_first if not busy >> square & 1), car.laps)

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        if not state.rolled:
            return [ROLL]
        return [("move", (path[0], path[-1])) for _, (path, _) in self.routes(state.cars, seat, state.die)]

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        if not state.rolled:
            return text("Roll the die first.")
        busy = traffic(state.cars)
        if reason := plain_refusal(move, traffic((state.cars[seat],)), busy | mask_of(self.circuit.counters)):
            return reason
        start, end = move[1][0], move[1][-1]
        if start == end:
            return text("That piece is stuck.")
        if end in self.circuit.routes(start, state.die, 0):
            return text("Another car is in the way.")
        if end in self.circuit.along and start in self.circuit.routes(end, state.die, 0):
            return text("Wrong way! Follow the arrows.")
        return text("Your car can't get that far.")

    def chance(self, state: State, seat: Seat, move: Move) -> Chance | None:
        return DIE if move == ROLL else None

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        cars = state.cars
        ended = replace(
            state, seat=self.after(seat), die=luck or state.die, rolled=False, played=state.played + 1
        )
        if move != ROLL:
            drives = self.routes(cars, seat, state.die)
            number, route = next(each for each in drives if (each[1].path[0], each[1].path[-1]) == move[1])
            car, last = cars[seat][number].driven(route), route.path
            events = [Event("moved", seat, route.path)]
            if car.laps > cars[seat][number].laps:
                events.append(Event("lapped", seat, (car.laps,)))
        elif luck == SPIN:
            (number, car), last = self.spun(cars, seat), ()
            events = [Event("rolled", seat, (luck,)), Event("spun", seat, (number,))]
        elif self.routes(cars, seat, luck):
            return replace(state, die=luck, rolled=True), [Event("rolled", seat, (luck,))]
        else:
            return ended, [Event("rolled", seat, (luck,)), Event("passed", seat)]
        return replace(ended, cars=put(cars, seat, put(cars[seat], number, car)), last=last), events

    def result(self, state: State) -> Result | None:
        if any(car.laps == LAPS for team in state.cars for car in team):
            return self.standing(state)
        if not self.countdown(state):
            return replace(self.standing(state), reason=text("Time is up. Whoever is closest wins."))
        return None

    def is_even(self, state: State, before: State | None) -> bool:
        return not state.rolled and not state.played % len(self.seats)

    def standing(self, state: State) -> Result:
        leads = [max((car.laps, self.round_its_lap(car)) for car in team) for team in state.cars]
        return best([lead == max(leads) for lead in leads], points=False)

    def countdown(self, state: State) -> int:
        return turns_left(TURNS, state.played)


GAME = FormulaOne
