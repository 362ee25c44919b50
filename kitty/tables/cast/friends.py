"""The computer's eight characters, and who a player is seen to be."""

from collections.abc import Mapping
from typing import NamedTuple

from kitty.core.setup import Player
from kitty.core.text import Text, text
from kitty.ui.moods import Mood

Who = Player | str
"""A player, or an animal that is nobody and wears nothing."""


class Manner(NamedTuple):
    """The moods that a friend goes through, one after the other."""

    lucky: tuple[Mood, ...]
    unlucky: tuple[Mood, ...]
    cheering: tuple[Mood, ...]
    """When a person gains, at no cost to the friend."""
    dreading: tuple[Mood, ...]
    """When a person loses, and the friend gains nothing."""


class Friend(NamedTuple):
    """What it always wears is `assets/art/cast/<animal>-friend.svg`."""

    name: Text
    coat: Mapping[str, str]
    """The colours that it has instead of its animal's."""
    manner: Manner


def _manner(*reactions: str) -> Manner:
    return Manner(*(tuple(Mood[name.upper()] for name in reaction.split()) for reaction in reactions))


GIGGLY = _manner("giggling", "surprised hiding", "giggling clapping", "surprised")
SLEEPY = _manner("glad asleep", "calm sorry", "asleep surprised clapping", "asleep surprised")
SHY = _manner("surprised giggling", "hiding sorry", "calm clapping", "hiding")
BOUNCY = _manner("glad giggling", "surprised sorry", "cheering", "surprised hiding")
KIND = _manner("glad", "sorry", "clapping glad", "hiding sorry")
BOLD = _manner("glad proud", "surprised", "surprised cheering", "surprised")
SLY = _manner("proud giggling", "hiding thinking", "thinking clapping", "surprised hiding")
WISE = _manner("proud", "surprised thinking", "clapping", "surprised sorry")

FRIENDS = {
    "rabbit": Friend(
        text("Pompon"), {"#EFE4F1": "#F2C98E", "#E2D3E6": "#E5B273", "#D8C5DD": "#D9A262"}, GIGGLY
    ),
    "bear": Friend(
        text("Nougat"),
        {"#BC8450": "#E4EEF7", "#A9713F": "#B9CFE4", "#A06A3A": "#A9C2DB", "#F6DDB8": "#FFFFFF"},
        SLEEPY,
    ),
    "mouse": Friend(
        text("Praline"),
        {"#BCC1D3": "#C99878", "#A5AABF": "#B07C5C", "#A0A5BB": "#A87454", "#E9EBF3": "#F8E6D2"},
        SHY,
    ),
    "frog": Friend(
        text("Mambo"),
        {"#7CC65F": "#4FC3D9", "#5FAB4C": "#2FA0BC", "#3F8438": "#1F7890", "#D6EFA8": "#D5F4F7"},
        BOUNCY,
    ),
    "panda": Friend(text("Tofu"), {"#4B4050": "#96552F"}, KIND),
    "cat": Friend(text("Domino"), {"#5F5872": "#8A5A44", "#4B4560": "#70452F"}, BOLD),
    "fox": Friend(text("Zigzag"), {"#F0733A": "#93A0B8", "#E8622F": "#76849F"}, SLY),
    "owl": Friend(
        text("Plume"),
        {"#9674C6": "#B98A55", "#7F5DB0": "#94683A", "#D9C8F0": "#F3E2C7", "#F4E9FB": "#FFF8EC"},
        WISE,
    ),
}
"""By animal, the weakest first."""


def friend_of(who: Who) -> Friend | None:
    """A computer that stands in for a person is still that person."""
    if isinstance(who, str) or who.is_human or who.person is not None:
        return None
    return FRIENDS[who.animal]


def animal_of(who: Who) -> str:
    return who if isinstance(who, str) else who.animal
