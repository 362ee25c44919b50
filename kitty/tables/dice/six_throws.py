"""Six throws: a toy shop's shelves. A die put on shelf 5 turns into five of itself."""

from functools import cache

from kitty.core.game import Event, Move, Sight
from kitty.core.text import Text, text
from kitty.games.dice.rolling import TIMES
from kitty.games.dice.six_throws import LINES, SixThrows, State, total
from kitty.tables import finale
from kitty.tables.dice.rolling import FIELD, SHARED, DiceTable
from kitty.tables.feats import scoring
from kitty.tables.page import BOOKLET, Page
from kitty.tables.props import enliven
from kitty.ui import bends, theme
from kitty.ui.bends import jump, now_and_then, wiggle
from kitty.ui.layout import Layout, Point, Press, Spot, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Drawing, Look, Panel, disc, group
from kitty.ui.show import Show
from kitty.ui.svg import mix

SHELVES = spread(len(LINES), 438, 84)
MARGIN = 80
PAINTS = ("#FF9C94", "#FFB866", "#FFDD66", "#93DB8F", "#86CFF5", "#CDB0F5")
TOYS = (
    "friends/boat",
    "beasts/penguin",
    "friends/whale",
    "friends/pony",
    "beasts/elephant",
    "friends/dragon",
)
TALL = 536


def _balloon(line: int) -> Look:
    paint = PAINTS[line - 1]
    body = (
        f'<path d="M32 66q-6 8 0 16" fill="none" stroke="{theme.SOFT_INK}" stroke-width="2"/>'
        f'<path d="M32 60l6 10H26Z" fill="{paint}"/><ellipse cx="32" cy="33" rx="30" ry="32" fill="{paint}"/>'
    )
    return group(Drawing(body, 64, 82, shadow=True), (number(f"{TIMES}{line}", 30), 0, -8))


@cache
def _cabinet(width: float, ink: str) -> Look:
    """Wooden shelves on feet, under a top in the owner's colour."""
    planks = "".join(
        f'<rect y="{y - 170 + 30}" width="{width}" height="13" rx="5" fill="{theme.DARK_WOOD}"/>'
        f'<rect y="{y - 170 + 29}" width="{width}" height="9" rx="4" fill="#EBC28C"/>'
        for y in SHELVES
    )
    feet = "".join(
        f'<rect x="{x}" y="510" width="20" height="24" rx="7" fill="{theme.DARK_WOOD}"/>'
        for x in (14, width - 34)
    )
    return Drawing(
        f'{feet}<rect x="4" y="10" width="{width - 8}" height="504" fill="{theme.WOOD}"/>{planks}'
        f'<rect width="{width}" height="18" rx="9" fill="{ink}"/>',
        width,
        TALL,
    )


