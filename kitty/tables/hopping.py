"""A child hops her own piece, square by square, while the voice counts."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from kitty.tables.asking import Asker
from kitty.tables.plan import Plan
from kitty.ui import theme
from kitty.ui.layout import Action, Layout, Point, Press, Spot
from kitty.ui.show import Show

PLAN = Plan("hops")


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
        is_marked: bool = True,
    ) -> None:
        """Offer the squares that are left. `stand` gives the piece's place on one, and `last` ends the way.

        Unless they are marked, she counts for herself: the piece hops once at each touch.
        """
        way = [stand(square) for square in squares]
        made, towards = self.advance(layout, piece, way, ink), () if callable(last) else (last,)
        if not is_marked:
            layout.offer(Press(piece, self.next_hop(piece, way, last), False, True, towards=towards))
        # On a way that turns back, a square shows the hop that comes first, or else the last one.
        order = [*range(len(squares) - 1, made + 1, -1), len(squares), made + 1]
        for square, hop in sorted({squares[hop - 1]: hop for hop in order}.items(), key=lambda mark: mark[1]):
            is_last = hop == len(squares)
            action = last if is_last else partial(self._hop, piece, way, hop)
            mark = "unmarked" if not is_marked else "last" if is_last else "mark"
            id = PLAN.put(layout, mark, PLAN.look(mark, ink, hop=hop), f"step/{piece}/{hop}", square)
            glows = is_marked and (is_last or hop == made + 1)
            layout.offer(Press(id, action, glows, towards=() if is_last else towards))
            if is_marked:
                layout.drag(piece, Spot(*square, *PLAN["last"].size), action)

    def advance(self, layout: Layout, piece: str, way: Sequence[Point], ink: str) -> int:
        """Put the piece where she has hopped it, under the number that she has counted to, and give that."""
        if made := min(self.made(piece), len(way) - 1):
            x, y = way[made - 1]
            layout.sprites[piece] = layout.sprites[piece]._replace(x=x, y=y)
            rise = PLAN["count"].y - PLAN["piece"].y
            layout.hang(piece, "count", PLAN.look("count", ink, hop=made), 0, rise, PLAN.z("count"))
        return made

    def next_hop(self, piece: str, way: Sequence[Point], last: Action) -> Action:
        hop = self.made(piece) + 1
        return last if hop >= len(way) else partial(self._hop, piece, way, hop)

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
