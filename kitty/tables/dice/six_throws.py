"""Six throws: a toy shop's shelves. A die put on shelf 5 turns into five of itself."""

from functools import cache, partial

from kitty.core.game import Event, Move, Sight
from kitty.core.text import Text, text
from kitty.games.dice.rolling import TIMES
from kitty.games.dice.six_throws import LINES, SixThrows, State, total
from kitty.tables import finale, pieces
from kitty.tables.dice.rolling import SHARED, DiceTable
from kitty.tables.feats import scoring
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.ui import bends, theme
from kitty.ui.bends import jump, now_and_then, wiggle
from kitty.ui.layout import Layout, Point, Press, Spot, spread
from kitty.ui.looks import Art, Drawing, Look, Panel
from kitty.ui.show import Show
from kitty.ui.svg import mix

PLAN = Plan("dice/six-throws")
WIDE, NARROWEST_BADGE, RIM = 240, 112, 28
PAINTS = ("#FF9C94", "#FFB866", "#FFDD66", "#93DB8F", "#86CFF5", "#CDB0F5")
TOYS = (
    "friends/boat",
    "beasts/penguin",
    "friends/whale",
    "friends/pony",
    "beasts/elephant",
    "friends/dragon",
)


@cache
def _cabinet(width: float, ink: str) -> Look:
    """Wooden shelves on feet, under a top in the owner's colour."""
    top, (_, down) = PLAN["end"].y - PLAN["case"].y + PLAN["case"].height / 2, PLAN.step("shelf")
    planks = "".join(
        f'<rect y="{y + 1}" width="{width}" height="13" rx="5" fill="{theme.DARK_WOOD}"/>'
        f'<rect y="{y}" width="{width}" height="9" rx="4" fill="#EBC28C"/>'
        for y in (top + down * nth for nth in range(len(LINES)))
    )
    feet = "".join(
        f'<rect x="{x}" y="510" width="20" height="24" rx="7" fill="{theme.DARK_WOOD}"/>'
        for x in (RIM / 2, width - 1.2 * RIM)
    )
    return Drawing(
        f'{feet}<rect x="4" y="10" width="{width - 8}" height="504" fill="{theme.WOOD}"/>{planks}'
        f'<rect width="{width}" height="18" rx="9" fill="{ink}"/>',
        width,
        PLAN["case"].height,
    )


class SixThrowsTable(DiceTable[SixThrows, State]):
    page = Page(
        pieces=(pieces.DIE, pieces.PENCIL),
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
        count, whole = len(self.players), PLAN["case"]
        width = whole.width / count
        for nth, line in enumerate(LINES):
            PLAN.copy(layout, "times", line, PLAN.cell("times", nth).at, PAINTS[nth], times=f"{TIMES}{line}")
        for seat, x in enumerate(spread(count, whole.x, width)):
            sheet, ink = sight.view.sheets[seat], self.colour(seat)
            case = max(width - RIM, width * 0.94)
            PLAN.put(layout, "case", _cabinet(case, ink), f"case/{seat}", (x, whole.y))
            badge = max(NARROWEST_BADGE, min(PLAN["badge"].width, width - 4))
            self.badge(layout, sight, seat, x, PLAN["badge"].y, total(sheet), badge)
            for line, roll in zip(LINES, sheet, strict=True):
                shelf = PLAN.cell("shelf", line - 1)._replace(x=x, width=max(case - RIM, case * 0.89))
                back = Panel(*shelf.size, mix(ink, theme.WHITE, 0.84), 6)
                PLAN.put(layout, "shelf", back, f"shelf/{seat}/{line}", shelf.at)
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
        is_wide, floor, paint = shelf.width > WIDE, shelf.y + shelf.height / 2, PAINTS[line - 1]
        left, end = (
            shelf.x - shelf.width / 2 + 4,
            PLAN.over("end", (shelf.x + shelf.width / 2, floor), owner=id),
        )
        room = end["product"].x - end["product"].width / 2 - left if is_wide else shelf.width - 8
        size = min(PLAN["die"].width, room / (6 if is_wide else max(line, 4)) - 1)
        for copy in range(line):
            at = left + (size + 1) * (copy + 0.5), floor - size / 2
            if roll:
                PLAN.put(layout, "die", Art(f"dice/{roll}", size), f"copy/{id}/{copy}", at)
            else:
                block = Panel(size - 2, size - 2, mix(paint, theme.WHITE, 0.6), size / 5, paint, 3)
                layout.add(f"room/{id}/{copy}", block, *at, 3)
        if is_wide and roll:
            end.put(
                layout, "toy", partial(Art, TOYS[line - 1], tint=theme.PINK), loop=now_and_then(wiggle(), 9)
            )
            end.lay(layout, "product", paint, value=roll * line)
        elif is_wide:
            end.put(layout, "toy", partial(Art, "scenery/parts/gift", tint=paint))
        elif roll:
            own = PLAN.over("shelf", shelf.at)
            own.put(layout, "product/narrow", own.look("product/narrow", value=roll * line), f"product/{id}")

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
        show.react(f"toy/{shelf}", jump(times=2), 0.7)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """The toys come down from their shelves."""
        for seat in finale.winners(sight):
            finale.dance(show, show.ids(f"toy/{seat}/"), bends.somersault(RIM), 0.8)
        finale.honour(show, sight, self.players, *PLAN.parts("trophy/", "hero"))
        finale.rise(show, *(PLAN.look("balloon", paint) for paint in PAINTS))
        show.sound("tune", delay=0.9)


TABLE = SixThrowsTable
