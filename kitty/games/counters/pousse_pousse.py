"""Pousse-pousse: flick your counters to push the other camp off the field."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, sin, tau
from typing import ClassVar

from kitty.core.bounds import are_counts, are_distinct
from kitty.core.chance import Luck
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import AnyGame, Event, Move, Seat
from kitty.core.result import Result, best
from kitty.core.setup import Option, Setup
from kitty.core.text import Text, text
from kitty.games.counters.arenas import ARENA, ROOMY, SIZE, field
from kitty.games.counters.flicking import FlickingGame, Poses
from kitty.games.counters.trick_shots import TrickShot, is_a_trick
from kitty.games.length import LENGTH, is_short
from kitty.physics.parts import Parts
from kitty.physics.table import Disc, Pose

CAMP = 9
FLICKS_EACH, SHORT_FLICKS_EACH = 40, 20
# The rows of a camp: how many counters, and how far from the centre line.
ROWS = ((2, 70.0), (3, 108.0), (4, 146.0))
SPACING = 48.0
# The same for three or four camps.
SMALL_CAMP, SMALL_ROWS, SMALL_SPACING = 6, ((1, 46.0), (2, 74.0), (3, 102.0)), 32.0
FURTHER_OUT = 16.0
SHORT_ROWS, SHORT_SMALL_ROWS = ROWS[:2], (*SMALL_ROWS[:2], (1, SMALL_ROWS[2][1]))


@dataclass(frozen=True, slots=True)
class State:
    counters: Poses
    """Camp by camp. None once lost."""
    marked: tuple[int, ...] = ()
    """The counters that have made their one approach."""
    flicks: int = 0
    """The turns of those who are out count too."""
    camps: int = 2

    @property
    def seat(self) -> Seat:
        return self.flicks % self.camps


def camp_size(camps: int) -> int:
    return CAMP if camps == 2 else SMALL_CAMP


def owner(counter: int, camps: int) -> Seat:
    return counter // camp_size(camps)


def camp(counters: Poses, seat: Seat, camps: int) -> list[int]:
    return [counter for counter, pose in enumerate(counters) if pose and owner(counter, camps) == seat]


def rivals(state: State, seat: Seat) -> list[int]:
    return [
        counter for counter, pose in enumerate(state.counters) if pose and owner(counter, state.camps) != seat
    ]


class PoussePousse(FlickingGame[State]):
    state_type = State
    size = SIZE
    options: ClassVar[tuple[Option, ...]] = (ARENA, LENGTH)
    has_head_starts = True
    fortunes = Fortunes({"lost": Fortune.GIFT, "undone": Fortune.LOSS})

    @classmethod
    def variant(cls, setup: Setup) -> type[AnyGame]:
        return TrickShot if is_a_trick(setup.layout) else cls

    @property
    def arena(self) -> str:
        return self.setup.options.get(ARENA.name, ARENA.default)

    def parts(self, state: State) -> Parts:
        return field(self.arena, len(self.seats))

    @property
    def is_round(self) -> bool:
        return len(self.seats) > 2

    @property
    def spots(self) -> list[tuple[float, float]]:
        """Of a camp's counters: how far from the middle, and how far to one side."""
        full, short = (SMALL_ROWS, SHORT_SMALL_ROWS) if self.is_round else (ROWS, SHORT_ROWS)
        spacing = SMALL_SPACING if self.is_round else SPACING
        out = FURTHER_OUT * (self.is_round and self.arena in ROOMY)
        return [
            (depth + out, (place - (count - 1) / 2) * spacing)
            for count, depth in (short if is_short(self.setup) else full)
            for place in range(count)
        ]

    def start(self) -> State:
        camps, spots = len(self.seats), self.spots
        lead = max(map(self.head_start, self.seats))
        counters: list[Pose | None] = []
        for seat in self.seats:
            across, down = -cos(tau * seat / camps), -sin(tau * seat / camps)
            kept = len(spots) - (lead - self.head_start(seat)) * (2 if len(spots) == CAMP else 1)
            counters += [
                (
                    round(x * across - y * down, 2),
                    round(x * down + y * across * (1 if self.is_round else across), 2),
                    0.0,
                )
                if place < kept
                else None
                for place, (x, y) in enumerate(spots)
            ]
            counters += [None] * (camp_size(camps) - len(spots))
        return State(tuple(counters), camps=camps)

    def could_reach(self, state: State) -> bool:
        return (
            state.camps == len(self.seats)
            and len(state.counters) == state.camps * camp_size(state.camps)
            and all(map(self.is_on_the_table, filter(None, state.counters)))
            and are_distinct(state.marked, range(len(state.counters)))
            and are_counts(state.flicks)
            and bool(self.result(state) or self.flickable(state, state.seat))
        )

    def turn(self, state: State) -> tuple[Seat, ...]:
        return (state.seat,)

    def discs(self, state: State) -> tuple[Disc | None, ...]:
        return tuple(Disc(*pose) if pose else None for pose in state.counters)

    def flickable(self, state: State, seat: Seat) -> Sequence[int]:
        return camp(state.counters, seat, state.camps)

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        return text("Flick one of your own counters.")

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        piece = move[1]
        rests, hits = luck
        marked, camps = state.marked, state.camps
        events = [Event("flicked", seat, move[1:])]
        events += [
            Event("lost", owner(i, camps), (i,))
            for i, pose in enumerate(state.counters)
            if pose and not rests[i]
        ]
        if not any(piece in (a, b) and owner(a, camps) != owner(b, camps) for a, b, _ in hits):
            if piece in marked:
                rests = tuple(rest and pose for pose, rest in zip(state.counters, rests, strict=True))
                events.append(Event("undone", seat, (piece,)))
            else:
                marked = (*marked, piece)
                events.append(Event("approached", seat, (piece,)))
        turns = range(state.flicks + 1, state.flicks + camps)
        flicks = next((turn for turn in turns if camp(rests, turn % camps, camps)), turns[0])
        return State(rests, marked, flicks, camps), events

    def result(self, state: State) -> Result | None:
        if sum(map(bool, self._counts(state))) < 2:
            return self.standing(state)
        if self.countdown(state) == 0:
            return best(self._counts(state), reason=text("Time is up. Who has more counters?"))
        return None

    def is_even(self, state: State, before: State | None) -> bool:
        return not any(self._counts(state)[: state.seat]) and (before is None or state.seat < before.seat)

    def standing(self, state: State) -> Result:
        return best(self._counts(state))

    def countdown(self, state: State) -> int:
        return (SHORT_FLICKS_EACH if is_short(self.setup) else FLICKS_EACH) - state.flicks // state.camps

    def _counts(self, state: State) -> list[int]:
        return [len(self.flickable(state, seat)) for seat in self.seats]


GAME = PoussePousse
