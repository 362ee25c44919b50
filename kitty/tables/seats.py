"""How a player looks and is called, and where players sit."""

from dataclasses import replace
from math import cos, sin, tau

from kitty.core.game import Seat
from kitty.core.setup import (
    AIMING_LINE,
    COUNTING,
    HEAD_START,
    HINT_BUTTON,
    HINTS,
    STILL_PARTS,
    TAKE_BACKS,
    Player,
    plain_name,
)
from kitty.core.text import Text, text
from kitty.tables.cast.friends import Who, friend_of
from kitty.tables.cast.puppets import Figurine, Head, Sitter, Still
from kitty.ui import theme
from kitty.ui.layout import Point
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Look, Panel, Part, disc, group

ANIMAL_NAMES = {
    "cat": text("Cat"),
    "rabbit": text("Rabbit"),
    "bear": text("Bear"),
    "fox": text("Fox"),
    "frog": text("Frog"),
    "panda": text("Panda"),
    "owl": text("Owl"),
    "mouse": text("Mouse"),
}
HELP_SIGNS = {
    TAKE_BACKS: ("undo", text("Take-backs")),
    HINT_BUTTON: ("hint", text("The hint button")),
    HINTS: ("paw", text("A hint every turn")),
    COUNTING: ("sum", text("Let me count")),
    STILL_PARTS: ("pause", text("Parts wait for me")),
    AIMING_LINE: ("aim", text("Aiming line")),
    HEAD_START: ("clock", text("More time to slap")),
}
BADGE_HEIGHT, BADGE_FACE = 64, 80
FACE_READ = 56
"""From this size, the mood of a face can be read."""


def name_of(player: Player) -> Text:
    """The voice cannot read a typed name, so it calls people by their animal, and friends by their own name."""
    if player.mate:
        return text("{one} and {other}", one=name_of(player.people[0]), other=name_of(player.mate))
    friend, name = friend_of(player), plain_name(player.name)
    usual = friend.name if friend else ANIMAL_NAMES[player.animal]
    return text("{name}", name=name, aloud=usual) if name else usual


def colour_of(player: Player) -> str:
    return theme.SEAT_COLOURS[player.colour]


def still_face(who: Who, size: float) -> Look:
    """For a piece or a sign."""
    return Still(Head(size, who))


def face_of(player: Player, seat: Seat, size: float) -> Look:
    if not player.mate:
        return Head(size, player, role=seat)
    first, second = (Head(size * 0.76, person, role=seat) for person in player.people)
    return group(
        Panel(size, size, None), (second, size * 0.24, -size * 0.12), (first, -size * 0.2, size * 0.14)
    )


def _is_stood_in_for(player: Player) -> bool:
    return not player.is_human and not friend_of(player)


def _computer_sign(size: float) -> Look:
    return group(disc(size, theme.INK, theme.WHITE, 1.5), Art("icons/computer", size * 0.68, theme.WHITE))


def portrait(player: Player, seat: Seat, size: float) -> Look:
    """A small one is only a signature, and keeps still."""
    face = face_of(player, seat, size * 0.88) if size >= FACE_READ else still_face(player, size * 0.8)
    parts: list[Look | Part] = [disc(size, theme.CREAM, colour_of(player), size / 18), face]
    if _is_stood_in_for(player):
        parts.append((_computer_sign(size * 0.36), size * 0.34, size * 0.33))
    return group(*parts)


def _dressed_alike(team: Player) -> list[Player]:
    return [replace(person, colour=team.colour) for person in team.people]


def figure(player: Player, seat: Seat, width: float) -> Look:
    if not player.mate:
        return Figurine(width, player, colour_of(player), role=seat, shadow=True)
    first, second = (figure(person, seat, width * 0.8) for person in _dressed_alike(player))
    return group(
        Panel(width, width * 1.4, None),
        (second, width * 0.26, width * 0.06),
        (first, -width * 0.22, width * 0.14),
    )


def seated(player: Player, seat: Seat, width: float) -> Look:
    """To put in a saddle or a car, or on a plank."""
    if not player.mate:
        return Sitter(width, player, colour_of(player), role=seat)
    first, second = (seated(person, seat, width * 0.8) for person in _dressed_alike(player))
    return group(
        Panel(width, width * 1.24, None),
        (second, width * 0.26, width * 0.08),
        (first, -width * 0.22, width * 0.12),
    )


def badge(player: Player, seat: Seat, lit: bool, score: int | str | None, width: float) -> Look:
    """The head is larger than the badge, and looks out over its end."""
    ink = theme.WHITE if lit else theme.INK
    left, right = (92 if player.mate else 76) - width / 2, width / 2 - (14 if score is None else 58)
    parts: list[Part] = [(disc(BADGE_HEIGHT + 6, theme.CREAM, colour_of(player), 4), 35 - width / 2, 0)]
    if right - left >= 50:
        name = Label(name_of(player), 22 if right - left > 90 else 18, ink, right - left, 56, is_a_name=True)
        parts.append((name, (left + right) / 2, 0))
    is_narrow = width < 140
    parts.append(
        (face_of(player, seat, 68 if is_narrow else BADGE_FACE), 35 - width / 2, -3 if is_narrow else -7)
    )
    if _is_stood_in_for(player):
        parts.append((_computer_sign(24), (12 if is_narrow else 62) - width / 2, 23))
    if score is not None:
        digits = number(score, 28 if len(str(score)) < 3 else 21, colour_of(player))
        parts.append((group(disc(48, theme.WHITE), digits), width / 2 - (25 if is_narrow else 32), 0))
    return group(
        Panel(width, BADGE_HEIGHT, colour_of(player) if lit else theme.CREAM, 32, shadow=True), *parts
    )


def ring(count: int, centre: Point, across: float, down: float) -> list[Point]:
    """Seats round an oval with these half-axes: the first at the bottom, the next on its left."""
    turns = [tau * seat / count for seat in range(count)]
    return [(centre[0] - across * sin(turn), centre[1] + down * cos(turn)) for turn in turns]
