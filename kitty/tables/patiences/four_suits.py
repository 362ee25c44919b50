"""Four suits: a train that drives off with each match, and a road that leads home as the pack runs out."""

from collections.abc import Sequence
from functools import partial

from kitty.core.cards import PACK, Card, suit
from kitty.core.game import Event, Sight
from kitty.core.text import Text, text
from kitty.games.glow import has_glow
from kitty.games.patiences.four_suits import PLACES, Shown
from kitty.games.patiences.patience import TURN, Patience, View
from kitty.tables import finale, pieces
from kitty.tables.feats import has_won
from kitty.tables.pack import card_id, lay_card
from kitty.tables.page import BOOKLET, Page
from kitty.tables.pairing import Pairing
from kitty.tables.patiences.patience import WINNABLE, PatienceTable
from kitty.tables.plan import Plan
from kitty.tables.seats import figure
from kitty.tables.table import Context
from kitty.ui import theme
from kitty.ui.bends import jump
from kitty.ui.easing import braking
from kitty.ui.layout import Layout, Press, Sprite
from kitty.ui.looks import Art
from kitty.ui.particles import puff
from kitty.ui.show import Show

PLAN = Plan("patiences/four-suits")
PAINTS = ("#6FB7E8", "#F5A14B", "#9C7FD0", "#F27BA4")
LEAVING, COMING = 0.9, 0.7
"""Seconds."""


class FourSuitsTable(PatienceTable[Shown]):
    scenery = "railway"
    stock = PLAN["stock"]
    won_by = text("You got to the end of the pack!")
    page = Page(
        pieces=(pieces.cards(),),
        credit=BOOKLET,
        rules=(
            text(
                "Deal four cards. Remove the cards of any suit that shows more than once, refill to four, and go on until the pack is cleared."
            ),
            text("Four different suits on the table loses, even when the stock is empty."),
            WINNABLE,
        ),
        rulings=(
            text(
                "Two pairs both go before the refill. One to three single cards left at the end are still a win."
            ),
        ),
    )

    def __init__(self, game: Patience[Shown], context: Context) -> None:
        super().__init__(game, context)
        self._pairing = Pairing(self, lambda card: ("remove", suit(card)))

    def lay_cards(self, layout: Layout, sight: Sight[View[Shown]]) -> None:
        shown, (start, y, _, _) = sight.view.shown, PLAN["traveller"]
        self.lay_stock(layout, sight)
        along = start + PLAN["road"].width * len(shown.removed) / len(PACK)
        PLAN.put(layout, "traveller", partial(figure, self.players[0], 0), at=(along, y))
        PLAN.lay(layout, "engine")
        for index, (held, (x, y, width, _)) in enumerate(
            zip(shown.row, PLAN.row("card", PLACES), strict=True)
        ):
            PLAN.copy(layout, "wagon", index, (x, PLAN["wagon"].y), PAINTS[index])
            if held:
                PLAN.copy(layout, "suit", held, (x, PLAN["suit"].y), suit=partial(Art, f"suits/{suit(held)}"))
                lay_card(layout, held, x, y, PLAN.z("card"), width, loose=True)
        cards = [card for card in shown.row if card]
        if sight.moves and TURN not in sight.moves and self.keeps_back(layout, 0):
            self._pairing.offer(layout, cards)
            return
        for card in cards:
            if ("remove", suit(card)) in sight.moves:
                layout.offer(Press(card_id(card), ("remove", suit(card)), throw=True))
        self.shade(layout, map(card_id, cards))

    def respond(self, show: Show) -> None:
        self._pairing.respond(show)

    def prompt(self, sight: Sight[View[Shown]]) -> Text:
        if not has_glow(self.game.setup):
            return super().prompt(sight)
        return (
            text("Fill the gaps from the pack.")
            if TURN in sight.moves
            else text("Take away the cards that are the same colour.")
        )

    def perform(self, show: Show, event: Event, before: View[Shown], after: View[Shown]) -> None:
        if event.name == "shuffled":
            super().perform(show, event, before, after)
            return
        if event.name == "turned":
            self.turn_up(show, [card for card in after.shown.row if card and card not in before.shown.row])
        else:
            self._drive_off(show, event.args, [card for card in after.shown.row if card])

    def _drive_off(self, show: Show, going: Sequence[Card], staying: Sequence[Card]) -> None:
        """The other cards jump clear, and land on the empty wagons that come round again."""
        train, away = ["engine", *show.ids("wagon/")], show.layout.window.width + PLAN["wagon"].width
        load = [*map(card_id, going), *(f"suit/{card}" for card in going)]
        rise = PLAN["aloft"].y - PLAN["card"].y
        show.sound("toot")
        show.stir(puff(PLAN["chimney"].at, reach=PLAN["chimney"].width))
        for card in staying:
            show.remove(f"suit/{card}", seconds=theme.POP, wait=False)
            show.change(card_id(card), wait=False, y=PLAN["card"].y + rise, z=theme.Z_PIECE)
        for id in (*train, *load):
            if sprite := show.sprite(id):
                show.animate(id, partial(_leaving, sprite, away), LEAVING, wait=False)
        show.wait(LEAVING)
        for id in train:
            show.animate(id, partial(_coming, show.final[id], away), COMING, wait=False)
        show.hop("traveller", [show.final["traveller"].at], COMING)

    def progress(self, view: View[Shown]) -> tuple[int, int]:
        is_out = not view.stock and not all(view.shown.row)
        return len(PACK) if is_out else len(view.shown.removed), len(PACK)

    def finale(self, show: Show, sight: Sight[View[Shown]]) -> None:
        show.sound("toot")
        finale.dance(
            show,
            ["engine", *show.ids("wagon/"), *show.ids("suit/")] if has_won(sight, 0) else show.ids("suit/"),
        )
        show.react("traveller", jump(times=2), 1.0, 1.0)
        super().finale(show, sight)


def _leaving(sprite: Sprite, away: float, share: float) -> Sprite | None:
    return sprite._replace(x=sprite.x - away * share**2.4) if share < 1 else None


def _coming(sprite: Sprite, away: float, share: float) -> Sprite:
    return sprite._replace(x=sprite.x + away * (1 - braking(share)))


TABLE = FourSuitsTable
