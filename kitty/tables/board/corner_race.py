"""The table of Chinese checkers and halma: each seat goes home to the corner and the house of its colour."""

from functools import cached_property
from itertools import product
from math import atan2, degrees
from typing import ClassVar

from kitty.core.game import Event, Sight
from kitty.core.grid import (
    SIDE,
    Square,
    distance,
    file_of,
    mask_of,
    rank_of,
    squares_of,
)
from kitty.core.text import Text, plural, text
from kitty.games.board.corner_race import CornerRace, State
from kitty.games.board.duel import PASS
from kitty.tables.board.counters import CountersTable, beside, piece_on
from kitty.tables.feats import Feat, once
from kitty.tables.plan import Plan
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
HEAD_START = text("Each step of a head start sets a third of your pieces down beside the goal.")
BY_LENGTH = {"length/short": text("In a short game each player has three pieces.")}

PLAN = Plan("board/corner-race")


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
        arrow = PLAN.look("way", mix(self.colour(state.seat), theme.WHITE, 0.35))
        layout.add(f"way/{state.seat}", arrow, self.grid.x, self.grid.y, 1, angle=round(turn), alpha=0.7)

    @cached_property
    def _board(self) -> Look:
        """Each seat's corner lies between the ground and the resting places."""
        grid, plan, corners, homes = self.grid, self.plan, "", []
        side = plan["ground"].width

        def within(square: Square, origin: float = 0) -> Point:
            x, y = grid.point(square)
            return x - grid.x + origin, y - grid.y + origin

        for seat, target in enumerate(self.game.targets):
            corner, colour = self.game.goals[seat], self.colour(seat)
            homes += [(plan.look("home", colour), *within(square)) for square in squares_of(target)]
            edge = [
                s
                for s in squares_of(target)
                if file_of(s) == file_of(corner) or rank_of(s) == rank_of(corner)
            ]
            tips = sorted(edge, key=lambda square: distance(square, corner))[-2:]
            points = " ".join("{},{}".format(*within(square, side / 2)) for square in (corner, *tips))
            for ink, name in ((theme.WHITE, "corner/edge"), (mix(colour, theme.WHITE, 0.3), "corner")):
                corners += f'<polygon points="{points}" fill="{ink}" stroke="{ink}" stroke-width="{PLAN[name].width}" stroke-linejoin="round"/>'
        return group(plan.look("ground"), Drawing(corners, side, side), plan.look("places"), *homes)

    def lay_panel(self, layout: Layout, sight: Sight[State], side: int) -> None:
        """Beside the corner that the seat must fill: its house, with a face at a window for each who is home."""
        own, goal = sight.view.counters[side], self.game.goals[side]
        plan, end = beside(PLAN, "house/near", file_of(goal) == SIDE - 1), "far" if rank_of(goal) else "near"
        self.lay_player(layout, sight, side, side, plan[f"badge/{end}"].at)
        spot = plan[f"house/{end}"]
        house = layout.add(
            f"house/{side}", Art(self.house, spot.width, self.colour(side), shadow=True), *spot.at, 1
        )
        enliven(layout, house, poke="swell knock hearts")
        home = (mask_of(own) & self.game.targets[side]).bit_count()
        across = spread(max(3, len(own) // 2), 0, PLAN.step("window")[0], PLAN["windows"].width)
        down = spread(
            len(own) // len(across), PLAN["windows"].y - PLAN["house/near"].y, PLAN.step("window")[1]
        )
        for index, (row, column) in enumerate(product(down, across)):
            pane = disc(
                PLAN["window"].width,
                theme.STARLIGHT if index < home else mix(self.colour(side), theme.INK, 0.45),
                self.colour(side),
                3,
            )
            face = still_face(self.players[side], PLAN["face"].width)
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
