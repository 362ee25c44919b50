"""How the animals of Kitty's secret sit: partners on one sofa of their colour, with their cards in one paw."""

from functools import cache

from kitty.core.game import Seat
from kitty.core.setup import Player
from kitty.games.cards.secret import Secret
from kitty.tables.cast.faces import features_of, line, oval
from kitty.tables.scenery import place
from kitty.ui import theme
from kitty.ui.layout import Point, spread
from kitty.ui.looks import CardArt, Drawing, Look
from kitty.ui.svg import mix

TOP = place("tree-house", "table")
RIM = TOP.y - TOP.height / 2
SOFAS = {2: (430, 660, 1.16), 3: (356, 380, 1.04), 4: (290, 292, 0.9)}
"""For so many teams: a sofa's width, the step from one to the next, and the size of those who sit on it."""


def sofa_x(game: Secret, team: int) -> float:
    return spread(len(game.teams), TOP.x, SOFAS[len(game.teams)][1])[team]


def seat_at(game: Secret, seat: Seat) -> Point:
    """Of the head."""
    (width, _, zoom), team = SOFAS[len(game.teams)], game.side_of(seat)
    return sofa_x(game, team) + width * (-0.21 if seat == team else 0.21), RIM - 92 * zoom


def back(tint: str, width: float) -> CardArt:
    return CardArt("secret/back", width, tint, shadow=True)


@cache
def torso(tint: str) -> Look:
    return Drawing(
        f'<path d="M10 96Q4 10 34 4H66Q100 8 94 96Z" fill="{tint}"/>'
        + oval(50, 10, 25, 11, mix(tint, theme.INK, 0.35)),
        100,
        96,
    )


@cache
def arm(player: Player, tint: str) -> Look:
    """The one that holds the cards, with its elbow on the table. The other is free to make signs."""
    fur = features_of(player).fur
    edge = mix(fur, theme.INK, 0.45)

    def paw(more: float, ink: str) -> str:
        fingers = (line(path, ink, 8 + 2 * more) for path in ("M53 55l2 -10", "M58 57l6 -9", "M60 61l9 -6"))
        return oval(56, 59, 11 + more, 9 + more, ink) + "".join(fingers)

    return Drawing(
        line("M29 14Q15 34 15 54Q17 63 40 61", mix(tint, theme.INK, 0.35), 18)
        + paw(1.4, edge)
        + paw(0, mix(fur, theme.WHITE, 0.18))
        + line("M59 47l-2 5M66 52l-4 3", edge, 1.3)
        + line("M44 54v14", mix(tint, theme.WHITE, 0.55), 6),
        120,
        72,
    )
