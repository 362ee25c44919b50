"""The seer, with a real pack."""

from collections.abc import Sequence

from kitty.core.cards import RANKS
from kitty.core.text import Text, text
from kitty.games.magic.seer import THREE, TOP_UP, value
from kitty.tables.magic.film import Pose, Shot, pack, up
from kitty.tables.magic.theatre import (
    chip,
    working,
)
from kitty.tables.pack import rank_face
from kitty.ui.layout import spread
from kitty.ui.lettering import number


def shots(directions: Sequence[Text]) -> Sequence[Shot]:
    three, ys = ("AS", "JH", "7D"), spread(THREE, 0, 102)
    stock = {"pack": pack(-236, 0, 70)}
    chosen = {card: up(card, -140, y, 66, value(card)) for card, y in zip(three, ys, strict=True)}
    taken = {
        f"{card}/{n}": Pose(-78 + 47 * (n - value(card) - 1), y, width=45, tag=n)
        for card, y in zip(three, ys, strict=True)
        for n in range(value(card) + 1, TOP_UP + 1)
    }
    left = {
        f"left{n}": Pose(-150 + 72 * (n % 6), -56 + 112 * (n // 6), width=64, tag=n + 1) for n in range(12)
    }
    waiting = Pose(-236, 0, width=70)
    ranks = [(rank_face(each, 62), x, 0.0) for each, x in zip(RANKS, spread(len(RANKS), 0, 68), strict=True)]
    worths = [(chip(value(each + "S")), x, -72.0) for each, (_, x, _) in zip(RANKS, ranks, strict=True)]
    return (
        Shot(
            text("Keep only the cards from seven to ace. That makes thirty-two."),
            {},
            is_secret=True,
            notes=[*ranks, *worths, (working("8 × 4 = 32"), 0, 100)],
        ),
        Shot(
            text("Turn round. Your friend takes three cards, and adds them up."),
            stock | dict.fromkeys(three, waiting),
            [{card: pose} for card, pose in chosen.items()],
            by_friend=True,
            looks_away=True,
            notes=[(working("11 + 10 + 7 = 28", 300), 90, 0)],
        ),
        Shot(
            directions[1],
            stock | chosen | dict.fromkeys(taken, waiting),
            [{name: pose} for name, pose in taken.items()],
            by_friend=True,
            looks_away=True,
        ),
        Shot(
            text("Take the cards that are left, and count them in your head."),
            dict.fromkeys(reversed(left), waiting),
            [{name: pose} for name, pose in left.items()],
        ),
        Shot(
            text("Add sixteen to the cards you counted. That's the total!"),
            {"pack": pack(-200, 0)._replace(tag=12)},
            notes=[(working("12 + 16 = 28"), 70, 0)],
            says=number(28, 72),
        ),
    )
