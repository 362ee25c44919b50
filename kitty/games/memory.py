"""What the memory games share: turn face-down things until they make a set, or don't."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

from kitty.core.bounds import are_cards, are_counts, are_distinct, are_seats
from kitty.core.cards import FACE_DOWN, without
from kitty.core.chance import Chance, Luck, Shuffle
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import DEALER, Event, Game, Move, Seat, Sight
from kitty.core.result import Result, best, leads_by

Face = str
"""Things of one set share their first letter."""


@dataclass(frozen=True, slots=True)
class State:
    """Also the view, in which what lies face down is `FACE_DOWN`."""

    faces: tuple[Face, ...] = ()
    seat: Seat = 0
    up: tuple[int, ...] = ()
    """The places turned in this go."""
    kept: tuple[tuple[Seat, tuple[int, ...]], ...] = ()
    """Each finished set: the side that found it, and where."""
    mistakes: int = 0
    studying: tuple[Seat, ...] = ()
    """Everything lies face up until these seats are ready."""


def gone(state: State) -> set[int]:
    return {place for _, places in state.kept for place in places}


def is_mistake(state: State) -> bool:
    return bool(state.up) and state.faces[state.up[0]][0] != state.faces[state.up[-1]][0]


class Memory(Game[State, State]):
    state_type = State
    set_size: ClassVar[int]
    starts_face_up: ClassVar[bool]
    a_set_earns_a_go: bool
    fortunes = Fortunes({"kept": Fortune.GAIN, "missed": Fortune.LOSS})

    @abstractmethod
    def faces(self) -> tuple[Face, ...]: ...

    def laid_out(self, shuffled: Sequence[Face]) -> tuple[Face, ...]:
        return tuple(shuffled)

    def in_hand(self, seat: Seat) -> int:
        """The sets that a head start gives the seat, on top of those on the table."""
        return 0

    def sets_of(self, state: State) -> list[int]:
        return [self.in_hand(seat) + sum(finder == seat for finder, _ in state.kept) for seat in self.seats]

    def may_follow(self, first: int, place: int) -> bool:
        return True

    def start(self) -> State:
        return State()

    def could_reach(self, state: State) -> bool:
        return (
            are_cards(state.faces, pack=self.faces())
            and are_distinct(
                [*state.up, *(place for _, places in state.kept for place in places)], range(len(state.faces))
            )
            and len(state.up) <= self.set_size
            and all(len(places) == self.set_size for _, places in state.kept)
            and are_seats(self.seats, state.seat, *state.studying, *(seat for seat, _ in state.kept))
            and are_counts(state.mistakes)
        )

    def turn(self, state: State) -> tuple[Seat, ...]:
        if not state.faces or is_mistake(state) or len(state.up) == self.set_size:
            return (DEALER,)
        return state.studying[:1] or (state.seat,)

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        if seat == DEALER:
            return [("deal",) if not state.faces else ("hide",) if is_mistake(state) else ("keep",)]
        if state.studying:
            return [("ready",)]
        free = sorted(set(range(len(state.faces))).difference(gone(state), state.up))
        return [("turn", place) for place in free if not state.up or self.may_follow(state.up[0], place)]

    def chance(self, state: State, seat: Seat, move: Move) -> Chance | None:
        return Shuffle(self.faces()) if move == ("deal",) else None

    def reveals(self, state: State, seat: Seat, move: Move) -> bool:
        return seat != DEALER

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        match move:
            case ("deal",):
                faces = self.laid_out(luck)
                if self.starts_face_up:
                    return State(faces, studying=tuple(self.seats)), [Event("dealt", args=faces)]
                return State(faces), [Event("dealt")]
            case ("ready",):
                return replace(state, studying=state.studying[1:]), [Event("ready", seat)]
            case ("turn", place):
                return replace(state, up=(*state.up, place)), [
                    Event("turned", seat, (place, state.faces[place]))
                ]
            case ("hide",):
                hidden = replace(state, seat=self.after(state.seat), up=(), mistakes=state.mistakes + 1)
                return hidden, [Event("missed", state.seat)]
        next_seat = state.seat if self.a_set_earns_a_go else self.after(state.seat)
        kept = (*state.kept, (self.side_of(state.seat), state.up))
        return replace(state, seat=next_seat, up=(), kept=kept), [Event("kept", state.seat, state.up)]

    def result(self, state: State) -> Result | None:
        return (
            self.standing(state)
            if state.kept and len(state.kept) * self.set_size == len(state.faces)
            else None
        )

    def is_out_of_reach(self, state: State, seat: Seat) -> bool:
        sets = self.sets_of(state)
        return bool(state.faces) and leads_by(sets, seat) > len(state.faces) // self.set_size - len(
            state.kept
        )

    def is_even(self, state: State, before: State | None) -> bool:
        """A go that a set earns belongs to the same turn."""
        if state.up or state.seat:
            return False
        return before is None or before.seat != 0 or not state.kept

    def standing(self, state: State) -> Result:
        return best(self.sets_of(state))

    def view(self, state: State, seat: Seat | None) -> State:
        shown = range(len(state.faces)) if state.studying else gone(state).union(state.up)
        faces = tuple(face if place in shown else FACE_DOWN for place, face in enumerate(state.faces))
        return State(faces, state.seat, state.up, state.kept, state.mistakes, state.studying)

    def imagine(self, sight: Sight[State], rng: Random) -> State:
        view = sight.view
        unseen = iter(self.laid_out(Shuffle(without(self.faces(), view.faces)).draw(rng)))
        return replace(view, faces=tuple(next(unseen) if face == FACE_DOWN else face for face in view.faces))
