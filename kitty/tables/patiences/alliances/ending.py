"""A lost game of Alliances from close by: the marquee is full, and the rest of the queue waits in the rain."""

from functools import partial

from kitty.core.setup import Player
from kitty.games.patiences.alliances import MOST_LEFT
from kitty.tables import finale
from kitty.tables.cast.puppets import Figurine
from kitty.tables.patiences.alliances.signs import wet_count
from kitty.tables.seats import colour_of
from kitty.ui import theme
from kitty.ui.bends import jump, offset_of
from kitty.ui.layout import Sprite, spread
from kitty.ui.looks import Art, Look, Panel, group
from kitty.ui.moods import Mood
from kitty.ui.puppet import Expression
from kitty.ui.show import Show

CANOPIES = ("#F08A5C", "#9674C6", theme.PINK)
DELAY, DROPS = 0.5, 9
QUEUE, FLOOR, CARD = 192, 126, 88
"""Where the wet cards stand, from the middle of the picture, and how wide they are."""


def _walking(face: str) -> Look:
    return group(Art(f"alliances/{face}", CARD), (Art("alliances/feet", CARD * 0.8), 0, CARD * 0.69))


def _close_up() -> Look:
    return group(
        Panel(1272, 624, theme.WHITE, 26),
        Art("alliances/close-up", 1244),
        *((_walking("dry"), x, FLOOR) for x in spread(MOST_LEFT, -301, 92)),
    )


def _sheltering(player: Player) -> Look:
    return group(
        Panel(190, 266, None),
        (Art("alliances/umbrella", 236), 0, -156),
        Figurine(190, player, colour_of(player), expression=Expression(Mood.SORRY)),
        (Art("alliances/handle", 48), -11, 54),
    )


def _falling(drop: Sprite, share: float) -> Sprite:
    return drop._replace(y=drop.y + 130 * ((3 * share + offset_of(drop.id)) % 1))


def rain_on(show: Show, player: Player, outside: int) -> None:
    """The cloud counts them all, and the first few put up umbrellas."""
    x, y = finale.CENTRE
    show.time += DELAY
    show.sound("splash")
    show.animate("storm", lambda _: None, 0)
    show.put(Sprite("finale/close-up", _close_up(), x, y, finale.Z - 1))
    show.put(Sprite("finale/storm", wet_count(outside, 340), x + QUEUE, y - 200, finale.Z_HERO))
    show.put(Sprite("finale/usher", _sheltering(player), x + 492, y + 112, finale.Z_HERO))
    for nth, across in enumerate(spread(DROPS, x + QUEUE, 34)):
        drop = Sprite(f"finale/drop/{nth}", Art("alliances/drop", 24), across, y - 140, finale.Z)
        show.animate(drop.id, partial(_falling, drop), finale.LENGTH - DELAY, wait=False)
    show.time -= DELAY
    for nth, across in enumerate(spread(len(CANOPIES), x + QUEUE, 122)[:outside]):
        canopy = Art("alliances/canopy", 118, CANOPIES[nth]), -2, -84
        wet = group(Panel(CARD, CARD, None), canopy, _walking("soaked"))
        id = finale.reveal(show, wet, (across, y + FLOOR), DELAY + 0.1 * nth, z=finale.Z_HERO)
        show.react(id, jump(10, 2), 0.8, DELAY + 0.7 + 0.15 * nth)
