"""Vise juste: throw the stake at the target, and keep it if an even number stop there."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from math import ceil, cos, dist, sin, sqrt, tau
from random import Random

from kitty.core.bounds import are_counts, one_each, within
from kitty.core.chance import Chance, Luck, Pick
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import DEALER, Event, Move, Seat
from kitty.core.result import Result, best
from kitty.core.setup import AIMING_LINE, Option
from kitty.core.text import Text, plural, text
from kitty.games.counters.flicking import FlickingGame, Poses, Slide, is_numbers, outcome, velocity
from kitty.physics.parts import Place
from kitty.physics.table import RADIUS, Disc

PURSE = 12
HAND = (-140.0, 0.0)
TARGET = (95.0, 0.0)
TARGET_RADIUS = 66.0
PLACES = tuple((float(x), float(y)) for x in range(45, 126, 20) for y in range(-30, 51, 20))
"""Where a moving target may be set."""
SOMEWHERE_NEW = 44.0
SET_TARGET: Move = ("set-target",)
IN_A_RING = 8
SCATTER = (0.022, 0.005)
"""The spread of the speeds in a handful, as a share of the throw: for any, and more for each counter."""
THROWS = Option(
    "throws", text("Throws in all"), {str(n): plural("{n} throw", "{n} throws", n) for n in (10, 6, 20)}
)
MOVING = Option("target", text("The target"), {"still": text("Keeps still"), "moving": text("Moves about")})

Launch = tuple[tuple[float, float, float], ...]
"""Each counter's velocity and spin as it leaves the hand."""


@dataclass(frozen=True, slots=True)
class State:
    purses: tuple[int, ...] = (PURSE, PURSE)
    """With the stake still in them."""
    stake: int = 0
    throws: int = 0
    target: Place = TARGET
    set_for: int = 0
    """The throw for which the target was last set."""

    @property
    def thrower(self) -> Seat:
        return self.throws % len(self.purses)

    @property
    def opponent(self) -> Seat:
        return (self.throws + 1) % len(self.purses)

    @property
    def highest_stake(self) -> int:
        return min(self.purses[self.thrower], self.purses[self.opponent])


def posts(target: Place) -> tuple[Disc, ...]:
    return tuple(
        Disc(target[0], target[1] + side * TARGET_RADIUS, radius=11.0, fixed=True) for side in (-1, 1)
    )


def handful(count: int) -> tuple[Disc, ...]:
    """Lying close together without touching: a ring, with one in the middle when there is room, or a honeycomb."""
    if count > IN_A_RING:
        step, span = 2 * RADIUS + 2, range(-3, 4)
        cells = [(step * (across + row % 2 / 2), step * row * sqrt(3) / 2) for row in span for across in span]
        # The outermost go in front, as the table's edge is close behind.
        cells.sort(key=lambda cell: dist(cell, (3, 0)))
        return tuple(Disc(HAND[0] + x, HAND[1] + y) for x, y in cells[:count])
    ring = count - 1 if count > 6 else count
    reach = (RADIUS + 0.5) / sin(tau / 2 / ring)
    turns = (tau * (place / ring + 0.25) for place in range(ring))
    around = [Disc(HAND[0] + reach * cos(turn), HAND[1] + reach * sin(turn)) for turn in turns]
    return (*around, *[Disc(*HAND)] * (count - ring))


def inside(rests: Poses, target: Place) -> tuple[int, ...]:
    return tuple(
        index for index, pose in enumerate(rests) if pose and dist(pose[:2], target) <= TARGET_RADIUS
    )


def thrown(launch: Launch, target: Place = TARGET) -> Slide:
    counters = zip(handful(len(launch)), launch, strict=True)
    return Slide(
        (*(disc._replace(velocity=(x, y), spin=spin) for disc, (x, y, spin) in counters), *posts(target)),
        ViseJuste.size,
    )


