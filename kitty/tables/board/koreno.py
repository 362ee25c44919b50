"""Koreno: leapfrog on a pond of lily pads."""

from functools import partial
from itertools import product

from kitty.core.game import Sight
from kitty.core.grid import Path, Square, at
from kitty.core.text import Text, text
from kitty.games.board.duel import State
from kitty.games.board.koreno import WIDTH, Koreno
from kitty.tables import finale, pieces
from kitty.tables.board.counters import PLAN, CountersTable, by_length, piece_on
from kitty.tables.feats import Feat, wins_without
from kitty.tables.grid import Grid
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.props import BITS
from kitty.ui import bends
from kitty.ui.bends import somersault
from kitty.ui.layout import Layout
from kitty.ui.looks import Art, Look
from kitty.ui.particles import scatter
from kitty.ui.show import Show

FROGS = ("koreno/plain", "koreno/spotted")


class KorenoTable(CountersTable[Koreno, State]):
    scenery = "pond"
    plan = Plan("board/koreno")
    grid = Grid(cell=PLAN["board"].width / WIDTH, side=WIDTH)
    colours = ("#4E9A78", "#C9EAF7", "#B5E0F3")
    hop_height, hop_sound, shows_fear = 90, "croak", True
    page = Page(
        pieces=(pieces.BOARD, pieces.counters()),
        credit=BOOKLET,
        rules=(
            text(
                "Step to an empty square along a row or a column. Or capture: leap over one of your own neighbours, onto an enemy right behind it. One capture a move."
            ),
            text("A player with no piece or no move loses."),
        ),
        variants=by_length(Koreno),
        rulings=(
            text("The field is five squares by five, with the centre empty. A step is one square."),
            text(
                "With three or four players, the first and third take turns with the same frogs, against the others."
            ),
            text("After 30 moves each without a capture, more counters wins."),
        ),
    )
    feat = Feat(text("Win, and lose {n} pieces at most.", n=3), wins_without("captured", 3))

    def prompt(self, sight: Sight[State]) -> Text:
        return text("Move a frog that shines.")

    def _frog(self, side: int, width: float) -> Art:
        return Art(FROGS[side], width, self.colour(side), shadow=True)

    def piece(self, side: int) -> Look:
        return self._frog(side, PLAN["piece"].width)

    def piece_at(self, state: State, side: int, square: Square) -> Look:
        return self._frog(side, self.plan["frog"].width)

    def lay_board(self, layout: Layout, state: State) -> None:
        super().lay_board(layout, state)
        pad = self.plan.look("pad")
        for file, rank in product(range(WIDTH), repeat=2):
            square = at(file, rank)
            layout.add(f"pad/{square}", pad, *self.grid.point(square), 2, angle=square * 67 % 360)

    def capture(self, show: Show, before: State, after: State, squares: Path) -> None:
        for square in squares:
            show.sound("splash")
            show.stir(scatter(self.grid.point(square), BITS["drops"], 100, 12))
            show.react(piece_on(before, square), bends.twirl, 0.45)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        finale.dance(show, self.winning_pieces(sight), somersault(70), 0.8)
        finale.feature(
            show,
            sight,
            self.players,
            lambda seat: self.plan.look("hero", frog=partial(self._frog, seat % 2)),
        )
        show.sound("croak", delay=0.3)
        finale.rise(show, *self.bits)
        finale.rouse(show)


TABLE = KorenoTable
