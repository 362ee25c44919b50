"""The end of a patience that does not come out: a gust of wind tosses the cards, ready for another go."""

from collections.abc import Iterable

from kitty.tables import finale
from kitty.ui import theme
from kitty.ui.bends import somersault
from kitty.ui.looks import Art
from kitty.ui.show import Show

LEAVES = [Art("scenery/parts/leaf", 40, tint) for tint in (theme.LEAF, theme.GINGER, theme.PINK)]


def breeze(show: Show, cards: Iterable[str]) -> None:
    show.sound("whoosh", delay=0.5)
    finale.parade(show, [*LEAVES, Art("friends/wind", 250)], 330, hop=24)
    finale.dance(show, cards, somersault(46), 0.9, 0.5)
    finale.rouse(show, 0.8)
