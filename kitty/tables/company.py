"""How the friends keep people company. They know only what the whole table has seen, and play never waits for them."""

from collections.abc import Sequence
from itertools import cycle, islice
from math import sin, tau

from kitty.core.fortune import Shift
from kitty.core.game import Seat
from kitty.core.setup import Player, people_in
from kitty.tables.cast.faces import features_of, line, oval
from kitty.tables.cast.friends import Manner, friend_of
from kitty.tables.cast.puppets import Head, Still
from kitty.tables.finale import Z_HERO, reveal
from kitty.tables.seats import colour_of
from kitty.tables.table import AnyTable
from kitty.ui import theme
from kitty.ui.layout import STAGE, Sprite, spread
from kitty.ui.looks import Drawing, Look, Panel, group
from kitty.ui.moods import FEELING, Feeling, Mood
from kitty.ui.puppet import Expression
from kitty.ui.show import Show
from kitty.ui.svg import mix

PAIR, PAIR_Y, MOST_PAIRS = (228, 84), 578, 3
MEETING, SHAKING = 0.6, 2.0
"""Seconds until the paws meet, and for which they go up and down."""


def manners(table: AnyTable) -> dict[Seat, Manner]:
    """Of the friends at this table."""
    friends = ((seat, friend_of(player)) for seat, player in enumerate(table.players))
    return {seat: friend.manner for seat, friend in friends if friend and seat not in table.kittys_seats}


def reactions(table: AnyTable, shift: Shift) -> dict[Seat, tuple[Mood, ...]]:
    """A friend minds its own fortune first, and then the people's."""
    gained, lost = (any(table.players[seat].is_human for seat in seats) for seats in shift)
    moods = {}
    for seat, manner in manners(table).items():
        if seat in shift.gainers or seat in shift.losers:
            moods[seat] = manner.unlucky if seat in shift.losers else manner.lucky
        elif gained != lost:
            moods[seat] = manner.cheering if gained else manner.dreading
    return moods


def go_through(show: Show, seat: Seat, moods: Sequence[Mood], delay: float) -> None:
    """All begin at once, since the show may end meanwhile, and each hides the next until it has passed."""
    for nth, mood in reversed(list(enumerate(moods, 1))):
        show.stir(Feeling(seat, mood, FEELING * (nth / len(moods)) ** 2), delay)


def shake_paws(show: Show, table: AnyTable) -> None:
    """At the foot of the finale's medallion, as a part of the finale."""
    friends = [table.players[seat] for seat in manners(table)]
    people = [(person, colour_of(seat)) for seat in table.players for person in people_in([seat])]
    count = min(MOST_PAIRS, max(len(friends), len(people))) if friends and people else 0
    pairs = islice(zip(cycle(people), cycle(friends)), count)
    for x, ((person, ink), friend) in zip(spread(count, STAGE.x, PAIR[0] + 8), pairs, strict=True):
        faces = (
            (Still(Head(74, who, expression=Expression(mood))), across, 0.0)
            for who, mood, across in ((person, Mood.CALM, -72.0), (friend, Mood.GLAD, 72.0))
        )
        reveal(show, Panel(*PAIR, theme.CREAM, 42, shadow=True), (x, PAIR_Y), MEETING, z=Z_HERO + 2)
        paws = reveal(show, _paws(person, ink, friend), (x, PAIR_Y + 16), MEETING, z=Z_HERO + 3)
        reveal(show, group(Panel(*PAIR, None), *faces), (x, PAIR_Y), MEETING, z=Z_HERO + 4)
        show.react(paws, _shake, SHAKING, MEETING + 0.3)


def _shake(paws: Sprite, share: float) -> Sprite:
    return paws._replace(y=paws.y + 8 * sin(tau * 5 * share))


def _paws(person: Player, ink: str, friend: Player) -> Look:
    sleeves = line("M10 14L44 24", ink, 18) + line("M110 14L76 24", colour_of(friend), 18)
    furs = ((67, features_of(friend).fur), (53, features_of(person).fur))
    paws = "".join(
        oval(x, 24, 15, 14, mix(fur, theme.INK, 0.45)) + oval(x, 24, 13, 12, fur) for x, fur in furs
    )
    return Drawing(sleeves + paws + line("M58 19h8M58 28h8", theme.SOFT_INK, 2), 120, 44)
