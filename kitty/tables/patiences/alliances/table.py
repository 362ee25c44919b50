"""Alliances: the marquee has room for the cards that may be left, and the rest of the row stands in the rain."""

from kitty.core.cards import PACK, Cards
from kitty.core.game import Event, Sight
from kitty.core.text import Text, text
from kitty.games.glow import has_glow
from kitty.games.patiences.alliances import MOST_LEFT, Shown, removable
from kitty.games.patiences.patience import TURN, View
from kitty.tables import finale, pieces
from kitty.tables.feats import has_won
from kitty.tables.pack import TALL, card_id, lay_card
from kitty.tables.page import BOOKLET, Page
from kitty.tables.patiences.alliances.ending import rain_on
from kitty.tables.patiences.alliances.signs import (
    PLAN,
    guest,
    notice,
    ribbon,
    shared,
    wet_count,
)
from kitty.tables.patiences.patience import PLAN as RECORDS
from kitty.tables.patiences.patience import WINNABLE, PatienceTable
from kitty.tables.scenery import place
from kitty.tables.seats import figure
from kitty.ui import theme
from kitty.ui.bends import jump, sway
from kitty.ui.layout import Layout, Point, Press, Spot, Sprite, spread
from kitty.ui.looks import Art, Look, Panel
from kitty.ui.show import Show

SCENERY = "wedding"
CARD, GAP = 92, 8
BESIDE = range(5, 11)
"""How many cards may stand between the marquee and the bend, from the largest to the smallest."""
TO_GO = len(PACK) - MOST_LEFT
COUPLE = ("prop/groom", "prop/bride")
ABREAST, FLIGHT = 10, 0.7
KNOT = 38
WET = "#4F8FE018"


