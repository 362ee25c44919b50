"""Sandwich: bread against sausage, on a picnic cloth."""

from kitty.core.game import Sight
from kitty.core.grid import Path
from kitty.core.text import Text, text
from kitty.games.board.duel import State
from kitty.games.board.sandwich import Sandwich
from kitty.tables import finale, pieces
from kitty.tables.board.counters import CountersTable, by_length, piece_on
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.seats import figure
from kitty.ui import bends, theme
from kitty.ui.layout import Sprite
from kitty.ui.looks import Look
from kitty.ui.particles import puff
from kitty.ui.show import Show


class SandwichTable(CountersTable[Sandwich, State]):
    scenery = "picnic"
    plan = Plan("board/sandwich")
    colours = ("#4FA768", "#FFFFFF", "#BFE6B4")
    hop_height, shows_fear = 0, True
    page = Page(
        pieces=(pieces.BOARD, pieces.counters()),
        credit=BOOKLET,
        rules=(
            text("A counter slides any distance along a row or a column, and leaps nothing."),
            text(
                "It then captures an enemy that is shut between it and a friend, and both enemies if it has stopped right between two. Taking the last enemy wins."
            ),
        ),
        variants=by_length(Sandwich),
        rulings=(
            text("The twelve counters start on the near row and the middle of the next."),
            text(
                "Sandwiches run along rows and columns, and several can close at once. Only the mover captures."
            ),
            text("A player with no piece or no move loses."),
            text("After 30 moves each without a capture, more counters wins."),
        ),
    )

    def piece(self, side: int) -> Look:
        return self.plan.look(f"plate/{side}", self.colour(side))

    def prompt(self, sight: Sight[State]) -> Text:
        return text("Slide, and make a sandwich!")

    def capture(self, show: Show, before: State, after: State, squares: Path) -> None:
        """The three are pressed into a sandwich, which goes in three bites."""
        eater = self.grid.point(after.last[-1])
        for square in squares:
            x, y = self.grid.point(square)
            behind = self.grid.square_at((2 * x - eater[0], 2 * y - eater[1]))
            show.change(piece_on(before, square), 0.2, wait=False, scale=0.5, alpha=0)
            for slice_ in {after.last[-1], behind} & set(after.counters[before.side]):
                assert slice_ is not None
                home = self.grid.point(slice_)
                show.react(piece_on(after, slice_), bends.dash((x - home[0]) * 0.6, (y - home[1]) * 0.6), 0.4)
        show.wait(0.2)
        show.sound("munch", delay=0.2)
        for bite in self.plan.names("bite/"):
            for square in squares:
                at = self.grid.point(square)
                show.put(Sprite(f"meal/{square}", self.plan.look(bite), *at, theme.Z_FLYING))
                show.stir(puff(at, theme.WOOD, 60, 5), 0.2)
            show.wait(0.18)
        for square in squares:
            show.remove(f"meal/{square}", seconds=0.08, wait=False)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """A sandwich as tall as the winner, a layer at a time."""
        plan = self.plan.over("beside", finale.CENTRE)
        if len(seats := finale.winners(sight)) == 1:
            plan = self.plan.over("hero", finale.CENTRE)
            eater = plan["eater"]
            finale.reveal(show, figure(self.players[seats[0]], seats[0], eater.width), eater.at)
        finale.spotlight(show, finale.winning_colour(sight, self.players))
        for layer, name in enumerate(plan.names("layer/")):
            finale.reveal(show, plan.look(name), plan[name].at, 0.17 * layer, fall=90)
            show.sound("land", 0.5, 0.17 * layer + 0.23)
        show.sound("munch", delay=2)
        finale.rouse(show)


TABLE = SandwichTable
