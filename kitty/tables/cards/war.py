"""War, at a tournament."""

from collections.abc import Mapping

from kitty.core.cards import Card, rank
from kitty.core.game import Seat, Sight
from kitty.core.text import Text, text
from kitty.games.cards.battle import View
from kitty.games.cards.war import SHORT_WINS
from kitty.tables import finale
from kitty.tables.cards.battle import SHUFFLED_WINNINGS, BattleTable
from kitty.tables.cards.bust import bust
from kitty.tables.page import BOOKLET, Page
from kitty.tables.ranks import Ladder
from kitty.tables.seats import portrait
from kitty.ui import theme
from kitty.ui.layout import Layout, Spot, spread
from kitty.ui.looks import Art, Panel, group
from kitty.ui.show import Show

STAIRS = Ladder((426, 682), (60, -5), 50, 722)


class WarTable(BattleTable):
    scenery = "tourney"
    cord = Spot(640, 110, 730, 0)
    page = Page(
        credit=BOOKLET,
        rules=(
            text(
                "All the cards are dealt face down. Each player turns one, and the highest takes them all. The ace is highest and the 7 lowest."
            ),
            text(
                "If the highest rank is tied, those players each add a card face down and one face up, until one of them takes everything. Winning all the cards wins."
            ),
            text(
                "In a short game, each round that you take earns a star, and the first to seven stars wins."
            ),
        ),
        rulings=(
            SHUFFLED_WINNINGS,
            text(
                "In a battle, a last card is played face up, and a player with none drops out. If all of them drop out, the cards go to the next winner. If nobody has cards, it is a draw."
            ),
        ),
    )

    def lay_reminder(self, layout: Layout, duel: Mapping[Seat, Card], taker: Seat | None) -> None:
        STAIRS.lay(layout, (0, -56))
        for seat, card in duel.items():
            x, y = STAIRS.rung(rank(card))
            beside = sum(rank(other) == rank(card) for each, other in duel.items() if each < seat)
            layout.add(f"climber/{seat}", portrait(self.players[seat], seat, 50), x + 18 * beside, y - 58, 95)

    def lay_score(self, layout: Layout, view: View) -> None:
        if not view.wins:
            super().lay_score(layout, view)
        rows = -(-len(view.wins) // 2)
        for seat, wins in enumerate(view.wins):
            side = self._places[seat][0]
            x, y = 640 + side * 180, 124 + 56 * (rows > 1 and self._places[seat][1] > 500)
            sockets = [
                (Art("icons/star", 34, theme.SAND), across, 0.0) for across in spread(SHORT_WINS, 22, 40)
            ]
            plate = Panel(346, 50, theme.CREAM, 25, self.colour(seat), 4, shadow=True)
            layout.add(
                f"stars/{seat}",
                group(plate, *sockets, (portrait(self.players[seat], seat, 52), -148, 0)),
                x,
                y,
                3,
            )
            for nth, across in enumerate(spread(SHORT_WINS, x + 22, 40)[:wins]):
                layout.add(f"star/{seat}/{nth}", Art("icons/star", 40, self.colour(seat)), across, y, 4)

    def verdict(self, sight: Sight[View]) -> Text | None:
        return text("Seven stars!") if SHORT_WINS in sight.view.wins else super().verdict(sight)

    def finale(self, show: Show, sight: Sight[View]) -> None:
        """A lap of honour on horseback."""
        horse = Art("friends/pony", 210, mirror=True)
        riders = [
            group((bust(self.players[seat], seat, 96), -22, -58), horse) for seat in finale.winners(sight)
        ]
        for seat in finale.winners(sight):
            show.remove(f"champion/{seat}", seconds=0.2, wait=False)
        finale.parade(show, riders, 440)
        show.sound("neigh", delay=0.7)
        finale.rouse(show)


TABLE = WarTable
