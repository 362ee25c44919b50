"""The table of Chinese checkers and halma: each seat goes home to the corner and the house of its colour."""

from abc import abstractmethod
from collections.abc import Iterable
from functools import cached_property
from itertools import product
from math import atan2, degrees
from typing import ClassVar

from kitty.core.game import Event, Sight
from kitty.core.grid import (
    SIDE,
    SQUARES,
    Direction,
    Square,
    distance,
    file_of,
    mask_of,
    rank_of,
    ray,
    squares_of,
)
from kitty.core.text import Text, plural, text
from kitty.games.board.corner_race import CornerRace, State
from kitty.games.board.duel import PASS
from kitty.tables.board.counters import PANELS, CountersTable, piece_on
from kitty.tables.feats import Feat, once
from kitty.tables.grid import RIM
from kitty.tables.props import enliven
from kitty.tables.seats import still_face
from kitty.ui import bends, theme
from kitty.ui.layout import Layout, Point, spread
from kitty.ui.looks import Art, Drawing, Look, disc, group
from kitty.ui.show import Show
from kitty.ui.svg import mix

HOPS = text(
    "It may instead hop over a neighbour of any colour to the empty square beyond, and chain hops. Nothing is captured."
)
AIM = text("The first to fill the opposite corner wins.")
PASSING = text("A chain never visits a square twice. A player with no move passes.")

SHORT_AND_FAIR = text(
    "In a short game each player has three pieces. Each step of a head start sets a third of your pieces down beside the goal."
)
HOUSES, BADGES = (546, 272), (672, 144)
"""How far down, beside the near corners and the far ones."""
HOUSE, WINDOW = 280, 44


class CornerRaceTable(CountersTable[CornerRace, State]):
    won_by = text("Everyone is in the far corner!")
    praises = (
        ("arrived", lambda n: plural("You brought {n} piece home!", "You brought {n} pieces home!", n)),
    )
    feat = Feat(text("Make three hops in one move."), once("moved", lambda event: len(event.args) > 3))

    house: ClassVar[str]

    def lay_board(self, layout: Layout, state: State) -> None:
        layout.add("board", self._board, self.grid.x, self.grid.y)
        if self.game.result(state):
            return
        goal = self.grid.point(self.game.goals[state.seat])
        turn = degrees(atan2(goal[1] - self.grid.y, goal[0] - self.grid.x))
        arrow = Art("corner-arrow", 230, mix(self.colour(state.seat), theme.WHITE, 0.35))
        layout.add(f"way/{state.seat}", arrow, self.grid.x, self.grid.y, 1, angle=round(turn), alpha=0.7)

    @abstractmethod
    def ground(self) -> str:
        """The board's own SVG, under its corners, in stage units."""

    @abstractmethod
    def resting_place(self, square: Square, ink: str | None) -> str:
        """SVG round the origin. `ink` is the colour of the seat whose goal it is."""

    def lines(self, ways: Iterable[Direction], squares: Iterable[Square] = SQUARES) -> str:
        """A path's data, joining each square to its neighbours."""
        pairs = ((square, line[0]) for square in squares for way in ways if (line := ray(square, way)))
        return "".join(
            "M{} {}L{} {}".format(*self.grid.point(a), *self.grid.point(b)) for a, b in pairs if a < b
        )

    @cached_property
    def _board(self) -> Look:
        grid, body = self.grid, self.ground()
        owners: dict[Square, str] = {}
        for seat, target in enumerate(self.game.targets):
            owners |= dict.fromkeys(squares_of(target), self.colour(seat))
            corner = self.game.goals[seat]
            edge = [
                s
                for s in squares_of(target)
                if file_of(s) == file_of(corner) or rank_of(s) == rank_of(corner)
            ]
            tips = sorted(edge, key=lambda square: distance(square, corner))[-2:]
            points = " ".join("{},{}".format(*grid.point(square)) for square in (corner, *tips))
            for ink, width in ((theme.WHITE, 88), (mix(self.colour(seat), theme.WHITE, 0.3), 80)):
                body += f'<polygon points="{points}" fill="{ink}" stroke="{ink}" stroke-width="{width}" stroke-linejoin="round"/>'
        for square in SQUARES:
            body += '<g transform="translate({} {})">{}</g>'.format(
                *grid.point(square), self.resting_place(square, owners.get(square))
            )
        side = grid.size[0] + 2 * RIM
        return Drawing(
            f'<g transform="translate({side / 2 - grid.x} {side / 2 - grid.y})">{body}</g>', side, side
        )

    def _house_at(self, side: int) -> Point:
        goal = self.game.goals[side]
        return PANELS[file_of(goal) == SIDE - 1], HOUSES[rank_of(goal) == SIDE - 1]

    def lay_panel(self, layout: Layout, sight: Sight[State], side: int) -> None:
        """Beside the corner that the seat must fill: its house, with a face at a window for each who is home."""
        own, (x, y) = sight.view.counters[side], self._house_at(side)
        self.lay_player(layout, sight, side, side, (x, BADGES[y == HOUSES[1]]))
        house = layout.add(f"house/{side}", Art(self.house, HOUSE, self.colour(side), shadow=True), x, y, 1)
        enliven(layout, house, poke="swell knock hearts")
        home = (mask_of(own) & self.game.targets[side]).bit_count()
        across = spread(max(3, len(own) // 2), 0, WINDOW + 16, 184)
        down = spread(len(own) // len(across), 34, WINDOW + 1)
        for index, (row, column) in enumerate(product(down, across)):
            pane = disc(
                WINDOW - 2,
                theme.STARLIGHT if index < home else mix(self.colour(side), theme.INK, 0.45),
                self.colour(side),
                3,
            )
            face = still_face(self.players[side], WINDOW - 6)
            layout.hang(house, str(index), group(pane, face) if index < home else pane, column, row, 1)

    def prompt(self, sight: Sight[State]) -> Text:
        return super().prompt(sight) if PASS in sight.moves else text("Step or hop towards your animal.")

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        super().perform(show, event, before, after)
        if event.name == "moved":
            target, (start, *_, end) = self.game.targets[event.seat], event.args
            if target >> end & 1 and not target >> start & 1:
                show.sound("good")
                show.react(f"house/{event.seat}", bends.jump(10), 0.4)
                show.pulse(piece_on(after, end), 0.3)
