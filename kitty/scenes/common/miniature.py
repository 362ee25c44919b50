"""A small picture of a table, as a game would start."""

from kitty.core.game import DEALER, AnyGame
from kitty.core.match import Match
from kitty.tables.table import AREA, table_for
from kitty.ui.layout import Layout, Spot
from kitty.ui.looks import Zoomed


def lay_start(layout: Layout, game: AnyGame, screen: Spot, name: str = "start") -> None:
    match, table = Match(game, 0), Layout()
    while match.turn == (DEALER,):
        match.deal()
    table_for(game).lay(table, match.sight(None))
    zoom = screen.width / AREA.width
    for sprite in table.sprites.values():
        x, y = screen.x + (sprite.x - AREA.x) * zoom, screen.y + (sprite.y - AREA.y) * zoom
        layout.add(
            f"{name}/{sprite.id}",
            Zoomed(sprite.look, zoom),
            x,
            y,
            2 + sprite.z / 1000,
            angle=sprite.angle,
            alpha=sprite.alpha,
        )
