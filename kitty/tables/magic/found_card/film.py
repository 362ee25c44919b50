"""The found card, with a real pack."""

from collections.abc import Sequence

from kitty.core.text import text
from kitty.tables.magic.film import Pose, Shot, pack, up
from kitty.tables.pack import face
from kitty.ui.layout import spread


def shots() -> Sequence[Shot]:
    chosen, key = Pose(150, 20, tag="star"), Pose(150, 2, tag="key")
    laid = {"card": chosen, "pack": pack(-150, 10), "key": Pose(-150, 10)}
    dealt = ("TD", "AC", "8S", "QH")
    turned = [up(card, x, 20, 88) for card, x in zip(dealt, spread(4, 56, 106), strict=True)]
    turned[2] = turned[2]._replace(tag="key")
    return (
        Shot(
            text("Your friend takes a card, looks at it, and lays it face down."),
            {"card": Pose(-150, 10), "pack": pack(-150, 10)},
            [{"card": Pose(20, 0, None, "QH", 130)}, {"card": chosen}],
            by_friend=True,
        ),
        Shot(
            text(
                "While you chat, tip the pack towards you and lift just a corner of the top card. That is your key card!"
            ),
            laid,
            [{"key": Pose(-150, 4, "8S", None, 96, "key")}],
        ),
        Shot(
            text("Drop your key card on their card. Then drop all the others."),
            laid | dict.fromkeys("abcd", Pose(-150, 10)) | {"key": Pose(-150, 10, tag="key")},
            [{"key": key._replace(x=112)}, *({each: Pose(74 - 20 * n, 2)} for n, each in enumerate("dcba"))],
        ),
        Shot(
            text("Your friend cuts the pack: the top half goes underneath."),
            {"low": pack(-60, 20), "high": pack(-60, 6)},
            [{"high": pack(140, 20)}, {"low": pack(140, 4)}],
            by_friend=True,
        ),
        Shot(
            text("Turn the cards over from the top. The chosen card comes just after the key."),
            {"pack": pack(-220, 20, 88)} | {card: Pose(-220, 20, width=88) for card in dealt[::-1]},
            [
                *({card: pose} for card, pose in zip(dealt, turned, strict=True)),
                {"QH": up("QH", 220, 0, 116, "star")},
            ],
            says=face("QH", 84),
        ),
        Shot(
            text(
                "Find your key card. The chosen card is the very next one, or the first if the key is last."
            ),
            {
                card: up(card, x, 20, 88)
                for card, x in zip(("QH", "TD", "AC", "7H"), spread(4, -53, 106), strict=True)
            }
            | {"8S": up("8S", 212, 20, 88, "key")},
            [{"QH": up("QH", -212, 0, 108, "star")}],
            says=face("QH", 84),
        ),
    )
