"""War, at a tournament."""

from collections.abc import Mapping
from functools import partial

from kitty.core.cards import Card, rank
from kitty.core.game import Seat, Sight
from kitty.core.text import Text, text
from kitty.games.cards.battle import View
from kitty.games.cards.war import SHORT_WINS
from kitty.tables import finale, pieces
from kitty.tables.cards.battle import PLAN, SHUFFLED_WINNINGS, BattleTable
from kitty.tables.page import BOOKLET, Page
from kitty.tables.ranks import Ladder
from kitty.tables.seats import portrait
from kitty.ui.layout import Layout
from kitty.ui.show import Show

STAIRS = Ladder((426, 682), (60, -5), 50, 722)


class WarTable(BattleTable):
    scenery = "tourney"
    page = Page(
        pieces=(pieces.cards(),),
        credit=BOOKLET,
        rules=(
            text(
                "All the cards are dealt face down. Each player turns one, and the highest takes them all. The ace is highest and the 7 lowest."
            ),
            text(
                "If the highest rank is tied, those players each add a card face down and one face up, until one of them takes everything. Winning all the cards wins."
            ),
        ),
        rulings=(
            SHUFFLED_WINNINGS,
            text(
                "In a battle, a last card is played face up, and a player with none drops out. If all of them drop out, the cards go to the next winner. If nobody has cards, it is a draw."
            ),
        ),
        variants={
            "length/short": text(
                "In a short game, each round that you take earns a star, and the first to seven stars wins."
            ),
        },
    )

    def lay_reminder(self, layout: Layout, duel: Mapping[Seat, Card], taker: Seat | None) -> None:
        STAIRS.lay(layout)
        for seat, card in duel.items():
            beside = sum(rank(other) == rank(card) for each, other in duel.items() if each < seat)
            x, y = PLAN.cell("climber", beside).at
            (across, down), face = STAIRS.rung(rank(card)), partial(portrait, self.players[seat], seat)
            PLAN.put(
                layout,
                "climber",
                face,
                f"climber/{seat}",
                (x + across - STAIRS.foot[0], y + down - STAIRS.foot[1]),
            )

    def lay_score(self, layout: Layout, view: View) -> None:
        if not view.wins:
            super().lay_score(layout, view)
        for seat, wins in enumerate(view.wins):
            at = self.side(seat).cell("stars", self._places[seat][1] == "low").at
            own, ink = PLAN.over("stars", at, owner=seat), self.colour(seat)
            own.lay(layout, "stars", ink, face=partial(portrait, self.players[seat], seat))
            for nth in range(wins):
                own.copy(layout, "star", nth, own.cell("star", nth).at, ink)

    def verdict(self, sight: Sight[View]) -> Text | None:
        return text("Seven stars!") if SHORT_WINS in sight.view.wins else super().verdict(sight)

    def finale(self, show: Show, sight: Sight[View]) -> None:
        """A lap of honour on horseback."""
        for seat in finale.winners(sight):
            show.remove(f"champion/{seat}", seconds=0.2, wait=False)
        finale.parade(show, list(map(self.knight, finale.winners(sight))), PLAN["knight"].y)
        show.sound("neigh", delay=0.7)
        finale.rouse(show)


TABLE = WarTable
