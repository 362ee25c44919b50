"""The goose: a path that winds from the farm, by the river, the village, the pond and the wood, to the castle."""

from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.board.goose import GOAL, JUMPS, SQUARES, UNTIL_FREED, Goose, State
from kitty.tables import finale
from kitty.tables.asking import LastMove, Question
from kitty.tables.board.goose.squares import SCENES
from kitty.tables.die import lay_die, tumble
from kitty.tables.feats import Feat, gains
from kitty.tables.hopping import Hops
from kitty.tables.page import BOOKLET, Page
from kitty.tables.scenery import lay_scenery, place
from kitty.tables.seats import figure
from kitty.tables.table import Context, Table
from kitty.ui import bends, theme
from kitty.ui.layout import Layout, Point, Press, Spot, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Look, disc, group
from kitty.ui.show import Show

SCENERY = "goose"
TRACK = [place(SCENERY, f"square/{square}").at for square in range(GOAL + 1)]
DIE = place(SCENERY, "die")
PLAIN = [square for square in range(1, GOAL) if square not in SQUARES]
PATH = [Spot(*TRACK[square], 58, 58) for square in PLAIN]
WALK_TIMEOUT = 4.0
FIGURE, STANDING = 58, 20
"""A figurine's width, and how far above its square's centre it is drawn."""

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
    return at[0], at[1] - STANDING


def _waiting_sign(turns: int) -> Look:
    sign = (
        Art("icons/lock", 22, theme.WHITE) if turns == UNTIL_FREED else number("z" * turns, 20, theme.WHITE)
    )
    return group(disc(34, theme.PLUM, theme.WHITE, 2), sign)


class GooseTable(Table[Goose, State]):
    page = Page(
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
        return Question(text("Hop along, and count!"), 1, WALK_TIMEOUT) if last.by_hand else None

    def respond(self, show: Show) -> None:
        self._hops.respond(show)

    def _place(self, state: State, seat: Seat, square: int) -> Point:
        here = [other for other in self.game.seats if other == seat or state.squares[other] == square]
        (x, y), (row, column) = _standing(TRACK[square]), divmod(here.index(seat), 2)
        in_row = min(2, len(here) - 2 * row)
        return spread(in_row, x, 40)[column], spread(-(-len(here) // 2), y, 38)[row]

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        die, last = sight.view.die, self.last if self.is_asking else None
        sight = last.before if last else sight
        state = sight.view
        lay_scenery(layout, SCENERY)
        for square in PLAIN:
            layout.add(f"square/{square}", number(square, 24, theme.SOFT_INK), *TRACK[square], 1)
        layout.ground.kept_clear += PATH
        for seat in self.game.seats:
            look, at = figure(self.players[seat], seat, FIGURE), self._place(state, seat, state.squares[seat])
            layout.add(f"figure/{seat}", look, *at, 20 + at[1] / 1000 + (seat == state.seat))
            self.badge(layout, sight, seat, DIE.x - 2, 138 + seat * 76, state.squares[seat], 204)
            if wait := state.waits[seat]:
                layout.add(
                    f"wait/{seat}", _waiting_sign(wait), at[0] + 30, at[1] - 38, 22, loop=bends.drift(0, 3, 7)
                )
        layout.add(
            "mat", disc(DIE.width, theme.CREAM, self.colour(state.seat), 8, shadow=True), *DIE.at, floor=True
        )
        lay_die(layout, die, *DIE.at, bool(sight.moves))
        if last:
            seat, path = last.news[1].seat, last.news[1].args
            way = [TRACK[square] for square in path]
            self._hops.lay(layout, f"figure/{seat}", way, _standing, self.stop_asking, self.colour(seat))
            layout.offer(Press("die", self.stop_asking, glow=False))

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
                stop = next(
                    (start for start, end in JUMPS.items() if end == square and SQUARES[start] == picture),
                    square,
                )
                show.sound(sound)
                show.say(story, 0)
                began = show.time
                SCENES[picture](show, id, f"prop/scene/{stop}", self._place(after, event.seat, square))
                show.wait(max(0.0, began + theme.CAPTION - show.time))
            case "freed", _:
                show.remove(f"wait/{event.seat}", wait=False)
                show.react(id, bends.somersault(60), 0.8)
                show.say(text("You free a friend, and take their place!"))
            case "waited", _:
                show.react(f"wait/{event.seat}", bends.swell(0.6))
                show.wobble(id)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        finale.dance(show, [f"figure/{seat}" for seat in finale.winners(sight)], bends.jump(10, 4), 1.2)
        finale.honour(show, sight, self.players, (Art("goose/goose", 130), 112, 62))
        finale.fireworks(show, finale.winning_colour(sight, self.players), TRACK[GOAL], 520)
        show.sound("honk", delay=0.9)


TABLE = GooseTable
