"""Old bachelor: pick from a face-down fan, throw pairs away, and don't be left with the jack."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from kitty.core.bounds import are_cards, are_seats, one_each
from kitty.core.cards import PACK, Card, Cards, by_rank, deal_out, of_a_kind, rank, split, without
from kitty.core.chance import Chance, Luck, Shuffle
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import DEALER, Event, Game, Move, Seat, Sight, put
from kitty.core.result import Result, best
from kitty.core.text import Text, text
from kitty.games.glow import GLOW
from kitty.games.length import LENGTH, is_short

BACHELOR = "JS"
CARDS = without(PACK, ("JH", "JC", "JD"))
TWINS = ("KS", "KH", "QH", "QC", "9H", "9C", "7C", "7D", "AS", "AD", "8S", "8D")
"""A short game has the first four pairs, or all six for more than two players."""


def short_pack(seats: int) -> Cards:
    return (*TWINS[: 8 if seats == 2 else None], BACHELOR)


@dataclass(frozen=True, slots=True)
class Shown:
    """What the whole table knows."""

    discards: Cards = ()
    pairing: tuple[Seat, ...] = ()
    """The seats that have a pair to throw away."""
    giver: Seat = 0
    taker: Seat | None = None
    """Set while the giver's fan is held out."""


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]
    """In the order of the fan, which not even its holder knows."""
    shown: Shown = Shown()


@dataclass(frozen=True, slots=True)
class View:
    hand: Cards
    sizes: tuple[int, ...]
    shown: Shown


class OldBachelor(Game[State, View]):
    state_type = State
    options = (GLOW, LENGTH)
    has_choices = False
    secret_hands = True
    fortunes = Fortunes({"paired": Fortune.GAIN, "safe": Fortune.GAIN})

    @property
    def pack(self) -> Cards:
        return short_pack(len(self.seats)) if is_short(self.setup) else CARDS

    def _dealt(self, cards: Cards) -> tuple[Cards, ...]:
        """In a short game, each card goes to the smallest hand that does not hold its twin."""
        if not is_short(self.setup):
            return deal_out(cards, len(self.seats))
        hands: list[list[Card]] = [[] for _ in self.seats]
        for card in cards:
            min((hand for hand in hands if rank(card) not in map(rank, hand)), key=len).append(card)
        return tuple(map(tuple, hands))

    def start(self) -> State:
        return State(((),) * len(self.seats))

    def could_reach(self, state: State) -> bool:
        shown = state.shown
        return (
            one_each(self.seats, state.hands)
            and are_cards(*state.hands, shown.discards, pack=self.pack)
            and are_seats(self.seats, shown.giver, shown.taker, *shown.pairing)
        )

    def turn(self, state: State) -> tuple[Seat, ...]:
        shown = state.shown
        return shown.pairing[:1] or (DEALER if shown.taker is None else shown.taker,)

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        if seat == DEALER:
            return [("fan",) if any(state.hands) else ("deal",)]
        if state.shown.pairing:
            return [("pair", rank(pair[0])) for pair in of_a_kind(state.hands[seat], 2)]
        return [("take", place) for place in range(len(state.hands[state.shown.giver]))]

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        if state.shown.pairing:
            return text("Find two cards that are alike.")
        return text("Take a card from the fan.")

    def chance(self, state: State, seat: Seat, move: Move) -> Chance | None:
        if move == ("fan",):
            return Shuffle(state.hands[self._holder(state, state.shown.giver)])
        return Shuffle(self.pack) if move == ("deal",) else None

    def reveals(self, state: State, seat: Seat, move: Move) -> bool:
        return move[:1] == ("take",)

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        hands, shown = state.hands, state.shown
        if move == ("fan",):
            giver = self._holder(state, shown.giver)
            held_out = replace(shown, giver=giver, taker=self._holder(state, self.after(giver)))
            return State(put(hands, giver, luck), held_out), [Event("fanned", giver)]
        if move == ("deal",):
            hands, event = self._dealt(luck), Event("dealt")
        elif move[0] == "pair":
            pair = next(pair for pair in of_a_kind(hands[seat], 2) if rank(pair[0]) == move[1])
            hands, event = put(hands, seat, without(hands[seat], pair)), Event("paired", seat, pair)
            shown = replace(shown, discards=shown.discards + pair)
        else:
            giver, card = shown.giver, hands[shown.giver][move[1]]
            hands = put(put(hands, giver, without(hands[giver], [card])), seat, (*hands[seat], card))
            event = Event("took", seat, (giver, move[1]), (card,), (giver, seat))
            shown = replace(shown, giver=seat, taker=None)
        safe = [Event("safe", other) for other in self.seats if state.hands[other] and not hands[other]]
        return State(hands, replace(shown, pairing=_pairing(hands))), [event, *safe]

    def _holder(self, state: State, first: Seat) -> Seat:
        return next(seat for seat in self.round_from(first) if state.hands[seat])

    def result(self, state: State) -> Result | None:
        if len(state.shown.discards) < len(self.pack) - 1:
            return None
        safe = tuple(seat for seat in self.seats if not state.hands[seat])
        return Result(safe, reason=text("The one who keeps the black jack loses."))

    def is_even(self, state: State, before: State | None) -> bool:
        """A round of takes begins with the second seat, and ends with the first."""
        shown = state.shown
        if shown.pairing or shown.taker is not None or not any(state.hands):
            return False
        next_taker = self._holder(state, self.after(self._holder(state, shown.giver)))
        return self.after(next_taker, -1) <= self.after(shown.giver, -1)

    def standing(self, state: State) -> Result:
        return best([len(hand) for hand in state.hands], lowest=True, points=False)

    def view(self, state: State, seat: Seat | None) -> View:
        hand = () if seat is None else by_rank(state.hands[seat])
        return View(hand, tuple(map(len, state.hands)), state.shown)

    def imagine(self, sight: Sight[View], rng: Random) -> State:
        view = sight.view
        unseen = Shuffle(without(self.pack, view.hand + view.shown.discards))
        while True:
            hands = split(unseen.draw(rng), (n * (seat != sight.seat) for seat, n in enumerate(view.sizes)))
            if sight.seat is not None:
                hands = put(hands, sight.seat, Shuffle(view.hand).draw(rng))
            if _pairing(hands) == view.shown.pairing:
                return State(hands, view.shown)


def _pairing(hands: tuple[Cards, ...]) -> tuple[Seat, ...]:
    return tuple(seat for seat, hand in enumerate(hands) if len(set(map(rank, hand))) < len(hand))


GAME = OldBachelor
