"""Wolf and sheep: a meadow between the forest and the fold."""

from kitty.core.game import Event, Sight
from kitty.core.grid import RANKS, Path, distance, squares_of
from kitty.core.text import Text, text
from kitty.games.board.duel import State
from kitty.games.board.wolf_and_sheep import FOLD, SHEEP, WOLF, WolfAndSheep, is_hiding
from kitty.tables import finale, pieces
from kitty.tables.board.counters import CountersTable, piece_id
from kitty.tables.feats import Feat, has_won
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.scenery import place
from kitty.ui import bends
from kitty.ui.layout import Layout, Point
from kitty.ui.looks import Art, Look
from kitty.ui.show import Show

ANIMALS = ("wolf", "sheep")
DEN = place("pasture", "den")
PROWL = bends.drift(4, 0, 3)


def _by_the_wolf(event: Event) -> bool:
    return event.seat == WOLF


class WolfAndSheepTable(CountersTable[WolfAndSheep, State]):
    scenery = "pasture"
    plan = Plan("board/wolf-and-sheep")
    colours = ("#A9713F", "#CDEBB0", "#6DB56B")
    page = Page(
        pieces=(pieces.BOARD, pieces.counters(5)),
        credit=BOOKLET,
        rules=(
            text(
                "Everyone steps one square diagonally, on the light squares: the four sheep forwards only, the wolf any way. Nothing is captured."
            ),
            text(
                "The wolf wins on reaching the sheep's starting row. The sheep win when the wolf cannot move."
            ),
        ),
        rulings=(
            text("The first player is the wolf. It picks its starting square, then moves first."),
            text("The wolf also wins if no sheep can move."),
        ),
    )
    roles = ("wolf-and-sheep/wolf", "wolf-and-sheep/sheep")
    feat = Feat(text("Win as the sheep."), lambda _, sight, seat: seat == 1 and has_won(sight, seat))

    def piece(self, side: int) -> Look:
        return Art(
            f"wolf-and-sheep/{ANIMALS[side]}-whole", self.plan["animal"].width, self.colour(side), shadow=True
        )

    def taken(self, side: int) -> Look:
        return Art("wolf-and-sheep/wolf-whole", self.plan["in-the-den"].width, self.colour(side), shadow=True)

    def lay_board(self, layout: Layout, state: State) -> None:
        super().lay_board(layout, state)
        self.plan.lay(layout, "fold", self.colour(WOLF))
        for square in squares_of(RANKS[-1]):
            name = "gate" if FOLD >> square & 1 else "fence"
            self.plan.copy(
                layout, name, square, (self.grid.point(square)[0], self.plan[name].y), self.colour(WOLF)
            )

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        super().lay(layout, sight)
        layout.loops[piece_id(WOLF, 0)] = PROWL
        for move in sight.moves if is_hiding(sight.view) else ():
            self.plan.copy(layout, "start", move[1], self.grid.point(move[1]), self.colour(WOLF))

    def frightened(self, sight: Sight[State]) -> Path:
        (wolf,), flock = sight.view.counters
        return () if is_hiding(sight.view) else tuple(sheep for sheep in flock if distance(sheep, wolf) <= 2)

    def lay_panel(self, layout: Layout, sight: Sight[State], side: int) -> None:
        self.lay_players(layout, sight, side)

    def off_board(self, side: int, before_it: int) -> Point:
        return DEN.at

    def prompt(self, sight: Sight[State]) -> Text:
        if is_hiding(sight.view):
            return text("Bring the wolf out of the forest.")
        return (
            text("Sneak through to the fence!")
            if sight.view.side == WOLF
            else text("Move a sheep. Leave no gap!")
        )

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name == "placed":
            show.sound("howl")
        elif event.name == "moved" and not _by_the_wolf(event):
            show.sound("baa", 0.5)
        super().perform(show, event, before, after)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        wolf, flock = piece_id(WOLF, 0), show.ids(f"piece/{SHEEP}/")
        if WOLF in finale.winners(sight):
            show.sound("howl", delay=0.6)
            show.react(wolf, bends.swell(0.5), 0.8)
            finale.dance(show, flock, bends.hide, 2.2)
        else:
            show.sound("baa", delay=0.6)
            finale.dance(show, flock, bends.jump(40, 4), 2.0)
            finale.tour(show, wolf, [DEN.at] * 3)
            finale.rain(show, *self.bits)
        finale.feature(
            show,
            sight,
            self.players,
            lambda seat: Art(
                f"wolf-and-sheep/{ANIMALS[seat]}-whole", self.plan["hero"].width, self.colour(seat)
            ),
        )


TABLE = WolfAndSheepTable
