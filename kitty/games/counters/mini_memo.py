"""Mini memo: turn a white counter and a pink one, and keep them if their pictures match."""

from collections.abc import Sequence

from kitty.core.game import Move, Seat
from kitty.core.result import Result
from kitty.core.setup import Option, Setup
from kitty.core.text import Text, plural, text
from kitty.games.memory import Face, Memory, State
from kitty.games.together import TOGETHER, is_together

PICTURES = "abcdefghijkl"
COLOURS = "wp"
NIGHT = {6: 7, 9: 12, 12: 20}
"""By the pairs: the misses after which the moon has set. `easy` players beat it about three times in four."""


PAIRS = Option(
    "pairs", text("Pairs"), {str(n): plural("{n} pair", "{n} pairs", n) for n in (12, 9, 6)}, {4: "6", 5: "9"}
)


def is_white(place: int, pairs: int) -> bool:
    return place < pairs


class MiniMemo(Memory):
    set_size = 2
    starts_face_up = False

    options = (PAIRS, TOGETHER)
    has_head_starts = True

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.is_together = is_together(setup)
        self.a_set_earns_a_go = not self.is_together

    def side_of(self, seat: Seat) -> int:
        return 0 if self.is_together else seat

    @property
    def most_steps(self) -> int:
        return 0 if self.is_together else super().most_steps

    @property
    def pairs(self) -> int:
        return int(self.setup.options.get(PAIRS.name, PAIRS.default))

    @property
    def fair_steps(self) -> int:
        return min(self.most_steps, 2 if len(self.seats) == 2 and self.pairs == len(PICTURES) else 1)

    def in_hand(self, seat: Seat) -> int:
        return round(self.head_start(seat) * self.pairs / 4)

    def faces(self) -> tuple[Face, ...]:
        return tuple(picture + colour for colour in COLOURS for picture in PICTURES[: self.pairs])

    def laid_out(self, shuffled: Sequence[Face]) -> tuple[Face, ...]:
        return tuple(sorted(shuffled, key=lambda face: COLOURS.index(face[1])))

    def may_follow(self, first: int, place: int) -> bool:
        return is_white(first, self.pairs) != is_white(place, self.pairs)

    def result(self, state: State) -> Result | None:
        if self.is_together and state.mistakes >= NIGHT[self.pairs]:
            return Result((), reason=text("The moon has set!"))
        return super().result(state)

    def standing(self, state: State) -> Result:
        if not self.is_together:
            return super().standing(state)
        return Result(tuple(self.seats) if len(state.kept) == self.pairs else ())

    def is_out_of_reach(self, state: State, seat: Seat) -> bool:
        return not self.is_together and super().is_out_of_reach(state, seat)

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        return text("Turn one white counter and one pink counter.")


GAME = MiniMemo
