"""Master ace: go through the pack in twos, building each suit from the ace down."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kitty.core.bounds import are_counts
from kitty.core.cards import PACK, RANKS, Card, Cards, rank, strength, suit
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import Event, Move, Seat
from kitty.core.result import Result
from kitty.core.text import Text, text
from kitty.games.glow import GLOW
from kitty.games.patiences.patience import DEAL, TURN, WON, Patience, State, lost

LAY: Move = ("lay",)


@dataclass(frozen=True, slots=True)
class Shown:
    built: Cards = ()
    upper: Card | None = None
    """The card that it covers is still the first of the stock."""
    misses: int = 0
    """Upper cards of no use since one was last laid."""


def is_needed(card: Card | None, built: Cards) -> bool:
    return card is not None and (rank(card) == "A" or RANKS[strength(card) + 1] + suit(card) in built)


def misses_to_stick(cards: int) -> int:
    """Each miss moves the pack round by two, so an odd pack takes two trips to come back."""
    return cards if cards % 2 else cards // 2


class MasterAce(Patience[Shown]):
    state_type = State[Shown]
    options = (DEAL, GLOW)
    fortunes = Fortunes({"laid": Fortune.GAIN})

    def empty_table(self) -> Shown:
        return Shown()

    def could_reach(self, state: State[Shown]) -> bool:
        return are_counts(state.shown.misses) and super().could_reach(state)

    def face_up(self, shown: Shown) -> Iterable[Card]:
        return shown.built if shown.upper is None else (*shown.built, shown.upper)

    def choices(self, state: State[Shown]) -> Sequence[Move]:
        return [LAY if state.shown.upper and not state.shown.misses else TURN]

    def why_not(self, state: State[Shown], seat: Seat, move: Move) -> Text:
        return (
            text("You can put this card down!")
            if move == TURN
            else text("Its pile doesn't need this card yet.")
        )

    def play(self, state: State[Shown], move: Move) -> tuple[State[Shown], Event]:
        stock, shown = state.stock, state.shown
        if shown.upper:
            stock = stock[1:] + stock[:1]
            if move == LAY:
                return State(stock, Shown((*shown.built, shown.upper))), Event("laid", 0, (shown.upper,))
            stock += (shown.upper,)
        *lower, upper = stock[:2]
        misses = 0 if is_needed(upper, shown.built) else shown.misses + 1
        return State((*lower, *stock[2:]), Shown(shown.built, upper, misses)), Event("turned", 0, (upper,))

    def result(self, state: State[Shown]) -> Result | None:
        left = len(PACK) - len(state.shown.built)
        if not left:
            return WON
        if state.shown.misses < misses_to_stick(left):
            return None
        return lost(text("The same cards keep coming back. We are stuck!"))


GAME = MasterAce
