"""Corsican war: court cards challenge, and the first hand on a pair takes the pile."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from kitty.core.bounds import are_cards, are_seats, one_each, within
from kitty.core.cards import PACK, Cards, deal_out, rank, split, without
from kitty.core.chance import Chance, Luck, Shuffle
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import DEALER, Event, Moment, Move, RealTimeGame, Seat, Sight, put
from kitty.core.result import Result, best
from kitty.core.setup import HEAD_START
from kitty.core.text import Text, text

FLIP: Move = ("flip",)
SLAP: Move = ("slap",)
CHANCES = {"A": 4, "K": 3, "Q": 2, "J": 1}
PAIR_SECONDS = 1.5
COLLECT_SECONDS = 1.1
HEAD_START_SECONDS = 0.5


@dataclass(frozen=True, slots=True)
class Shown:
    """What the whole table knows."""

    seat: Seat = 0
    centre: Cards = ()
    """Face up, the newest last."""
    last_to_turn: Seat = 0
    challenger: Seat | None = None
    chances: int = 0
    pair_open: bool = False
    """Play waits for a slap. A pair that nobody slaps in that time can still be slapped until it is covered."""
    taker: Seat | None = None
    """Has won the pile, and is about to pick it up."""
    locked: tuple[Seat, ...] = ()


@dataclass(frozen=True, slots=True)
class State:
    piles: tuple[Cards, ...]
    """Top card first."""
    forfeits: Cards = ()
    """Face down under the centre, from wrong slaps."""
    shown: Shown = Shown()


@dataclass(frozen=True, slots=True)
class View:
    sizes: tuple[int, ...]
    forfeits: int
    shown: Shown


def ends_in_a_pair(centre: Cards) -> bool:
    return len(centre) > 1 and rank(centre[-1]) == rank(centre[-2])


class CorsicanWar(RealTimeGame[State, View]):
    state_type = State
    helps = (HEAD_START,)
    has_choices = False
    fortunes = Fortunes({"slapped": Fortune.COUP, "won": Fortune.COUP, "missed": Fortune.LOSS})

    def start(self) -> State:
        return State(((),) * len(self.seats))

    def could_reach(self, state: State) -> bool:
        shown = state.shown
        return (
            one_each(self.seats, state.piles)
            and are_cards(*state.piles, state.forfeits, shown.centre)
            and are_seats(
                self.seats, shown.seat, shown.last_to_turn, shown.challenger, shown.taker, *shown.locked
            )
            and within(0, max(CHANCES.values()), shown.chances)
        )

    def turn(self, state: State) -> tuple[Seat, ...]:
        return tuple(seat for seat in (*self.round_from(state.shown.seat), DEALER) if self.moves(state, seat))

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        shown = state.shown
        if not any(state.piles) and not shown.centre:
            return [("deal",)] if seat == DEALER else []
        if shown.taker is not None:
            return [("collect",)] if seat == DEALER else []
        if seat == DEALER:
            return [("close",)] if shown.pair_open else []
        may_flip = seat == shown.seat and not shown.pair_open
        may_slap = bool(shown.centre) and seat not in shown.locked
        return [FLIP] * may_flip + [SLAP] * may_slap

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        return text("Wait for your turn.") if move == FLIP else super().why_not(state, seat, move)

    def moment(self, state: State) -> Moment:
        shown = state.shown
        key = (any(state.piles), len(shown.centre), shown.pair_open, shown.taker)
        return Moment(key, PAIR_SECONDS if shown.pair_open else COLLECT_SECONDS)

    def lag(self, seat: Seat, move: Move) -> float:
        helped = [HEAD_START in player.helps for player in self.setup.players]
        return HEAD_START_SECONDS if move == SLAP and any(helped) and not helped[seat] else 0.0

    def chance(self, state: State, seat: Seat, move: Move) -> Chance | None:
        if move == ("collect",):
            return Shuffle(state.forfeits + state.shown.centre)
        return Shuffle(PACK) if move == ("deal",) else None

    def reveals(self, state: State, seat: Seat, move: Move) -> bool:
        return move == FLIP

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        shown = state.shown
        if move == ("deal",):
            return State(deal_out(luck, len(self.seats))), [Event("dealt")]
        if shown.taker is not None:
            piles = put(state.piles, shown.taker, state.piles[shown.taker] + luck)
            return State(piles, (), Shown(shown.taker)), [Event("collected", shown.taker)]
        if move == FLIP:
            return self._go_on(self._flip(state, seat), Event("flipped", seat, state.piles[seat][:1]))
        if move == ("close",):
            return self._go_on(replace(state, shown=replace(shown, pair_open=False)), Event("closed"))
        if ends_in_a_pair(shown.centre):
            return replace(state, shown=replace(shown, pair_open=False, taker=seat)), [Event("slapped", seat)]
        pile = state.piles[seat]
        locked = replace(shown, locked=(*shown.locked, seat))
        state = State(put(state.piles, seat, pile[1:]), state.forfeits + pile[:1], locked)
        return self._go_on(state, Event("missed", seat))

    def _flip(self, state: State, seat: Seat) -> State:
        shown, card = state.shown, state.piles[seat][0]
        piles = put(state.piles, seat, state.piles[seat][1:])
        centre = (*shown.centre, card)
        shown = replace(shown, centre=centre, pair_open=ends_in_a_pair(centre), last_to_turn=seat)
        if rank(card) in CHANCES:
            shown = replace(shown, challenger=seat, chances=CHANCES[rank(card)], seat=self._next(piles, seat))
        elif shown.challenger is None:
            shown = replace(shown, seat=self._next(piles, seat))
        else:
            shown = replace(shown, chances=shown.chances - 1)
        return State(piles, state.forfeits, shown)

    def _next(self, piles: tuple[Cards, ...], seat: Seat) -> Seat:
        return next((other for other in self.round_from(self.after(seat)) if piles[other]), seat)

    def _go_on(self, state: State, event: Event) -> tuple[State, Sequence[Event]]:
        """Unless a pair is open, award the pile if it is won, or else find who turns a card."""
        shown, piles = state.shown, state.piles
        if shown.pair_open:
            return state, [event]
        holders = [seat for seat in self.seats if piles[seat]]
        if shown.challenger is not None:
            if shown.chances and piles[shown.seat] and shown.seat != shown.challenger:
                return state, [event]
            taker = shown.challenger
        elif not holders:
            taker = shown.last_to_turn
        elif len(holders) == 1:
            taker = holders[0]
        else:
            seat = shown.seat if piles[shown.seat] else self._next(piles, shown.seat)
            return replace(state, shown=replace(shown, seat=seat)), [event]
        return replace(state, shown=replace(shown, taker=taker)), [event, Event("won", taker)]

    def result(self, state: State) -> Result | None:
        return self.standing(state) if len(PACK) in map(len, state.piles) else None

    def is_even(self, state: State, before: State | None) -> bool:
        return not state.shown.centre

    def standing(self, state: State) -> Result:
        return best([len(pile) for pile in state.piles])

    def view(self, state: State, seat: Seat | None) -> View:
        return View(tuple(map(len, state.piles)), len(state.forfeits), state.shown)

    def imagine(self, sight: Sight[View], rng: Random) -> State:
        view = sight.view
        unseen = Shuffle(without(PACK, view.shown.centre)).draw(rng)
        forfeits, *piles = split(unseen, (view.forfeits, *view.sizes))
        return State(tuple(piles), forfeits, view.shown)


GAME = CorsicanWar
