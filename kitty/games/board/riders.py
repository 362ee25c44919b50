"""The riders: roll, then pick the horse that gallops. It must stop exactly on the last rank."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitty.core.bounds import are_faces, are_seats, one_each, within
from kitty.core.chance import DIE, Chance, Luck
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import ROLL, Event, Move, OpenGame, Seat, put
from kitty.core.result import Result, best
from kitty.core.text import Text, text
from kitty.games.length import LENGTH, is_short

HORSES, SHORT_HORSES = 4, 2
STABLE, HOME = 0, 7
BOLT = 6

Team = tuple[int, ...]
"""The rank of each horse, from `STABLE` to `HOME`."""


@dataclass(frozen=True, slots=True)
class State:
    teams: tuple[Team, ...] = ((STABLE,) * HORSES,) * 2
    seat: Seat = 0
    die: int = 1
    rolled: bool = False
    """Whether the die is waiting for a horse."""


def gallop(start: int, roll: int, is_exact: bool = True) -> tuple[int, ...]:
    """Where it must stop exactly, surplus steps are walked back."""
    steps = roll if is_exact else min(roll, HOME - start)
    return tuple(HOME - abs(HOME - start - step) for step in range(1, steps + 1))


def running(team: Team) -> list[int]:
    return [horse for horse, rank in enumerate(team) if rank != HOME]


def bolter(team: Team, roll: int) -> int | None:
    """The horse that this roll sends back to the stable, if it sends one."""
    return max(running(team), key=team.__getitem__) if roll == BOLT and STABLE not in team else None


class Riders(OpenGame[State]):
    state_type = State
    options = (LENGTH,)
    has_head_starts = True
    fortunes = Fortunes({"bolted": Fortune.LOSS, "arrived": Fortune.GAIN})

    @property
    def is_exact(self) -> bool:
        return not is_short(self.setup)

    @property
    def horses(self) -> int:
        return SHORT_HORSES if is_short(self.setup) else HORSES

    @property
    def most_steps(self) -> int:
        return min(super().most_steps, self.horses - 1)

    @property
    def fair_steps(self) -> int:
        """In a short game, one step is half of the race."""
        return 0 if is_short(self.setup) else super().fair_steps

    def start(self) -> State:
        return State(
            tuple(
                tuple(HOME if horse < self.head_start(seat) else STABLE for horse in range(self.horses))
                for seat in self.seats
            )
        )

    def could_reach(self, state: State) -> bool:
        return (
            one_each(self.seats, state.teams)
            and all(len(team) == self.horses and within(STABLE, HOME, *team) for team in state.teams)
            and are_seats(self.seats, state.seat)
            and are_faces(state.die)
        )

    def turn(self, state: State) -> tuple[Seat, ...]:
        return (state.seat,)

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        return [("ride", horse) for horse in running(state.teams[seat])] if state.rolled else [ROLL]

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        return (
            text("Pick one of your horses that is still running.")
            if state.rolled
            else text("Roll the die first.")
        )

    def chance(self, state: State, seat: Seat, move: Move) -> Chance | None:
        return DIE if move == ROLL else None

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        team = state.teams[seat]
        if move == ROLL:
            events = [Event("rolled", seat, (luck,))]
            horse, stop, die = bolter(team, luck), STABLE, luck
            if horse is None:
                return replace(state, die=luck, rolled=True), events
            events.append(Event("bolted", seat, (horse,)))
        else:
            horse, die = int(move[1]), state.die
            path = gallop(team[horse], die, self.is_exact)
            stop = path[-1]
            events = [Event("rode", seat, (horse, path))]
            if stop == HOME:
                events.append(Event("arrived", seat, (horse,)))
        return State(put(state.teams, seat, put(team, horse, stop)), self.after(seat), die), events

    def result(self, state: State) -> Result | None:
        return None if all(map(running, state.teams)) else self.standing(state)

    def standing(self, state: State) -> Result:
        """Horses home first, then the ground covered."""
        return best([team.count(HOME) * HORSES * HOME + sum(team) for team in state.teams], points=False)


GAME = Riders
