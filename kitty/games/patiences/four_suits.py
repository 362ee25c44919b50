"""Four suits: clear the pack by removing every suit that shows more than once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kitty.core.cards import SUITS, Card, Cards, suit
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import Event, Move, Seat
from kitty.core.result import Result
from kitty.core.text import Text, text
from kitty.games.glow import GLOW
from kitty.games.patiences.patience import DEAL, TURN, WON, Patience, State, lost

PLACES = 4


@dataclass(frozen=True, slots=True)
class Shown:
    row: tuple[Card | None, ...] = (None,) * PLACES
    removed: Cards = ()


def repeated(shown: Shown) -> list[str]:
    suits = [suit(card) for card in shown.row if card]
    return [each for each in SUITS if suits.count(each) > 1]


class FourSuits(Patience[Shown]):
    state_type = State[Shown]
    options = (DEAL, GLOW)
    fortunes = Fortunes({"removed": Fortune.GAIN})

    def empty_table(self) -> Shown:
        return Shown()

    def could_reach(self, state: State[Shown]) -> bool:
        return len(state.shown.row) == PLACES and super().could_reach(state)

    def face_up(self, shown: Shown) -> Iterable[Card]:
        return (*(card for card in shown.row if card is not None), *shown.removed)

    def choices(self, state: State[Shown]) -> Sequence[Move]:
        return [("remove", each) for each in repeated(state.shown)] or [TURN]

    def why_not(self, state: State[Shown], seat: Seat, move: Move) -> Text:
        if repeated(state.shown):
            return text("Take away the cards that are the same colour.")
        return text("Fill the gaps from the pack.")

    def play(self, state: State[Shown], move: Move) -> tuple[State[Shown], Event]:
        shown = state.shown
        if move == TURN:
            stock = iter(state.stock)
            row = tuple(card or next(stock, None) for card in shown.row)
            return State(tuple(stock), Shown(row, shown.removed)), Event("turned", 0)
        going = tuple(card for card in shown.row if card and suit(card) == move[1])
        row = tuple(None if card in going else card for card in shown.row)
        return State(state.stock, Shown(row, shown.removed + going)), Event("removed", 0, going)

    def result(self, state: State[Shown]) -> Result | None:
        if repeated(state.shown):
            return None
        if all(state.shown.row):
            return lost(text("Four different colours: nothing can go."))
        return None if state.stock else WON


GAME = FourSuits
