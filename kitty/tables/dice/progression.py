"""Up and down: a rainbow staircase whose steps each want their own number."""

from kitty.core.game import Event, Sight
from kitty.core.text import Text, plural, text
from kitty.games.dice.progression import Progression, State
from kitty.tables import finale
from kitty.tables.dice.rolling import FIELD, SHARED, DiceTable
from kitty.tables.dice.sheet import SheetRow, write_line
from kitty.tables.die import face
from kitty.tables.feats import Feat, twice_running
from kitty.tables.page import BOOKLET, Page
from kitty.tables.seats import figure
from kitty.ui import bends, theme
from kitty.ui.layout import Layout, Spot, spread
from kitty.ui.looks import Art, Panel
from kitty.ui.show import Show

GROUND = 664
RISE = 46
STEP_COLOURS = ("#F59A9A", "#F8BC7A", "#FBDF7E", "#A5DB9B", "#93CDF0", "#C3A9EE")


class ProgressionTable(DiceTable[Progression, State]):
    page = Page(
        credit=BOOKLET,
        rules=(
            text(
                "One roll a turn. Each player must roll 1, 2, 3, 4, 5, 6 and then 6, 5, 4, 3, 2, 1, in that order. Other rolls do nothing."
            ),
            text("For a shorter game, the staircase can stop at the top."),
            text("In a short game the staircase has four steps, from 1 to 4."),
        ),
        rulings=(text("The booklet speaks of points but gives no ending: the first to finish wins."),),
    )
    won_by = text("The first to the end of the stairs!")
    praises = (("stepped", lambda n: plural("You climbed {n} step!", "You climbed {n} steps!", n)),)
    feat = Feat(text("Be lucky twice running."), twice_running("stepped", "waited"))

    def _step(self, step: int) -> Spot:
        """Step 0 is the grass where everyone starts."""
        course = self.game.course
        width = (FIELD.width - 124) / len(course)
        if not step:
            return Spot(68, GROUND, 100, 0)
        tall = RISE * course[step - 1] + 30
        return Spot(126 + width * (step - 0.5), GROUND - tall / 2, width, tall)

    def lay_field(self, layout: Layout, sight: Sight[State]) -> None:
        course, steps, count = self.game.course, sight.view.steps, len(self.players)
        for step, value in enumerate(course, 1):
            x, y, width, tall = self._step(step)
            layout.add(f"step/{step}", Panel(width - 2, tall, STEP_COLOURS[value - 1], 10), x, y, 1)
            if sight.turn and step == steps[sight.turn[0]] + 1:
                layout.add("wanted", Panel(68, 68, self.colour(sight.turn[0]), 18), x, y - tall / 2 + 38, 2)
            layout.add(f"number/{step}", face(value, 54), x, y - tall / 2 + 38, 3)
        last = self._step(len(course))
        lift = 28 + 84 * (len(course) in steps)
        layout.add("flag", Art("formula-one/flag", 64), last.x + 16, last.y - last.height / 2 - lift, 4)
        step_across = min(320, (FIELD.width - 12) / count)
        for seat, x in enumerate(spread(count, FIELD.x, step_across)):
            self.badge(layout, sight, seat, x, 138, steps[seat], min(280, step_across - 4))
            crowd = [other for other in self.game.seats if steps[other] == steps[seat]]
            row, column = divmod(crowd.index(seat), 2)
            stair, size = self._step(steps[seat]), 72 if len(crowd) == 1 else 56
            across = 0 if len(crowd) == 1 else (column - 0.5) * min(56, stair.width * 0.5)
            y = stair.y - stair.height / 2 - size * 0.62 - row * 34
            layout.add(
                f"figure/{seat}", figure(self.players[seat], seat, size), stair.x + across, y, 20 - row
            )

    def prompt(self, sight: Sight[State]) -> Text:
        view = sight.view
        return text("You need a {n}!", n=self.game.course[view.steps[view.seat]])

    def line(self, event: Event) -> SheetRow | None:
        if event.name not in ("stepped", "waited"):
            return None
        sign = (
            Art("icons/check", 38, theme.GREEN)
            if event.name == "stepped"
            else Art("icons/minus", 30, theme.GREY)
        )
        return self.signature(event.seat), face(event.args[0], 42), sign

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name in SHARED:
            super().perform(show, event, before, after)
            return
        climber = show.final[f"figure/{event.seat}"]
        if event.name == "stepped":
            show.pulse(f"number/{event.args[1]}", wait=False)
            show.sound("good")
            show.change(climber.id, 0.5, arc=70, x=climber.x, y=climber.y, look=climber.look)
        else:
            show.wobble(climber.id, 0.4, wait=False)
        write_line(show)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """Every step plays its note."""
        steps = range(1, len(self.game.course) + 1)
        finale.dance(show, [f"number/{step}" for step in steps], bends.somersault(26), 0.7)
        finale.honour(show, sight, self.players, (Art("formula-one/flag", 120), 124, -20), delay=1.0)
        finale.rise(show, *(Art("scenery/parts/balloon", 44, tint) for tint in STEP_COLOURS))
        show.sound("tune", delay=1.1)


TABLE = ProgressionTable
