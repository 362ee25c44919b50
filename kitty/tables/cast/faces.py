"""Eyes, brows and a mouth for each mood, drawn on the bare heads of `assets/art/cast`, which are 100 wide."""

import re
from typing import NamedTuple

from kitty.tables.cast.friends import Who, animal_of, friend_of
from kitty.ui import svg
from kitty.ui.moods import Mood
from kitty.ui.puppet import Expression
from kitty.ui.theme import CORNFLOWER, INK, PLUM, WHITE

THROAT, TONGUE, BEAK = "#8C2F4B", "#F78FA7", "#F08A2C"


class Features(NamedTuple):
    fur: str
    eye_x: float
    """From the middle."""
    eye_y: float
    pupil: float
    mouth_y: float
    lid: str
    socket: tuple[float, str] | None = None
    lash: str = INK
    mouth: float = 1
    """How wide, against the others'."""
    has_beak: bool = False
    hat: tuple[float, float] = (35, 54)
    """Where a hat's brim comes down to, and how wide the hat is."""


FEATURES = {
    "kitty": Features("#F5A14B", 17, 56, 5.2, 72, "#F5A14B"),
    "cat": Features("#5F5872", 19, 54, 4.8, 72, "#5F5872", (8.2, "#DDF2A0"), WHITE),
    "rabbit": Features("#E2D3E6", 15, 63, 4.7, 77.5, "#EFE4F1", mouth=0.95, hat=(49, 56)),
    "bear": Features("#A9713F", 18, 51, 4.9, 72, "#BC8450"),
    "fox": Features("#F0733A", 17, 52, 4.9, 79, "#F0733A", mouth=0.9),
    "frog": Features("#7CC65F", 22, 31, 6.2, 64, "#7CC65F", (12, WHITE), mouth=1.7, hat=(23, 44)),
    "panda": Features("#4B4050", 18, 54, 3.9, 74, "#4B4050", (6.4, WHITE), WHITE),
    "owl": Features("#9674C6", 18, 54, 7, 63, "#F4E9FB", (13, "#FFD05B"), has_beak=True),
    "mouse": Features("#A5AABF", 15, 59, 4.7, 79, "#BCC1D3", mouth=0.9, hat=(44, 54)),
    "pig": Features("#FFC7D4", 20, 53, 5, 79, "#FFC7D4", mouth=0.95),
}
HATS = frozenset(path.stem for path in (svg.ART / "hats").glob("*.svg"))
HEADROOM = 22
"""How far a hat may rise above a head's box."""
SMILING_EYES = (Mood.CHEERING, Mood.GIGGLING, Mood.CLAPPING)
SHUT_EYES = (Mood.ASLEEP, Mood.PROUD, Mood.HIDING, Mood.BLOWING)


def in_coat(who: Who, body: str) -> str:
    """A drawing of an animal, or a colour of it, in a friend's own fur."""
    friend = friend_of(who)
    return (
        re.sub("|".join(friend.coat), lambda old: friend.coat[old[0]], svg.expand(body)) if friend else body
    )


def features_of(who: Who) -> Features:
    features = FEATURES[animal_of(who)]
    return features._replace(fur=in_coat(who, features.fur), lid=in_coat(who, features.lid))


def attire(who: Who) -> str:
    """What is worn over the face: a friend's own things, or a person's hat."""
    if friend_of(who):
        return f'<image href="cast/{animal_of(who)}-friend.svg" width="100"/>'
    if isinstance(who, str) or who.hat not in HATS:
        return ""
    brim, width = FEATURES[who.animal].hat
    place = f'x="{50 - width / 2}" y="{brim - width}" width="{width}" transform="rotate(5 50 60)"'
    return f'<image href="hats/{who.hat}.svg" {place}/>'


def line(path: str, colour: str = INK, width: float = 2.4) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>'


def oval(x: float, y: float, across: float, down: float, colour: str) -> str:
    return f'<ellipse cx="{x:.4g}" cy="{y:.4g}" rx="{across:.4g}" ry="{down:.4g}" fill="{colour}"/>'


def head(who: Who, expression: Expression, is_dressed: bool = True) -> str:
    features, mood = features_of(who), expression.mood
    across, down = (1, -1) if mood is Mood.THINKING else (0, 1) if mood is Mood.SORRY else expression.gaze
    eyes = "".join(
        _eye(features, side, expression, (across, down)) + _brow(features, side, mood) for side in (-1, 1)
    )
    mouth = _beak(mood) if features.has_beak else _mouth(mood, features.mouth > 1)
    placed = f'<g transform="translate(50 {features.mouth_y}) scale({features.mouth} {features.mouth**0.4:.3f})">{mouth}</g>'
    bare = in_coat(who, f'<image href="cast/{animal_of(who)}-head.svg" width="100"/>')
    return bare + eyes + placed + attire(who) * is_dressed + _paws(features, mood) + _sign(mood)


