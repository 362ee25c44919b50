"""The games that suit everyone at an evening, to pick from."""

from collections.abc import Callable, Sequence
from functools import partial

from kitty.core.text import text
from kitty.family.chairs import Chair, ids_in
from kitty.family.evening import seats
from kitty.family.party import YOUNGEST_GAMES, Party
from kitty.family.people import LITTLE
from kitty.games.catalogue import GAMES, Entry
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.common.tiles import ON_A_PAGE, Tile, corner_sign, lay_tiles
from kitty.ui import theme
from kitty.ui.layout import Layout, Spot
from kitty.ui.looks import Look
from kitty.ui.widgets import lay_pager


def for_tonight(box: Box, entrants: Sequence[Chair]) -> list[Entry]:
    """Those that the youngest can follow come first, and then those for which she needs an older partner."""
    party = Party.of(box.family, ids_in(entrants))
    games = [entry for entry in GAMES.values() if seats(entry, entrants) and party.suits(entry)]
    return sorted(games, key=lambda entry: entry.age > max(YOUNGEST_GAMES, party.youngest or LITTLE))


class PickerScene(BoxScene):
    greeting = text("Which game?")

    def __init__(self, box: Box, entrants: Sequence[Chair], pick: Callable[[Entry], object]) -> None:
        super().__init__(box)
        self.games, self._count, self._pick = for_tonight(box, entrants), len(entrants), pick
        self._page = 0

    def compose(self, layout: Layout) -> None:
        self.heading(layout, self.greeting)
        page = self.games[self._page * ON_A_PAGE :][:ON_A_PAGE]
        lay_tiles(
            layout,
            [Tile(entry, partial(self._pick, entry), self.sign(entry)) for entry in page],
            Spot(640, 352, 1260, 530),
        )
        lay_pager(layout, self._page, -(-len(self.games) // ON_A_PAGE), 1150, 46, self._turn_to)

    def _turn_to(self, page: int) -> None:
        self._page = page

    def sign(self, entry: Entry) -> Look | None:
        return corner_sign("team", theme.BLUE, 40) if self._count > entry.max_players else None