def _spots(count: int) -> list[Spot]:
    """Of a row this long. The cards in the rain are large for as long as they fit."""
    shelter, near, far = (place(SCENERY, name) for name in ("shelter", "near", "far"))
    beside = next(n for n in BESIDE if MOST_LEFT + n + n * far.width // near.width >= count)
    step = near.width / beside
    width, line = min(CARD, step - GAP), spread(beside, near.x, step)
    dry = [Spot(x, shelter.y, CARD, CARD * TALL) for x in spread(MOST_LEFT, shelter.x, CARD + GAP)]
    wet = [(x, near.y) for x in line] + [(line[-1] - nth * step, far.y) for nth in range(count)]
    return [*dry, *(Spot(x, y + (CARD - width) * TALL / 2, width, width * TALL) for x, y in wet)][:count]


def _pew(nth: int) -> Point:
    """The guests gather before the arch, from the middle outwards and from the back forwards."""
    floor, (line, along) = place(SCENERY, "guests"), divmod(nth, ABREAST)
    across = (along // 2 + 0.5) * (-1) ** along * floor.width / ABREAST
    return floor.x + across + 8 * (line % 2), floor.y + (line - 1) * floor.height / 3 - across**2 / 1600


def _knot(ally: Spot, middle: Spot, other: Spot) -> Point:
    """Where the ribbon is tied: at a card's foot, or at its head if the other ally is on the line above."""
    inwards = (middle.x > ally.x) - (middle.x < ally.x)
    is_below = ally.y - other.y > ally.height
    return ally.x + inwards * ally.width / 4, ally.y + (-1 if is_below else 1) * (ally.height + KNOT + 2) / 2


class AlliancesTable(PatienceTable[Shown]):
    scenery = SCENERY
    stock = place(SCENERY, "stock")
    record_at = place(SCENERY, "record").at
    page = Page(
        pieces=(pieces.cards(),),
        credit=BOOKLET,
        rules=(
            text(
                "Deal the cards one by one into a row. A card whose two neighbours share a rank or a suit is removed, and the row closes up."
            ),
            text("No card is dealt while one can be removed. Six cards or fewer at the end wins."),
            WINNABLE,
        ),
        changes=(
            text(
                "When several cards can go, the booklet asks for the one that clears the most. Here you may choose any, and the hint shows that one."
            ),
        ),
    )

    def lay_cards(self, layout: Layout, sight: Sight[View[Shown]]) -> None:
        row, storm = sight.view.shown.row, place(SCENERY, "storm")
        for nth, card in enumerate(sight.view.shown.removed):
            layout.add(f"guest/{card}", guest(card), *_pew(nth), 3 + nth // ABREAST)
        layout.add("storm", wet_count(len(row[MOST_LEFT:]), storm.width), *storm.at, 6)
        for index, spot in enumerate(_spots(MOST_LEFT)):
            PLAN.copy(layout, "room", index, spot.at)
        self.lay_stock(layout, sight)
        usher = place(SCENERY, "usher")
        layout.add("usher", figure(self.players[0], 0, usher.width), *usher.at, 2)
        for index, (card, spot) in enumerate(zip(row, _spots(len(row)), strict=True)):
            id = lay_card(layout, card, *spot.at, theme.Z_PIECE, spot.width, loose=True)
            feet = Art("alliances/feet", spot.width * 0.7)
            layout.hang(id, "feet", feet, 0, (spot.height + feet.size[1]) / 2 - 1, -0.1)
            is_shown = ("remove", card) in sight.moves and has_glow(self.game.setup)
            if ("remove", card) in sight.moves:
                layout.offer(Press(id, ("remove", card), throw=True))
            if is_shown:
                self._lay_alliance(layout, row, index)
            elif index >= MOST_LEFT:
                layout.hang(id, "wet", Panel(spot.width, spot.height, WET, spot.width / 10), 0, 0, 0.1)
                shower = Art("alliances/shower", spot.width * 0.84)
                layout.add(f"rain/{card}", shower, spot.x, spot.y - spot.height * 0.6, 12)

    def record_board(self, *rows: tuple[Look, Text]) -> Look:
        if self.record.lowest is not None:
            rows += ((RECORDS.look("best"), text("Your best: {n} cards", n=self.record.lowest)),)
        return notice(place(SCENERY, "record"), rows)

    def _lay_alliance(self, layout: Layout, row: Cards, index: int) -> None:
        """A ribbon joins what the neighbours share, and the card between them has a balloon to leave by."""
        left, middle, right = _spots(len(row))[index - 1 : index + 2]
        (ax, ay), (bx, by) = knots = _knot(left, middle, right), _knot(right, middle, left)
        name = f"ally/{row[index]}"
        layout.add(f"{name}/ribbon", ribbon(round(bx - ax), round(by - ay)), (ax + bx) / 2, (ay + by) / 2, 19)
        for side, knot in enumerate(knots):
            layout.add(f"{name}/{side}", shared(row[index - 1], row[index + 1], KNOT), *knot, 20)
        at = middle.x + middle.width * 0.3, middle.y - middle.height / 2 + 2
        id = layout.add(f"{name}/balloon", PLAN.look("balloon"), *at, 9, loop=sway(5, 2.4))
        layout.offer(Press(id, ("remove", row[index]), glow=False))

    def _is_best(self, left: int) -> bool:
        return self.record.lowest is not None and left < self.record.lowest

    def verdict(self, sight: Sight[View[Shown]]) -> Text | None:
        left = len(sight.view.shown.row)
        return (
            text("Only {n} cards left: your best ever!", n=left)
            if self._is_best(left)
            else super().verdict(sight)
        )

    def prompt(self, sight: Sight[View[Shown]]) -> Text:
        if not has_glow(self.game.setup):
            return super().prompt(sight)
        return text("Turn a card.") if TURN in sight.moves else text("Take away a card that shines.")

    def perform(self, show: Show, event: Event, before: View[Shown], after: View[Shown]) -> None:
        if event.name == "shuffled":
            super().perform(show, event, before, after)
        elif event.name == "turned":
            self.turn_up(show, event.args)
        else:
            self._send_off(show, event.args[0], before.shown, after.shown)
        row = after.shown.row
        if not after.stock and not removable(row) and self._is_best(len(row)):
            show.sound("crown")
            for card in row:
                show.pulse(card_id(card), wait=False)
                show.wait(0.08)
            show.say(text("Your best ever!"))

    def _send_off(self, show: Show, card: str, before: Shown, after: Shown) -> None:
        index = before.row.index(card)
        for neighbour in (index - 1, index + 1):
            show.pulse(card_id(before.row[neighbour]), wait=False)
        for id in (*show.ids("ally/"), *show.ids(f"rain/{card}")):
            show.remove(id, seconds=theme.POP, wait=False)
        if leaving := show.sprite(card_id(card)):
            lift = Sprite(
                f"ally/{card}/balloon", PLAN.look("balloon"), leaving.x + 26, leaving.y - 76, theme.Z_FLYING
            )
            show.put(lift)
            show.sound("whoosh")
            x, y = _pew(len(before.removed))
            for each, across, down in ((lift, 18, -54), (leaving, 0, 0)):
                show.put(each._replace(z=theme.Z_FLYING))
                show.change(each.id, FLIGHT, arc=90, wait=False, x=x + across, y=y + down, scale=0.5)
            show.time += FLIGHT
            for each in (lift, leaving):
                show.remove(each.id, seconds=theme.POP, wait=False)
            show.settle(f"guest/{card}", seconds=theme.POP, wait=False)
            for id in COUPLE:
                show.react(id, jump(), 0.3)
            show.time -= FLIGHT
        show.wait(0.35)
        for nth, behind in enumerate(after.row[index:]):
            show.react(card_id(behind), jump(9, 2), 0.4, 0.03 * nth)
        closing = (id for id in show.final if id.startswith(("card/", "rain/")))
        show.settle(*closing, *(id for id in show.ids("rain/") if id not in show.final), sound="sweep")

    def progress(self, view: View[Shown]) -> tuple[int, int]:
        return min(len(view.shown.removed), TO_GO), TO_GO

    def finale(self, show: Show, sight: Sight[View[Shown]]) -> None:
        """A winner joins the couple. A loss shows who is sheltered and who was left outside."""
        self._close(show, sight.view, has_won(sight, 0))
        finale.honour(show, sight, self.players, *PLAN.parts("trophy/", "hero"), delay=1.2)

    def _close(self, show: Show, view: View[Shown], is_won: bool) -> None:
        show.animate("stock/slot", lambda _: None, 0)
        if is_won:
            show.sound("bell")
            finale.dance(show, ("prop/sun", "usher", *COUPLE, *show.ids("guest/")))
            show.remove("storm", seconds=theme.POP, wait=False)
            finale.dance(show, map(card_id, view.shown.row))
            finale.rise(show, *map(PLAN.look, PLAN.names("confetti/")))
            return
        rain_on(show, self.players[0], len(view.shown.row) - MOST_LEFT)


TABLE = AlliancesTable
