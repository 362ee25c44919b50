"""Mini memo: turn a white counter and a pink one, and keep them if their pictures match."""

from collections.abc import Sequence

from kitty.core.game import Move, Seat
from kitty.core.text import Text, text
from kitty.games.memory import Face, Memory, State

PICTURES = "abcdefghijkl"
COLOURS = "wp"


def is_white(place: int) -> bool:
    return place < len(PICTURES)


class MiniMemo(Memory):
    set_size = 2
    starts_face_up = False
    a_set_earns_a_go = True

    def faces(self) -> tuple[Face, ...]:
        return tuple(picture + colour for colour in COLOURS for picture in PICTURES)

    def laid_out(self, shuffled: Sequence[Face]) -> tuple[Face, ...]:
        return tuple(sorted(shuffled, key=lambda face: COLOURS.index(face[1])))

    def may_follow(self, first: int, place: int) -> bool:
        return is_white(first) != is_white(place)

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        return text("Turn one white counter and one pink counter.")


GAME = MiniMemo
