"""Royal war, on the carpet of a castle."""

from collections.abc import Mapping
from functools import partial

from kitty.core.cards import Card, rank
from kitty.core.game import Seat, Sight
from kitty.core.text import text
from kitty.games.cards.battle import View
from kitty.games.cards.royal_war import PREY
from kitty.tables import finale, pieces
from kitty.tables.cards.battle import PLAN, SHUFFLED_WINNINGS, BattleTable
from kitty.tables.page import BOOKLET, Page
from kitty.tables.seats import figure
from kitty.ui import theme
from kitty.ui.layout import Layout
from kitty.ui.looks import Art
from kitty.ui.show import Show

CRIES = {"K": "howl", "Q": "trumpet", "J": "squeak"}
CHASE = 1.5


class RoyalWarTable(BattleTable):
    scenery = "courtyard"
    turns_together = True
    page = Page(
        pieces=(pieces.cards(12),),
        credit=BOOKLET,
        rules=(
            text(
                "Each player has six of the twelve picture cards, face down, and turns one. King beats queen, queen beats jack, and jack beats king."
            ),
            text(
                "The winner takes both cards. Equal cards stay on the table and go to the next winner. Winning all the cards wins."
            ),
        ),
        rulings=(
            SHUFFLED_WINNINGS,
            text("A player with no card to turn loses. If neither has one, it is a draw."),
        ),
    )

    def lay_reminder(self, layout: Layout, duel: Mapping[Seat, Card], taker: Seat | None) -> None:
        for (winner, loser), spot in zip(PREY.items(), PLAN.row("duel", len(PREY)), strict=True):
            is_on = taker is not None and rank(duel[taker]) == winner
            heads = {"winner": partial(Art, f"courts/{winner}"), "loser": partial(Art, f"courts/{loser}")}
            PLAN.copy(layout, "duel", winner, spot.at, theme.GOLD if is_on else theme.CREAM, **heads)

    def triumph(self, show: Show, view: View, seat: Seat) -> None:
        """Before a little one, or for a large prize, the winner leaves its card and chases the loser away."""
        laid = view.shown.laid[seat]
        if self.little or len(laid) > 1:
            winner = rank(laid[-1])
            runners = (
                Art(f"courts/{PREY[winner]}", PLAN["chased"].width),
                Art(f"courts/{winner}", PLAN["chaser"].width),
            )
            show.sound(CRIES[winner])
            finale.parade(show, runners, PLAN["chaser"].y, leftwards=bool(seat), seconds=CHASE)
            show.wait(CHASE)

    def finale(self, show: Show, sight: Sight[View]) -> None:
        """A coronation."""
        throne = PLAN["throne"]
        for seat in finale.winners(sight):
            show.remove(f"champion/{seat}", throne.at, 0.25, wait=False)
            finale.reveal(show, figure(self.players[seat], seat, throne.width), throne.at, 0.2)
            finale.reveal(show, PLAN.look("crown"), PLAN["crown"].at, 0.5, fall=throne.width)
            show.sound("trumpet", delay=0.5)
        finale.fireworks(show, finale.winning_colour(sight, self.players))


TABLE = RoyalWarTable
