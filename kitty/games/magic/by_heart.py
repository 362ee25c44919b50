"""By heart: the card that faces the audience is the one that faced the magician a moment before."""

from collections.abc import Sequence
from dataclasses import replace

from kitty.core.cards import Cards
from kitty.core.chance import Chance, Luck, Shuffle
from kitty.core.game import Move, Seat
from kitty.games.magic.trick import (
    BACKS,
    FACES,
    GO,
    MAGICIAN,
    OVER,
    VOLUNTEER,
    State,
    Trick,
    each,
    moved,
    sizes,
)

HELD, BOTTOM, FACING, DONE = range(4)
"""The pack is three piles: its bottom card faces the magician, and a turned one the audience."""
ENOUGH = 5
STOP: Move = ("stop",)


class ByHeart(Trick):
    acts = ("check", "behind", "name", "more")

    def opening(self, pack: Cards) -> State:
        return State("check", (pack, (), (), ()))

    def fits_its_act(self, state: State) -> bool:
        held, bottom, facing, done = sizes(state)
        return (
            done == len(state.answers) == state.count
            and set(state.answers) <= set(self.cards)
            and facing == (state.act == "name")
            and bottom == (state.act != "check" and done + facing < len(self.cards))
            and (state.glimpsed is not None or not facing)
            and (state.act != "check" or held == len(self.cards))
        )

    def actor(self, state: State) -> Seat:
        is_asked = state.act == "more" and MAGICIAN not in self.people
        return VOLUNTEER if state.act == "check" or is_asked else MAGICIAN

    def chance(self, state: State, seat: Seat, move: Move) -> Chance | None:
        return Shuffle(self.cards) if state.act == "check" else super().chance(state, seat, move)

    def choices(self, state: State) -> Sequence[Move]:
        return (
            each("name", self.cards) if state.act == "name" else [STOP, GO] if state.act == "more" else [GO]
        )

    def proper(self, state: State) -> Sequence[Move]:
        return [("name", state.glimpsed)] if state.act == "name" else self.choices(state)[:1]

    def play(self, state: State, move: Move, luck: Luck) -> State:
        if state.act == "check":
            return replace(state, act="behind", piles=(luck[:-1], luck[-1:], (), ()))
        if move == STOP:
            return replace(state, act=OVER)
        if state.act == "name":
            failed = state.failed or move[1] != state.piles[FACING][0]
            count = state.count + 1
            act = "behind" if count < ENOUGH else "more" if count < len(self.cards) else OVER
            return replace(
                moved(state, FACING, DONE, [0]),
                act=act,
                count=count,
                answers=(*state.answers, move[1]),
                failed=failed,
            )
        state = replace(moved(state, BOTTOM, FACING, [0]), act="name", glimpsed=state.piles[BOTTOM][0])
        return moved(state, HELD, BOTTOM, [-1]) if state.piles[HELD] else state

    def sees(self, state: State, seat: Seat | None, pile: int) -> str:
        is_face = {
            HELD: state.act == "check",
            BOTTOM: seat == MAGICIAN,
            FACING: seat == VOLUNTEER,
            DONE: True,
        }
        return FACES if is_face[pile] else BACKS


GAME = ByHeart
