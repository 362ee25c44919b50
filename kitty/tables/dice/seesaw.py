"""The seesaw: blocks on one end lift a player on the other, and too few drop them in the mud."""

from dataclasses import dataclass
from functools import partial

from pygame import Vector2

from kitty.core.game import ROLL, Event, Seat, Sight
from kitty.core.setup import Player
from kitty.core.text import Text, text
from kitty.games.dice.rolling import MINUS, PLUS, SUM
from kitty.games.dice.seesaw import PATTERN, Seesaw, State, total
from kitty.tables import finale, pieces
from kitty.tables.cast.puppets import Sitter
from kitty.tables.dice.rolling import SHARED, DiceTable, cells
from kitty.tables.dice.sheet import lay_sheet
from kitty.tables.die import lay_die
from kitty.tables.feats import scoring
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.scenery import lay_scenery, place
from kitty.tables.seats import BADGE_HEIGHT, colour_of, seated
from kitty.tables.table import Context
from kitty.ui import bends, theme
from kitty.ui.layout import Layout, Spot
from kitty.ui.looks import Art, Drawing, Look, Panel
from kitty.ui.particles import puff
from kitty.ui.show import Show
from kitty.ui.svg import mix

PLAN = Plan("dice/seesaw")
MOST = 21
"""Blocks, after the best seven rolls."""
SIGNS = {PLUS: "plus", MINUS: "minus"}
DOWN, LEVEL, SWING = 20, 14, 38
"""Degrees: after a fall, with no block, and from there to the most."""
SAND, PIT = "#FBE7B8", 40


@dataclass(frozen=True)
class _Holding(Sitter):
    """With the handlebar under its paws."""

    def body(self) -> str:
        return super().body() + (
            f'<g fill="none" stroke-linecap="round"><path d="M50 98V123M12 98H88" stroke="{theme.GINGER}" '
            f'stroke-width="5"/><path d="M12 98H30M70 98H88" stroke="{theme.GINGER}" stroke-width="9"/></g>'
        )


def _rider(player: Player, seat: Seat, width: float) -> Look:
    if player.mate:
        return seated(player, seat, width)
    return _Holding(width, player, colour_of(player), role=seat)


def tilt(blocks: int) -> float:
    """Degrees, with the rider's end going up as the blocks pile on."""
    return DOWN if blocks < 0 else LEVEL - SWING * (blocks / MOST) ** 0.6


