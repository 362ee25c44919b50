"""Polignac: follow suit, and take no jacks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from kitty.core.bounds import are_cards, are_counts, are_distinct, are_seats, one_each
from kitty.core.cards import PACK, SUITS, Card, Cards, in_order, rank, strength, suit, without
from kitty.core.chance import Chance, Luck, Shuffle
from kitty.core.fortune import Fortunes, Shift
from kitty.core.game import DEALER, Event, Game, Move, Seat, Sight, put
from kitty.core.result import Result, best
from kitty.core.setup import Option, Setup
from kitty.core.text import Text, plural, text

POLIGNAC = "JS"
RED_SEVENS = ("7H", "7D")
LEFT_OUT: dict[int, Cards] = {3: RED_SEVENS, 5: RED_SEVENS, 6: RED_SEVENS, 7: (*RED_SEVENS, "7S", "7C")}
LIMIT = Option(
    "limit", text("In each jar"), {str(n): plural("{n} biscuit", "{n} biscuits", n) for n in (20, 10, 5)}
)


@dataclass(frozen=True, slots=True)
class Shown:
    """What the whole table knows."""

    scores: tuple[int, ...]
    taken: tuple[Cards, ...]
    """By each seat, in this deal."""
    voids: tuple[str, ...]
    """The suits that each seat has failed to follow."""
    leader: Seat = 0
    trick: Cards = ()
    deals: int = 0


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    shown: Shown


@dataclass(frozen=True, slots=True)
class View:
    hand: Cards
    sizes: tuple[int, ...]
    shown: Shown


def cost(cards: Sequence[Card]) -> int:
    return sum(2 if card == POLIGNAC else 1 for card in cards if rank(card) == "J")


def playable(hand: Sequence[Card], trick: Sequence[Card]) -> Sequence[Card]:
    return (trick and [card for card in hand if suit(card) == suit(trick[0])]) or hand


def highest(trick: Sequence[Card]) -> Card:
    return max((card for card in trick if suit(card) == suit(trick[0])), key=strength)


def _taking(game: "Polignac", event: Event) -> Shift:
    return Shift(losers=(event.seat,) if cost(event.args) else ())


class Polignac(Game[State, View]):
    state_type = State
    options = (LIMIT,)
    secret_hands = True
    fortunes = Fortunes({"took": _taking})

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.limit = int(setup.options[LIMIT.name])
        self.pack = without(PACK, LEFT_OUT.get(len(self.seats), ()))

    def start(self) -> State:
        count = len(self.seats)
        return State(((),) * count, Shown((0,) * count, ((),) * count, ("",) * count))

    def could_reach(self, state: State) -> bool:
        shown = state.shown
        return (
            one_each(self.seats, state.hands, shown.scores, shown.taken, shown.voids)
            and are_cards(*state.hands, *shown.taken, shown.trick, pack=self.pack)
            and len(shown.trick) <= len(self.seats)
            and all(are_distinct(void, list(SUITS)) for void in shown.voids)
            and are_seats(self.seats, shown.leader)
            and are_counts(shown.deals, *shown.scores)
        )

    def turn(self, state: State) -> tuple[Seat, ...]:
        shown = state.shown
        if len(shown.trick) == len(self.seats) or not any(state.hands):
            return (DEALER,)
        return (self.after(shown.leader, len(shown.trick)),)

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        if seat == DEALER:
            return [("sweep",) if state.shown.trick else ("deal",)]
        return [("play", card) for card in playable(state.hands[seat], state.shown.trick)]

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        match move:
            case ("play", card) if card in state.hands[seat]:
                return text("You have the suit that was led, so you must play it.")
        return super().why_not(state, seat, move)

    def chance(self, state: State, seat: Seat, move: Move) -> Chance | None:
        return Shuffle(self.pack) if move == ("deal",) else None

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        shown = state.shown
        if move == ("deal",):
            fresh = replace(self.start().shown, scores=shown.scores, deals=shown.deals + 1)
            return State(self._hands(luck), replace(fresh, leader=self.after(shown.deals, 0))), [
                Event("dealt")
            ]
        if move == ("sweep",):
            taker = self.after(shown.leader, shown.trick.index(highest(shown.trick)))
            scores = put(shown.scores, taker, shown.scores[taker] + cost(shown.trick))
            taken = put(shown.taken, taker, shown.taken[taker] + shown.trick)
            swept = replace(shown, scores=scores, taken=taken, leader=taker, trick=())
            return State(state.hands, swept), [Event("took", taker, shown.trick)]
        card = move[1]
        trick, voids = (*shown.trick, card), shown.voids
        if suit(trick[0]) not in suit(card) + voids[seat]:
            voids = put(voids, seat, voids[seat] + suit(trick[0]))
        hands = put(state.hands, seat, without(state.hands[seat], [card]))
        return State(hands, replace(shown, trick=trick, voids=voids)), [Event("played", seat, (card,))]

    def _hands(self, pack: Cards) -> tuple[Cards, ...]:
        """Two cards at a time, and the last singly if need be."""
        count = len(self.seats)
        in_pairs = len(pack) // count // 2 * 2 * count
        owners = [(place // 2 if place < in_pairs else place) % count for place in range(len(pack))]
        return tuple(
            in_order(c for c, owner in zip(pack, owners, strict=True) if owner == s) for s in self.seats
        )

    def result(self, state: State) -> Result | None:
        return self.standing(state) if max(state.shown.scores) >= self.limit else None

    def is_even(self, state: State, before: State | None) -> bool:
        return before is None or not state.shown.trick

    def standing(self, state: State) -> Result:
        result = best(state.shown.scores, lowest=True, reason=text("The most biscuits wins!"))
        return replace(result, out_of=self.limit)

    def view(self, state: State, seat: Seat | None) -> View:
        return View(() if seat is None else state.hands[seat], tuple(map(len, state.hands)), state.shown)

    def imagine(self, sight: Sight[View], rng: Random) -> State:
        view, shown = sight.view, sight.view.shown
        unseen = without(self.pack, sum(shown.taken, view.hand + shown.trick)) if shown.deals else ()
        room = [0 if seat == sight.seat else size for seat, size in enumerate(view.sizes)]
        hands = _share(unseen, room, shown.voids, rng)
        return State(tuple(view.hand if s == sight.seat else in_order(hands[s]) for s in self.seats), shown)


def _share(cards: Cards, room: list[int], voids: tuple[str, ...], rng: Random) -> list[list[Card]]:
    """Deal at random, then swap cards until nobody holds a suit that they are known to lack."""
    order = rng.sample(cards, len(cards))
    owners = [seat for seat, size in enumerate(room) for _ in range(size)]
    for _ in range(len(order) * 100):
        wrong = next((i for i, card in enumerate(order) if suit(card) in voids[owners[i]]), None)
        if wrong is None:
            break
        other = rng.choice([i for i, seat in enumerate(owners) if suit(order[wrong]) not in voids[seat]])
        order[wrong], order[other] = order[other], order[wrong]
    return [
        [card for card, owner in zip(order, owners, strict=True) if owner == seat]
        for seat in range(len(room))
    ]


GAME = Polignac
