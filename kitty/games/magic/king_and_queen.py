"""King and queen: two piles in the same order of suits stay four apart, however they are cut."""

from collections.abc import Sequence
from dataclasses import replace

from kitty.core.cards import PACK, Cards, rank, suit
from kitty.core.chance import Luck
from kitty.core.game import Move, Seat, put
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
    cut,
    each,
    moved,
    sizes,
)

KINGS, QUEENS, LOOSE, EIGHT, LEFT, RIGHT, COUPLES = range(7)
FOUR, CUTS = 4, 3


class KingAndQueen(Trick):
    cards = tuple(card for card in PACK if rank(card) in "KQ")
    private = ("prepare", "bring")
    answering = "bring"
    acts = ("eyes-shut", "prepare", "stack", "cut", "split", "bring", "show")

    def opening(self, pack: Cards) -> State:
        kings, queens = (tuple(card for card in pack if rank(card) == court) for court in "KQ")
        if MAGICIAN in self.people:
            return State(
                "eyes-shut" if self.is_overlooked else "prepare", (kings, (), queens, (), (), (), ())
            )
        # The cat sets the piles up before the curtain rises.
        return State("stack", (kings, tuple("Q" + suit(king) for king in kings), (), (), (), (), ()))

    def fits_its_act(self, state: State) -> bool:
        count, ready = state.count, len(state.piles[QUEENS])
        wanted = {
            "eyes-shut": (FOUR, 0, FOUR, 0, 0, 0, 0),
            "prepare": (FOUR, ready, FOUR - ready, 0, 0, 0, 0),
            "stack": (FOUR, FOUR, 0, 0, 0, 0, 0),
            "cut": (0, 0, 0, 2 * FOUR, 0, 0, 0),
            "split": (0, 0, 0, 2 * FOUR, 0, 0, 0),
            "bring": (0, 0, 0, 0, FOUR - (count + 1) // 2, FOUR - count // 2, count),
        }
        most = {"cut": CUTS - 1, "bring": 2 * FOUR - 1}.get(state.act, 0 if state.act in wanted else 2 * FOUR)
        return sizes(state) == wanted.get(state.act, (0, 0, 0, 0, 0, 0, 2 * FOUR)) and count <= most

    def actor(self, state: State) -> Seat:
        return VOLUNTEER if state.act in ("stack", "cut") else MAGICIAN

    def choices(self, state: State) -> Sequence[Move]:
        match state.act:
            case "prepare":
                return each("prepare", state.piles[LOOSE])
            case "stack":
                return each("stack", (KINGS, QUEENS))
            case "cut":
                return each("cut", range(1, 2 * FOUR))
            case "bring":
                return each("bring", range(len(state.piles[LEFT + state.count % 2])))
        return [GO]

    def proper(self, state: State) -> Sequence[Move]:
        if state.act == "prepare":
            queen = "Q" + suit(state.piles[KINGS][len(state.piles[QUEENS])])
            # After a slip she may be in the row already, and then any other will have to do.
            return [("prepare", queen)] if queen in state.piles[LOOSE] else self.choices(state)
        return self.choices(state)[-1:] if state.act == "bring" else self.choices(state)

    def play(self, state: State, move: Move, luck: Luck) -> State:
        piles = state.piles
        match state.act:
            case "eyes-shut":
                return replace(state, act="prepare")
            case "prepare":
                loose = tuple(card for card in piles[LOOSE] if card != move[1])
                piles = put(put(piles, LOOSE, loose), QUEENS, (*piles[QUEENS], move[1]))
                return replace(state, act="prepare" if loose else "stack", piles=piles)
            case "stack":
                return replace(
                    state, act="cut", piles=((), (), (), piles[move[1]] + piles[1 - move[1]], (), (), ())
                )
            case "cut":
                state = replace(cut(state, EIGHT, move[1]), count=(state.count + 1) % CUTS)
                return state if state.count else replace(state, act="split")
            case "split":
                return replace(
                    state, act="bring", piles=((), (), (), (), piles[EIGHT][:FOUR], piles[EIGHT][FOUR:], ())
                )
            case "bring":
                state = replace(
                    moved(state, LEFT + state.count % 2, COUPLES, move[1:]), count=state.count + 1
                )
                return state if state.count < 2 * FOUR else replace(state, act="show")
        couples = zip(piles[COUPLES][::2], piles[COUPLES][1::2], strict=True)
        return replace(state, act=OVER, failed=any(suit(one) != suit(other) for one, other in couples))

    def sees(self, state: State, seat: Seat | None, pile: int) -> str:
        if state.act in FRAME or pile in (KINGS, QUEENS, LOOSE):
            return FACES
        return NOTHING if pile in (LEFT, RIGHT) and seat != MAGICIAN else BACKS


GAME = KingAndQueen
