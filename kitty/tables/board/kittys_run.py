"""Kitty's run: beside the board, each card that a player wins is a step up their cat tree."""

from functools import cache
from itertools import pairwise

from kitty.core.game import Event, Move, Seat, Sight
from kitty.core.grid import DARK, squares_of
from kitty.core.text import Text, plural, text
from kitty.games.board.kittys_run import RUN, KittysRun, State
from kitty.tables import finale, pack, pieces
from kitty.tables.board.counters import PANELS, CountersTable
from kitty.tables.grid import RIM, Grid
from kitty.tables.page import BOOKLET, Page
from kitty.tables.props import enliven
from kitty.tables.seats import figure
from kitty.ui import bends, theme
from kitty.ui.layout import Layout, Point, spread
from kitty.ui.looks import Art, Drawing, Look
from kitty.ui.show import Show
from kitty.ui.svg import mix

CARD, OFFERED = 60, 112
COLUMNS, ACROSS, SHELVES = 3, 90, (484, 366, 248)
BASKET_Y = 658
FRINGE = 13


def _step(seat: int, nth: int) -> Point:
    """Up the cat tree, to and fro."""
    row, column = divmod(nth, COLUMNS)
    return PANELS[seat] + (column - 1) * ACROSS * (-1) ** row, SHELVES[row]


@cache
def _tree(ink: str, steps: int) -> Look:
    """Padded shelves on a rope post, with a ladder from each to the next."""
    points = [(x - PANELS[0] + 160, y - 200) for x, y in (_step(0, nth) for nth in range(steps + 1))]
    top = points[-1][1] + 50
    post = f'<rect x="146" y="{top}" width="28" height="{392 - top}" fill="#EFD3A4"/>' + "".join(
        f'<path d="M146 {y + 4}l28-4" stroke="#D9B47E" stroke-width="2"/>'
        for y in range(int(top) + 6, 384, 9)
    )
    shelves = "".join(
        f'<rect x="14" y="{y + 47}" width="292" height="12" rx="6" fill="{theme.WOOD}"/>'
        f'<rect x="10" y="{y + 42}" width="300" height="11" rx="5.5" fill="{mix(ink, theme.WHITE, 0.2)}"/>'
        for y in sorted({y for _, y in points})
    )
    ladders = "".join(
        f'<path d="M{x} {top + 56}V{bottom + 44}M{x + 18} {top + 56}V{bottom + 44}'
        + "".join(f"M{x} {y}h18" for y in range(int(top) + 72, int(bottom) + 40, 18))
        + f'" fill="none" stroke="{theme.WOOD}" stroke-width="5" stroke-linecap="round"/>'
        for (across, bottom), (_, top) in pairwise(points)
        if bottom != top
        for x in [288 if across > 160 else 14]
    )
    foot = f'<rect x="96" y="386" width="128" height="14" rx="7" fill="{mix(ink, theme.WHITE, 0.3)}"/>'
    return Drawing(post + foot + ladders + shelves, 320, 400)


@cache
def _rug(grid: Grid) -> Look:
    """Woven, with a zigzag border and a fringe at each end."""
    side, edge = grid.size[0], RIM + FRINGE
    fringe = "".join(f"M{3 - edge} {y}H0M{side} {y}h{edge - 3}" for y in range(-4, int(side) + 10, 10))
    zigzag = "l7.3 6l7.3-6" * round(side / 14.6)
    border = "".join(
        f'<path d="M0-10{zigzag}" transform="rotate({turn} {side / 2} {side / 2})" fill="none" stroke="#FFF3D6" stroke-width="2.5"/>'
        for turn in (0, 90, 180, 270)
    )
    patches = "".join(
        f'<g transform="translate({x - grid.x + side / 2} {y - grid.y + side / 2})">'
        f'<rect x="{-grid.cell / 2}" y="{-grid.cell / 2}" width="{grid.cell}" height="{grid.cell}" fill="#F8D3A0"/>'
        '<path d="M0-26 26 0 0 26-26 0Z" fill="#FBE2BC"/><path d="M0-10 10 0 0 10-10 0Z" fill="#F3C283"/>'
        "</g>"
        for x, y in map(grid.point, squares_of(DARK))
    )
    return Drawing(
        f'<g transform="translate({edge} {RIM})"><path d="{fringe}" stroke="#FFF8EC" stroke-width="5" stroke-linecap="round"/>'
        f'<rect x="{-RIM}" y="{-RIM}" width="{side + 2 * RIM}" height="{side + 2 * RIM}" rx="8" fill="#D9713C"/>{border}'
        f'<rect width="{side}" height="{side}" fill="#FFF6E4"/>{patches}</g>',
        side + 2 * edge,
        side + 2 * RIM,
        shadow=True,
    )


