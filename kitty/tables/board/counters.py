"""The table of the games in which counters move from square to square, with a panel for each side."""

from functools import cached_property, partial
from typing import ClassVar, Protocol, TypeVar

from kitty.core.game import Event, Move, Seat, Sight
from kitty.core.grid import DARK, OFF, Mask, Path, Square, distance, squares_of
from kitty.core.text import Text, plural, text
from kitty.games.board.duel import PASS, SIDES, Counters, Duel, State
from kitty.tables import finale
from kitty.tables.description import G
from kitty.tables.feats import Feat, once
from kitty.tables.grid import Grid, animal_counter
from kitty.tables.lead import lay_rosette
from kitty.tables.plan import Plan
from kitty.tables.props import BITS
from kitty.tables.scenery import Tray, lay_scenery
from kitty.tables.table import Table
from kitty.ui import bends, theme
from kitty.ui.easing import falling
from kitty.ui.layout import STAGE, Layout, Point, Sprite
from kitty.ui.looks import Look, Zoomed
from kitty.ui.particles import puff, scatter
from kitty.ui.show import Show
from kitty.ui.svg import mix
from kitty.ui.widgets import button

PLAN = Plan("board/counters")
ROOMY = 12
"""The counters that a tray holds in two rows."""
TREMBLE = bends.now_and_then(bends.shiver(), 1.8, 0.6)


class OnSquares(Protocol):
    @property
    def counters(self) -> Counters: ...

    @property
    def last(self) -> Path: ...


B = TypeVar("B", bound=OnSquares)


def piece_id(side: int, index: int) -> str:
    return f"piece/{side}/{index}"


def piece_on(state: OnSquares, square: Square) -> str:
    return next(piece_id(side, own.index(square)) for side, own in enumerate(state.counters) if square in own)


def beside(plan: Plan, frame: str, side: int, owner: int | None = None) -> Plan:
    """A plan that is drawn for the left of the board, moved to this side's."""
    x, y = plan[frame].at
    return plan.over(frame, (STAGE.width - x if side else x, y), owner=side if owner is None else owner)


def by_length(rules: type[Duel], under: str = "") -> dict[str, Text]:
    """A page's variants: how a short game is won, and what a head start gives."""
    one, two, three = rules.given
    return {
        f"length/full {under}": text(
            "With a head start, {one}, {two} or {three} of the other side's pieces begin in your tray.",
            one=one,
            two=two,
            three=three,
        ),
        f"length/short {under}": text(
            "In a short game, the first to take {n} wins. Each step of a head start puts one piece in your tray.",
            n=rules.short_goal,
        ),
    }


