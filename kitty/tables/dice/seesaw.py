"""The seesaw: blocks on one end lift a player on the other, and too few drop them in the mud."""

from dataclasses import dataclass
from math import cos, radians, sin

from kitty.core.game import ROLL, Event, Seat, Sight
from kitty.core.setup import Player
from kitty.core.text import Text, text
from kitty.games.dice.rolling import MINUS, PLUS, SUM
from kitty.games.dice.seesaw import PATTERN, Seesaw, State, total
from kitty.tables import finale
from kitty.tables.cast.puppets import Sitter
from kitty.tables.dice.rolling import SHARED, DiceTable, cells
from kitty.tables.die import lay_die
from kitty.tables.feats import scoring
from kitty.tables.page import BOOKLET, Page
from kitty.tables.scenery import lay_scenery, place
from kitty.tables.seats import colour_of, seated
from kitty.tables.table import Context
from kitty.ui import bends, theme
from kitty.ui.layout import Layout, Point, spread
from kitty.ui.looks import Art, Drawing, Look, Panel, disc, group
from kitty.ui.particles import puff
from kitty.ui.show import Show
from kitty.ui.svg import mix

PLANK, RIDER = 222, 70
MOST = 21
"""Blocks, after the best seven rolls."""
SIGN_COLOURS = {PLUS: theme.GREEN, MINUS: theme.BERRY}
STACK, BLOCK = 5, 18
SAND = "#FBE7B8"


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
    return 20 if blocks < 0 else 14 - 38 * (blocks / MOST) ** 0.6


def _sign(sign: str, size: float) -> Look:
    """The place of a roll that is to come."""
    ink = SIGN_COLOURS[sign]
    icon = Art("icons/plus" if sign == PLUS else "icons/minus", size * 0.6, ink)
    return group(Panel(size, size, mix(ink, theme.WHITE, 0.86), size * 0.26), icon)


def _block(ink: str, size: float, is_pale: bool = False) -> Look:
    return Panel(
        size,
        size,
        mix(ink, theme.WHITE, 0.6 if is_pale else 0.25),
        size / 5,
        ink,
        size / 14,
    )


