"""The scores of Kitty's secret: a star for each point on a team's way to the cup."""

from collections.abc import Sequence

from kitty.core.setup import Player
from kitty.games.cards.secret import GOAL, Secret
from kitty.tables.cards.secret.seats import sofa_x
from kitty.tables.scenery import place
from kitty.tables.seats import colour_of, still_face
from kitty.ui import theme
from kitty.ui.layout import Layout, spread
from kitty.ui.looks import Art, Look, Panel, Part, disc, group

WALL = place("tree-house", "scores")
LONG, SHORT = 500, 288
UNWON = "#E3CDAA"


def _star(ink: str, is_won: bool, size: float) -> Look:
    return Art("icons/star", size, ink if is_won else UNWON)


def _heads(game: Secret, players: Sequence[Player], team: int, size: float, x: float) -> list[Part]:
    pair = zip((team, game.partner(team)), spread(2, x, size * 0.94), strict=True)
    return [(still_face(players[seat], size), across, 0) for seat, across in pair]


def _board(ink: str, width: float, *parts: Part) -> Look:
    return group(Panel(width, WALL.height, theme.CREAM, WALL.height / 2, ink, 4, shadow=True), *parts)


def lay_scores(layout: Layout, game: Secret, players: Sequence[Player], scores: Sequence[int]) -> None:
    """Two teams race from either side to one cup. More have a short board and a cup each."""
    inks = [colour_of(players[team]) for team in game.teams]
    if len(scores) == 2:
        for team, way in enumerate((1, -1)):
            xs = spread(GOAL, 46 * way, 35 * way)
            stars = ((_star(inks[team], nth < scores[team], 37), x, 0.0) for nth, x in enumerate(xs))
            look = _board(inks[team], LONG, *_heads(game, players, team, 52, -186 * way), *stars)
            layout.add(f"tally/{team}", look, WALL.x - way * (LONG / 2 + 30), WALL.y, 0.4)
        cup = group(disc(84, theme.CREAM, theme.WOOD, shadow=True), Art("prizes/cup", 66))
        layout.add("cup", cup, WALL.x, WALL.y + 4, 0.45)
        return
    places = [(x, y) for y in (-13.0, 13.0) for x in spread(GOAL // 2, 26, 27)]
    for team, x in enumerate(sofa_x(game, team) for team in game.teams):
        stars = ((_star(inks[team], nth < scores[team], 28), *at) for nth, at in enumerate(places))
        look = _board(
            inks[team], SHORT, *_heads(game, players, team, 46, -89), *stars, (Art("prizes/cup", 42), 114, 0)
        )
        layout.add(f"tally/{team}", look, x, WALL.y, 0.4)