class SeesawTable(DiceTable[Seesaw, State]):
    page = Page(
        pieces=(pieces.DIE, pieces.PENCIL),
        credit=BOOKLET,
        rules=(
            text(
                "Each player rolls seven times, and works out first + second − third + fourth − fifth + sixth − seventh."
            ),
            text("A running total below zero puts that player out: 2 + 1 − 4 does. The highest result wins."),
        ),
        rulings=(text("The last total counts for being out too. If all are out, nobody wins."),),
    )
    won_by = text("The most points wins!")
    feat = scoring(15)

    def __init__(self, game: Seesaw, context: Context) -> None:
        super().__init__(game, context)
        plan = "playground" if len(self.players) == 2 else "park"
        self._lawn, self._pit, self._slate = (place(plan, name) for name in ("lawn", "die", "sum"))

    def lay_scene(self, layout: Layout) -> None:
        """Two rows of seesaws need the lawn that the swing and the slide stand on."""
        lay_scenery(layout, "playground" if len(self.players) <= 3 else "park")

    def lay_desk(self, layout: Layout, sight: Sight[State]) -> None:
        """The latest sum on a slate, and a sandpit for the die."""
        if self.shows_sums and any(event.name == SUM for event in sight.events):
            slate = PLAN.over("pad", self._slate.at)
            lay_sheet(layout, len(sight.events), partial(self.entry, sight.events), slate, 1)
        rim = self.colour(sight.turn[0]) if sight.turn else theme.WOOD
        layout.add("tray", Panel(*self._pit.size, SAND, PIT, rim, 7, shadow=True), *self._pit.at, floor=True)
        layout.ground.area = self._pit.inset(8)

    def lay_tray(self, layout: Layout, sight: Sight[State], rolled: int) -> None:
        lay_die(layout, rolled, *self._pit.at, ROLL in sight.moves)

    def lay_field(self, layout: Layout, sight: Sight[State]) -> None:
        """In a wide and low cell the rolls go beside the badge, which leaves the height to the seesaw."""
        count = len(self.players)
        for seat, cell in enumerate(cells(count, self._lawn)):
            blocks, foot = total(sight.view.rolls[seat]), cell.y + cell.height / 2
            if count == 2 or cell.width > 1.5 * cell.height:
                shape = "duel" if count == 2 else "low"
                own = PLAN.over(f"{shape}/cell", (cell.x, foot))
                badge = own[f"{shape}/badge"]
            else:
                shape, whole = "tall", PLAN["tall/cell"]
                zoom = min(cell.width / whole.width, cell.height / whole.height)
                badge = Spot(
                    cell.x, foot - BADGE_HEIGHT * (1.15 if count == 3 else 0.53), cell.width - BADGE_HEIGHT, 0
                )
                own = PLAN.over("tall/rolls", (cell.x, badge.y - BADGE_HEIGHT * (0.75 + 0.27 * zoom)), zoom)
            aside = (2 * seat - 1) * BADGE_HEIGHT * 0.4 * (count == 2)
            self.badge_at(layout, sight, seat, badge._replace(x=badge.x + aside), blocks)
            rolls, seesaw = own[f"{shape}/rolls"], own[f"{shape}/seesaw"]
            self._lay_rolls(
                layout,
                sight,
                seat,
                PLAN.over("roll", (rolls.x + aside, rolls.y), rolls.width / PLAN["roll"].width, seat),
            )
            self._lay_seesaw(
                layout,
                seat,
                blocks,
                PLAN.over("pivot-point", seesaw.at, seesaw.width / PLAN["plank"].width, seat),
            )

    def _lay_rolls(self, layout: Layout, sight: Sight[State], seat: Seat, own: Plan) -> None:
        rolls, (*places, end) = sight.view.rolls[seat], own.row("roll", len(PATTERN) + 1)
        own.put(layout, "flag", own.look("flag"), at=end.at)
        for nth, (sign, spot) in enumerate(zip(map(SIGNS.__getitem__, PATTERN), places, strict=True)):
            own.put(layout, sign, own.look(sign), f"sign/{seat}/{nth}", spot.at)
            if nth == len(rolls) and seat in sight.turn:
                own.put(layout, "next", own.look("next", self.colour(seat)), "next", spot.at)
            if nth < len(rolls):
                rolled = own.look(f"rolled/{sign}", die=partial(Art, f"dice/{rolls[nth]}"))
                own.put(layout, f"rolled/{sign}", rolled, f"rolled/{seat}/{nth}", spot.at)

    def _lay_seesaw(self, layout: Layout, seat: Seat, blocks: int, own: Plan) -> None:
        angle, ink, pivot = tilt(blocks), self.colour(seat), Vector2(own["pivot-point"].at)

        def on_plank(spot: Spot) -> Vector2:
            return pivot + (spot.at - pivot).rotate(angle)

        for name in ("sand", "mud", "pivot"):
            own.lay(layout, name, ink)
        layout.add(f"seesaw/{seat}/plank", own.look("plank"), *own["plank"].at, own.z("plank"), angle=angle)
        x, y = own["mud"].at if blocks < 0 else on_plank(own["saddle"])
        rider = (seated if blocks < 0 else _rider)(self.players[seat], seat, own["rider"].width)
        y += own["rider"].y - own["saddle"].y
        layout.add(f"seesaw/{seat}/rider", rider, x, y, own.z("rider"), angle=-LEVEL * (blocks < 0))
        for block in range(blocks):
            x, y = on_plank(own.cell("block", block))
            layout.add(
                f"seesaw/{seat}/block/{block}", own.look("block", ink), x, y, own.z("block"), angle=angle
            )

    def prompt(self, sight: Sight[State]) -> Text:
        view = sight.view
        is_plus = PATTERN[len(view.rolls[view.seat])] == PLUS
        return text("Roll to add blocks!") if is_plus else text("Roll to take blocks away!")

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name in SHARED:
            super().perform(show, event, before, after)
            return
        seat, seesaw = event.seat, f"seesaw/{event.seat}/"
        show.settle(f"rolled/{seat}/{len(before.rolls[seat])}", origin=self._pit.at, sound="drop")
        for block in reversed(show.ids(seesaw)):
            if block not in show.final:
                show.sound("pick")
                show.remove(block, seconds=0.1)
        show.sound("fall" if event.name == "fell" else "whoosh")
        show.settle(*(id for id in show.final if id.startswith(seesaw)), seconds=0.55)
        if event.name == "fell":
            show.sound("splash")
            show.stir(puff(show.final[f"mud/{seat}"].at, theme.DARK_WOOD, 2 * PLAN["mud"].width, 9))
            show.say(text("Not enough blocks. Splat!"))

    def _hero(self, seat: Seat, blocks: int) -> Look:
        ink, (x, y) = self.colour(seat), PLAN["pivot-point"].at
        heap = "".join(
            f'<rect x="{left - x - side / 2}" y="{top - y - side / 2}" width="{side}" height="{side}" rx="3" '
            f'fill="{mix(ink, theme.WHITE, 0.55)}" stroke="{ink}" stroke-width="1.4"/>'
            for left, top, side, _ in (PLAN.cell("block", block) for block in range(blocks))
        )
        plank = f'<image href="seesaw/plank.svg" x="-111" y="-8" width="222" color="{theme.GINGER}"/>'
        body = f'<g transform="translate(190 150) rotate(-14) scale(1.4)">{plank}{heap}</g>'
        seesaw = Drawing(body, *PLAN["hero/seesaw"].size)
        return PLAN.look("hero", ink, seesaw=seesaw, rider=partial(_rider, self.players[seat], seat))

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """The winner is shown at the top of the seesaw, across from the blocks that won."""
        for seat in finale.winners(sight):
            show.react(f"seesaw/{seat}/rider", bends.swell(0.1), 0.6)
        show.sound("boing", delay=0.1)
        finale.rise(show, *(PLAN.look("balloon", tint) for tint in (theme.PINK, theme.GOLD)))
        show.wait(0.7)
        for seat in finale.winners(sight):
            show.remove(f"seesaw/{seat}/rider", seconds=0)
        finale.feature(
            show, sight, self.players, lambda seat: self._hero(seat, total(sight.view.rolls[seat])), 0
        )


TABLE = SeesawTable
