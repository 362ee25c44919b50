"""The two calls of Kitty's secret, each in front of the team that it is about: a megaphone, or a stop sign."""

from collections.abc import Sequence

from kitty.core.setup import Player
from kitty.core.text import Text, text
from kitty.games.cards.secret import Secret
from kitty.tables.cards.secret.seats import RIM, sofa_x
from kitty.tables.rebus import row
from kitty.tables.scenery import place
from kitty.tables.seats import colour_of, still_face
from kitty.ui import theme
from kitty.ui.layout import Point
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Look, Panel, Part, disc, group
from kitty.ui.svg import mix

MATS = tuple(place("tree-house", name) for name in ("left-call", "right-call"))
BADGE, ON_KNEES, OVER_HEADS = 80, 14, 142


def _has_mats(game: Secret) -> bool:
    """More teams leave room only for a badge between the partners."""
    return len(game.teams) == len(MATS)


def call_at(game: Secret, team: int) -> Point:
    if _has_mats(game):
        return MATS[team].at
    return sofa_x(game, team), RIM - (OVER_HEADS if game.setup.open_hands else ON_KNEES)


def _mat(team: int, ink: str, words: Text, *picture: Part) -> Look:
    _, _, width, height = MATS[team]
    return group(
        Panel(width, height, ink, 34, shadow=True),
        (Panel(width - 10, height - 16, mix(ink, theme.WHITE, 0.84), 30), 0, -3),
        *picture,
        (Label(words, 18, mix(ink, theme.INK, 0.4), width - 50, 24), 0, 37),
    )


def _badge(ink: str, picture: str) -> Look:
    return group(disc(BADGE, theme.CREAM, ink, 4, True), Art(picture, BADGE * 0.72))


def kitty_button(game: Secret, players: Sequence[Player], team: int, cue: Look) -> Look:
    """`cue` is what to look out for: the partner, making the sign."""
    ink = colour_of(players[team])
    if not _has_mats(game):
        return _badge(ink, "secret/megaphone")
    return _mat(team, ink, text("Kitty!"), (cue, -45, -19), (Art("secret/megaphone", 88), 43, -12))


def counter_button(game: Secret, players: Sequence[Player], team: int) -> Look:
    ink = colour_of(players[team])
    if not _has_mats(game):
        return _badge(ink, "signs/stop")
    partners = (players[seat] for seat in (team, game.partner(team)))
    pair = row(*(still_face(player, 54) for player in partners), gap=-12)
    return _mat(team, ink, text("Counter-Kitty!"), (pair, 40, -12), (Art("signs/stop", 72), -49, -12))
