"""Golf: a lawn, four numbered figurines, and a counter for each player."""

from math import copysign, degrees, dist
from random import Random
from typing import Any

from kitty.core.game import AnyGame, Event, Seat, Sight, put
from kitty.core.text import Text, plural, text
from kitty.games.counters.course import (
    FIGURINES,
    FROM_START,
    LEFT,
    RIGHT,
    SIDE,
    START_X,
    AnyCourse,
    Course,
    crowded,
)
from kitty.games.counters.golf import Golf, State
from kitty.games.counters.golf_round import GolfRound
from kitty.games.counters.own_holes import drafted, unpacked
from kitty.tables import finale, pieces
from kitty.tables.counters.golf.green import SIDE_X, Green
from kitty.tables.counters.golf.hole_editor import WARNING, carried
from kitty.tables.counters.golf.lawn import GREEN, LAWN, fairway, flag, flag_place
from kitty.tables.counters.golf.round import GolfRoundTable, flicks_taken
from kitty.tables.counters.push_card import hang_pusher
from kitty.tables.die import face, lay_die, tumble
from kitty.tables.editor import Editor
from kitty.tables.feats import Feat, has_won, own
from kitty.tables.page import BOOKLET, Page
from kitty.tables.scenery import HOST, lay_kitty, lay_scenery
from kitty.tables.table import AnyTable, Context
from kitty.ui import theme
from kitty.ui.aim import bearing
from kitty.ui.bends import jump
from kitty.ui.layout import Layout, Point, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Look, Panel, Zoomed, disc, group
from kitty.ui.particles import burst
from kitty.ui.show import Show

CARD_Y, DISH = 432, (SIDE_X, 634)


class CourseEditor(Editor):
    name = text("Lay out a course")
    prompt = text("Drag the figurines wherever you like.")

    def __init__(self, game: Golf) -> None:
        self._table = GolfTable(game, Context(game.setup.players))
        self._own = unpacked(game.setup.layout)

    @property
    def _course(self) -> Course:
        course: Course = self._own.course or AnyCourse().draw(Random(1))
        return course

    def lay(self, layout: Layout) -> None:
        table, course = self._table, self._course
        lay_scenery(layout, "lake")
        too_near = crowded(course) | ({0} if course[0][0] - START_X < FROM_START else set())
        for index, place in enumerate(course):
            if index in too_near:
                layout.add(f"too-near/{index}", WARNING, *table.point(place), 3)
            look = group(
                disc(96, "#CDF0BC"),
                table.plinth(),
                (table.figurine(index), 0, -5),
                (table.flag(index), *flag_place(table.point(place)[0])),
            )
            carried(layout, f"figurine/{index}", look, table.point(place), 8)
        lay_kitty(layout, 130, SIDE_X, 620)

    def put(self, id: str, point: Point) -> None:
        x, y = self._table.place(point)
        place = max(LEFT, min(RIGHT, x)), max(-SIDE, min(SIDE, y))
        self._own = self._own._replace(course=put(self._course, int(id.split("/")[1]), place))

    def restore(self, value: Any) -> None:
        self._own = drafted(value)

    def clear(self) -> None:
        self._own = self._own._replace(course=None)

    def value(self) -> Any:
        """Until something is moved, courses stay random."""
        return self._own.packed()


