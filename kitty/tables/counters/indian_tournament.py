"""The Indian tournament: a finished diagonal stays lit until it has been broken."""

from functools import partial

from kitty.core.game import Event, Move, Seat, Sight
from kitty.core.text import Text, text
from kitty.games.board.duel import PASS
from kitty.games.counters.indian_tournament import (
    CAPTURE_COST,
    DIAGONAL_POINTS,
    LAST_COUNTERS,
    IndianTournament,
    State,
)
from kitty.tables import finale, pieces
from kitty.tables.board.counters import CountersTable, beside, piece_on
from kitty.tables.feats import Feat, has_won, own
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.props import BITS
from kitty.tables.seats import figure
from kitty.ui import theme
from kitty.ui.layout import Layout, Point, Sprite
from kitty.ui.looks import Look
from kitty.ui.show import Show


class IndianTournamentTable(CountersTable[IndianTournament, State]):
    scenery = "india"
    plan = Plan("board/indian-tournament")
    colours = ("#2F7F8C", "#FFF6E3", "#9AD1C8")
    page = Page(
        pieces=(pieces.BOARD, pieces.counters(18)),
        credit=BOOKLET,
        rules=(
            text(
                "A counter steps to any of its eight neighbouring squares, or leaps one neighbouring enemy and captures it. A capture costs 5 points."
            ),
            text(
                "Four of your counters in a diagonal score 10. You then remove any enemy counter, at no cost. The other player must swap one of their counters with one of the four."
            ),
            text("When a player has only three counters, the higher score wins."),
        ),
        variants={
            "length/short": text("In a short game, the first diagonal wins."),
            "games/3": text("Over three games, the scores are added up and the start alternates."),
        },
        rulings=(
            text("The four must be side by side and include the counter just moved. One move scores once."),
            text(
                "If the removal leaves three counters, the game ends before the swap. The swap scores nothing, and a normal turn follows it."
            ),
            text(
                "A player with no move passes. After 25 moves each with no counter taken, the game ends on points."
            ),
        ),
    )
    feat = Feat(
        text("Win without capturing."),
        lambda _, sight, seat: has_won(sight, seat) and not own(sight, seat, "captured"),
    )

    def score(self, sight: Sight[State], seat: Seat) -> int:
        return sight.view.scores[seat]

    def most_taken(self) -> int:
        return super().most_taken() - LAST_COUNTERS

    def lay_board(self, layout: Layout, state: State) -> None:
        super().lay_board(layout, state)
        if state.four:
            (x, y), (far_x, far_y) = self.grid.point(state.four[0]), self.grid.point(state.four[-1])
            middle, band = ((x + far_x) / 2, (y + far_y) / 2), self.plan.look("four")
            layout.add("four", band, *middle, self.plan.z("four"), angle=-45 if far_x > x else 45)

    def lay_panel(self, layout: Layout, sight: Sight[State], side: int) -> None:
        super().lay_panel(layout, sight, side)
        if self.game.series.games > 1:
            playing = 0 if self.game.result(sight.view) else sight.view.scores[side]
            total = playing + sum(leg.scores[side] for leg in sight.legs if leg.scores)
            words = text("All games: {points}", points=total)
            beside(self.plan, "seat", side).lay(layout, "total", words=words)

    def off_board(self, side: int, before_it: int) -> Point:
        """A counter that is taken is no prize here, so it goes back to its owner's tray."""
        return self.trays[side].place(before_it)

    def offer(self, layout: Layout, state: State, move: Move) -> None:
        if move[0] == "remove":
            layout.press(piece_on(state, move[1]), move)
        else:
            super().offer(layout, state, move)

    def prompt(self, sight: Sight[State]) -> Text:
        if sight.view.phase == "remove":
            return text("Touch the piece that you want to remove.")
        if sight.view.phase == "swap":
            return text("Swap one of your pieces with one of the four.")
        return super().prompt(sight) if PASS in sight.moves else text("Line up four along a diagonal.")

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        super().perform(show, event, before, after)
        if event.name == "captured":
            self._award(show, event.seat, -CAPTURE_COST, self.grid.point(event.args[0]))
        elif event.name == "lined-up":
            show.settle("four", sound="crown")
            for square in event.args:
                show.pulse(piece_on(after, square), 0.18)
            self._award(show, event.seat, DIAGONAL_POINTS, show.final["four"].at)
        elif event.name == "swapped":
            show.settle(*(piece_on(before, square) for square in event.args), seconds=0.6, sound="whoosh")

    def _award(self, show: Show, seat: Seat, points: int, origin: Point) -> None:
        look = self.plan.look("points", theme.GREEN if points > 0 else theme.DANGER, points=f"{points:+}")
        show.put(Sprite("points", look, *origin, theme.Z_FLYING))
        show.pulse("points")
        show.remove("points", show.final[f"badge/{seat}"].at, 0.5)
        show.sound("coin" if points > 0 else "bad")
        show.settle(f"badge/{seat}")

    def finale(self, show: Show, sight: Sight[State]) -> None:
        finale.dance(show, self.winning_pieces(sight))

        def rider(seat: Seat) -> Look:
            return self.plan.look("rider", self.colour(seat), rider=partial(figure, self.players[seat], seat))

        finale.feature(show, sight, self.players, rider)
        finale.rouse(show)
        finale.rain(show, *self.bits, BITS["petals"], count=22)
        show.sound("trumpet", delay=0.9)


TABLE = IndianTournamentTable
