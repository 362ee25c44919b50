"""Up and down: a rainbow staircase whose steps each want their own number."""

from functools import partial

from kitty.core.game import Event, Sight
from kitty.core.text import Text, plural, text
from kitty.games.dice.progression import Progression, State
from kitty.tables import finale, pieces
from kitty.tables.asking import LastMove
from kitty.tables.dice.rolling import FIELD, SHARED, TRAY, DiceTable
from kitty.tables.dice.sheet import DESK, SheetRow, write_line
from kitty.tables.die import face
from kitty.tables.feats import Feat, twice_running
from kitty.tables.moments import flight
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.seats import figure
from kitty.ui import bends
from kitty.ui.layout import Layout, Spot
from kitty.ui.looks import Panel
from kitty.ui.particles import burst
from kitty.ui.show import Show

PLAN = Plan("dice/progression")
ROOMY = 150
"""A step this wide has room for its things as they are drawn."""
STEP_COLOURS = ("#F59A9A", "#F8BC7A", "#FBDF7E", "#A5DB9B", "#93CDF0", "#C3A9EE")


class ProgressionTable(DiceTable[Progression, State]):
    page = Page(
        pieces=(pieces.DIE, pieces.PENCIL),
        credit=BOOKLET,
        rules=(
            text(
                "One roll a turn. Each player must roll 1, 2, 3, 4, 5, 6 and then 6, 5, 4, 3, 2, 1, in that order. Other rolls do nothing."
            ),
        ),
        rulings=(text("The booklet speaks of points but gives no ending: the first to finish wins."),),
        variants={
            "course/up": text("For a shorter game, the staircase can stop at the top."),
            "length/short": text("In a short game the staircase has four steps, from 1 to 4."),
        },
    )
    won_by = text("The first to the end of the stairs!")
    praises = (("stepped", lambda n: plural("You climbed {n} step!", "You climbed {n} steps!", n)),)
    feat = Feat(text("Be lucky twice running."), twice_running("stepped", "waited"))

    def _step(self, step: int) -> Spot:
        """Step 0 is the grass where everyone starts."""
        course, stairs = self.game.course, PLAN["stairs"]
        if not step:
            return PLAN["grass"]
        width, tall = (
            stairs.width / len(course),
            stairs.height * (course[step - 1] + 0.7) / (max(course) + 0.7),
        )
        return Spot(
            stairs.x + width * (step - (len(course) + 1) / 2),
            stairs.y + (stairs.height - tall) / 2,
            width,
            tall,
        )

    def _on(self, step: int) -> Plan:
        x, y, _, tall = self._step(step)
        return PLAN.over("top", (x, y - tall / 2), min(1.0, 0.4 + 0.6 * self._step(1).width / ROOMY), step)

    def lay_field(self, layout: Layout, sight: Sight[State]) -> None:
        # Among the pictures of dice, the real one would be lost.
        layout.ground.area = TRAY
        course, steps, count = self.game.course, sight.view.steps, len(self.players)
        for step, value in enumerate(course, 1):
            x, y, width, tall = self._step(step)
            layout.add(f"step/{step}", Panel(width - 2, tall, STEP_COLOURS[value - 1], 9), x, y, 1)
            if sight.turn and step == steps[sight.turn[0]] + 1 and not self.is_asking:
                on = self._on(step)
                on.put(layout, "wanted", on.look("wanted", self.colour(sight.turn[0])), "wanted")
            self._on(step).put(layout, "number", partial(face, value))
        self._on(len(course)).lay(layout, "flag")
        badges = PLAN.row("badge", count, FIELD.width * (count - 1) / count)
        for seat, spot in enumerate(badges):
            self.badge(
                layout, sight, seat, *spot.at, steps[seat], min(spot.width, badges[1].x - badges[0].x - 4)
            )
            crowd = [other for other in self.game.seats if steps[other] == steps[seat]]
            (row, column), stair = divmod(crowd.index(seat), 2), self._step(steps[seat])
            size = self._on(steps[seat])["figure"].width * (1 if len(crowd) == 1 else 0.72)
            across = 0 if len(crowd) == 1 else (column - 0.5) * min(size, stair.width / 2)
            y = stair.y - stair.height / 2 - size * (0.62 + 0.6 * row)
            look = figure(self.players[seat], seat, size)
            layout.add(f"figure/{seat}", look, stair.x + across, y, PLAN.z("figure") - row)

    def riddle(self, last: LastMove[State]) -> Text | None:
        is_wanted = any(event.name == "stepped" for event in last.news)
        return text("Find the same die on the stairs!") if is_wanted else None

    def lay_riddle(self, layout: Layout, last: LastMove[State]) -> None:
        steps = {f"number/{step}": value for step, value in enumerate(self.game.course, 1)}
        right = {id: self.stop_asking for id, value in steps.items() if value == last.news[0].args[0]}
        self.offer_to_find(layout, last.news[0].seat, right, steps)

    def prompt(self, sight: Sight[State]) -> Text:
        view = sight.view
        return text("You need a {n}!", n=self.game.course[view.steps[view.seat]])

    def line(self, event: Event) -> SheetRow | None:
        if event.name not in ("stepped", "waited"):
            return None
        return (
            self.signature(event.seat),
            face(event.args[0], DESK["outcome"].width),
            PLAN.look(f"sheet/{event.name}"),
        )

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name in SHARED:
            super().perform(show, event, before, after)
            return
        climber = show.final[f"figure/{event.seat}"]
        if event.name == "stepped":
            show.pulse(f"number/{event.args[1]}", wait=False)
            show.sound("good")
            start = (show.sprite(climber.id) or climber).at
            flyer = PLAN.look("flyer", climber=partial(figure, self.players[event.seat], event.seat))
            show.change(climber.id, 0, alpha=0)
            flight(show, flyer, start, climber.at, 1.5, min(start[1], climber.y) / 3)
            show.put(climber)
            show.sound("land")
            show.stir(burst(climber.at, STEP_COLOURS[event.args[0] - 1]))
        else:
            wanted = f"number/{before.steps[event.seat] + 1}"
            show.react(wanted, bends.swell(0.3))
            show.wobble(climber.id, 0.4, wait=False)
        write_line(show)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """Every step plays its note."""
        steps = range(1, len(self.game.course) + 1)
        finale.dance(show, [f"number/{step}" for step in steps], bends.twirl, 0.7)
        finale.honour(show, sight, self.players, *PLAN.parts("trophy/", "hero"), delay=1.0)
        finale.rise(show, *(PLAN.look("balloon", tint) for tint in STEP_COLOURS))
        show.sound("tune", delay=1.1)


TABLE = ProgressionTable
