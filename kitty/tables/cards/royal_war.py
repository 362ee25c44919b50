"""Royal war, on the carpet of a castle."""

from collections.abc import Mapping

from kitty.core.cards import Card, rank
from kitty.core.game import Seat, Sight
from kitty.core.text import text
from kitty.games.cards.battle import View
from kitty.games.cards.royal_war import PREY
from kitty.tables import finale
from kitty.tables.cards.battle import SHUFFLED_WINNINGS, BattleTable
from kitty.tables.page import BOOKLET, Page
from kitty.tables.seats import figure
from kitty.ui import theme
from kitty.ui.layout import Layout, Spot, spread
from kitty.ui.looks import Art, Panel, group
from kitty.ui.show import Show


class RoyalWarTable(BattleTable):
    scenery = "courtyard"
    cord = Spot(640, 116, 658, 0)
    turns_together = True
    page = Page(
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
        """The three duels, each with its winner crowned and its loser knocked over."""
        for (winner, loser), x in zip(PREY.items(), spread(len(PREY), 640, 196), strict=True):
            is_on = taker is not None and rank(duel[taker]) == winner
            plate = Panel(186, 112, theme.GOLD if is_on else theme.CREAM, 26, shadow=True)
            layout.add(
                f"duel/{winner}", group(plate, (Art("icons/right", 26, theme.BERRY), 14, 8)), x, 654, 1
            )
            layout.add(f"duel/{winner}/winner", Art(f"courts/{winner}", 82), x - 42, 652, 2)
            layout.add(f"duel/{winner}/loser", Art(f"courts/{loser}", 50), x + 56, 668, 2, angle=35)

    def finale(self, show: Show, sight: Sight[View]) -> None:
        """A coronation."""
        for seat in finale.winners(sight):
            show.remove(f"champion/{seat}", (640, 430), 0.25, wait=False)
            finale.reveal(show, figure(self.players[seat], seat, 170), (640, 430), 0.2)
            finale.reveal(show, Art("friends/crown", 84), (640, 322), 0.5, fall=220)
            show.sound("trumpet", delay=0.5)
        finale.dance(show, show.ids("duel/"))
        finale.fireworks(show, finale.winning_colour(sight, self.players))


TABLE = RoyalWarTable
