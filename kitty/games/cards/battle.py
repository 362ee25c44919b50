"""What war and royal war share: turn a card each, and fight on while the best cards are level."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from kitty.core.bounds import are_cards, are_seats, one_each
from kitty.core.cards import FACE_DOWN, Card, Cards, deal_out, split, without
from kitty.core.chance import Chance, Luck, Shuffle
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import DEALER, Event, Game, Move, Seat, Sight, put
from kitty.core.result import Result, best
from kitty.core.text import text

FLIP: Move = ("flip",)
COVER: Move = ("cover",)


@dataclass(frozen=True, slots=True)
class Shown:
    """What the whole table knows."""

    laid: tuple[Cards, ...]
    """In front of each seat, the newest last."""
    fighters: tuple[Seat, ...] = ()
    waiting: tuple[Seat, ...] = ()
    """A seat is here twice while it owes a face-down card as well as a face-up one."""
    taker: Seat | None = None


@dataclass(frozen=True, slots=True)
class State:
    piles: tuple[Cards, ...]
    """Top card first."""
    covers: Cards
    """The cards that were laid face down."""
    shown: Shown
    wins: tuple[int, ...] = ()
    """The rounds that each seat has taken, where they are counted."""


@dataclass(frozen=True, slots=True)
class View:
    sizes: tuple[int, ...]
    shown: Shown
    wins: tuple[int, ...] = ()


class Battle(Game[State, View]):
    state_type = State
    has_choices = False
    pack: ClassVar[Cards]
    cards_in_a_battle: ClassVar[int]
    fortunes = Fortunes({"won": Fortune.COUP})

    @abstractmethod
    def beats(self, card: Card, other: Card) -> bool: ...

    def start(self) -> State:
        nothing = ((),) * len(self.seats)
        return State(nothing, (), Shown(nothing))

    def could_reach(self, state: State) -> bool:
        shown = state.shown
        laid = sum(shown.laid, ())
        return (
            one_each(self.seats, state.piles, shown.laid)
            and are_cards(*state.piles, state.covers, without(laid, [FACE_DOWN]), pack=self.pack)
            and laid.count(FACE_DOWN) == len(state.covers)
            and are_seats(self.seats, shown.taker, *shown.fighters, *shown.waiting)
        )

    def turn(self, state: State) -> tuple[Seat, ...]:
        return state.shown.waiting[:1] or (DEALER,)

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        if seat == DEALER:
            return [("deal",) if state.shown.taker is None else ("collect",)]
        return [COVER if state.shown.waiting.count(seat) > 1 else FLIP]

    def chance(self, state: State, seat: Seat, move: Move) -> Chance | None:
        if move == ("collect",):
            return Shuffle(state.covers + _face_up(state.shown))
        return Shuffle(self.pack) if move == ("deal",) else None

    def reveals(self, state: State, seat: Seat, move: Move) -> bool:
        return move == FLIP

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        shown = state.shown
        if move == ("deal",):
            return self._new_round(deal_out(luck, len(self.seats)), 0), [Event("dealt")]
        if shown.taker is not None:
            piles = put(state.piles, shown.taker, state.piles[shown.taker] + luck)
            return self._new_round(piles, shown.taker), [Event("collected", shown.taker)]
        card, piles = state.piles[seat][0], put(state.piles, seat, state.piles[seat][1:])
        laid = put(shown.laid, seat, (*shown.laid[seat], card if move == FLIP else FACE_DOWN))
        shown = Shown(laid, shown.fighters, shown.waiting[1:])
        if move == COVER:
            return State(piles, (*state.covers, card), shown), [Event("covered", seat)]
        events = [Event("flipped", seat, (card,))]
        if not shown.waiting:
            shown = self._judged(shown, piles)
            events.append(Event("tied") if shown.taker is None else Event("won", shown.taker))
        return State(piles, state.covers, shown), events

    def _holders(self, piles: tuple[Cards, ...], leader: Seat) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.round_from(leader) if piles[seat])

    def _new_round(self, piles: tuple[Cards, ...], leader: Seat) -> State:
        holders = self._holders(piles, leader)
        return State(piles, (), Shown(((),) * len(piles), holders, holders))

    def _judged(self, shown: Shown, piles: tuple[Cards, ...]) -> Shown:
        cards = {seat: shown.laid[seat][-1] for seat in shown.fighters}
        level = [seat for seat in cards if not any(self.beats(card, cards[seat]) for card in cards.values())]
        fighters = tuple(seat for seat in level if piles[seat] or len(level) == 1)
        if len(fighters) == 1:
            return Shown(shown.laid, shown.fighters, taker=fighters[0])
        if not fighters:
            holders = self._holders(piles, shown.fighters[0])
            return Shown(shown.laid, holders, holders)
        owed = tuple(seat for seat in fighters for _ in piles[seat][: self.cards_in_a_battle])
        return Shown(shown.laid, fighters, owed)

    def result(self, state: State) -> Result | None:
        if len(self.pack) in map(len, state.piles):
            return self.standing(state)
        if any(state.shown.laid) and not state.shown.fighters:
            return Result((), (0,) * len(self.seats), reason=text("Nobody has a card left to turn."))
        return None

    def is_even(self, state: State, before: State | None) -> bool:
        return not any(state.shown.laid)

    def standing(self, state: State) -> Result:
        return best([len(pile) for pile in state.piles])

    def view(self, state: State, seat: Seat | None) -> View:
        return View(tuple(map(len, state.piles)), state.shown, state.wins)

    def imagine(self, sight: Sight[View], rng: Random) -> State:
        view = sight.view
        unseen = Shuffle(without(self.pack, _face_up(view.shown))).draw(rng)
        covers, *piles = split(unseen, (sum(view.shown.laid, ()).count(FACE_DOWN), *view.sizes))
        return State(tuple(piles), covers, view.shown, view.wins)


def _face_up(shown: Shown) -> Cards:
    return without(sum(shown.laid, ()), [FACE_DOWN])
