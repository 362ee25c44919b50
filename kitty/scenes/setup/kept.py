"""Every party's game in progress, and those that were put away."""

from functools import partial

from kitty.core.text import plural, text
from kitty.family import results
from kitty.family.chairs import as_now
from kitty.family.kept_games import Summary
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.common.new_games import free_play
from kitty.tables.seats import portrait
from kitty.ui import theme
from kitty.ui.layout import Layout, Press, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Panel, group
from kitty.ui.widgets import lay_pager

TITLE = text("Our kept games")
COLUMNS, ROWS = 3, 3


class KeptScene(BoxScene):
    greeting = TITLE

    def __init__(self, box: Box, game_id: str) -> None:
        super().__init__(box)
        self.games, self._page = box.storage.games.summaries(game_id), 0

    def compose(self, layout: Layout) -> None:
        self.heading(layout, TITLE)
        first = self._page * COLUMNS * ROWS
        for place, game in enumerate(self.games[first:][: COLUMNS * ROWS]):
            players = as_now(self.box.family, game.players)
            faces = (
                (portrait(player, seat, 84), x, -38)
                for seat, (player, x) in enumerate(
                    zip(players, spread(len(players), 0, 90, 280), strict=True)
                )
            )
            state = text("Under way") if game.place is None else text("Put away")
            words = text("{before}, {after}", before=state, after=plural("{n} move", "{n} moves", game.moves))
            fill = theme.WHITE if game.place is None else theme.SAND
            look = group(Panel(390, 186, fill, 26, shadow=True), *faces, (Label(words, 24, width=360), 0, 50))
            at = spread(COLUMNS, 640, 408)[place % COLUMNS], spread(ROWS, 404, 202)[place // COLUMNS]
            layout.offer(
                Press(
                    layout.add(f"kept/{first + place}", look, *at), partial(self._take_up, game), glow=False
                )
            )
        lay_pager(layout, self._page, -(-len(self.games) // (COLUMNS * ROWS)), 1150, 46, self._turn_to)

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _take_up(self, game: Summary) -> None:
        storage = self.box.storage
        match = (
            storage.games.load(game.slot)
            if game.place is None
            else results.take_back(storage, game.slot, game.place)
        )
        if match:
            self.box.open(free_play(match, game.slot))
