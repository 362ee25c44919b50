"""The table of war and royal war: piles at the sides, and the cards meet in the middle."""

from abc import abstractmethod
from collections.abc import Sequence

from kitty.core.cards import FACE_DOWN
from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, text
from kitty.games.cards.battle import COVER, Battle, View
from kitty.tables.pack import deal, face, lay_pile, mat, slot, sweep
from kitty.tables.table import Table
from kitty.ui.layout import Layout, Point, Press, spread
from kitty.ui.looks import Look, Panel, group
from kitty.ui.show import Show

CENTRE = (640, 384)
# Each seat's side of the table, and how far down it sits.
PLACES = {
    2: ((-1, 384), (1, 384)),
    3: ((-1, 556), (-1, 262), (1, 384)),
    4: ((-1, 556), (-1, 262), (1, 262), (1, 556)),
}
SHUFFLED_WINNINGS = text(
    "Cards that are won are shuffled before they go under the pile, so no game goes round for ever."
)


class BattleTable(Table[Battle, View]):
    def __init__(self, game: Battle) -> None:
        super().__init__(game)
        self._places = PLACES[len(game.seats)]
        self._width = 180 if len(game.seats) == 2 else 128

    @abstractmethod
    def reminder(self) -> Sequence[Look]:
        """Which card beats which, in pictures."""

    def _pile(self, seat: Seat) -> Point:
        side, y = self._places[seat]
        return CENTRE[0] + side * 500, y

    def lay(self, layout: Layout, sight: Sight[View]) -> None:
        view, width = sight.view, self._width
        layout.add("mat", mat(730, 540), *CENTRE)
        looks = self.reminder()
        parts = [(look, x, 0.0) for look, x in zip(looks, spread(len(looks), 0, 52), strict=True)]
        layout.add("reminder", group(Panel(len(looks) * 52 + 24, 76, shadow=True), *parts), CENTRE[0], 678, 1)
        for seat, (side, y) in enumerate(self._places):
            x = self._pile(seat)[0]
            self.badge(layout, sight, seat, x, y - width * 0.7 - 44)
            top = lay_pile(layout, f"pile/{seat}", view.sizes[seat], x, y, width)
            if top and seat == sight.seat and sight.moves:
                layout.offer(Press(top, sight.moves[0], throw=True))
            laid, near = view.shown.laid[seat], CENTRE[0] + side * (width / 2 + 24)
            down = CENTRE[1] + (y - CENTRE[1]) * 0.75
            layout.add(f"place/{seat}", slot(width), near, down, 2)
            step = min(width * 0.42, (320 - width) / max(1, len(laid) - 1))
            for index, card in enumerate(laid):
                at = near + side * step * (len(laid) - 1 - index), down
                look = face(None if card == FACE_DOWN else card, width)
                layout.add(f"laid/{seat}/{index}", look, *at, 10 + index, flips=True)

    def prompt(self, sight: Sight[View]) -> Text:
        return text("Put a card face down.") if COVER in sight.moves else text("Turn your card!")

    def perform(self, show: Show, event: Event, before: View, after: View) -> None:
        newest = f"laid/{event.seat}/{len(after.shown.laid[event.seat]) - 1}"
        match event.name:
            case "dealt":
                deal(
                    show, [id for id in show.final if id.startswith("pile/") and id[-1] in "p012345"], CENTRE
                )
            case "flipped" | "covered":
                show.become(f"pile/{event.seat}/top", newest)
                show.settle(*(id for id in show.final if id.startswith("pile/")), seconds=0.01, wait=False)
                show.settle(*show.ids("laid/"), sound="flip" if event.name == "flipped" else "deal")
            case "tied":
                show.sound("slap")
                for seat in after.shown.fighters:
                    show.wobble(f"laid/{seat}/{len(after.shown.laid[seat]) - 1}", wait=False)
                show.say(text("A battle!"), 0.8)
            case "won":
                show.sound("good")
                show.pulse(newest, 0.5)
            case "collected":
                sweep(show, show.ids("laid/"), self._pile(event.seat))
