"""Halma: walkers cross a snowfield by stepping stones, which tracks join along the diagonals."""

from kitty.core.game import Seat, Sight
from kitty.core.grid import DARK, DIAGONALS, LIGHT, Square, squares_of
from kitty.core.text import text
from kitty.games.board.corner_race import State
from kitty.tables import finale, pieces
from kitty.tables.board import corner_race as common
from kitty.tables.board.corner_race import SHORT_AND_FAIR
from kitty.tables.cast.puppets import Figurine, Still
from kitty.tables.page import BOOKLET, Page
from kitty.tables.seats import still_face
from kitty.ui import bends, theme
from kitty.ui.looks import Art, Look, Panel, disc, group
from kitty.ui.show import Show
from kitty.ui.svg import mix


class HalmaTable(common.CornerRaceTable):
    scenery = "mountains"
    house = "halma/chalet"
    hop_height, hop_sound = 46, "hop"
    page = Page(
        pieces=(pieces.BOARD, pieces.counters(20)),
        credit=BOOKLET,
        rules=(
            text("Each player has ten counters. Every move is diagonal. A counter steps one square."),
            common.HOPS,
            common.AIM,
            SHORT_AND_FAIR,
        ),
        rulings=(
            text("The counters start in a triangle of four squares a side."),
            common.PASSING,
            text("From your 50th move, you also win if your corner is full and one counter in it is yours."),
            text("After 150 moves each, the player whose counters are closest to their corner wins."),
        ),
    )

    def piece(self, side: int) -> Look:
        walker = Still(Figurine(55, self.players[side], self.colour(side), shadow=True))
        return group(disc(60, self.colour(side), theme.WHITE, 3, shadow=True), (walker, 0, -7))

    def ground(self) -> str:
        x, y, side = self.grid.x, self.grid.y, self.grid.size[0] + 14
        snow = f'<rect x="{x - side / 2}" y="{y - side / 2}" width="{side}" height="{side}" rx="50" fill="#F8FBFF" stroke="#C9D6F2" stroke-width="14"/>'
        return snow + "".join(
            f'<path d="{self.lines(DIAGONALS, squares_of(squares))}" stroke="{track}" stroke-width="5"/>'
            for squares, track in ((LIGHT, "#DFE6F7"), (DARK, "#F3E2C7"))
        )

    def resting_place(self, square: Square, ink: str | None) -> str:
        top, rim = ("#F1D9B0", "#D4B183") if DARK >> square & 1 else ("#DDE3F5", "#A9B4DE")
        top, rim = (mix(ink, theme.WHITE, 0.8), ink) if ink else (top, rim)
        flag = f'<image href="icons/home.svg" x="-15" y="-16" width="30" color="{ink}"/>' if ink else ""
        return f'<ellipse cy="4" rx="26" ry="22" fill="{rim}"/><ellipse rx="26" ry="21" fill="{top}"/>{flag}'

    def finale(self, show: Show, sight: Sight[State]) -> None:
        finale.dance(show, self.winning_pieces(sight), bends.jump(34, 3), 1.5)

        def balloonist(seat: Seat) -> Look:
            rider = still_face(self.players[seat], 92)
            return group(Panel(250, 250, None), (rider, 0, 78), Art("halma/balloon", 226, self.colour(seat)))

        finale.feature(show, sight, self.players, balloonist)
        finale.rain(show, Art("props/snowflake", 36), count=24)
        show.sound("bell", delay=0.9)


TABLE = HalmaTable