class GolfTable(Green[Golf, State]):
    editor = CourseEditor
    signs = {  # noqa: RUF012 (the base class declares it)
        "course/classic": "golf/daisy",
        "course/garden": "props/sunflower",
        "course/playroom": "props/teddy-bear",
        "course/ours": "icons/pencil",
    }
    page = Page(
        pieces=(pieces.counters(4), pieces.FIGURINES, pieces.DIE),
        credit=BOOKLET,
        rules=(
            text(
                "Four figurines stand at least 15 cm apart, and the first is at least 20 cm from the start line. The highest roll of the die starts."
            ),
            text(
                "Flick your counter to touch the base of your next figurine without knocking it over. A touch earns another flick. A miss ends the turn, and the counter stays."
            ),
            text(
                "Knocking a figurine over costs the next turn as well. Leaving the table sends the counter back one stage. Touching the fourth figurine wins."
            ),
        ),
        rulings=(
            text(
                "Equal rolls are rolled again. Any figurine can be knocked over, by the force of the hit; it is stood up again, and that flick touches nothing."
            ),
            text(
                "One stage back means beside the last figurine touched, or the start line. A counter that a rival pushes off is put back where it was."
            ),
            text(
                "After 40 turns each, the furthest along wins. You may lay out your own course before the game."
            ),
            text(
                "The garden and the playroom have nine holes each, and you can make your own. Take turns to flick until you touch the figurine. Toppling it, water and leaving the table cost one more flick, and the counter goes back. Counters don't collide, a hole is given up at 12, and the fewest flicks wins."
            ),
            text(
                "On the lawn, each step of a head start is a figurine already touched. Elsewhere it brings your tee nearer."
            ),
        ),
        changes=(text("One player may play alone, counting flicks."),),
    )
    feat = Feat(
        text("Win without knocking a figurine over."),
        lambda _, sight, seat: has_won(sight, seat) and not own(sight, seat, "toppled", "given-up"),
    )
    won_by = text("All four figurines have been touched!")
    praises = (("touched", lambda n: plural("You touched {n} figurine!", "You touched {n} figurines!", n)),)

    @classmethod
    def variant(cls, game: AnyGame) -> type[AnyTable]:
        return GolfRoundTable if isinstance(game, GolfRound) else cls

    def flag(self, index: int, fill: str = theme.WHITE) -> Look:
        return flag(index, self.figurine(index).who, fill)

    def record_name(self) -> str:
        return super().record_name() + "/alone" * self.game.is_alone

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        state = sight.view
        is_roomy = len(self.players) <= 2
        lay_scenery(layout, "lake", leave_out=("duck", "fish") * (len(self.players) > 3))
        if state.course:
            stops = (self.point((START_X + 48, 0)), *map(self.point, state.course))
            layout.add("fairway", fairway(stops), *LAWN.at, floor=True)
        for index, stand in enumerate(state.course):
            x, y = self.point(stand)
            layout.add(f"green/{index}", GREEN, x, y, 2)
            self.lay_figurine(layout, index, stand, index)
            across, down = flag_place(x)
            layout.add(f"number/{index}", self.flag(index), x + across, y + down, 3.5)
            for seat in (seat for seat in self.game.seats if state.stages[seat] > index):
                pennant = Art("golf/pennant", 40, self.colour(seat))
                layout.add(
                    f"pennant/{index}/{seat}", pennant, x - copysign(56, across), y - 20 + 24 * seat, 3.6
                )
        for seat, pose in enumerate(state.counters):
            self.lay_counter(layout, seat, pose)
            self._lay_card(layout, sight, seat, 140 + (126 if len(self.players) < 4 else 112) * seat)
        if is_roomy:
            seat = sight.seat or 0
            how = group(
                Panel(176, 138, theme.CREAM, 24, shadow=True),
                (Art("golf/pennant", 50, self.colour(seat)), 4, -30),
                (Zoomed(self.figurine(0), 1.7), 46, 8),
            )
            layout.add("how", how, SIDE_X, CARD_Y, 1)
            hang_pusher(layout, "how", self.counter(seat), (-36, 34))
        if self.game.is_alone and self.record.lowest is not None:
            best = group(
                Panel(130, 56, theme.CREAM, 28),
                (Art("props/crown", 40), -28, -3),
                (number(self.record.lowest), 26, 0),
            )
            layout.add("best", best, SIDE_X, 260)
        if state.course and not sight.result:
            self._lay_way(layout, state, state.seat)
        if state.rollers:
            layout.add(
                "dish", Panel(170, 150, theme.CREAM, 34, theme.WOOD, 7, shadow=True), *DISH, 1, floor=True
            )
            has_rolled = any(event.name == "rolled" for event in sight.events)
            lay_die(layout, state.die if has_rolled else 5, *DISH, bool(sight.moves))
            lay_kitty(layout, 64, DISH[0] - 128, DISH[1] + 40, 2)
            return
        lay_kitty(layout, 104, SIDE_X, 618)
        if state.course and not sight.result and sight.seat == state.seat:
            goal = self.point(state.course[state.stages[state.seat]])
            self.offer_flick(layout, state.seat, state, goal, goal)

    def _lay_card(self, layout: Layout, sight: Sight[State], seat: Seat, y: float) -> None:
        """A seat's badge, and under it a flag for each figurine."""
        state = sight.view
        self.badge(layout, sight, seat, SIDE_X + 2, y, state.flicks if self.game.is_alone else None, 172)
        layout.add(f"flags/{seat}", Panel(150, 38, theme.WHITE, 19, shadow=True), SIDE_X + 13, y + 54, 4)
        for stage, x in enumerate(spread(FIGURINES, SIDE_X + 13, 33)):
            tint = self.colour(seat) if stage < state.stages[seat] else theme.GREY
            layout.add(f"flag/{seat}/{stage}", Art("icons/flag", 30, tint), x, y + 54, 5)
        if seat in state.resting:
            asleep = group(disc(34, theme.PLUM), number("z", 22, theme.WHITE))
            layout.add(f"resting/{seat}", asleep, SIDE_X - 74, y + 40, 130)
        if seat in state.rollers[: len(state.rolls)]:
            layout.add(f"roll/{seat}", face(state.rolls[state.rollers.index(seat)], 44), SIDE_X + 58, y, 130)

    def _lay_way(self, layout: Layout, state: State, seat: Seat) -> None:
        """A ring round the figurine to touch, and arrows that lead there."""
        (x, y), goal = self.point(state.counters[seat]), self.point(state.course[state.stages[seat]])
        layout.add("goal", disc(136, None, self.colour(seat), 8), *goal, 3)
        length = dist((x, y), goal)
        for far in range(46, int(length), 40):
            share = far / length
            at = x + (goal[0] - x) * share, y + (goal[1] - y) * share
            if dist(at, goal) < GREEN.size[0] / 2 + 10 or any(
                dist(at, self.point(stand)) < 42 for stand in state.course
            ):
                continue
            layout.add(
                f"way/{state.turns}/{state.stages[seat]}/{far}",
                Art("icons/right", 38, self.colour(seat)),
                *at,
                3,
                angle=round(degrees(bearing((x, y), goal))),
            )

    def prompt(self, sight: Sight[State]) -> Text:
        return (
            text("Roll the die to see who starts.")
            if sight.view.rollers
            else text("Aim for the figurine in the ring. Gently!")
        )

    def _is_perfect(self, sight: Sight[State]) -> bool:
        """Four figurines in four flicks."""
        winner = sight.view.seat
        touches = [
            event.name
            for event in sight.events
            if event.seat == winner and event.name in ("flicked", "touched")
        ]
        return touches == ["flicked", "touched"] * FIGURINES

    def verdict(self, sight: Sight[State]) -> Text | None:
        state = sight.view
        if self._is_perfect(sight):
            return text("Four in a row: a perfect round!")
        if self.game.is_alone and FIGURINES in state.stages:
            return (
                text("That's a new record!")
                if state.flicks < (self.record.lowest or 0) and not self.game.head_start(0)
                else flicks_taken(state.flicks)
            )
        return super().verdict(sight)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        finale.rise(show, Art("golf/flower", 40, theme.WHITE), Art("golf/flower", 46, theme.PINK))
        for index in range(max(sight.view.stages)):
            show.react(f"figurine/{index}", jump(26, 2), 0.8)
            if self._is_perfect(sight):
                show.stir(burst(show.final[f"figurine/{index}"].at))
            finale.reveal(
                show,
                self.flag(index, finale.winning_colour(sight, self.players)),
                show.final[f"number/{index}"].at,
                z=3.6,
            )
            show.sound("pop")
            show.wait(0.4)
        finale.honour(show, sight, self.players, (Art("prizes/cup", 110), 120, 60), delay=1.0 - show.time)
        finale.dance(show, [HOST, *map(self.disc_id, finale.winners(sight))], seconds=1.0)

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        seat = event.seat
        match event.name:
            case "set-out":
                show.settle(
                    *(
                        id
                        for id in show.final
                        if id.startswith(("fairway", "green/", "base/", "figurine/", "number/"))
                    ),
                    gap=0.08,
                    sound="drop",
                )
            case "rolled":
                tumble(show, event.args[0])
            case "tied":
                show.say(text("The same! Roll again."))
            case "starts":
                show.say(text("{name} starts!", name=self.name(seat)))
            case "flicked":
                self.roll_out(show, before, ("flick", *event.args), FIGURINES in after.stages)
            case "toppled" if not self.players[seat].is_human:
                show.say(text("{name} flicked too hard, and misses a turn.", name=self.name(seat)), 2.0)
            case "toppled":
                show.say(text("Too hard! It falls, and you miss a turn."), 2.0)
            case "touched":
                show.sound("good")
                show.settle(f"flag/{seat}/{event.args[0]}", f"pennant/{event.args[0]}/{seat}")
                show.pulse(f"flag/{seat}/{event.args[0]}", wait=False)
                show.say(text("Touched!"), 0.8)
            case "fell" | "pushed-off":
                show.say(
                    text("Off the table! Back you go.")
                    if event.name == "fell"
                    else text("Pushed off! It comes back.")
                )
                show.settle(self.disc_id(seat), seconds=0.5)
            case "rested":
                show.wobble(f"badge/{seat}", degrees=5)


TABLE = GolfTable
