"""Eight hearts: a tray in the greenhouse for each go, and a flower that opens for each heart found."""

from kitty.core.cards import PACK, RANKS, suit
from kitty.core.game import Event, Move, Sight
from kitty.core.text import Text, text
from kitty.games.glow import has_glow
from kitty.games.patiences.eight_hearts import FIRST_PACKET, THREES, Shown, hearts
from kitty.games.patiences.patience import TURN, View
from kitty.tables import finale
from kitty.tables.feats import has_won
from kitty.tables.pack import card_id, face, lay_card, lay_pile, sit_back, slot, sweep
from kitty.tables.page import BOOKLET, Page
from kitty.tables.patiences.patience import SIDE, WINNABLE, PatienceTable
from kitty.tables.seats import figure
from kitty.ui import theme
from kitty.ui.bends import sway, wiggle
from kitty.ui.layout import Layout, Point, Press, Spot, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Look, Panel, disc, group
from kitty.ui.particles import scatter
from kitty.ui.show import Show

CARD = 78
SECOND, AWAY = (344, 486), (SIDE, 590)
TRAY = group(Panel(254, 122, None), (Art("eight-hearts/planter", 252), 0, 31))
SOWN = group(Panel(254, 122, None), (Panel(252, 16, theme.PINK, 7), 0, 53))
NEXT = group(*((group(slot(CARD), number("?", 44, theme.PINK)), 82.0 * side, 0.0) for side in (-1, 0, 1)))
BASKET = group(
    Art("eight-hearts/basket", 170),
    (group(disc(56, theme.CREAM), Art("suits/H", 36), Art("icons/cross", 40, theme.INK)), 0, 10),
)
LEGEND = group(
    Panel(204, 140, theme.CREAM, 22, shadow=True),
    (face("9H", 66), -54, 0),
    (Art("icons/right", 30, theme.BERRY), 4, 0),
    (Art("eight-hearts/pot", 56), 58, 16),
    (Art("suits/H", 52), 58, -32),
)


def _tray(nth: int) -> Point:
    return 578 + nth % 3 * 264, 180 + nth // 3 * 152


class EightHeartsTable(PatienceTable[Shown]):
    scenery = "heart-garden"
    stock = Spot(342, 324, 92, 129)
    page = Page(
        credit=BOOKLET,
        rules=(
            text(
                "Cut the pack into 15 and 17 cards. Turn the 15 in threes, then four threes from the other packet."
            ),
            text(
                "A three with a heart stays on the table, and the others are put away. All eight hearts on the table wins."
            ),
            WINNABLE,
        ),
    )

    def lay_cards(self, layout: Layout, sight: Sight[View[Shown]]) -> None:
        view, shown = sight.view, sight.view.shown
        second = min(view.stock, len(PACK) - FIRST_PACKET) if shown.cut else 0
        first = view.stock - second
        # The second packet waits on the shelf below, and moves up when the first has run out.
        x, y, width = (*SECOND, 76.0) if first else (self.stock.x, self.stock.y, self.stock.width)
        tops = [
            lay_pile(layout, "stock", first, *self.stock.at, self.stock.width),
            lay_pile(layout, "second", second, x, y, width) if shown.cut else None,
        ]
        for top in filter(None, tops):
            layout.sprites[top] = layout.sprites[top]._replace(loose=top == next(filter(None, tops)))
        if first and second:
            layout.add("waiting", Art("icons/right", 30, theme.DARK_WOOD), SECOND[0], 420, 2, angle=-90)
        layout.add("legend", LEGEND, SIDE, 344)
        layout.add("basket", BASKET, AWAY[0], AWAY[1] + 60, 6)
        for nth in range(len(shown.away) // 3):
            layout.add(
                f"away/{nth}",
                face(None, 60),
                AWAY[0] - 40 + nth * 27 % 84,
                AWAY[1] + 14,
                3,
                angle=nth * 17 % 40 - 20,
            )
        is_turning = bool(sight.moves) and ("remove",) not in sight.moves
        # A three that is put away takes its tray with it, so the empty ones are the goes that are left.
        for nth in range(THREES - len(shown.away) // 3):
            look: Look = TRAY if nth >= len(shown.threes) + is_turning else SOWN
            layout.add(f"tray/{nth}", look, *_tray(nth), 1)
        if is_turning:
            layout.add("next", NEXT, *_tray(len(shown.threes)), 2)
        for nth, three in enumerate(shown.threes):
            for index, card in enumerate(three):
                (x, y), is_idle = _tray(nth), suit(card) != "H" and bool(hearts(three))
                id = lay_card(layout, card, x + (index - 1) * 82, y, 10 + index, CARD, loose=True)
                if is_idle and has_glow(self.game.setup):
                    sit_back(layout, id, 0)
        found = hearts(sum(shown.threes, ()))
        for index, across in enumerate(spread(len(RANKS), 800, 92)):
            is_open = index < len(found)
            look = (
                Art("suits/H", 66, shadow=True)
                if is_open
                else Art("icons/heart", 50, theme.WHITE, shadow=True)
            )
            layout.add(f"stem/{index}", Art("eight-hearts/pot", 62), across, 650, 4)
            layout.add(f"heart/{index}", look, across, 600, 5, loop=sway(4, 3.5) if is_open else None)
        layout.add("cup", Art("prizes/cup", 76, shadow=True), 1216, 660, 4)
        layout.add("gardener", figure(self.players[0], 0, 100), 346, 636, 4)
        for move in sight.moves:
            for id in map(card_id, shown.threes[-1]) if move == ("remove",) else [next(filter(None, tops))]:
                layout.offer(Press(id, move, throw=True))

    def prompt(self, sight: Sight[View[Shown]]) -> Text:
        if not has_glow(self.game.setup):
            return super().prompt(sight)
        if not sight.view.shown.cut:
            return text("Cut the pack in two.")
        return (
            text("Turn three cards.") if TURN in sight.moves else text("No heart here: put these three away.")
        )

    def attempt(self, sight: Sight[View[Shown]], id: str, point: Point | None) -> Move | None:
        return TURN if id.endswith("/top") else super().attempt(sight, id, point)

    def perform(self, show: Show, event: Event, before: View[Shown], after: View[Shown]) -> None:
        if event.name == "shuffled":
            super().perform(show, event, before, after)
            return
        if event.name == "cut":
            show.settle(
                *(id for id in show.final if id.startswith("second/")), origin=self.stock.at, sound="sweep"
            )
        elif event.name == "removed":
            sweep(show, [card_id(card) for card in before.shown.threes[-1]], AWAY)
        else:
            self.turn_up(show, event.args, "stock" if show.sprite("stock/top") else "second")
            had = len(hearts(sum(before.shown.threes, ())))
            for index in range(had, had + len(hearts(event.args))):
                show.put(show.final[f"heart/{index}"])
                show.sound("coin")
                show.stir(scatter(show.final[f"heart/{index}"].at, Art("icons/heart", 20, theme.PINK)))
                show.pulse(f"heart/{index}", 0.25)

    def progress(self, view: View[Shown]) -> tuple[int, int]:
        return len(hearts(sum(view.shown.threes, ()))), len(RANKS)

    def finale(self, show: Show, sight: Sight[View[Shown]]) -> None:
        found, goal = self.progress(sight.view)
        finale.dance(show, (f"heart/{nth}" for nth in range(found)))
        finale.dance(show, (f"heart/{nth}" for nth in range(found, goal)), wiggle(24), delay=1.0)
        if has_won(sight, 0):
            finale.rise(show, Art("suits/H", 70), Art("friends/butterfly", 60))
        super().finale(show, sight)


TABLE = EightHeartsTable
