"""The button that moves a trick on, with a picture of what is about to be done."""

from collections.abc import Callable

from kitty.core.text import Text
from kitty.tables.cast.faces import features_of
from kitty.tables.cast.friends import Who
from kitty.tables.magic.theatre import THEATRE, paw
from kitty.tables.pack import face
from kitty.tables.seats import still_face
from kitty.ui import theme
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Look, Zoomed, disc, group

Cue = Callable[[Who], Look]
"""It is given whoever is to act."""
BACK = Art("cards/back", 24)


def onwards(_: Who) -> Look:
    return Art("icons/right", 42, theme.GREEN)


def agreed(_: Who) -> Look:
    return Art("icons/check", 42, theme.GREEN)


def eyes_shut(who: Who) -> Look:
    return group(still_face(who, 62), (Art("magic/blindfold", 60), 0, 4))


def question(_: Who) -> Look:
    return group((face("QH", 32), -13, 0), (number("?", 46, theme.BERRY), 18, 0))


def behind(who: Who) -> Look:
    return group(Art("magic/turned-back", 64, features_of(who).fur), (BACK, 0, 15))


def mixed(_: Who) -> Look:
    return group(Art("icons/again", 64, theme.GREEN), BACK)


def dealt(who: Who) -> Look:
    return group(*((BACK, x, 6.0) for x in (-17.0, 0.0, 17.0)), (paw(who, 26), 14, 18))


def wand(_: Who) -> Look:
    return Art("icons/wand", 46, theme.PLUM)


def cue_button(words: Text, picture: Look) -> Look:
    return THEATRE.look(
        "go", words=words, picture=Zoomed(group(disc(76, theme.CREAM, theme.GREEN, 3), picture), 64 / 76)
    )
