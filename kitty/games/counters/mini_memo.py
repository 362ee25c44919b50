"""Mini memo: turn a white counter and a pink one, and keep them if their pictures match."""

from collections.abc import Sequence

from kitty.core.game import Move, Seat
from kitty.core.setup import Option
from kitty.core.text import Text, plural, text
from kitty.games.memory import Face, Memory, State

PICTURES = "abcdefghijkl"
COLOURS = "wp"


PAIRS = Option(
    "pairs", text("Pairs"), {str(n): plural("{n} pair", "{n} pairs", n) for n in (12, 9, 6)}, {4: "6", 5: "9"}
)


def is_white(place: int, pairs: int) -> bool:
    return place < pairs


class MiniMemo(Memory):
    set_size = 2
    starts_face_up = False
    a_set_earns_a_go = True

    options = (PAIRS,)
    has_head_starts = True

    @property
    def pairs(self) -> int:
        return int(self.setup.options.get(PAIRS.name, PAIRS.default))

    @property
    def fair_steps(self) -> int:
        return 2 if len(self.seats) == 2 and self.pairs == len(PICTURES) else 1

    def in_hand(self, seat: Seat) -> int:
        return round(self.head_start(seat) * self.pairs / 4)

    def faces(self) -> tuple[Face, ...]:
        return tuple(picture + colour for colour in COLOURS for picture in PICTURES[: self.pairs])

    def laid_out(self, shuffled: Sequence[Face]) -> tuple[Face, ...]:
        return tuple(sorted(shuffled, key=lambda face: COLOURS.index(face[1])))

    def may_follow(self, first: int, place: int) -> bool:
        return is_white(first, self.pairs) != is_white(place, self.pairs)

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        return text("Turn one white counter and one pink counter.")


GAME = MiniMemo