class KittysRunTable(CountersTable[KittysRun, State]):
    scenery = "knitting"
    page = Page(
        pieces=(pieces.BOARD, pieces.counters(), pieces.cards()),
        credit=BOOKLET,
        rules=(
            text(
                "A counter steps one square forwards, backwards or diagonally. It captures by leaping in those directions, and leaps can be chained."
            ),
            text(
                "The capturer puts each victim back on any empty square and takes a card. The first to hold all eight ranks, in any suits, wins."
            ),
        ),
        rulings=(
            text("Counters never go sideways, and are never crowned. Capturing is a choice."),
            text(
                "Victims go back when the chain is over, one at a time. Each earns one card of a missing rank."
            ),
            text("A player with no move passes. After 150 moves each, more cards wins."),
        ),
        variants={
            "length/short": text("In a short game, four cards win."),
        },
    )
    won_by = text("All the places are filled!")
    praises = (("captured", lambda n: plural("You made {n} capture!", "You made {n} captures!", n)),)

    def lay_board(self, layout: Layout, state: State) -> None:
        layout.add("board", _rug(self.grid), self.grid.x, self.grid.y)

    def lay_player(self, layout: Layout, sight: Sight[State], seat: Seat, side: int, at: Point) -> None:
        self.badge(layout, sight, seat, *at, width=280)

    def lay_panel(self, layout: Layout, sight: Sight[State], side: int) -> None:
        self.lay_players(layout, sight, side)
        run, goal, ink = sight.view.runs[side], self.game.goal, self.colour(side)
        layout.add(f"tree/{side}", _tree(ink, goal), PANELS[side], 400)
        for nth in range(len(run) + 1, goal):
            x, y = _step(side, nth)
            cushion = Art("kittys-run/cushion", 72, mix(ink, theme.WHITE, 0.35))
            layout.add(f"step/{side}/{nth}", cushion, x, y + 23, 1)
        for nth, card in enumerate(run):
            pack.lay_card(layout, card, *_step(side, nth), width=CARD)
        x, y = _step(side, goal)
        cup = layout.add(f"cup/{side}", Art("prizes/cup", 88), x, y, 1)
        enliven(layout, cup, "breathe", "swell twinkle stars")
        pompom = layout.add(
            f"pompom/{side}", Art("kittys-run/pompom", 30, theme.PINK), PANELS[side] + 96, SHELVES[0] + 82
        )
        enliven(layout, pompom, "swing", "ring boing")
        x, y = _step(side, min(len(run), goal))
        layout.add(
            f"climber/{side}", figure(self.players[side], side, 66), x - 40 * (len(run) >= goal), y - 2, 12
        )
        layout.add(f"basket/{side}", Art("kittys-run/basket", 290), PANELS[side], BASKET_Y)

    def taken(self, side: int) -> Look:
        return self.piece(side)

    def off_board(self, side: int, before_it: int) -> Point:
        row, column = divmod(before_it, 4)
        return PANELS[1 - side] + (0.5, -0.5, 1.5, -1.5)[column] * 68, BASKET_Y - 18 + 20 * row

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        super().lay(layout, sight)
        offered = [move[1] for move in sight.moves if move[0] == "take"]
        if not offered:
            return
        rows = [offered[start : start + RUN // 2] for start in range(0, len(offered), RUN // 2)]
        across, down = OFFERED + 18, OFFERED * pack.TALL + 18
        shelf = pack.mat(len(rows[0]) * across + 34, len(rows) * down + 34, 30)
        layout.add("shelf", shelf, self.grid.x, self.grid.y, 50)
        for row, y in zip(rows, spread(len(rows), self.grid.y, down), strict=True):
            for card, x in zip(row, spread(len(row), self.grid.x, across), strict=True):
                pack.lay_card(layout, card, x, y, 51, OFFERED)

    def offer(self, layout: Layout, state: State, move: Move) -> None:
        if move[0] == "take":
            layout.press(pack.card_id(move[1]), move)
        else:
            super().offer(layout, state, move)

    def prompt(self, sight: Sight[State]) -> Text:
        if sight.view.card_due:
            return text("Choose your card!")
        return (
            text("Put the captured piece on an empty square.")
            if sight.view.victims
            else super().prompt(sight)
        )

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name == "took":
            id = pack.card_id(event.args[0])
            pack.fly(show, id, (self.grid.x, self.grid.y), OFFERED, "deal", 0.5)
            show.sound("good")
            show.hop(f"climber/{event.seat}", [show.final[f"climber/{event.seat}"].at], 0.4, 40)
        super().perform(show, event, before, after)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        for seat in finale.winners(sight):
            finale.dance(show, map(pack.card_id, sight.view.runs[seat]), bends.somersault(30), 0.8)
            show.react(f"climber/{seat}", bends.jump(36, 4), 2.0)
        finale.honour(
            show,
            sight,
            self.players,
            (Art("prizes/cup", 130), 114, 70),
            (pack.face("AH", 76), -122, 70),
            delay=0.9,
        )
        show.sound("meow", delay=1)
        finale.rain(show, Art("icons/paw", 40, theme.PINK), count=12)


TABLE = KittysRunTable
