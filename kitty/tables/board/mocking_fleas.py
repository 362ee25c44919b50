"""Mocking fleas: they spring high in their circus."""

from kitty.core.game import Event, Sight
from kitty.core.grid import distance
from kitty.core.text import Text, text
from kitty.games.board.duel import State
from kitty.games.board.mocking_fleas import MockingFleas
from kitty.tables import finale, pieces
from kitty.tables.board.counters import CountersTable, by_length, piece_on
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.ui import bends
from kitty.ui.looks import Art, Look
from kitty.ui.show import Show

FLEAS = ("mocking-fleas/grinning", "mocking-fleas/winking")


class MockingFleasTable(CountersTable[MockingFleas, State]):
    scenery = "flea-circus"
    plan = Plan("board/mocking-fleas")
    colours = ("#D1504F", "#FFF8E4", "#DCCBF2")
    hop_height, hop_sound, shows_fear = 110, "boing", True
    page = Page(
        pieces=(pieces.BOARD, pieces.counters(16)),
        credit=BOOKLET,
        rules=(
            text(
                "A flea goes any distance along one diagonal, forwards or backwards, and never turns during a move."
            ),
            text(
                "It captures each enemy that it passes over, and each needs an empty square straight after it. Taking the last enemy wins."
            ),
        ),
        variants=by_length(MockingFleas),
        rulings=(
            text("The eight fleas start on the dark squares of the two near rows."),
            text("Capturing is a choice. A flea cannot pass over its own side. A player with no move loses."),
            text(
                "After 25 moves each without a capture, more fleas wins. A flea on the edge can't be taken."
            ),
        ),
    )

    def piece(self, side: int) -> Look:
        return Art(FLEAS[side], self.plan["flea"].width, self.colour(side), shadow=True)

    def prompt(self, sight: Sight[State]) -> Text:
        return text("Make a flea jump!")

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name == "moved" and distance(event.args[0], event.args[-1]) > 1:
            show.react(piece_on(before, event.args[0]), bends.twirl, 0.35)
        super().perform(show, event, before, after)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """The winners build a pyramid, as acrobats do."""
        side = next(iter(finale.winners(sight)), 0)
        finale.spotlight(show, finale.winning_colour(sight, self.players))
        for index, spot in enumerate(map(self.plan.__getitem__, self.plan.names("acrobat/"))):
            acrobat = Art(FLEAS[side], spot.width, self.colour(side), shadow=True)
            finale.reveal(show, acrobat, spot.at, 0.14 * index, fall=200)
        show.sound("drum")
        finale.rouse(show)


TABLE = MockingFleasTable
