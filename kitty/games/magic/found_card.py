"""The found card: a glimpsed key card is dropped on it, and no cut can part them."""

from collections.abc import Sequence
from dataclasses import replace

from kitty.core.cards import Cards
from kitty.core.chance import Luck
from kitty.core.game import Move, Seat
from kitty.games.magic.trick import (
    BACKS,
    FACES,
    FRAME,
    GO,
    MAGICIAN,
    OVER,
    VOLUNTEER,
    State,
    Trick,
    cut,
    each,
    moved,
    sizes,
)

HELD, LAID = range(2)
ASKINGS = 2
NEXT = {"look-away": "pick", "remember": "ask", "ask": "promise"}


class FoundCard(Trick):
    acts = ("look-away", "pick", "remember", "ask", "promise", "drop", "cut", "name")

    def opening(self, pack: Cards) -> State:
        return State("look-away", (pack, ()))

    def fits_its_act(self, state: State) -> bool:
        step = self.acts.index(state.act) if state.act in self.acts else len(self.acts)
        laid = (
            0
            if step <= self.acts.index("pick")
            else 1
            if step <= self.acts.index("drop")
            else len(self.cards)
        )
        return (
            sizes(state)[LAID] == laid
            and len(state.notes) == bool(laid)
            and len(state.answers) == (state.act in FRAME)
            and set(state.answers) <= set(self.cards)
        )

    def actor(self, state: State) -> Seat:
        return VOLUNTEER if state.act in ("pick", "remember", "promise", "cut") else MAGICIAN

    def choices(self, state: State) -> Sequence[Move]:
        match state.act:
            case "pick":
                return each("pick", range(len(self.cards)))
            case "cut":
                return each("cut", range(1, len(self.cards)))
            case "name":
                return each("name", state.piles[LAID])
        return [GO]

    def proper(self, state: State) -> Sequence[Move]:
        if state.act != "name" or state.glimpsed is None:
            return self.choices(state)
        pack = state.piles[LAID]
        return [("name", pack[(pack.index(state.glimpsed) + 1) % len(pack)])]

    def play(self, state: State, move: Move, luck: Luck) -> State:
        match state.act:
            case "pick":
                state = moved(state, HELD, LAID, move[1:])
                return replace(state, act="remember", notes=(self.cards.index(state.piles[LAID][0]),))
            case "remember":
                return replace(state, act="ask", glimpsed=state.piles[HELD][0])
            case "promise":
                return replace(
                    state, act="ask" if state.count + 1 < ASKINGS else "drop", count=state.count + 1
                )
            case "drop":
                return replace(moved(state, HELD, LAID, range(len(state.piles[HELD]))), act="cut")
            case "cut":
                return replace(cut(state, LAID, move[1]), act="name")
            case "name":
                return replace(
                    state, act=OVER, answers=move[1:], failed=move[1] != self.cards[state.notes[0]]
                )
        return replace(state, act=NEXT[state.act])

    def sees(self, state: State, seat: Seat | None, pile: int) -> str:
        is_shown = (
            state.act == "name" or state.act in FRAME or (state.act == "remember" and seat == VOLUNTEER)
        )
        return FACES if pile == LAID and is_shown else BACKS


GAME = FoundCard
