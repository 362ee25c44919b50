"""The royal family: climb towards 15. The best total is crowned, and rolls more next round."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitty.core.bounds import are_faces, are_seats, one_each, within
from kitty.core.chance import DIE, Chance, Luck
from kitty.core.fortune import Fortune, Fortunes, Shift
from kitty.core.game import DEALER, ROLL, Event, Move, Seat, put
from kitty.core.result import Result, best, leads_by
from kitty.core.text import Text, text
from kitty.games.dice.rolling import PLUS, STOP, RollingGame, worked_out
from kitty.games.length import LENGTH, is_short

GOAL = 15
ROLLS = 5
COINS, SHORT_COINS = 24, 7
KING, PRINCE = 2, 1
"""A title is worth this many coins, and as many extra rolls."""

EXTRA: Move = ("extra",)
KEEP: Move = ("keep",)
THROW_AWAY: Move = ("throw-away",)
PAY: Move = ("pay",)


@dataclass(frozen=True, slots=True)
class State:
    coins: tuple[int, ...]
    titles: tuple[int, ...]
    totals: tuple[int, ...]
    first: Seat = 0
    played: int = 0
    """How many seats have had their turn this round."""
    rolls: int = 0
    extras: int = 0
    """The rolls of each kind that this turn has used."""
    seen: int | None = None
    """An extra roll that is yet to be kept or thrown away."""

    @property
    def seat(self) -> Seat:
        return DEALER if self.played == len(self.coins) else (self.first + self.played) % len(self.coins)


def titles(totals: Sequence[int]) -> tuple[int, ...]:
    ranking = sorted({total for total in totals if total <= GOAL}, reverse=True)
    earned = dict(zip(ranking, (KING, PRINCE), strict=False))
    return tuple(earned.get(total, 0) for total in totals)


def _climbing(game: "RoyalFamily", event: Event) -> Shift:
    return Shift((event.seat,) * (event.args[0] == GOAL), (event.seat,) * (event.args[0] > GOAL))


class RoyalFamily(RollingGame[State]):
    state_type = State
    has_choices = True
    options = (LENGTH,)
    fortunes = Fortunes({"climbed": _climbing, "crowned": Fortune.GAIN})

    @property
    def coins(self) -> int:
        return SHORT_COINS if is_short(self.setup) else COINS

    def treasury(self, state: State) -> int:
        return self.coins - sum(state.coins)

    def is_out_of_reach(self, state: State, seat: Seat) -> bool:
        return leads_by(state.coins, seat) > self.treasury(state)

    def start(self) -> State:
        zeros = (0,) * len(self.seats)
        return State(zeros, zeros, zeros)

    def could_reach(self, state: State) -> bool:
        return (
            one_each(self.seats, state.coins, state.titles, state.totals)
            and within(0, self.coins, *state.coins, sum(state.coins))
            and within(0, KING, *state.titles, state.extras)
            and within(0, GOAL + 5, *state.totals)
            and are_seats(self.seats, state.first)
            and within(0, len(self.seats), state.played)
            and within(0, ROLLS, state.rolls)
            and are_faces(state.seen)
        )

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        if seat == DEALER:
            return (PAY,)
        if state.seen:
            return KEEP, THROW_AWAY
        return (
            [ROLL] * (state.rolls < ROLLS)
            + [EXTRA] * (state.extras < state.titles[seat])
            + [STOP] * (state.rolls + state.extras > 0)
        )

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        if state.seen:
            return text("Keep the golden die, or throw it away.")
        if move == STOP:
            return text("Roll at least once.")
        return text("You can't roll that die again.")

    def chance(self, state: State, seat: Seat, move: Move) -> Chance | None:
        return DIE if move in (ROLL, EXTRA) else None

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        if move == PAY:
            return self._pay(state)
        if move == EXTRA:
            return replace(state, extras=state.extras + 1, seen=luck), [Event("extra", seat, (luck,))]
        events = [Event("rolled", seat, (luck,))] if move == ROLL else [Event(move[0], seat)]
        total = state.totals[seat]
        if die := luck or (move == KEEP and state.seen):
            events += [worked_out(seat, total, PLUS, die), Event("climbed", seat, (total + die,))]
            total += die
        state = replace(
            state, totals=put(state.totals, seat, total), rolls=state.rolls + (move == ROLL), seen=None
        )
        is_spent = state.rolls == ROLLS and state.extras == state.titles[seat]
        if move == STOP or total >= GOAL or is_spent:
            state = replace(state, played=state.played + 1, rolls=0, extras=0)
        return state, events

    def _pay(self, state: State) -> tuple[State, Sequence[Event]]:
        earned, coins, events = titles(state.totals), list(state.coins), []
        for seat in sorted(self.round_from(state.first), key=lambda seat: -earned[seat]):
            if earned[seat]:
                paid = min(earned[seat], self.coins - sum(coins))
                coins[seat] += paid
                events.append(Event("crowned", seat, (earned[seat], paid)))
        fresh = State(tuple(coins), earned, (0,) * len(coins), self.after(state.first))
        return fresh, events or [Event("all-out")]

    def result(self, state: State) -> Result | None:
        return None if self.treasury(state) else self.standing(state)

    def is_even(self, state: State, before: State | None) -> bool:
        return before is None or not (state.played or state.rolls or state.extras)

    def standing(self, state: State) -> Result:
        return best(state.coins)


GAME = RoyalFamily