@dataclass(frozen=True)
class Throw(Chance):
    """Only the way the counters leave the hand is drawn; the table does the rest."""

    count: int
    direction: float
    strength: float
    target: Place = TARGET

    def draw(self, rng: Random) -> Luck:
        x, y = velocity(self.direction, self.strength)
        spread = dist((x, y), (0, 0)) * (SCATTER[0] + SCATTER[1] * self.count)
        launch = tuple(
            (round(rng.gauss(x, spread), 1), round(rng.gauss(y, spread), 1), round(rng.uniform(-25, 25), 1))
            for _ in range(self.count)
        )
        return launch, outcome(thrown(launch, self.target).run())

    def allows(self, luck: Luck) -> bool:
        match luck:
            case (tuple(launch), landed) if len(launch) == self.count and all(map(is_numbers, launch)):
                return thrown(launch).allows(landed)
        return False


class ViseJuste(FlickingGame[State]):
    state_type = State
    options = (THROWS, MOVING)
    helps = (AIMING_LINE,)
    has_head_starts = True
    size = (400.0, 270.0)
    fortunes = Fortunes({"kept": Fortune.COUP})

    @property
    def fair_steps(self) -> int:
        return 2 if len(self.seats) == 2 else 1

    def start(self) -> State:
        """Those with the longest head start share what the others go without."""
        steps = list(map(self.head_start, self.seats))
        each, stride = 2 * PURSE // len(steps), 3 if len(steps) == 2 else 1
        purses = [each - stride * (max(steps) - own) for own in steps]
        for seat in islice(cycle(s for s in self.seats if steps[s] == max(steps)), 2 * PURSE - sum(purses)):
            purses[seat] += 1
        return State(tuple(purses))

    def could_reach(self, state: State) -> bool:
        return (
            one_each(self.seats, state.purses)
            and are_counts(state.throws, *state.purses)
            and sum(state.purses) == 2 * PURSE
            and within(0, state.highest_stake, state.stake)
            and state.target in (TARGET, *PLACES)
            and within(0, state.throws, state.set_for)
        )

    def turn(self, state: State) -> tuple[Seat, ...]:
        if self.setup.options.get(MOVING.name) == "moving" and state.set_for < state.throws:
            return (DEALER,)
        return (state.thrower if state.stake else state.opponent,)

    def discs(self, state: State) -> tuple[Disc | None, ...]:
        return (*(handful(2 * state.stake) if state.stake else ()), *posts(state.target))

    def flickable(self, state: State, seat: Seat) -> Sequence[int]:
        """The first counter stands for the whole handful."""
        return (0,) if state.stake else ()

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        if seat == DEALER:
            return (SET_TARGET,)
        return [] if state.stake else [("stake", n) for n in range(1, state.highest_stake + 1)]

    def chance(self, state: State, seat: Seat, move: Move) -> Chance | None:
        if move == SET_TARGET:
            return Pick([place for place in PLACES if dist(place, state.target) >= SOMEWHERE_NEW])
        return Throw(2 * state.stake, move[2], move[3], state.target) if state.stake else None

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        return text("Throw the whole handful.") if state.stake else text("That's too many counters.")

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        if move == SET_TARGET:
            return replace(state, target=luck, set_for=state.throws), [Event("target-set")]
        if not state.stake:
            return replace(state, stake=move[1]), [Event("staked", seat, (move[1],))]
        launch, (rests, _) = luck
        counted = inside(rests[: len(launch)], state.target)
        winner, loser = (seat, state.opponent)[:: 1 if counted and len(counted) % 2 == 0 else -1]
        purses = tuple(
            purse + state.stake * ((s == winner) - (s == loser)) for s, purse in enumerate(state.purses)
        )
        events = [Event("thrown", seat, launch), Event("counted", seat, counted), Event("kept", winner)]
        return replace(state, purses=purses, stake=0, throws=state.throws + 1), events

    def throws_left(self, state: State) -> int:
        return len(self.seats) * ceil(int(self.setup.options[THROWS.name]) / len(self.seats)) - state.throws

    def result(self, state: State) -> Result | None:
        return self.standing(state) if 0 in state.purses or not self.throws_left(state) else None

    def is_even(self, state: State, before: State | None) -> bool:
        return not state.stake and state.thrower == 0

    def standing(self, state: State) -> Result:
        return best(state.purses)


GAME = ViseJuste
