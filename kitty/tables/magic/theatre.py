"""The little stage: the magician behind a table, the audience in front, and the ways that cards lie."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kitty.core.cards import PACK
from kitty.core.setup import Player
from kitty.core.text import Text
from kitty.tables.cast.faces import features_of, head
from kitty.tables.cast.friends import Who
from kitty.tables.cast.puppets import Animal
from kitty.tables.plan import Plan
from kitty.tables.props import PURR, enliven
from kitty.tables.seats import portrait
from kitty.ui import theme
from kitty.ui.bends import drift
from kitty.ui.layout import Layout, Point, Spot
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Look, Panel, disc, group
from kitty.ui.widgets import pill

THEATRE = Plan("magic/theatre")
MIDDLE, TABLE_Y = THEATRE["middle"].at
PERFORMER = THEATRE["performer"].at
PAWS = {id: THEATRE[id].at for id in THEATRE.names("hand/")}
Z_BEHIND, Z_PAW = THEATRE.z("behind"), 140
Z_ROOM, Z_TAG, Z_SIGN = 8, 90, 95
"""Of a card's empty place, of what is written on a card, and of what points one out."""
ROOM = 860
"""From the first card of a row to the last, at most."""


class Place(NamedTuple):
    x: float
    y: float
    width: float = 100
    z: float = 10
    angle: float = 0


@dataclass(frozen=True)
class Magician(Animal):
    """The top hat takes the place of her own."""

    box = (200, 200)

    def drawing(self) -> str:
        return (
            '<image href="magic/cape.svg" width="200"/>'
            f'<g transform="translate(41 41) scale(1.18)">{head(self.who, self.expression, is_dressed=False)}</g>'
            '<image href="magic/top-hat.svg" x="59" y="12" width="82" transform="rotate(6 100 70)"/>'
        )


def performer_of(magician: Player) -> Who:
    return magician if magician.is_human else "kitty"


def paw(who: Who, width: float = 72, is_cuffed: bool = False) -> Art:
    return Art("magic/cuffed-paw" if is_cuffed else "magic/paw", width, features_of(who).fur, shadow=True)


def lay_performer(layout: Layout, player: Player, cloth: str, is_blindfolded: bool = False) -> None:
    who = performer_of(player)
    THEATRE.put(layout, "performer", Magician(THEATRE["performer"].width, who, role=0))
    if not player.is_human:
        enliven(layout, "performer", poke=PURR)
    if is_blindfolded:
        x, y = THEATRE["blindfold"].at
        eyes = x, y + (features_of(who).eye_y - 54) * 1.58
        THEATRE.put(layout, "blindfold", THEATRE.look("blindfold"), at=eyes)
    THEATRE.lay(layout, "table", cloth)
    for id in PAWS:
        look = paw(who, THEATRE[id].width, is_cuffed=True)
        layout.add(id, look, *THEATRE[id].at, THEATRE.z(id), angle=180, loop=drift(2, 2, 7))


def hold(layout: Layout, held: Spot) -> None:
    """The magician's paws are on each side of something."""
    for id, side in zip(PAWS, (-1, 1), strict=True):
        x = held.x + side * held.width / 2
        layout.sprites[id] = layout.sprites[id]._replace(x=x, y=held.y, z=Z_PAW, angle=180 + side * 70)


def seat_of(seat: int) -> Point:
    return THEATRE[f"audience/{seat}"].at


def lay_audience(layout: Layout, players: Sequence[Player]) -> None:
    for seat in range(1, len(players)):
        id = f"audience/{seat}"
        THEATRE.put(layout, id, portrait(players[seat], seat, THEATRE[id].width))


def lay_pill(
    layout: Layout, plan: Plan, name: str, words: Text, icon: str, fill: str, id: str | None = None
) -> str:
    return plan.put(layout, name, pill(words, icon, *plan[name].size, fill), id)


def sign(icon: str, fill: str, width: float = 46) -> Look:
    """Says what a card is to the trick."""
    return group(disc(width, fill, theme.WHITE, 3), Art(f"icons/{icon}", width * 0.62, theme.WHITE))


def chip(value: int | str, fill: str = theme.GOLD, size: float = 44) -> Look:
    return group(disc(size, fill, theme.WHITE, 2), number(value, size * 0.58))


def working(written: str, width: float = 270) -> Look:
    return group(Panel(width, 60, theme.CREAM, 30), number(written, 30))


def single(plan: Plan, name: str) -> Place:
    return Place(*plan[name][:3], plan.z(name))


def stack(count: int, top: Spot) -> list[Place]:
    return [Place(top.x + depth * 0.4, top.y + depth * 0.4, top.width, 50 - depth) for depth in range(count)]


def row(plan: Plan, name: str, count: int, at: Point | None = None) -> list[Place]:
    """Each card is over the one before. `at` moves the whole row."""
    (x, y), (to_x, to_y) = plan[name].at, at or plan[name].at
    return [
        Place(spot.x + to_x - x, spot.y + to_y - y, spot.width, plan.z(name) + nth)
        for nth, spot in enumerate(plan.row(name, count, ROOM))
    ]


def two_rows(count: int) -> list[Place]:
    """A whole pack, to be read like a page: the top card comes first."""
    spots = [spot for line in THEATRE.names("spread/") for spot in THEATRE.row(line, len(PACK) // 2)]
    return [Place(*spot[:3], THEATRE.z("spread/0") + nth) for nth, spot in enumerate(spots[:count])]
