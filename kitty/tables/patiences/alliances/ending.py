"""A lost game of Alliances from close by: the marquee is full, and the rest of the queue waits in the rain."""

from functools import partial

from kitty.core.setup import Player
from kitty.tables import finale
from kitty.tables.cast.puppets import Figurine
from kitty.tables.patiences.alliances.signs import wet_count
from kitty.tables.plan import Plan
from kitty.tables.seats import colour_of
from kitty.ui import theme
from kitty.ui.bends import jump, offset_of
from kitty.ui.layout import Sprite
from kitty.ui.moods import Mood
from kitty.ui.puppet import Expression
from kitty.ui.show import Show

CANOPIES = ("#F08A5C", "#9674C6", theme.PINK)
DELAY, DROPS = 0.5, 9
PLAN = Plan("patiences/alliances-lost")


def _falling(drop: Sprite, share: float) -> Sprite:
    return drop._replace(y=drop.y + PLAN["fall"].height * ((3 * share + offset_of(drop.id)) % 1))


def rain_on(show: Show, player: Player, outside: int) -> None:
    """The cloud counts them all, and the first few put up umbrellas."""
    sorry = partial(Figurine, who=player, tint=colour_of(player), expression=Expression(Mood.SORRY))
    show.time += DELAY
    show.sound("splash")
    show.animate("storm", lambda _: None, 0)
    show.put(Sprite("finale/close-up", PLAN.look("close-up"), *PLAN["close-up"].at, finale.Z - 1))
    show.put(
        Sprite("finale/storm", wet_count(outside, PLAN["storm"].width), *PLAN["storm"].at, finale.Z_HERO)
    )
    show.put(Sprite("finale/usher", PLAN.look("usher", figure=sorry), *PLAN["usher"].at, finale.Z_HERO))
    for nth, spot in enumerate(PLAN.row("drop", DROPS)):
        drop = Sprite(f"finale/drop/{nth}", PLAN.look("drop"), *spot.at, finale.Z)
        show.animate(drop.id, partial(_falling, drop), finale.LENGTH - DELAY, wait=False)
    show.time -= DELAY
    for nth, spot in enumerate(PLAN.row("wet", len(CANOPIES))[:outside]):
        id = finale.reveal(show, PLAN.look("wet", CANOPIES[nth]), spot.at, DELAY + 0.1 * nth, z=finale.Z_HERO)
        show.react(id, jump(9, 2), 0.8, DELAY + 0.7 + 0.15 * nth)
