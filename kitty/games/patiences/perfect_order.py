"""Perfect order: send each card to its place, and never turn one that is there already."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kitty.core.bounds import are_cards, within
from kitty.core.cards import FACE_DOWN, PACK, RANKS, SUITS, Card, strength, suit, without
from kitty.core.fortune import Fortune, Fortunes
from kitty.core.game import Event, Move, Seat, put
from kitty.core.result import Result
from kitty.core.text import Text, text
from kitty.games.glow import GLOW
from kitty.games.patiences.patience import WON, Patience, State, lost

WIDTH = len(RANKS)


@dataclass(frozen=True, slots=True)
class Shown:
    grid: tuple[Card | None, ...] = (FACE_DOWN,) * len(PACK)
    """Row by row; None is the gap."""
    held: Card | None = None
    just_turned: bool = False
    """The held card came from the gap, rather than from under another card."""
    culprit: int | None = None
    """Where a card was found in its own place."""


def row_suits(shown: Shown) -> dict[int, str]:
    return {place // WIDTH: suit(card) for place, card in enumerate(shown.grid) if card and card != FACE_DOWN}


def homes(shown: Shown, card: Card) -> list[int]:
    """Its place in its suit's row, or in each free row."""
    given = row_suits(shown)
    rows = [row for row in given if given[row] == suit(card)] or [
        row for row in range(len(SUITS)) if row not in given
    ]
    return [row * WIDTH + strength(card) for row in rows]


class PerfectOrder(Patience[Shown]):
    state_type = State[Shown]
    options = (GLOW,)
    has_choices = True
    fortunes = Fortunes({"swapped": Fortune.GAIN, "filled": Fortune.GAIN})

    def empty_table(self) -> Shown:
        return Shown()

    def could_reach(self, state: State[Shown]) -> bool:
        shown = state.shown
        return (
            len(shown.grid) == len(PACK)
            and shown.grid.count(FACE_DOWN) == len(state.stock)
            and shown.grid.count(None) <= 1
            and within(0, len(PACK) - 1, shown.culprit)
            and are_cards(state.stock, without(self.face_up(shown), [FACE_DOWN]))
        )

    def face_up(self, shown: Shown) -> Iterable[Card]:
        return (card for card in (*shown.grid, shown.held) if card is not None)

    def choices(self, state: State[Shown]) -> Sequence[Move]:
        shown = state.shown
        if shown.held:
            return [("place", place) for place in homes(shown, shown.held)]
        return [("turn", place) for place, card in enumerate(shown.grid) if card == FACE_DOWN]

    def why_not(self, state: State[Shown], seat: Seat, move: Move) -> Text:
        if state.shown.held:
            return text("Each colour has its own row, from the 7 to the ace.")
        return text("Turn a card that is face down.")

    def reveals(self, state: State[Shown], seat: Seat, move: Move) -> bool:
        return True

    def play(self, state: State[Shown], move: Move) -> tuple[State[Shown], Event]:
        shown, place = state.shown, move[1]
        grid = put(shown.grid, place, shown.held)
        if shown.grid[place] is None:
            culprit = place if shown.just_turned else None
            return State(state.stock, Shown(grid, culprit=culprit)), Event("filled", 0, (place,))
        card = state.stock[shown.grid[:place].count(FACE_DOWN)]
        event = Event("swapped" if shown.held else "turned", 0, (card, place))
        if not shown.held and homes(shown, card) == [place]:
            shown = Shown(put(grid, place, card), culprit=place)
        else:
            shown = Shown(grid, card, just_turned=not shown.held)
        return State(without(state.stock, [card]), shown), event

    def result(self, state: State[Shown]) -> Result | None:
        if state.shown.culprit is not None:
            return lost(text("That card was already in its place."))
        return None if state.stock or state.shown.held else WON


GAME = PerfectOrder
