"""The family's book: past evenings, and the tally between any two people."""

from functools import partial
from itertools import zip_longest

from kitty.core.text import text
from kitty.family.chairs import as_now
from kitty.family.people import PastEvening, Person
from kitty.games.catalogue import GAMES
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.common.tiles import cover
from kitty.scenes.family.past_games import PastGamesScene, day_of
from kitty.tables.cast.puppets import Head
from kitty.tables.seats import colour_of, name_of, portrait
from kitty.ui import theme
from kitty.ui.layout import Layout, Press, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Panel, disc, group
from kitty.ui.widgets import button, lay_pager

ON_A_PAGE = 3
LEFT, RIGHT = 420, 1046


class BookScene(BoxScene):
    greeting = text("The family's book")

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        self._page, self._pair = 0, box.family.members[:2]

    def compose(self, layout: Layout) -> None:
        nights = self.box.storage.evenings[::-1]
        self.heading(layout, self.greeting, 500)
        layout.add("left", Panel(810, 612, radius=26, shadow=True), LEFT, 398)
        layout.add("right", Panel(430, 612, radius=26, shadow=True), RIGHT, 398)
        if not nights:
            layout.add(
                "none",
                Label(text("Your games evenings will be kept here."), 28, theme.SOFT_INK, 600, 120),
                LEFT,
                398,
                1,
            )
        for row, night in enumerate(nights[self._page * ON_A_PAGE :][:ON_A_PAGE]):
            self._lay_night(layout, f"night/{row}", night, 200 + 198 * row)
        lay_pager(layout, self._page, -(-len(nights) // ON_A_PAGE), 1150, 46, self._turn_to)
        self._lay_tally(layout)
        games = partial(self.box.push, PastGamesScene(self.box))
        button(layout, "games", text("Last games"), 236, 46, games, icon="film", width=280, fill=theme.GOLD)

    def _lay_night(self, layout: Layout, id: str, night: PastEvening, y: float) -> None:
        layout.add(id, Panel(780, 186, theme.WHITE), LEFT, y, 1)
        layout.add(f"{id}/day", Label(day_of(night.day), 22, theme.SOFT_INK, 140), 110, y - 56, 2)
        players = as_now(self.box.family, night.players)
        games = [
            (game, won)
            for game, won in zip_longest(night.games, night.winners, fillvalue=())
            if game in GAMES
        ]
        for index, ((game, won), x) in enumerate(
            zip(games, spread(len(games), LEFT + 70, 104, 540), strict=True)
        ):
            layout.add(f"{id}/game/{index}", cover(str(game), 72), x, y - 64, 2)
            winners = [players[int(place)] for place in won if int(place) < len(players)]
            for place, (winner, across) in enumerate(
                zip(winners, spread(len(winners), 36, 18, 36), strict=True)
            ):
                layout.hang(f"{id}/game/{index}", f"winner/{place}", portrait(winner, 0, 40), across, 8, 1)
        for seat, x in enumerate(spread(len(players), LEFT, 130, 660)):
            player, cups = players[seat], night.cups[seat]
            prize = group(Art("prizes/cup", 30), (number(cups, 22), 24, 0))
            layout.add(
                f"{id}/{seat}",
                group(disc(80, theme.CREAM, colour_of(player), 4), Head(70, player), (prize, -10, 54)),
                x,
                y + 20,
                2,
            )
            if cups == max(night.cups):
                layout.hang(f"{id}/{seat}", "crown", Art("icons/crown", 36, theme.GLOW), 0, -38, 1)

    def _lay_tally(self, layout: Layout) -> None:
        family = self.box.family
        layout.add("ask", Label(text("Touch two people."), 26, width=390), RIGHT, 136, 1)
        for index, member in enumerate(family.members):
            fill = theme.GOLD if member in self._pair else theme.WHITE
            look = group(disc(88, fill, shadow=True), Head(74, member.player()))
            layout.add(f"member/{member.id}", look, RIGHT + (index % 4 - 1.5) * 100, 216 + index // 4 * 96, 1)
            layout.offer(
                Press(
                    f"member/{member.id}",
                    partial(self._pick, member),
                    glow=False,
                    name=name_of(member.player()),
                )
            )
        if len(self._pair) == 2:
            for one, other, x in zip(self._pair, self._pair[::-1], (RIGHT - 100, RIGHT + 100), strict=True):
                layout.add(
                    f"tally/{one.id}",
                    group(
                        Head(110, one.player()),
                        (number(family.wins(one.id, other.id), 56, theme.BERRY), 0, 104),
                    ),
                    x,
                    532,
                    1,
                )
            layout.add("cup", Art("prizes/cup", 60), RIGHT, 636, 1)

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _pick(self, member: Person) -> None:
        if member not in self._pair:
            self._pair = [*self._pair[-1:], member]
