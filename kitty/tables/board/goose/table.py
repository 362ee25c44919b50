"""The goose: a path that winds from the farm, by the river, the village, the pond and the wood, to the castle."""

from collections.abc import Sequence
from functools import partial

from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.board.goose import GOAL, JUMPS, SQUARES, UNTIL_FREED, Goose, State
from kitty.tables import finale, pieces
from kitty.tables.asking import PATIENCE, LastMove, Question
from kitty.tables.board.goose.squares import SCENES
from kitty.tables.die import lay_die, tumble
from kitty.tables.feats import Feat, gains
from kitty.tables.hopping import Hops
from kitty.tables.moments import close_up
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.scenery import lay_scenery, place
from kitty.tables.seats import figure
from kitty.tables.table import Context, Table
from kitty.ui import bends, theme
from kitty.ui.layout import STAGE, Layout, Point, Press, Spot, spread
from kitty.ui.looks import Art, disc
from kitty.ui.particles import scatter
from kitty.ui.show import Show

SCENERY = "goose"
TRACK = [place(SCENERY, f"square/{square}").at for square in range(GOAL + 1)]
DIE = place(SCENERY, "die")
PLAIN = [square for square in range(1, GOAL) if square not in SQUARES]
PLAN = Plan("board/goose")
PATH = [Spot(*TRACK[square], *PLAN["square"].size) for square in PLAIN]
WALK_TIMEOUT = 4.0
BEYOND = 3
"""How many squares past her last one answer a little one who has miscounted."""

STORIES = {
    "goose": (text("A goose! Roll again."), "good"),
    "bridge": (text("Cross the bridge!"), "good"),
    "hotel": (text("A night at the little friends' hotel. Miss a turn."), "bad"),
    "frog": (text("Jump like the frog!"), "good"),
    "u-turn": (text("Oh no! Back to the first square."), "bad"),
    "well": (text("Splash! Wait in the well until someone comes."), "bad"),
    "nap": (text("A little nap… Go back to 30."), "bad"),
    "pumpkin": (text("Boo! The pumpkin sends you back."), "bad"),
    "manor": (text("The enchanted manor! Miss two turns."), "bad"),
}


def _standing(at: Point) -> Point:
    return PLAN.over("square", at)["figure"].at


