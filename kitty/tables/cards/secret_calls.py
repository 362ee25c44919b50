"""The two calls of Kitty's secret as buttons: shout that your partner has four alike, or stop a team that has."""

from collections.abc import Sequence

from kitty.core.text import Text, text
from kitty.games.cards.secret import Secret
from kitty.tables.rebus import row
from kitty.tables.seats import colour
from kitty.ui import theme
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Look, Panel, Part, group

WIDTH, NARROW, HEIGHT = 152, 116, 120


def _button(ink: str, words: Text, width: float, *picture: Part) -> Look:
    return group(
        Panel(width, HEIGHT, theme.CREAM, 24, ink, 3, shadow=True),
        *picture,
        (Label(words, 17, ink, width - 14, 28), 0, 41),
    )


def _pair(game: Secret, team: int, size: float) -> Look:
    animals = (game.setup.players[seat].animal for seat in (team, game.partner(team)))
    return row(*(Art(f"animals/{animal}", size) for animal in animals), gap=-size / 8)


def kitty_button(team: int, cue: Look) -> Look:
    """`cue` is what to look out for: the partner, making the sign."""
    return _button(
        colour(team), text("Kitty!"), WIDTH, (cue, -30, -16), (Art("secret/megaphone", 58), 38, -8)
    )


def counter_button(game: Secret, teams: Sequence[int]) -> Look:
    """Against the only rivals, or to ask which."""
    stop = Art("signs/stop", 54), 41, -12
    size = 44 if len(teams) == 1 else 84 / len(teams) - 4
    pairs = (
        (_pair(game, team, size), -29.0, -13 + size * (nth - (len(teams) - 1) / 2))
        for nth, team in enumerate(teams)
    )
    ink = colour(teams[0]) if len(teams) == 1 else theme.SOFT_INK
    return _button(ink, text("Counter-Kitty!"), WIDTH, *pairs, stop)


def rival_button(game: Secret, team: int) -> Look:
    """One of several teams that can be stopped."""
    return _button(
        colour(team), text("Counter!"), NARROW, (_pair(game, team, 52), 0, -28), (Art("signs/stop", 38), 0, 9)
    )
