"""The table of war and royal war: piles at the sides, and bunting that shows who holds the cards."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from kitty.core.cards import FACE_DOWN, Card
from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.cards.battle import COVER, Battle, View
from kitty.tables import finale
from kitty.tables.asking import PATIENCE, LastMove, Question
from kitty.tables.cards.bunting import lay_bunting
from kitty.tables.cards.bust import bust
from kitty.tables.feats import Feat
from kitty.tables.pack import crown, deal, face, lay_pile, seat_slot, sweep
from kitty.tables.plan import Plan
from kitty.tables.scenery import lay_scenery
from kitty.tables.seats import figure
from kitty.tables.table import Context, Table
from kitty.ui import bends, theme
from kitty.ui.bends import dash
from kitty.ui.easing import steady
from kitty.ui.layout import Layout, Press, Spot, Sprite
from kitty.ui.looks import Look
from kitty.ui.particles import scatter
from kitty.ui.show import Show

PLAN = Plan("cards/battle")
CENTRE = PLAN["centre"].at
PLACES = {
    2: ((-1, ""), (1, "")),
    3: ((-1, "low"), (-1, "high"), (1, "")),
    4: ((-1, "low"), (-1, "high"), (1, "high"), (1, "low")),
}
"""Each seat's side of the table, and the place that it sits at, if not the middle one."""
BEATEN = 12
"""Degrees."""
SHUFFLED_WINNINGS = text(
    "Cards that are won are shuffled before they go under the pile, so no game goes round for ever."
)


