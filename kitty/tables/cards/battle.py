"""The table of war and royal war: piles at the sides, and bunting that shows who holds the cards."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from kitty.core.cards import FACE_DOWN, Card
from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.cards.battle import COVER, Battle, View
from kitty.tables.cards.bunting import lay_bunting
from kitty.tables.feats import Feat
from kitty.tables.pack import crown, deal, face, lay_pile, seat_slot, sweep
from kitty.tables.scenery import lay_scenery
from kitty.tables.seats import figure
from kitty.tables.table import Context, Table
from kitty.ui import theme
from kitty.ui.bends import dash
from kitty.ui.layout import Layout, Point, Press, Spot
from kitty.ui.looks import Art
from kitty.ui.particles import scatter
from kitty.ui.show import Show

CENTRE = (640, 410)
# Each seat's side of the table, and how far down it sits.
PLACES = {
    2: ((-1, 410), (1, 410)),
    3: ((-1, 600), (-1, 292), (1, 410)),
    4: ((-1, 600), (-1, 292), (1, 292), (1, 600)),
}
SHUFFLED_WINNINGS = text(
    "Cards that are won are shuffled before they go under the pile, so no game goes round for ever."
)


class BattleTable(Table[Battle, View]):
    scenery: ClassVar[str]
    cord: ClassVar[Spot]
    """Between two poles of the scenery."""
    turns_together: ClassVar[bool] = False
    """Whether the cards stay face down until the last one is laid."""
    won_by = text("All the cards are in one pile!")
    praises = (("won", lambda n: plural("You won the cards {n} time!", "You won the cards {n} times!", n)),)
    feat = Feat(
        text("Win the cards three times running."),
        lambda _, sight, seat: (
            f" {seat} {seat} {seat}" in "".join(f" {e.seat}" for e in sight.events if e.name == "won")
        ),
    )

    def __init__(self, game: Battle, context: Context) -> None:
        super().__init__(game, context)
        self._places = PLACES[len(game.seats)]
        self._width = 180 if len(game.seats) == 2 else 128

    @abstractmethod
    def lay_reminder(self, layout: Layout, duel: Mapping[Seat, Card], taker: Seat | None) -> None:
        """Which card beats which, in pictures, and where this round's cards come in."""

    def lay_score(self, layout: Layout, view: View) -> None:
        held = [size + len(laid) for size, laid in zip(view.sizes, view.shown.laid, strict=True)]
        lay_bunting(layout, self.players, held, len(self.game.pack), self.cord)

    def _pile(self, seat: Seat) -> Point:
        side, y = self._places[seat]
        return CENTRE[0] + side * 500, y

    def _duel(self, view: View) -> dict[Seat, Card]:
        """The cards that have been turned in this bout."""
        shown = view.shown
        if self.turns_together and shown.waiting:
            return {}
        return {
            seat: shown.laid[seat][-1]
            for seat in shown.fighters
            if shown.laid[seat] and seat not in shown.waiting
        }

    def lay(self, layout: Layout, sight: Sight[View]) -> None:
        view, width = sight.view, self._width
        lay_scenery(layout, self.scenery)
        self.lay_score(layout, view)
        self.lay_reminder(layout, self._duel(view), view.shown.taker)
        for seat in self.game.seats:
            x, y = self._pile(seat)
            self.badge(layout, sight, seat, x, y - width * 0.7 - 44)
            top = lay_pile(layout, f"pile/{seat}", view.sizes[seat], x, y, width)
            if top and seat == sight.seat and sight.moves:
                layout.offer(Press(top, sight.moves[0], throw=True))
            if len(self._places) == 2:
                layout.add(f"champion/{seat}", figure(self.players[seat], seat, 112), x, 630, 1)
            if not sight.result or any(view.shown.laid):
                self._lay_laid(layout, view, seat)

    def _lay_laid(self, layout: Layout, view: View, seat: Seat) -> None:
        (side, y), width, shown = self._places[seat], self._width, view.shown
        laid, near = shown.laid[seat], CENTRE[0] + side * (width / 2 + 24)
        down = CENTRE[1] + (y - CENTRE[1]) * 0.58 - 22 * (y != CENTRE[1])
        layout.add(f"place/{seat}", seat_slot(self.players[seat], width - 6), near, down, 2)
        step = min(width * 0.8, (320 - width) / max(1, len(laid) - 1))
        is_held_back = self.turns_together and bool(shown.waiting) and seat not in shown.waiting
        for index, card in enumerate(laid):
            is_newest = index == len(laid) - 1
            look = face(None if card == FACE_DOWN or (is_newest and is_held_back) else card, width)
            at, tilt = (
                (near + side * step * (len(laid) - 1 - index), down),
                12 * side * (shown.taker not in (None, seat)),
            )
            layout.add(f"laid/{seat}/{index}", look, *at, 10 + index, flips=True, angle=tilt)
        if shown.taker == seat:
            layout.add("winning", crown(64), near - side * width * 0.3, down - width * 0.66, 90)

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
                if self.turns_together and not before.shown.waiting[1:]:
                    show.change(
                        newest, x=show.final[newest].x, y=show.final[newest].y, z=show.final[newest].z
                    )
                    show.wait(0.15)
                for id in show.ids("laid/"):
                    upright = show.final[id]
                    show.change(id, wait=False, x=upright.x, y=upright.y, z=upright.z, look=upright.look)
                show.sound("flip" if event.name == "flipped" else "deal")
                show.wait(theme.GLIDE)
                show.settle(*(id for id in show.final if id.startswith("climber/")), wait=False, seconds=0.2)
            case "tied":
                self._charge(show, after, after.shown.fighters)
                show.say(text("A battle!"), 0.8)
            case "won":
                self._charge(show, after, (event.seat,))
                show.sound("good")
                show.change(f"champion/{event.seat}", 0.5, arc=40, wait=False)
                show.settle("winning", *show.ids("laid/"))
            case "collected":
                show.remove("winning", wait=False)
                sweep(show, show.ids("laid/"), self._pile(event.seat))
                if after.wins:
                    show.settle(
                        f"star/{event.seat}/{after.wins[event.seat] - 1}", origin=CENTRE, sound="coin"
                    )

    def _charge(self, show: Show, view: View, seats: Sequence[Seat]) -> None:
        """These seats' cards butt the others."""
        for seat in seats:
            id = f"laid/{seat}/{len(view.shown.laid[seat]) - 1}"
            show.react(id, dash(-50 * self._places[seat][0]), 0.35)
        show.wait(0.12)
        show.sound("thump")
        show.stir(scatter(CENTRE, Art("icons/star", 28, theme.GOLD), 90))
