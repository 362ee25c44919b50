"""The seer: every point that the three cards lack takes one more card away, so what is left tells their sum."""

from collections.abc import Sequence
from dataclasses import replace

from kitty.core.cards import Card, Cards, rank
from kitty.core.chance import Luck
from kitty.core.game import Move, Seat
from kitty.games.magic.trick import (
    BACKS,
    FACES,
    FRAME,
    GO,
    MAGICIAN,
    NOTHING,
    OVER,
    VOLUNTEER,
    State,
    Trick,
    each,
    moved,
    sizes,
)

STOCK, CHOSEN, POCKETED, COUNTED = range(4)
THREE, TOP_UP, SECRET = 3, 15, 16
TOTALS = range(21, 34)
MOST_TAKEN = 9
VALUES = {"7": 7, "8": 8, "9": 9, "A": 11}
POUR: Move = ("pour",)
UNSEEN = ("look-away", "pick", "top-up", "add-up")


def value(card: Card) -> int:
    return VALUES.get(rank(card), 10)


class Seer(Trick):
    private = ("pick", "top-up")
    acts = ("look-away", "pick", "top-up", "add-up", "count", "name")

    def opening(self, pack: Cards) -> State:
        return State("look-away", (pack, (), (), ()))

    def fits_its_act(self, state: State) -> bool:
        stock, chosen, _, _ = sizes(state)
        wanted = {"look-away": (0, 0), "pick": (state.count, 0), "top-up": (THREE, state.count)}
        return (
            (chosen, len(state.notes)) == wanted.get(state.act, (THREE, THREE))
            and state.count < (THREE if state.act in ("pick", "top-up") else 1)
            and bool(stock) == (state.act in (*UNSEEN, "count"))
            and len(state.answers) == (state.act in FRAME)
            and set(state.answers) <= set(TOTALS)
        )

    def actor(self, state: State) -> Seat:
        return VOLUNTEER if state.act in UNSEEN[1:] else MAGICIAN

    def choices(self, state: State) -> Sequence[Move]:
        match state.act:
            case "pick":
                return each("pick", range(len(state.piles[STOCK])))
            case "top-up":
                return each("take", range(1, MOST_TAKEN + 1))
            case "name":
                return each("name", TOTALS)
            case "count" if MAGICIAN in self.people and not state.lesson:
                return [POUR]
        return [GO]

    def allows(self, state: State, seat: Seat, move: Move) -> bool:
        """The cards may also be counted one by one, as older saves have them."""
        return (state.act, move) == ("count", GO) or super().allows(state, seat, move)

    def proper(self, state: State) -> Sequence[Move]:
        if state.act == "top-up":
            return [("take", TOP_UP - value(state.piles[CHOSEN][-1 - state.count]))]
        if state.act == "name":
            return [("name", min(max(len(state.piles[COUNTED]) + SECRET, TOTALS[0]), TOTALS[-1]))]
        return self.choices(state)

    def play(self, state: State, move: Move, luck: Luck) -> State:
        match state.act:
            case "look-away":
                return replace(state, act="pick")
            case "add-up":
                return replace(state, act="count")
            case "count":
                # In a lesson a child lays the cards down one at a time, to count them.
                places = [0] if MAGICIAN in self.people and move == GO else range(len(state.piles[STOCK]))
                state = moved(state, STOCK, COUNTED, places)
                return state if state.piles[STOCK] else replace(state, act="name")
            case "name":
                return replace(
                    state, act=OVER, answers=move[1:], failed=move[1] != sum(map(value, state.piles[CHOSEN]))
                )
            case "pick":
                state = moved(state, STOCK, CHOSEN, move[1:])
            case _:
                state = replace(moved(state, STOCK, POCKETED, range(move[1])), notes=(*state.notes, move[1]))
        if state.count + 1 < THREE:
            return replace(state, count=state.count + 1)
        return replace(state, act="top-up" if state.act == "pick" else "add-up", count=0)

    def sees(self, state: State, seat: Seat | None, pile: int) -> str:
        if pile == CHOSEN:
            return FACES if state.act in FRAME or (seat == VOLUNTEER and state.act in UNSEEN) else BACKS
        is_hidden = pile == POCKETED or (pile == STOCK and state.act in UNSEEN[1:])
        return NOTHING if is_hidden and seat != VOLUNTEER else BACKS


GAME = Seer
