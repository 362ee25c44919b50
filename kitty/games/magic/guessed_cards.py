"""Guessed cards: the deal turns packets into ranks, so volunteer n's card is nth from the top of its pile."""

from collections.abc import Sequence
from dataclasses import replace

from kitty.core.cards import PACK, Card, Cards, split
from kitty.core.chance import Chance, Luck, Pick
from kitty.core.game import Move, Seat
from kitty.games.magic.trick import (
    BACKS,
    FACES,
    GO,
    MAGICIAN,
    NOTHING,
    OVER,
    State,
    Trick,
    each,
    moved,
    sizes,
)

FIVE = 5
STACK = 0
PACKETS = range(1, 6)
"""Numbered as their volunteers' seats are."""
PILES = range(6, 11)
SPARE = 11
WRONG_PILE: Move = ("judge", "wrong-pile")
"""The volunteer takes back the pile that they showed."""


def thought_of(state: State) -> Card:
    """A computer volunteer's card. A person's is in their head and nowhere else."""
    return PACK[state.notes[state.count]]


class GuessedCards(Trick):
    acts = ("think", "gather", "deal", "point", "name", "judge")

    def opening(self, pack: Cards) -> State:
        return State("think", ((), *split(pack, [FIVE] * FIVE), *[()] * FIVE, pack[FIVE * FIVE :]))

    def fits_its_act(self, state: State) -> bool:
        asked, pointed, named = 2 * state.count, state.answers[::2], state.answers[1::2]
        wanted = {"think": 0, "gather": 0, "deal": 0, "point": asked, "name": asked + 1, "judge": asked + 2}
        is_dealt = state.act not in ("think", "gather", "deal")
        return (
            state.count < FIVE
            and len(state.answers) == wanted.get(state.act, asked + 2 if state.failed else 2 * FIVE)
            and set(sizes(state)[PILES[0] : SPARE])
            == {FIVE if is_dealt else state.count * (state.act == "deal")}
            and set(pointed) <= set(PILES)
            and all(card in state.piles[int(pile)] for pile, card in zip(pointed, named, strict=False))
        )

    def actor(self, state: State) -> Seat:
        return state.count + 1 if state.act in ("think", "point", "judge") else MAGICIAN

    def chance(self, state: State, seat: Seat, move: Move) -> Chance | None:
        if state.act == "think" and seat not in self.people:
            return Pick(state.piles[seat])
        return super().chance(state, seat, move)

    def choices(self, state: State) -> Sequence[Move]:
        match state.act:
            case "gather":
                return each("gather", [packet for packet in PACKETS if state.piles[packet]])
            case "point":
                return each("point", PILES)
            case "name":
                return each("name", state.piles[int(state.answers[-1])])
            case "judge":
                return [("judge", "yes"), ("judge", "no"), WRONG_PILE]
        return [GO]

    def proper(self, state: State) -> Sequence[Move]:
        match state.act:
            case "point":
                return each("point", [pile for pile in PILES if thought_of(state) in state.piles[pile]])
            case "name":
                return [self.choices(state)[state.count]]
            case "judge":
                return [("judge", "yes" if state.answers[-1] == thought_of(state) else "no")]
        return self.choices(state)[:1]

    def play(self, state: State, move: Move, luck: Luck) -> State:
        act, count = state.act, state.count
        if act == "point":
            return replace(state, act="name", answers=(*state.answers, move[1]))
        if act == "name":
            return replace(state, act="judge", answers=(*state.answers, move[1]))
        if move == WRONG_PILE:
            return replace(state, act="point", answers=state.answers[:-2])
        if act == "think":
            # A person's choice is unknown; the first card only lets a computer stand in for them.
            state = replace(state, notes=(*state.notes, self.cards.index(luck or state.piles[count + 1][0])))
        elif act == "gather":
            state = moved(state, move[1], STACK, range(FIVE))
        elif act == "deal":
            for pile in PILES:
                state = moved(state, STACK, pile, [0])
        elif move[1] == "no":
            return replace(state, act=OVER, failed=True)
        if count + 1 < FIVE:
            return replace(state, act="point" if act == "judge" else act, count=count + 1)
        return replace(
            state, act={"think": "gather", "gather": "deal", "deal": "point", "judge": OVER}[act], count=0
        )

    def knows(self, seat: Seat | None, note: int) -> bool:
        return seat == note + 1

    def sees(self, state: State, seat: Seat | None, pile: int) -> str:
        if pile == SPARE:
            return NOTHING
        return BACKS if pile in PACKETS and pile != seat else FACES


GAME = GuessedCards
