"""Brelan: stake a counter, take three more cards, and the best three of a kind wins the pot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from kitty.core.bounds import are_cards, are_counts, one_each, within
from kitty.core.cards import PACK, Cards, by_rank, of_a_kind, strength, without
from kitty.core.chance import Chance, Luck, Shuffle
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import DEALER, Event, Game, Move, Seat, Sight, put
from kitty.core.result import Result, best

COUNTERS = 24
CARDS_A_DEAL = 3


@dataclass(frozen=True, slots=True)
class Shown:
    """Nobody has a choice to make, so hands are played face up."""

    counters: tuple[int, ...]
    staked: tuple[int, ...]
    """Each seat's share of the pot."""
    hands: tuple[Cards, ...]
    brelans: tuple[Cards, ...]
    aside: Cards = ()
    steps: tuple[tuple[Seat, str], ...] = ((DEALER, "shuffle"),)
    """Who is still to do what in this deal."""
    share: int = CARDS_A_DEAL


@dataclass(frozen=True, slots=True)
class State:
    stock: Cards
    shown: Shown


@dataclass(frozen=True, slots=True)
class View:
    stock: int
    shown: Shown


def best_brelan(hand: Cards) -> Cards:
    return max(of_a_kind(hand, 3), key=lambda cards: strength(cards[0]), default=())


class Brelan(Game[State, View]):
    state_type = State
    has_choices = False
    fortunes = Fortunes({"showed": Fortune.GAIN, "won": Fortune.COUP})

    def start(self) -> State:
        count = len(self.seats)
        return State(PACK, Shown((COUNTERS // count,) * count, (0,) * count, ((),) * count, ((),) * count))

    def could_reach(self, state: State) -> bool:
        shown = state.shown
        dealers, players = ("shuffle", "pay", "refund"), ("stake", "draw", "show")
        return (
            one_each(self.seats, shown.counters, shown.staked, shown.hands, shown.brelans)
            and are_cards(state.stock, shown.aside, *shown.hands, *shown.brelans)
            and are_counts(*shown.counters, *shown.staked)
            and sum(shown.counters + shown.staked) == sum(self.start().shown.counters)
            and all(verb in (dealers if seat == DEALER else players) for seat, verb in shown.steps)
            and within(DEALER, self.seats[-1], *(seat for seat, _ in shown.steps))
            and within(0, CARDS_A_DEAL, shown.share)
        )

    def turn(self, state: State) -> tuple[Seat, ...]:
        return (state.shown.steps[0][0],)

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        return [(state.shown.steps[0][1],)]

    def chance(self, state: State, seat: Seat, move: Move) -> Chance | None:
        return Shuffle(PACK) if move == ("shuffle",) else None

    def reveals(self, state: State, seat: Seat, move: Move) -> bool:
        return move == ("draw",)

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        stock, shown = state.stock, replace(state.shown, steps=state.shown.steps[1:])
        match move[0]:
            case "shuffle":
                fresh = replace(self.start().shown, counters=shown.counters)
                return self._next_deal(luck, fresh), [Event("shuffled")]
            case "stake":
                counters = put(shown.counters, seat, shown.counters[seat] - 1)
                staked = put(shown.staked, seat, shown.staked[seat] + 1)
                return State(stock, replace(shown, counters=counters, staked=staked)), [Event("staked", seat)]
            case "draw":
                drawn = stock[: shown.share]
                hands = put(shown.hands, seat, by_rank(shown.hands[seat] + drawn))
                shows = tuple((other, "show") for other in self.seats if best_brelan(hands[other]))
                shown = replace(shown, hands=hands, steps=shown.steps or (*shows, (DEALER, "pay")))
                return State(stock[shown.share :], shown), [Event("drew", seat, by_rank(drawn))]
            case "show":
                brelan = best_brelan(shown.hands[seat])
                hands = put(shown.hands, seat, without(shown.hands[seat], brelan))
                shown = replace(shown, hands=hands, brelans=put(shown.brelans, seat, brelan))
                return State(stock, shown), [Event("showed", seat, brelan)]
            case "pay":
                return self._pay(stock, shown)
        counters = tuple(map(sum, zip(shown.counters, shown.staked, strict=True)))
        shown = replace(shown, counters=counters, staked=(0,) * len(counters))
        return self._next_deal(stock, shown), [Event("refunded")]

    def _pay(self, stock: Cards, shown: Shown) -> tuple[State, Sequence[Event]]:
        showing = [seat for seat in self.seats if shown.brelans[seat]]
        if not showing:
            return self._next_deal(stock, shown), [Event("pot-stays")]
        winner, pot = max(showing, key=lambda seat: strength(shown.brelans[seat][0])), sum(shown.staked)
        counters = put(shown.counters, winner, shown.counters[winner] + pot)
        paid = replace(
            self.start().shown, counters=counters, hands=shown.hands, aside=sum(shown.brelans, shown.aside)
        )
        return self._next_deal(stock, paid), [Event("won", winner, (pot,))]

    def _next_deal(self, stock: Cards, shown: Shown) -> State:
        share = min(CARDS_A_DEAL, len(stock) // len(self.seats))
        if share:
            steps = [(seat, "stake") for seat in self.seats if shown.counters[seat]]
            steps += [(seat, "draw") for seat in self.seats]
        elif any(shown.staked):
            steps = [(DEALER, "refund")]
        else:
            steps = [(DEALER, "shuffle")] if best(shown.counters).shared else []
        return State(stock, replace(shown, steps=tuple(steps), share=share))

    def result(self, state: State) -> Result | None:
        return None if state.shown.steps else self.standing(state)

    def is_even(self, state: State, before: State | None) -> bool:
        return before is None or not any(state.shown.staked)

    def standing(self, state: State) -> Result:
        return best([sum(own) for own in zip(state.shown.counters, state.shown.staked, strict=True)])

    def view(self, state: State, seat: Seat | None) -> View:
        return View(len(state.stock), state.shown)

    def imagine(self, sight: Sight[View], rng: Random) -> State:
        shown = sight.view.shown
        return State(Shuffle(without(PACK, sum(shown.hands + shown.brelans, shown.aside))).draw(rng), shown)


GAME = Brelan