def _paws(features: Features, mood: Mood) -> str:
    """Those that are held up to the face, and the cheeks that blow."""
    x, y, mouth = features.eye_x, features.eye_y, features.mouth_y
    edge, fur = svg.mix(features.fur, INK, 0.5), svg.mix(features.fur, WHITE, 0.25)
    if mood is Mood.BLOWING:
        cheeks = "".join(oval(50 + side * 23, mouth - 1, 11, 10, TONGUE) for side in (-1, 1))
        breath = f"M59 {mouth + 3}q16 -2 30 -8M60 {mouth + 8}h35M59 {mouth + 12}q16 0 29 5"
        return cheeks + line(breath, WHITE, 6) + line(breath, CORNFLOWER, 3)
    places = {
        Mood.HIDING: ((50 - x, y + 2, 20), (50 + x, y + 2, -20)),
        Mood.GIGGLING: ((65, mouth + 6, -40),),
        Mood.CLAPPING: ((22, 84, 25), (33, 85, -15)),
    }.get(mood, ())
    paw = (
        oval(0, 0, 14.5, 15.5, edge) + oval(0, 0, 12.7, 13.7, fur) + line("M-4.5 -13v8M4.5 -13v8", edge, 1.8)
    )
    size = 1 if mood is Mood.HIDING else 0.8
    if mood is Mood.HIDING:
        paw = line("M0 4v24", edge, 19) + paw + line("M0 8v20", fur, 15.4)
    paws = "".join(
        f'<g transform="translate({a} {b}) rotate({turn}) scale({size})">{paw}</g>' for a, b, turn in places
    )
    return paws + line("M8 74l-5 -4M15 67l-3 -6M6 84h-4", PLUM, 3) * (mood is Mood.CLAPPING)


def _eye(features: Features, side: int, expression: Expression, gaze: tuple[int, int]) -> str:
    x, y, size, mood = 50 + side * features.eye_x, features.eye_y, features.pupil, expression.mood
    if expression.blinks or mood in SMILING_EYES + SHUT_EYES:
        reach, bow = max(6.0, size * 1.2), -9 if mood in SMILING_EYES else 6 if mood in SHUT_EYES else 3
        return line(
            f"M{x - reach:.4g} {y - bow / 5:.4g} q{reach:.4g} {bow} {2 * reach:.4g} 0", features.lash, 3
        )
    socket = features.socket
    if mood is Mood.SURPRISED:
        socket, size = (socket[0] + 1, socket[1]) if socket else (size + 3.2, WHITE), size * 0.75
    elif mood in (Mood.THINKING, Mood.SORRY) and not socket:
        socket, size = (size + 2, WHITE), size * 0.92
    white = oval(x, y, socket[0], socket[0] * 1.06, socket[1]) if socket else ""
    roam = (socket[0] - size) * 0.62 if socket else 2.8
    x, y = x + roam * gaze[0], y + roam * gaze[1] * 0.8
    return (
        white
        + oval(x, y, size, size * 1.16, INK)
        + oval(x + size * 0.3, y - size * 0.42, size * 0.38, size * 0.38, WHITE)
    )


def _brow(features: Features, side: int, mood: Mood) -> str:
    x = 50 + side * features.eye_x
    y = features.eye_y - (features.socket[0] if features.socket else features.pupil + 2) - 4.5
    if mood is Mood.SORRY:
        return line(f"M{x + side * 7} {y + 3:.4g} q{-side * 7} 0 {-side * 12} -5", features.lash)
    if mood in (Mood.SURPRISED, Mood.PROUD) or (mood is Mood.THINKING and side > 0):
        return line(f"M{x - 6} {y - 1.5:.4g} q6 -5 12 0", features.lash)
    return line(f"M{x - 5} {y + 1:.4g} h10", features.lash) if mood is Mood.THINKING else ""


def _mouth(mood: Mood, is_wide: bool) -> str:
    if mood is Mood.GLAD or mood in SMILING_EYES:
        wide, deep = (11, 14) if mood is Mood.CHEERING else (9, 11)
        lips = f"M{-wide} 0.5Q{-wide / 2} 3.5 0 -0.5Q{wide / 2} 3.5 {wide} 0.5Q{wide} {deep} 0 {deep}Q{-wide} {deep} {-wide} 0.5Z"
        return f'<path d="{lips}" fill="{THROAT}"/>' + oval(0, deep - 3.2, wide * 0.55, 3, TONGUE)
    return {
        Mood.CALM: line("M-11 0Q0 12 11 0" if is_wide else "M-8.5 0Q-4 5 0 -1Q4 5 8.5 0", width=2.2),
        Mood.THINKING: line("M-5 4Q1 1 7 3"),
        Mood.SORRY: line("M-7 7Q0 -0.5 7 7"),
        Mood.SURPRISED: oval(0, 6, 4.8, 6, THROAT),
        Mood.ASLEEP: oval(0, 4, 2.6, 2.4, THROAT),
        Mood.PROUD: line("M-9 2Q2 11 11 -1"),
        Mood.HIDING: line("M-8 6l4 -3l4 3l4 -3l4 3"),
        Mood.BLOWING: oval(0, 6, 5, 5, TONGUE) + oval(0, 6, 2.8, 2.8, THROAT),
    }[mood]


def _beak(mood: Mood) -> str:
    gape = {Mood.GLAD: 6, Mood.CHEERING: 9, Mood.SURPRISED: 7}.get(mood, 6 * (mood in SMILING_EYES))
    upper = f'<path d="M-6 0Q0 -5 6 0L0 {12 - gape * 0.7:.4g}Z" fill="{BEAK}" stroke="{BEAK}" stroke-width="3" stroke-linejoin="round"/>'
    return (
        oval(0, 4 + gape / 2, 7.5, gape + 1, BEAK) + oval(0, 3.5 + gape / 2, 5.4, gape - 1.5, THROAT)
    ) * bool(gape) + upper


def _sign(mood: Mood) -> str:
    """What makes a mood plain at the smallest size."""
    if mood is Mood.THINKING:
        return "".join(
            oval(x, y, r + 1, r + 1, WHITE) + oval(x, y, r, r, "#9B7BD4")
            for x, y, r in ((80, 24, 2.6), (86, 16, 3.6), (93, 7, 5))
        )
    if mood is Mood.ASLEEP:
        return "".join(line("M74 20h8l-8 9h8M86 4h11l-11 12h11", *ink) for ink in ((WHITE, 5.5), (PLUM, 3)))
    return ""
