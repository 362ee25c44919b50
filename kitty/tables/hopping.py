"""A child hops her own piece, square by square, while the voice counts."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from kitty.core.game import Move
from kitty.tables.asking import Asker
from kitty.ui import theme
from kitty.ui.layout import Action, Layout, Point, Press, Spot
from kitty.ui.lettering import number
from kitty.ui.looks import disc, group
from kitty.ui.show import Show

MARK, LAST_MARK = 52, 66


class Hops:
    """How far one piece has been hopped by hand. The game knows nothing of it until the last square."""

    def __init__(self, table: Asker[Any]) -> None:
        self._table = table
        self.piece: str | None = table.pending.thing
        self._way: Sequence[Point] = ()
        self._made = self._shown = max(0, table.pending.count)

    def made(self, piece: str) -> int:
        return self._made if piece == self.piece else 0

    def lay(
        self,
        layout: Layout,
        piece: str,
        squares: Sequence[Point],
        stand: Callable[[Point], Point],
        last: Action,
        ink: str,
    ) -> None:
        """Number the squares that are left. `stand` gives the piece's place on one, and `last` ends the way."""
        made, way = min(self.made(piece), len(squares) - 1), [stand(square) for square in squares]
        if made:
            layout.sprites[piece] = layout.sprites[piece]._replace(x=way[made - 1][0], y=way[made - 1][1])
        # On a way that turns back, a square shows the hop that comes first, or else the last one.
        order = [*range(len(squares) - 1, made + 1, -1), len(squares), made + 1]
        towards: tuple[Move, ...] = () if callable(last) else (last,)
        for square, hop in sorted({squares[hop - 1]: hop for hop in order}.items(), key=lambda mark: mark[1]):
            is_last = hop == len(squares)
            size, action = (LAST_MARK, last) if is_last else (MARK, partial(self._hop, piece, way, hop))
            mark = group(disc(size, theme.GOLD if is_last else theme.WHITE, ink, 5), number(hop, size * 0.56))
            id = layout.add(f"step/{piece}/{hop}", mark, *square, 19)
            layout.offer(
                Press(id, action, glow=is_last or hop == made + 1, towards=() if is_last else towards)
            )
            layout.drag(piece, Spot(*square, size + 14, size + 14), action)

    def _hop(self, piece: str, way: Sequence[Point], hop: int) -> None:
        self._shown = self.made(piece)
        self.piece, self._way, self._made = piece, way, hop
        self._table.pending = replace(self._table.pending, thing=piece, count=hop)

    def respond(self, show: Show) -> None:
        if self.piece and self._shown < self._made:
            show.hop(self.piece, self._way[self._shown : self._made])
            show.speak(self._made)
            self._shown = self._made

    def finish(
        self, show: Show, piece: str, way: Sequence[Point], seconds: float = theme.HOP, arc: float = 30
    ) -> None:
        """The hops that she has left to the piece."""
        made, self.piece = self.made(piece), None
        for mark in show.ids("step/"):
            show.remove(mark, seconds=theme.POP, wait=False)
        show.hop(piece, way[made:], seconds, arc)
        if made and way:
            show.speak(len(way))
