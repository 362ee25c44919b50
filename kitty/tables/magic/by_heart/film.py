"""By heart, with a real pack."""

from collections.abc import Sequence

from kitty.core.text import text
from kitty.tables.magic.film import HIDDEN, Pose, Shot, pack, up
from kitty.tables.magic.theatre import (
    sign,
)
from kitty.tables.pack import face
from kitty.ui import theme


def shots() -> Sequence[Shot]:
    wide = 130
    halves = {"under": pack(0, 10, wide), "top": pack(0, 0, wide)}
    peeked = Pose(0, 0, "QH", None, wide, "eye", True)
    facing = Pose(0, 0, "8S", "QH", wide, None, True)
    return (
        Shot(
            text("Your friend shuffles the pack."),
            halves,
            [
                {"top": pack(170, 0, wide)},
                {"under": pack(-170, 10, wide)},
                {"top": pack(0, 10, wide)},
                {"under": pack(0, 0, wide)},
            ],
            by_friend=True,
        ),
        Shot(
            text("Lift the pack, and peek at the bottom card. Remember it!"),
            {"pack": pack(0, 50)},
            [{"pack": peeked}],
        ),
        Shot(
            text("Behind your back, move that card to the top, facing outwards."),
            {"card": Pose(0, 0, width=wide), "pack": pack(0, 0, wide)},
            [
                {"card": Pose(-190, 10, width=wide, is_under=True)},
                {"card": up("QH", -190, 10, wide)},
                {"card": up("QH", 0, 0, wide)},
            ],
            is_behind=True,
        ),
        Shot(
            text("Hold the pack up, with that card facing your friend. Name it!"),
            {"pack": facing._replace(y=70, width=80)},
            [{"pack": facing}],
            says=face("QH", 84),
        ),
        Shot(
            text(
                "A new card is facing you. Remember it, lay the named card on the table, and do it all again!"
            ),
            {"pack": facing._replace(theirs=None, tag="eye"), "card": Pose(0, 0, HIDDEN, "QH", wide)},
            [{"card": up("QH", -190, 50)}],
            notes=[(sign("again", theme.GREEN, 76), 180, 0)],
        ),
    )