class GooseTable(Table[Goose, State]):
    page = Page(
        pieces=(pieces.BOARD, pieces.FIGURINES, pieces.DIE),
        credit=BOOKLET,
        rules=(
            text(
                "Roll and move the whole roll. The first to stop exactly on 63 wins. A roll that is too big walks to 63, then back."
            ),
            text("A goose: roll again. The bridge on 6: cross to 12. The frog: forward to 29."),
            text("The U-turn: back to 1. The nap: back to 30. The pumpkin: back to 40."),
            text(
                "A hotel: miss a turn. The enchanted manor: miss two, unless someone else stops there. The well: stay until someone else stops there."
            ),
        ),
        variants={"well/two-turns": text("For little ones, the well is like the manor: two turns at most.")},
        rulings=(
            text("The geese are on 9, 18, 27, 36, 45 and 54."),
            text(
                "Whoever frees a prisoner of the well or the manor is caught in their place. Figurines share squares and never bump each other."
            ),
        ),
    )
    won_by = text("The first to reach the cup!")
    praises = (
        ("landed", lambda n: plural("You found {n} lucky square!", "You found {n} lucky squares!", n)),
    )
    feat = Feat(text("Find {n} lucky squares.", n=4), gains("landed", 4))

    def __init__(self, game: Goose, context: Context) -> None:
        super().__init__(game, context)
        self._hops = Hops(self)

    def question(self, last: LastMove[State]) -> Question | None:
        """A child makes the walk herself, once the die has stopped."""
        timeout = PATIENCE if last.news[0].seat in self.little else WALK_TIMEOUT
        return (
            Question(text("Hop along, and count!"), 1, timeout)
            if last.by_hand and len(last.news) > 1
            else None
        )

    def respond(self, show: Show) -> None:
        self._hops.respond(show)

    def _place(self, state: State, seat: Seat, square: int) -> Point:
        here = [other for other in self.game.seats if other == seat or state.squares[other] == square]
        (x, y), (row, column) = _standing(TRACK[square]), divmod(here.index(seat), 2)
        in_row = min(2, len(here) - 2 * row)
        across, down = PLAN.step("figure")
        return spread(in_row, x, across)[column], spread(-(-len(here) // 2), y, down)[row]

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        die, last = sight.view.die, self.last if self.is_asking else None
        sight = last.before if last else sight
        state = sight.view
        lay_scenery(layout, SCENERY)
        for square in PLAIN:
            PLAN.copy(layout, "square", square, TRACK[square], square=square)
        layout.ground.kept_clear += PATH
        for seat in self.game.seats:
            own = PLAN.over("figure", self._place(state, seat, state.squares[seat]), owner=seat)
            x, y, width, _ = own["figure"]
            z = own.z("figure") + y / STAGE.height / 2 + (seat == state.seat)
            layout.add(f"figure/{seat}", figure(self.players[seat], seat, width), x, y, z)
            self.badge_at(layout, sight, seat, PLAN.cell("badge", seat), state.squares[seat])
            if wait := state.waits[seat]:
                sign = own.look("caught") if wait == UNTIL_FREED else own.look("asleep", turns="z" * wait)
                own.put(layout, "asleep", sign, f"wait/{seat}", loop=bends.drift(0, 3, 7))
        layout.add(
            "mat", disc(DIE.width, theme.CREAM, self.colour(state.seat), 8, shadow=True), *DIE.at, floor=True
        )
        lay_die(layout, die, *DIE.at, bool(sight.moves))
        if last:
            self._lay_walk(layout, last.news[1].seat, last.news[1].args)

    def _lay_walk(self, layout: Layout, seat: Seat, path: Sequence[int]) -> None:
        piece, way, is_marked = (
            f"figure/{seat}",
            [TRACK[square] for square in path],
            not self.keeps_back(layout, seat),
        )
        self._hops.lay(layout, piece, way, _standing, self.stop_asking, self.colour(seat), is_marked)
        hop = self._hops.next_hop(piece, list(map(_standing, way)), self.stop_asking)
        layout.offer(Press("die", hop if seat in self.little else self.stop_asking, glow=False))
        for square in () if is_marked else range(max(path) + 1, min(GOAL, max(path) + BEYOND) + 1):
            id = layout.add(f"beyond/{square}", disc(PLAN["square"].width, None), *TRACK[square])
            layout.offer(Press(id, self.miss, glow=False))

    def prompt(self, sight: Sight[State]) -> Text:
        return text("Roll the die!")

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        id = f"figure/{event.seat}"
        match event.name, event.args:
            case "rolled", (value,):
                tumble(show, value)
            case "walked", path:
                self._hops.finish(
                    show, id, [self._place(before, event.seat, square) for square in path], theme.HOP * 1.2
                )
                if GOAL in path[:-1]:
                    show.say(text("Too far! You walk back."))
            case "landed", (picture, square):
                story, sound = STORIES[picture]
                if picture == "well" and self.game.has_a_ladder:
                    story = text("Splash! Two turns in the well.")
                stop = next(
                    (start for start, end in JUMPS.items() if end == square and SQUARES[start] == picture),
                    square,
                )
                show.sound(sound)
                show.say(story, 0)
                began = show.time
                if picture == "goose":
                    self._ride(show, event.seat, self._place(after, event.seat, square))
                else:
                    SCENES[picture](show, id, f"prop/scene/{stop}", self._place(after, event.seat, square))
                show.wait(max(0.0, began + theme.CAPTION - show.time))
            case "freed", _:
                show.remove(f"wait/{event.seat}", wait=False)
                show.react(id, bends.somersault(PLAN["figure"].width), 0.8)
                show.say(text("You free a friend, and take their place!"))
            case "waited", _:
                show.react(f"wait/{event.seat}", bends.swell(0.6))
                show.wobble(id)

    def _ride(self, show: Show, seat: Seat, square: Point) -> None:
        """The goose grows, and takes the figurine for a flight over the whole board."""
        id, ride = f"figure/{seat}", PLAN.look("ride", rider=partial(figure, self.players[seat], seat))
        for delay in (0.2, 0.9):
            show.sound("honk", delay=delay)
        show.stir(scatter(finale.CENTRE, Art("props/feather", PLAN["square"].width), ride.size[0], 9), 0.4)
        show.change(id, 0, alpha=0)
        close_up(show, ride, square, square, 1.5)
        show.change(id, 0, alpha=1)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        finale.dance(show, [f"figure/{seat}" for seat in finale.winners(sight)])
        finale.honour(show, sight, self.players, *PLAN.parts("trophy/", "hero"))
        finale.fireworks(show, finale.winning_colour(sight, self.players), TRACK[GOAL], STAGE.width * 0.4)
        show.sound("honk", delay=0.9)


TABLE = GooseTable