class SixThrowsTable(DiceTable[SixThrows, State]):
    page = Page(
        credit=BOOKLET,
        rules=(
            text(
                "There are six rounds. Roll, and multiply by one of 1 to 6 that you have not used yet: a 4 on line 5 makes 4 × 5 = 20."
            ),
            text("The highest sum of the six lines wins."),
        ),
    )
    won_by = text("The most points wins!")
    feat = scoring(85)

    def lay_field(self, layout: Layout, sight: Sight[State]) -> None:
        count = len(self.players)
        width = (FIELD.width - MARGIN - 8) / count
        for line, y in zip(LINES, SHELVES, strict=True):
            enliven(layout, layout.add(f"times/{line}", _balloon(line), 52, y, 2), "bob", "swell squeak")
        for seat, x in enumerate(spread(count, FIELD.x + MARGIN / 2 - 2, width)):
            sheet = sight.view.sheets[seat]
            case = width - min(28, width / 16)
            layout.add(f"case/{seat}", _cabinet(case, self.colour(seat)), x, 170 + TALL / 2, 1)
            self.badge(layout, sight, seat, x, 142, total(sheet), max(112, min(300, width - 4)))
            for line, y, roll in zip(LINES, SHELVES, sheet, strict=True):
                shelf = Spot(x, y - 6, case - min(28, case / 9), 70)
                back = Panel(shelf.width, shelf.height, mix(self.colour(seat), theme.WHITE, 0.84), 6)
                layout.add(f"shelf/{seat}/{line}", back, *shelf.at, 2)
                self._lay_shelf(layout, f"{seat}/{line}", shelf, line, roll)
                if seat == sight.seat and ("write", line) in sight.moves:
                    for copy in range(line):
                        room = layout.sprites[f"room/{seat}/{line}/{copy}"]
                        ghost = Art(f"dice/{sight.view.die}", room.look.size[0])
                        layout.add(f"ghost/{line}/{copy}", ghost, *room.at, 4, alpha=0.5)
                    layout.drag("die", shelf, ("write", line))
                    layout.offer(Press(f"shelf/{seat}/{line}", ("write", line)))

    @staticmethod
    def _lay_shelf(layout: Layout, id: str, shelf: Spot, line: int, roll: int) -> None:
        """The toy stays wrapped until its shelf is filled. A narrow shelf has room only for the dice."""
        is_wide, floor = shelf.width > 240, shelf.y + shelf.height / 2
        left, right = shelf.x - shelf.width / 2 + 4, shelf.x + shelf.width / 2
        size = min(46, (shelf.width - (122 if is_wide else 8)) / (6 if is_wide else max(line, 4)) - 1)
        for copy in range(line):
            at = left + (size + 1) * (copy + 0.5), floor - size / 2
            if roll:
                layout.add(f"copy/{id}/{copy}", Art(f"dice/{roll}", size), *at, 10)
            else:
                block = Panel(
                    size - 2, size - 2, mix(PAINTS[line - 1], theme.WHITE, 0.6), size / 5, PAINTS[line - 1], 3
                )
                layout.add(f"room/{id}/{copy}", block, *at, 3)
        if is_wide:
            toy = (
                Art(TOYS[line - 1], 58, theme.PINK)
                if roll
                else Art("scenery/parts/gift", 50, PAINTS[line - 1])
            )
            layout.add(
                f"toy/{id}",
                toy,
                right - 34,
                floor - toy.size[1] / 2,
                3,
                loop=now_and_then(wiggle(), 14) if roll else None,
            )
        if roll:
            tag = (
                group(disc(48, theme.WHITE, PAINTS[line - 1]), number(roll * line, 27))
                if is_wide
                else number(roll * line, 24)
            )
            at = (right - 92, floor - 26) if is_wide else (shelf.x, shelf.y - 22)
            layout.add(f"product/{id}", tag, *at, 10)

    def lay_tray(self, layout: Layout, sight: Sight[State], rolled: int) -> None:
        super().lay_tray(layout, sight, sight.view.die or rolled)

    def attempt(self, sight: Sight[State], id: str, point: Point | None) -> Move:
        return "write", None

    def prompt(self, sight: Sight[State]) -> Text:
        view = sight.view
        return text("Choose one of your empty shelves.") if view.die else text("Roll the die!")

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name in SHARED:
            super().perform(show, event, before, after)
            return
        shelf, die = f"{event.seat}/{event.args[0]}", show.sprite("die") or show.final["die"]
        copies = [f"copy/{shelf}/{copy}" for copy in range(event.args[0])]
        show.settle("die", *show.ids("ghost/"), wait=False)
        show.settle(*copies, origin=die.at, gap=0.12, sound="drop")
        show.settle(*show.ids(f"room/{shelf}/"), f"product/{shelf}", f"toy/{shelf}")
        show.react(f"toy/{shelf}", jump(22, 2), 0.7)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """The toys come down from their shelves."""
        for seat in finale.winners(sight):
            finale.dance(show, show.ids(f"toy/{seat}/"), bends.somersault(30), 0.8)
        finale.honour(
            show, sight, self.players, (Art(TOYS[3], 110), 118, 80), (Art(TOYS[1], 84, theme.PINK), -116, 84)
        )
        finale.rise(show, *(Art("scenery/parts/balloon", 50, paint) for paint in PAINTS), count=12)
        show.sound("tune", delay=0.9)


TABLE = SixThrowsTable