class CountersTable(Table[G, B]):
    scenery: ClassVar[str]
    plan: ClassVar[Plan]
    """The game's own places and drawings."""
    grid: Grid = Grid()
    colours: ClassVar[tuple[str, str, str]] = theme.WOODEN_BOARD
    dark_squares: Mask = DARK
    hop_height: ClassVar[float] = 26
    """Of a move that is longer than one step."""
    hop_sound: ClassVar[str] = "drop"
    shows_fear: ClassVar[bool] = False
    """Whether those that the person could take tremble, where a capture is hard to see."""
    praises = (("captured", lambda n: plural("You made {n} capture!", "You made {n} captures!", n)),)
    feat = Feat(text("Take two pieces in one move."), once("captured", lambda event: len(event.args) > 1))

    @cached_property
    def on_a_square(self) -> Plan:
        """The shared plan, at the scale of this board's squares."""
        return PLAN.over("square", PLAN["square"].at, self.grid.cell / PLAN["square"].width)

    def piece(self, side: int) -> Look:
        return animal_counter(self.players[side], PLAN["piece"].width)

    def piece_of_width(self, side: int, width: float) -> Look:
        return Zoomed(self.piece(side), width / self.piece(side).size[0])

    def piece_at(self, state: B, side: int, square: Square) -> Look:
        return self.piece(side)

    def taken(self, side: int) -> Look:
        """A piece that is off the board."""
        return self.piece_of_width(side, PLAN["taken"].width * self.trays[side].step / PLAN["tray"].width)

    def frightened(self, sight: Sight[B]) -> Path:
        game, state = self.game, sight.view
        if not (self.shows_fear and sight.moves and isinstance(game, Duel) and isinstance(state, State)):
            return ()
        return tuple({square for _, victims in game.plays(state.placing) for square in squares_of(victims)})

    def threatened(self, state: B) -> Path:
        """The counters to point out because they must be taken."""
        return ()

    def lay(self, layout: Layout, sight: Sight[B]) -> None:
        state, grid = sight.view, self.grid
        lay_scenery(layout, self.scenery)
        self.lay_board(layout, state)
        grid.mark(layout, state.last)
        for side, own in enumerate(state.counters):
            self.lay_panel(layout, sight, side)
            for index, square in enumerate(own):
                if square == OFF:
                    place = self.off_board(side, own[:index].count(OFF))
                    layout.add(piece_id(side, index), self.taken(side), *place, theme.Z_PIECE, flips=True)
                else:
                    look = self.piece_at(state, side, square)
                    layout.add(
                        piece_id(side, index),
                        look,
                        *grid.point(square),
                        theme.Z_PIECE,
                        flips=True,
                        loose=True,
                    )
        lay_rosette(layout, sight, self.players, is_hemmed_in=True)
        for square in self.threatened(state) if sight.moves else ():
            self.on_a_square.copy(layout, "threat", square, grid.point(square))
        for square in self.frightened(sight):
            layout.loops[piece_on(state, square)] = TREMBLE
        for move in sight.moves:
            self.offer(layout, state, move)

    def lay_board(self, layout: Layout, state: B) -> None:
        self.grid.lay(layout, self.dark_squares, self.colours)

    def lay_panel(self, layout: Layout, sight: Sight[B], side: int) -> None:
        self.lay_players(layout, sight, side)
        self.trays[side].lay(layout, f"tray/{side}")

    @cached_property
    def trays(self) -> tuple[Tray, ...]:
        """Each side's, for the counters that it takes."""
        hollows = self.most_taken()
        is_crowded = hollows > ROOMY
        name, columns = "crowded-tray" if is_crowded else "tray", -(-hollows // (3 if is_crowded else 2))
        spots = (beside(PLAN, "seat", side)[name] for side in SIDES)
        return tuple(
            Tray(
                *spot.at,
                hollows,
                columns,
                spot.width,
                mix(self.colour(side), theme.WHITE, 0.8),
                self.colour(side),
            )
            for side, spot in enumerate(spots)
        )

    def most_taken(self) -> int:
        return len(self.game.start().counters[0]) - (
            self.game.beaten_at if isinstance(self.game, Duel) else 0
        )

    def lay_players(self, layout: Layout, sight: Sight[B], side: int) -> None:
        for place, seat in enumerate(self.game.seats[side::2]):
            self.lay_player(layout, sight, seat, side, beside(PLAN, "seat", side).cell("seat", place).at)

    def lay_player(self, layout: Layout, sight: Sight[B], seat: Seat, side: int, at: Point) -> None:
        """The badge, and beside it the piece that the seat plays."""
        plan = PLAN.over("seat", at, owner=seat)
        self.badge(layout, sight, seat, *plan["badge"].at, self.score(sight, seat), plan["badge"].width)
        plan.put(layout, "plays", partial(self.piece_of_width, side))

    def score(self, sight: Sight[B], seat: Seat) -> int | None:
        return None

    def off_board(self, side: int, before_it: int) -> Point:
        """A captured counter lies in the other side's tray."""
        return self.trays[1 - side].place(before_it)

    def offer(self, layout: Layout, state: B, move: Move) -> None:
        if move == PASS:
            at = self.grid.x, self.grid.y
            button(layout, "pass", text("Pass"), *at, move, icon="right", fill=theme.GOLD, glow=True)
        elif move[0] == "place":
            layout.drag(piece_on(state, OFF), self.grid.spot(move[1]), move)
        else:
            self.grid.offer(layout, piece_on(state, move[1][0]), move)

    def prompt(self, sight: Sight[B]) -> Text:
        if PASS in sight.moves:
            return text("You can't move, so you pass.")
        return text("You must capture!") if self.threatened(sight.view) else text("Move a piece that shines.")

    def attempt(self, sight: Sight[B], id: str, point: Point | None) -> Move | None:
        if not id.startswith("piece/"):
            return None
        _, side, index = id.split("/")
        start = sight.view.counters[int(side)][int(index)]
        if point is None:
            return "move", (start,)
        end = self.grid.square_at(point)
        return None if end is None else ("move", (start, end))

    def perform(self, show: Show, event: Event, before: B, after: B) -> None:
        match event.name, event.args:
            case "moved", path:
                arc = self.hop_height if distance(path[0], path[1], self.grid.numbering) > 1 else 8
                show.hop(
                    piece_on(before, path[0]),
                    [self.grid.point(square) for square in path[1:]],
                    0.3,
                    arc,
                    self.hop_sound,
                )
                marks = {id for id in (*show.ids(), *show.final) if id.startswith("last/")}
                show.settle(*sorted(marks), seconds=theme.POP, wait=False)
            case "captured" | "removed", squares:
                victims = [piece_on(before, square) for square in squares]
                self.capture(show, before, after, squares)
                show.settle(*victims, seconds=0.45, gap=0.15, sound="capture")
            case "crowned", (square,):
                x, y = self.grid.point(square)
                plan = PLAN.over("square", (x, y), self.on_a_square.zoom)
                show.put(Sprite("crown", plan.look("crown/high"), *plan["crown/high"].at, theme.Z_FLYING))
                show.change("crown", 0.35, easing=falling, y=plan["crown/low"].y)
                show.remove("crown", seconds=0.1, wait=False)
                show.stir(scatter((x, y), BITS["stars"]))
                show.react(piece_on(after, square), bends.swell(0.4))
                show.settle(piece_on(after, square), seconds=0.2, sound="crown")
            case "placed", (square,):
                show.hop(piece_on(after, square), [self.grid.point(square)], 0.5, 60, "drop")
            case "passed", _:
                show.say(text("No way through! That turn is over."))

    def capture(self, show: Show, before: B, after: B, squares: Path) -> None:
        """What befalls the victims, before they fly to the tray."""
        for square in squares:
            show.stir(puff(self.grid.point(square)))

    def honour(self, show: Show, sight: Sight[B], delay: float = 0.7) -> None:
        """The winners, among the trophies of the game's plan."""
        finale.honour(show, sight, self.players, *self.plan.parts("trophy/", "hero"), delay=delay)

    @property
    def bits(self) -> list[Look]:
        """What rains or rises in the finale."""
        return [self.plan.look(name) for name in self.plan.names("bit/")]

    def winning_pieces(self, sight: Sight[B]) -> list[str]:
        """Those still on the board, or everyone's after a draw."""
        sides = {seat % len(sight.view.counters) for seat in finale.winners(sight)}
        return [
            piece_id(side, index)
            for side, own in enumerate(sight.view.counters)
            for index, square in enumerate(own)
            if square != OFF and (side in sides or not sides)
        ]