class BattleTable(Table[Battle, View]):
    scenery: ClassVar[str]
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
        self._shape = "duel" if len(game.seats) == 2 else "crowd"

    @abstractmethod
    def lay_reminder(self, layout: Layout, duel: Mapping[Seat, Card], taker: Seat | None) -> None:
        """For a little one, who says which card wins: which beats which, and where this round's cards come in."""

    def lay_score(self, layout: Layout, view: View) -> None:
        held = [size + len(laid) for size, laid in zip(view.sizes, view.shown.laid, strict=True)]
        lay_bunting(layout, self.players, held, len(self.game.pack), PLAN[f"cord/{self.game.setup.game}"])

    def side(self, seat: Seat) -> Plan:
        return PLAN.over("centre", CENTRE, owner=seat, mirror=self._places[seat][0] > 0)

    def _spot(self, seat: Seat, name: str) -> Spot:
        spot, level = self.side(seat)[f"{self._shape}/{name}"], self._places[seat][1]
        if level and name == "laid":
            return spot._replace(y=PLAN[f"{level}/laid"].y)
        return spot._replace(y=spot.y + PLAN[level].y - CENTRE[1]) if level else spot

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

    def question(self, last: LastMove[View]) -> Question | None:
        shown = last.after.view.shown
        judges = [seat for seat in shown.fighters if seat in self.little]
        is_decided = shown.taker is not None and len(shown.fighters) > 1 and last.news[-1].name == "won"
        return (
            Question(text("Touch the card that wins!"), 1, PATIENCE, judges[0])
            if judges and is_decided
            else None
        )

    def lay(self, layout: Layout, sight: Sight[View]) -> None:
        view, taker = sight.view, None if self.is_asking else sight.view.shown.taker
        lay_scenery(layout, self.scenery)
        self.lay_score(layout, view)
        if self.little:
            is_told = self.is_stuck or (not self.is_asking and not view.shown.waiting)
            self.lay_reminder(
                layout, self._duel(view) if is_told else {}, view.shown.taker if is_told else None
            )
        for seat in self.game.seats:
            pile = self._spot(seat, "pile")
            self.badge_at(layout, sight, seat, self._spot(seat, "badge"))
            top = lay_pile(layout, f"pile/{seat}", view.sizes[seat], *pile.at, pile.width)
            if top and seat == sight.seat and sight.moves:
                layout.offer(Press(top, sight.moves[0], throw=True))
            if len(self._places) == 2:
                self.side(seat).put(
                    layout, "duel/champion", partial(figure, self.players[seat], seat), f"champion/{seat}"
                )
            if not sight.result or any(view.shown.laid):
                self._lay_laid(layout, view, seat, taker)
        if self.asked and self.asked.seat is not None:
            cards = {seat: _newest(view, seat) for seat in self._duel(view)}
            right = {id: self.stop_asking for seat, id in cards.items() if seat == view.shown.taker}
            self.offer_to_find(layout, self.asked.seat, right, cards.values())

    def _lay_laid(self, layout: Layout, view: View, seat: Seat, taker: Seat | None) -> None:
        side, (x, y, width, _), shown = self._places[seat][0], self._spot(seat, "laid"), view.shown
        laid = shown.laid[seat]
        layout.add(f"place/{seat}", seat_slot(self.players[seat], width - 6), x, y, 2)
        step = min(width * 0.8, PLAN[f"{self._shape}/room"].width / max(1, len(laid) - 1))
        is_held_back = self.turns_together and bool(shown.waiting) and seat not in shown.waiting
        for index, card in enumerate(laid):
            behind = len(laid) - 1 - index
            look = face(None if card == FACE_DOWN or (not behind and is_held_back) else card, width)
            tilt = BEATEN * side * (taker not in (None, seat))
            layout.add(
                f"laid/{seat}/{index}",
                look,
                x + side * step * behind,
                y,
                theme.Z_PIECE + index,
                flips=True,
                angle=tilt,
            )
        if taker == seat:
            layout.add("winning", crown(width * 0.4), x, y - width * 0.72, theme.Z_COUNT)

    def prompt(self, sight: Sight[View]) -> Text:
        return text("Put a card face down.") if COVER in sight.moves else text("Turn your card!")

    def perform(self, show: Show, event: Event, before: View, after: View) -> None:
        newest = _newest(after, event.seat)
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
                show.say(text("A battle!"), 0)
                self._joust(show, after.shown.fighters or tuple(self.game.seats))
            case "won":
                self._charge(show, after, event.seat)
                show.sound("good")
                show.react(f"champion/{event.seat}", bends.jump(times=2))
                show.settle("winning", *show.ids("laid/"))
                self.triumph(show, after, event.seat)
            case "collected":
                show.remove("winning", wait=False)
                sweep(show, show.ids("laid/"), self._spot(event.seat, "pile").at)
                if after.wins:
                    show.settle(
                        f"star/{event.seat}/{after.wins[event.seat] - 1}", origin=CENTRE, sound="coin"
                    )

    def triumph(self, show: Show, view: View, seat: Seat) -> None:
        """What follows a round that is won."""

    def knight(self, seat: Seat, faces_left: bool = False) -> Look:
        plan = PLAN.over("centre", CENTRE, mirror=faces_left)
        return plan.look("knight", self.colour(seat), rider=partial(bust, self.players[seat], seat))

    def _joust(self, show: Show, seats: Sequence[Seat]) -> None:
        """Two of those who are level gallop at each other, and bounce off."""
        show.sound("neigh")
        knights = [
            (
                Sprite(f"knight/{nth}", self.knight(seat, bool(nth)), *plan["knight/start"].at, finale.Z),
                plan["knight/clash"],
            )
            for nth, seat in enumerate(sorted(seats[:2], key=lambda seat: self._places[seat][0]))
            for plan in [PLAN.over("centre", CENTRE, mirror=bool(nth))]
        ]
        for knight, clash in knights:
            show.put(knight)
            show.change(knight.id, 0.8, arc=BEATEN, easing=steady, wait=False, x=clash.x)
        show.wait(0.8)
        self._clash(show)
        for knight, _ in knights:
            show.change(knight.id, 0.7, arc=knight.y / 3, wait=False, x=knight.x)
        show.wait(0.7)

    def _charge(self, show: Show, view: View, seat: Seat) -> None:
        """The winning card butts the others."""
        show.react(_newest(view, seat), dash((CENTRE[0] - self._spot(seat, "laid").x) / 2), 0.35)
        show.wait(0.12)
        self._clash(show)

    def _clash(self, show: Show) -> None:
        show.sound("thump")
        show.stir(scatter(CENTRE, PLAN.look("star", theme.GOLD), PLAN["duel/laid"].width, 9))


def _newest(view: View, seat: Seat) -> str:
    return f"laid/{seat}/{len(view.shown.laid[seat]) - 1}"
