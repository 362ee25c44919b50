"""Golf: a lawn, four numbered figurines, and a counter for each player."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import takewhile
from math import copysign, degrees, dist
from random import Random
from typing import Any

from kitty.core.game import AnyGame, Event, Seat, Sight, put
from kitty.core.setup import Player, Suggestion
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
from kitty.games.together import TOGETHER
from kitty.tables import finale, pieces
from kitty.tables.counters.golf.green import BLINK, Green
from kitty.tables.counters.golf.hole_editor import carried
from kitty.tables.counters.golf.lawn import GREEN, LAWN, PLAN, fairway, flag, flag_place
from kitty.tables.counters.golf.round import GolfRoundTable, flicks_taken
from kitty.tables.die import face, lay_die, tumble
from kitty.tables.editor import WORKSHOP, Editor
from kitty.tables.feats import Feat, has_won, own
from kitty.tables.page import BOOKLET, Page
from kitty.tables.scenery import HOST, lay_kitty, lay_scenery
from kitty.tables.table import AnyTable, Context
from kitty.ui import theme
from kitty.ui.aim import ahead, bearing
from kitty.ui.bends import jump
from kitty.ui.layout import Layout, Point
from kitty.ui.looks import Look, group
from kitty.ui.particles import burst
from kitty.ui.show import Show

FAIRWAY_FROM = START_X + 48
HASTENING = 1.8
JOY = jump(26, 2)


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
                WORKSHOP.put(
                    layout, "warning", WORKSHOP.look("warning"), f"too-near/{index}", table.point(place)
                )
            look = group(
                PLAN.look("stand"),
                table.plinth(),
                (table.figurine(index), 0, -5),
                (table.flag(index), *flag_place(table.point(place)[0])),
            )
            carried(layout, f"figurine/{index}", look, table.point(place), 8)
        lay_kitty(layout, PLAN["kitty"].width, *PLAN["kitty"].at)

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
        "course/funfair": "props/circus-tent",
        "course/seaside": "props/crab",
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
                "The garden, the playroom, the funfair and the seaside have nine holes each, and you can make your own. Take turns to flick until you touch the figurine. Toppling it, water and leaving the table cost one more flick, and the counter goes back. Counters don't collide, a hole is given up at 12, and the fewest flicks wins."
            ),
            text(
                "On the lawn, each step of a head start is a figurine already touched. Elsewhere it brings your tee nearer."
            ),
        ),
        variants={
            "length/short": text("A short round is three of the course's holes, drawn by lot."),
            "together/true": text(
                "Everyone flicks from the same place, and the best flick is kept. Make par for the round, and you all win."
            ),
        },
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

    @classmethod
    def suggestions(cls, players: Sequence[Player]) -> Mapping[str, Suggestion]:
        """A little one who has only the computer for company plays against it."""
        is_alone = sum(player.is_human for player in players) < 2
        return {TOGETHER.name: Suggestion(TOGETHER.default)} if is_alone else {}

    def flag(self, index: int, fill: str = theme.WHITE) -> Look:
        return flag(index, self.figurine(index).who, fill)

    def record_name(self) -> str:
        return super().record_name() + "/alone" * self.game.is_alone

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        state = sight.view
        lay_scenery(layout, "lake", leave_out=("duck", "fish") * (len(self.players) > 3))
        if state.course:
            stops = (self.point((FAIRWAY_FROM, 0)), *map(self.point, state.course))
            layout.add("fairway", fairway(stops), *LAWN.at, floor=True)
        for index in range(len(state.course)):
            self._lay_green(layout, state, index)
        for seat, pose in enumerate(state.counters):
            self.lay_counter(layout, seat, pose)
            self._lay_station(layout, sight, seat)
        if self.game.is_alone and self.record.lowest is not None:
            PLAN.lay(layout, "best", flicks=self.record.lowest)
        if state.course and not sight.result:
            self._lay_way(layout, state, state.seat)
        kitty = PLAN["kitty/aside" if state.rollers else "kitty"]
        lay_kitty(layout, kitty.width, *kitty.at, 2)
        if state.rollers:
            PLAN.lay(layout, "dish")
            has_rolled = any(event.name == "rolled" for event in sight.events)
            lay_die(layout, state.die if has_rolled else 5, *PLAN["dish"].at, bool(sight.moves))
        elif state.course and not sight.result and sight.seat == state.seat:
            goal = self.point(state.course[state.stages[state.seat]])
            self.offer_flick(layout, state.seat, state, goal, goal)

    def _lay_green(self, layout: Layout, state: State, index: int) -> None:
        """With a pennant for each who has touched its figurine, on the side away from its flag."""
        x, y = at = self.point(state.course[index])
        layout.add(f"green/{index}", GREEN, x, y, 2)
        self.lay_figurine(layout, index, state.course[index], index)
        across, down = flag_place(x)
        layout.add(f"number/{index}", self.flag(index), x + across, y + down, 3.5)
        green = PLAN.over("goal", at, owner=index, mirror=copysign(1, across) < 0)
        for seat in (seat for seat in self.game.seats if state.stages[seat] > index):
            green.copy(layout, "pennant", seat, green.cell("pennant", seat).at, self.colour(seat))

    def _lay_station(self, layout: Layout, sight: Sight[State], seat: Seat) -> None:
        """A seat's badge, and under it a flag for each figurine."""
        state, spot = sight.view, PLAN.cell("badge", seat)
        station = PLAN.over("badge", spot.at, owner=seat)
        self.badge(layout, sight, seat, *spot.at, state.flicks if self.game.is_alone else None, spot.width)
        station.lay(layout, "flags")
        self.pin_rosette(layout, sight, seat, station)
        for stage, place in enumerate(station.row("flag", FIGURINES)):
            station.copy(
                layout,
                "flag",
                stage,
                place.at,
                self.colour(seat) if stage < state.stages[seat] else theme.GREY,
            )
        if seat in state.resting:
            station.lay(layout, "resting")
        if seat in state.rollers[: len(state.rolls)]:
            station.put(layout, "roll", partial(face, state.rolls[state.rollers.index(seat)]))

    def _lay_way(self, layout: Layout, state: State, seat: Seat) -> None:
        """A ring round the figurine to touch, and arrows that lead there."""
        start, goal = self.point(state.counters[seat]), self.point(state.course[state.stages[seat]])
        PLAN.put(layout, "goal", PLAN.look("goal", self.colour(seat)), at=goal)
        way, step, look = (
            bearing(start, goal),
            round(PLAN.step("way")[0]),
            PLAN.look("way", self.colour(seat)),
        )
        for far in range(step, int(dist(start, goal) - GREEN.size[0] / 2), step):
            at = ahead(start, way, far)
            if all(dist(at, self.point(stand)) > step for stand in state.course):
                id = f"way/{state.turns}/{state.stages[seat]}/{far}"
                layout.add(id, look, *at, PLAN.z("way"), angle=round(degrees(way)))

    @property
    def haste(self) -> float:
        """A touch earns another flick, so a little one sees each of a computer's run go faster than the last."""
        events = reversed(self.last.after.events if self.last and self.little else ())
        players = (self.players[event.seat] for event in events if event.name in ("flicked", "rolled"))
        run = len(list(takewhile(lambda player: not player.is_human, players)))
        return min(BLINK, HASTENING ** (run + 1)) if self.little else 1.0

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
        finale.rise(show, *map(PLAN.look, PLAN.names("petal/")))
        for index in range(max(sight.view.stages)):
            show.react(f"figurine/{index}", JOY, 0.8)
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
        finale.honour(show, sight, self.players, *PLAN.parts("cup", "goal"), delay=1.0 - show.time)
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
                self.caption(show, text("The same! Roll again."))
            case "starts":
                self.caption(
                    show, plural("{name} starts!", "{name} start!", self.heads(seat), name=self.name(seat))
                )
            case "flicked":
                self.roll_out(show, before, ("flick", *event.args), FIGURINES in after.stages)
            case "toppled" if not self.players[seat].is_human:
                self.caption(
                    show,
                    plural(
                        "{name} misses a turn.", "{name} miss a turn.", self.heads(seat), name=self.name(seat)
                    ),
                    2.0,
                )
            case "toppled":
                self.caption(show, text("Too hard! It falls, and you miss a turn."), 2.0)
            case "touched":
                show.sound("good")
                show.settle(f"flag/{seat}/{event.args[0]}", f"pennant/{event.args[0]}/{seat}")
                show.pulse(f"flag/{seat}/{event.args[0]}", wait=False)
                self.caption(show, text("Touched!"), 0.8)
            case "fell" | "pushed-off":
                self.caption(
                    show,
                    text("Off the table! Back you go.")
                    if event.name == "fell"
                    else text("Pushed off! It comes back."),
                )
                show.settle(self.disc_id(seat), seconds=0.5)
            case "rested":
                show.wobble(f"badge/{seat}", degrees=5)


TABLE = GolfTable
