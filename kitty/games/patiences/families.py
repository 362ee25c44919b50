"""Families: learn where the cards lie, then turn up the four of each rank without a mistake."""

from kitty.core.cards import PACK, RANKS, rank
from kitty.core.result import Result
from kitty.core.setup import Option
from kitty.core.text import plural, text
from kitty.games.memory import Face, Memory, State

FAMILIES = Option(
    "families", text("Families"), {str(n): plural("{n} family", "{n} families", n) for n in range(4, 9)}
)


class Families(Memory):
    options = (FAMILIES,)
    set_size = 4
    starts_face_up = True
    a_set_earns_a_go = False

    def faces(self) -> tuple[Face, ...]:
        ranks = RANKS[-int(self.setup.options[FAMILIES.name]) :]
        return tuple(card for card in PACK if rank(card) in ranks)

    def standing(self, state: State) -> Result:
        if len(self.seats) > 1:
            return super().standing(state)
        if state.mistakes:
            return Result(
                (), reason=plural("You made {n} mistake.", "You made {n} mistakes.", state.mistakes)
            )
        return Result((0,) if len(state.kept) * self.set_size == len(self.faces()) else ())


GAME = Families
