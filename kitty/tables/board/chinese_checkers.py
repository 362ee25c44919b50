"""Chinese checkers: marbles on a lacquered board, at the lantern festival."""

from kitty.core.game import Sight
from kitty.core.grid import EVERY_WAY, Square
from kitty.core.text import text
from kitty.games.board.corner_race import State
from kitty.tables import finale, pieces
from kitty.tables.board import corner_race as common
from kitty.tables.board.corner_race import SHORT_AND_FAIR
from kitty.tables.page import BOOKLET, Page
from kitty.tables.seats import still_face
from kitty.ui import theme
from kitty.ui.looks import Art, Look, group
from kitty.ui.show import Show
from kitty.ui.svg import mix


class ChineseCheckersTable(common.CornerRaceTable):
    scenery = "lanterns"
    house = "chinese-checkers/pagoda"
    hop_height, hop_sound = 40, "click"
    page = Page(
        pieces=(pieces.BOARD, pieces.counters()),
        credit=BOOKLET,
        rules=(
            text("Each player has six counters. A counter steps to any of its eight neighbouring squares."),
            common.HOPS,
            common.AIM,
            SHORT_AND_FAIR,
        ),
        rulings=(
            text(
                "Our booklet gives the aim, and six counters each in a corner. Their shape, who has which corner, and the moves are our choice."
            ),
            common.PASSING,
            text("From your 30th move, you also win if your corner is full and one counter in it is yours."),
            text("After 100 moves each, the player whose counters are closest to their corner wins."),
        ),
    )

    def piece(self, side: int) -> Look:
        marble = Art("chinese-checkers/marble", 62, self.colour(side), shadow=True)
        return group(marble, (still_face(self.players[side], 38), 1, 2))

    def ground(self) -> str:
        x, y, side = self.grid.x, self.grid.y, self.grid.size[0] + 12
        return (
            f'<rect x="{x - side / 2}" y="{y - side / 2}" width="{side}" height="{side}" rx="46" fill="#FBE3B8" stroke="#C8402F" stroke-width="16"/>'
            f'<path d="{self.lines(EVERY_WAY)}" stroke="#F0C98F" stroke-width="3"/>'
        )

    def resting_place(self, square: Square, ink: str | None) -> str:
        if ink:
            return f'<circle r="24" fill="{mix(ink, theme.WHITE, 0.8)}"/><image href="icons/home.svg" x="-15" y="-16" width="30" color="{ink}"/>'
        return '<circle r="15" fill="#B9824A"/><circle cy="2.5" r="12.5" fill="#D9A46C"/>'

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """The dragon dances with the winner, and the lanterns go up."""
        finale.dance(show, self.winning_pieces(sight))
        finale.honour(show, sight, self.players, (Art("friends/dragon", 136), 112, 66))
        finale.rise(show, Art("chinese-checkers/lantern", 50), count=12)
        for delay in (0.7, 1.1, 1.5):
            show.sound("thump", delay=delay)


TABLE = ChineseCheckersTable