class SeesawTable(DiceTable[Seesaw, State]):
    page = Page(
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
        for index in [index for index, event in enumerate(sight.events) if event.name == SUM][-1:]:
            line = self.line(sight.events[index])
            assert line
            who, terms, outcome = line
            slate = Panel(self._slate.width, self._slate.height, theme.CREAM, 24, theme.WOOD, 4, shadow=True)
            layout.add("slate", slate, *self._slate.at, 1)
            layout.add(f"line/{index}/terms", group(terms, (who, -86, 0)), self._slate.x, self._slate.y, 2)
            layout.add(f"line/{index}/outcome", outcome, self._slate.x + 84, self._slate.y, 2)
        rim = self.colour(sight.turn[0]) if sight.turn else theme.WOOD
        layout.add("tray", Panel(*self._pit.size, SAND, 40, rim, 7, shadow=True), *self._pit.at, floor=True)
        layout.ground.area = self._pit.inset(8)

    def lay_tray(self, layout: Layout, sight: Sight[State], rolled: int) -> None:
        lay_die(layout, rolled, *self._pit.at, ROLL in sight.moves)

    def lay_field(self, layout: Layout, sight: Sight[State]) -> None:
        for seat, cell in enumerate(cells(len(self.players), self._lawn)):
            blocks, foot = total(sight.view.rolls[seat]), cell.y + cell.height / 2 - 34
            if len(self.players) == 2:
                x = cell.x + (2 * seat - 1) * 26
                self.badge(layout, sight, seat, x, foot, blocks, 280)
                self._lay_rolls(layout, sight, seat, (x, foot - 72), 1.9)
                self._lay_seesaw(layout, seat, blocks, (cell.x, foot - 254), 2.5)
            elif cell.width > 1.5 * cell.height:
                # In a wide and low cell the rolls go beside the badge, which leaves the height to the seesaw.
                self.badge(layout, sight, seat, cell.x + 124, foot, blocks, 196)
                self._lay_rolls(layout, sight, seat, (cell.x - 124, foot), 1.16)
                self._lay_seesaw(layout, seat, blocks, (cell.x, foot - 120), 1.42)
            else:
                foot -= 40 * (len(self.players) == 3)
                zoom = min(cell.width / 247, cell.height / 270)
                row = foot - 48 - 17 * zoom
                self.badge(layout, sight, seat, cell.x, foot, blocks, min(300, cell.width - 60))
                self._lay_rolls(layout, sight, seat, (cell.x, row), zoom)
                self._lay_seesaw(layout, seat, blocks, (cell.x, row - 80 * zoom), zoom)

    def _lay_rolls(self, layout: Layout, sight: Sight[State], seat: Seat, at: Point, zoom: float) -> None:
        rolls, row = sight.view.rolls[seat], at[1]
        *places, end = spread(len(PATTERN) + 1, at[0], 29.5 * zoom)
        layout.add(f"flag/{seat}", Art("formula-one/flag", 27 * zoom), end, row, 2)
        for nth, (sign, x) in enumerate(zip(PATTERN, places, strict=True)):
            layout.add(f"sign/{seat}/{nth}", _sign(sign, 23 * zoom), x, row, 2)
            if nth == len(rolls) and seat in sight.turn:
                layout.add("next", Panel(29 * zoom, 29 * zoom, self.colour(seat), 9 * zoom), x, row, 1.5)
            if nth < len(rolls):
                icon = Art("icons/plus" if sign == PLUS else "icons/minus", 10 * zoom, theme.WHITE)
                tag = group(disc(13 * zoom, SIGN_COLOURS[sign]), icon)
                rolled = group(Art(f"dice/{rolls[nth]}", 24 * zoom), (tag, 0, -16 * zoom))
                layout.add(f"rolled/{seat}/{nth}", rolled, x, row, 7)

    def _lay_seesaw(self, layout: Layout, seat: Seat, blocks: int, pivot: Point, zoom: float) -> None:
        angle = tilt(blocks)
        turn = radians(angle)

        def on_plank(along: float, above: float) -> Point:
            return (
                pivot[0] + (along * cos(turn) + above * sin(turn)) * zoom,
                pivot[1] + (along * sin(turn) - above * cos(turn)) * zoom,
            )

        mud = pivot[0] + 76 * zoom, pivot[1] + 45 * zoom
        sand = Panel(228 * zoom, 24 * zoom, SAND, 12 * zoom, "#EFD092", 2 * zoom)
        layout.add(f"sand/{seat}", sand, pivot[0], mud[1], 0.5)
        layout.add(f"mud/{seat}", Art("seesaw/puddle", 62 * zoom), *mud, 1)
        stand = Art("seesaw/pivot", 66 * zoom, self.colour(seat))
        layout.add(f"pivot/{seat}", stand, pivot[0], pivot[1] + 20 * zoom, 5.5)
        plank = Art("seesaw/plank", PLANK * zoom, theme.GINGER)
        layout.add(f"seesaw/{seat}/plank", plank, *pivot, 5, angle=angle)
        x, y = mud if blocks < 0 else on_plank(84, 0)
        rider = (seated if blocks < 0 else _rider)(self.players[seat], seat, RIDER * zoom)
        layout.add(f"seesaw/{seat}/rider", rider, x, y - 41 * zoom, 6, angle=-14 * (blocks < 0))
        for block in range(blocks):
            layer, nth = divmod(block, STACK)
            look = _block(self.colour(seat), BLOCK * zoom, (layer + nth) % 2 == 1)
            at = on_plank(BLOCK * nth - 92, 13 + BLOCK * layer)
            layout.add(f"seesaw/{seat}/block/{block}", look, *at, 6, angle=angle)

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
            show.stir(puff(show.final[f"mud/{seat}"].at, theme.DARK_WOOD, 110, 14))
            show.say(text("Not enough blocks. Splat!"))

    def _hero(self, seat: Seat, blocks: int) -> Look:
        heap = "".join(
            f'<rect x="{26 * (block % STACK) - 150}" y="{-34 - 26 * (block // STACK)}" width="24" height="24" rx="5" '
            f'fill="{mix(self.colour(seat), theme.WHITE, 0.25 + 0.35 * (block % 2))}" stroke="{self.colour(seat)}" stroke-width="2"/>'
            for block in range(blocks)
        )
        plank = f'<image href="seesaw/plank.svg" x="-156" y="-11" width="312" color="{theme.GINGER}"/>'
        return group(
            Panel(250, 250, None),
            (Drawing(f'<g transform="translate(190 150) rotate(-14)">{plank}{heap}</g>', 380, 220), 0, 30),
            (Art("seesaw/pivot", 96, self.colour(seat)), 0, 100),
            (_rider(self.players[seat], seat, 150), 84, -46),
            (Art("prizes/cup", 104), -44, -112),
        )

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """The winner is shown at the top of the seesaw, across from the blocks that won."""
        for seat in finale.winners(sight):
            show.react(f"seesaw/{seat}/rider", bends.swell(0.1), 0.6)
        show.sound("boing", delay=0.1)
        finale.rise(
            show, *(Art("scenery/parts/balloon", 54, tint) for tint in (theme.PINK, theme.GOLD)), count=10
        )
        show.wait(0.7)
        for seat in finale.winners(sight):
            show.remove(f"seesaw/{seat}/rider", seconds=0)
        finale.feature(
            show, sight, self.players, lambda seat: self._hero(seat, total(sight.view.rolls[seat])), 0
        )


TABLE = SeesawTable
