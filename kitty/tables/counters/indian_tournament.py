"""The Indian tournament: a finished diagonal stays lit until it has been broken."""

from functools import cache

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
from kitty.games.length import is_short
from kitty.tables import finale, pieces
from kitty.tables.board.counters import BADGE_Y, PANELS, CountersTable, piece_on
from kitty.tables.cast.puppets import Head
from kitty.tables.feats import Feat, has_won, own
from kitty.tables.page import BOOKLET, Page
from kitty.tables.props import BITS
from kitty.tables.seats import figure
from kitty.ui import theme
from kitty.ui.layout import Layout, Point, Sprite
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Look, Panel, Part, Zoomed, disc, group
from kitty.ui.moods import Mood
from kitty.ui.puppet import Expression
from kitty.ui.show import Show


def _points(points: int) -> Look:
    fill = theme.GREEN if points > 0 else theme.DANGER
    return group(disc(58, fill, theme.WHITE, 3), number(f"{points:+}", 25, theme.WHITE))


CARD = Panel(298, 150, theme.CREAM, 26, shadow=True)
CARD_Y = 512


def _priced(face: Look, points: int) -> list[Part]:
    return [(face, 100, -32), (_points(points), 100, 36)]


@cache
def _prize(piece: Look, face: Look) -> Look:
    steps = [(-96 + 33 * step, 49 - 33 * step) for step in range(4)]
    return group(
        CARD,
        *((Panel(36, 36, "#BFE3DC", 6), *at) for at in steps),
        *((Zoomed(piece, 0.62), *at) for at in steps),
        (Art("icons/right", 36, theme.GREEN), 40, 14),
        *_priced(face, DIAGONAL_POINTS),
    )


@cache
def _cost(piece: Look, other: Look, face: Look) -> Look:
    return group(
        CARD,
        *((Panel(48, 48, "#BFE3DC", 8), x, 26) for x in (-108, -56, -4)),
        (Zoomed(piece, 0.7), -108, 26),
        (Zoomed(other, 0.7), -56, 26),
        (Art("indian-tournament/leap", 116), -56, -24),
        (Art("icons/right", 36, theme.DANGER), 44, 14),
        *_priced(face, -CAPTURE_COST),
    )


class IndianTournamentTable(CountersTable[IndianTournament, State]):
    scenery = "india"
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
            text(
                "When a player has only three counters, the higher score wins. Over three games, the scores are added up and the start alternates."
            ),
            text("In a short game, the first diagonal wins."),
        ),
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
            band = Panel(self.grid.cell * 5.35, 80, theme.PLUM, 40, theme.WHITE, 4)
            layout.add("four", band, (x + far_x) / 2, (y + far_y) / 2, 3, angle=-45 if far_x > x else 45)

    def lay_panel(self, layout: Layout, sight: Sight[State], side: int) -> None:
        super().lay_panel(layout, sight, side)
        if not is_short(self.game.setup):
            self._lay_prices(layout, sight, side)
        if self.game.series.games > 1:
            playing = 0 if self.game.result(sight.view) else sight.view.scores[side]
            total = playing + sum(leg.scores[side] for leg in sight.legs if leg.scores)
            words = Label(text("All games: {points}", points=total), 24, width=260)
            layout.add(f"total/{side}", words, PANELS[side], BADGE_Y + 56)

    def _lay_prices(self, layout: Layout, sight: Sight[State], side: int) -> None:
        """Both cards speak to whoever is looking: one side has what scores, and the other what costs."""
        seat = sight.seat or 0
        piece, player = self.piece(seat), self.players[seat]
        glad, sorry = (Head(70, player, expression=Expression(mood)) for mood in (Mood.GLAD, Mood.SORRY))
        look = _cost(piece, self.piece(1 - seat), sorry) if side else _prize(piece, glad)
        layout.add(f"prices/{side}", look, PANELS[side], CARD_Y, 1)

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
        show.put(Sprite("points", _points(points), *origin, theme.Z_FLYING))
        show.pulse("points")
        show.remove("points", (PANELS[seat] + 52, BADGE_Y), 0.5)
        show.sound("coin" if points > 0 else "bad")
        show.settle(f"badge/{seat}")

    def finale(self, show: Show, sight: Sight[State]) -> None:
        finale.dance(show, self.winning_pieces(sight))

        def rider(seat: Seat) -> Look:
            mount = Art("beasts/elephant", 250, self.colour(seat))
            return group(
                Panel(250, 250, None), (figure(self.players[seat], seat, 100), 36, -66), (mount, 0, 44)
            )

        finale.feature(show, sight, self.players, rider)
        finale.rouse(show)
        finale.rain(show, Art("golf/flower", 34, theme.GINGER), BITS["petals"], count=22)
        show.sound("trumpet", delay=0.9)


TABLE = IndianTournamentTable
