"""Families: four rows in the middle, and the finished families at the sides."""

from kitty.core.game import Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.memory import State
from kitty.tables.memory import MemoryTable
from kitty.tables.pack import face, mat
from kitty.tables.page import END, Page, Step
from kitty.tables.patiences.patience import record_words
from kitty.ui import theme
from kitty.ui.layout import Layout, Point
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Panel, group
from kitty.ui.widgets import button, pill

CENTRE = (640, 404)
SIDES = (98, 1182)
CARD, KEPT, ACROSS, DOWN = 98, 62, 107, 146


class FamiliesTable(MemoryTable):
    page = Page(
        steps=(
            Step(text("Look carefully at where the cards are. Then turn them over."), "ready"),
            Step(text("Turn a card, then find the three others of its family."), "kept"),
            Step(text("A wrong card turns the family back over."), "missed"),
            Step(text("Alone, try to make no mistake. With two, the most families wins."), END),
        ),
        rules=(
            text(
                "The aces, kings, queens and jacks lie face up to be learnt, then are turned down. Turn up the four cards of one rank, then those of another."
            ),
            text(
                "A wrong card turns the unfinished family back down. Alone, the patience comes out only with no mistake. With two players, a mistake passes the turn."
            ),
        ),
        rulings=(
            text(
                "The first card turned chooses the family. Alone, you may finish after a mistake, and mistakes are counted."
            ),
            text("With two, a finished family scores one and passes the turn too."),
        ),
    )

    @property
    def _columns(self) -> int:
        return len(self.game.faces()) // 4

    def look(self, place: int, showing: str | None, is_kept: bool) -> Art:
        return face(showing, KEPT if is_kept else CARD)

    def where(self, place: int) -> Point:
        row, column = divmod(place, self._columns)
        return CENTRE[0] + (column - (self._columns - 1) / 2) * ACROSS, CENTRE[1] + (row - 1.5) * DOWN

    def trophy(self, seat: Seat, nth: int, index: int) -> Point:
        return SIDES[seat] + (index - 1.5) * 30, 236 + nth * min(96, 420 / (self._columns - 1))

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        view = sight.view
        layout.add("mat", mat(self._columns * ACROSS + 30, 612, 26), *CENTRE)
        for seat in self.game.seats:
            self.badge(
                layout, sight, seat, SIDES[seat], 140, sum(finder == seat for finder, _ in view.kept), 186
            )
        self.lay_things(layout, sight)
        if len(self.players) == 1:
            mistakes = pill(plural("{n} mistake", "{n} mistakes", view.mistakes), "cross", 186)
            layout.add("mistakes", mistakes, SIDES[1], 140)
            lines = (text("No luck here: it's all memory!"), record_words(self.record))
            words = [
                (Label(line, 21, width=160, height=100), 0.0, y)
                for line, y in zip(lines, (-52.0, 52.0), strict=True)
            ]
            layout.add("record", group(Panel(180, 226, shadow=True), *words), SIDES[1], 310)
        if ("ready",) in sight.moves:
            button(
                layout,
                "ready",
                text("Ready!"),
                SIDES[1],
                650,
                ("ready",),
                icon="check",
                width=180,
                height=84,
                fill=theme.GREEN,
                glow=True,
            )

    def record_name(self) -> str:
        return "families" if len(self.players) == 1 else "families/two"

    def prompt(self, sight: Sight[State]) -> Text:
        if sight.view.studying:
            return text("Remember where the cards are!")
        return text("Find the rest of this family.") if sight.view.up else text("Turn a card.")


TABLE = FamiliesTable
